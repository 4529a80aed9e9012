"""The kit's numbers. Headings and keys stay as a kit file spells them."""

from collections.abc import Iterator, Mapping
from typing import Any

from sog.language import term, tr, tr_count
from sog.wording.answers.layout import Row, Words, words


def kit_words(
    tables: Mapping[str, dict[str, Any]],
    default_class: str,
    *,
    measured: int,
    estimated: int,
    in_full: bool,
) -> Words:
    rows: list[Row] = []
    for heading, values in tables.items():
        source = term("source", values["source"]) if "source" in values else ""
        if in_full:
            rows += [(f"[{heading}]", source), *_rows(values, "  ")]
        else:
            rows.append((heading, source, _gist(values)))
    count = tr_count(
        "{count} table of numbers: {measured} measured, {estimated} estimated.",
        "{count} tables of numbers: {measured} measured, {estimated} estimated.",
        measured + estimated,
        measured=measured,
        estimated=estimated,
    )
    default = tr("The default class is {ship_class}.", ship_class=default_class)
    cautions = []
    if estimated:
        cautions.append(tr("Estimated numbers are not the printed game's: lay your own over them."))
    return words(f"{count} {default}", rows, cautions=cautions)


def arcs_caption(ship_class: str) -> str:
    return tr("The arcs and bands of a {ship_class}.", ship_class=ship_class)


def _gist(values: dict[str, Any]) -> str:
    if "chits" in values:
        return tr_count("{count} chit", "{count} chits", sum(values["chits"].values()))
    if "blue" in values:
        return tr("turns {degrees}", degrees=_text(values["blue"]["turn"]))
    plain = {key: value for key, value in values.items() if isinstance(value, int | float)}
    first_box = {"gunnery": values["gunnery"][0]} if "gunnery" in values else {}
    return _text(plain | first_box)


def _rows(values: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, dict) and any(isinstance(item, dict) for item in value.values()):
            yield from _rows(value, f"{prefix}{key}.")
        elif key == "chits":
            yield prefix + key, ", ".join(f"{count} × {face}" for face, count in value.items())
        elif key != "source" and value not in ((), None):
            yield prefix + key, _text(value)


def _text(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_text(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        nested = any(isinstance(item, list | tuple) for item in value)
        return ("  " if nested else "/").join(map(_text, value))
    return f"{value:g}" if isinstance(value, float) else str(value)
