"""A question about a component, and reading the answers that a ruler gives."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from sog.errors import NotUnderstood, quoted
from sog.files.typed import numbers
from sog.files.writing.kit_file import Changes

_LENGTH = r"[0-9]*[.,]?[0-9]+\s*(?:mm|cm|in)?"


class Question(NamedTuple):
    key: str
    """What the answer measures, dotted from its table."""
    text: str
    present: str
    read: Callable[[str], Any]
    """From what is typed to a measurement, which a photograph may also give."""
    settle: Callable[[Any], Changes]
    """From that to the kit's numbers, with any estimate moved that would now be impossible."""
    comment: str = ""


def plain(
    key: str, text: str, present: object, read: Callable[[str], Any] = numbers.length
) -> Question:
    """One whose answer is the kit's number itself."""
    return Question(key, text, shown(present), read, lambda value: {key: value}, text)


def shown(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 1) + 0.0:g}"
    return " ".join(map(shown, value)) if isinstance(value, tuple | list) else str(value)


def lengths(count: int) -> Callable[[str], list[float]]:
    def read(typed: str) -> list[float]:
        values = numbers.split_values(typed.replace("/", " "))
        if len(values) != count:
            raise NotUnderstood(f"Give {count} lengths with spaces between, not {len(values)}.")
        return list(map(numbers.length, values))

    return read


def count(typed: str) -> int:
    return numbers.whole(typed, 0, 1000, "That")


def counts(typed: str) -> list[int]:
    return [count(word) for word in re.split(r"[\s,;/]+", typed.strip())]


def edge_places(typed: str, wanted: int) -> Iterable[tuple[str, float]]:
    found = re.findall(rf"(bow|side|stern)\s*({_LENGTH})", typed.lower())
    if len(found) != wanted:
        raise NotUnderstood(
            f"Give {wanted} places such as bow 5, side 30 or stern 8; not {quoted(typed)}."
        )
    return [(edge, numbers.length(length)) for edge, length in found]
