"""What the words of every ruling share."""

from collections.abc import Iterable

from sog.language import tr


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}".rstrip() for line in lines]


def rests_on(tables: Iterable[str]) -> str:
    kinds = dict.fromkeys(name.partition(".")[0] for name in tables)
    return tr(
        "Rests on estimated numbers ({kinds}), not your printed ones.", kinds=", ".join(kinds)
    )
