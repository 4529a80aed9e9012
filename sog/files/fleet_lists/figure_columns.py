"""Rule 11.1: the columns that give a ship her own figures.

People's lists have `Gunnery`, `Masts` or `Burden` columns that mean something else. So a cell that
is no such figure is passed over with a caution, unless its heading is one that only sog uses.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec

from sog.errors import NotUnderstood, quoted
from sog.files.decoding.records import build
from sog.files.fleet_lists.headings import KEYS
from sog.files.fleet_lists.rows import Body
from sog.files.fleet_lists.sheet import row_name
from sog.files.typed.duties import read_duty
from sog.language import some_of, tr, tr_count
from sog.names import fold
from sog.rules.model.own_figures import MAX_BONUS
from sog.rules.model.scenario import Entrant

# English, Italian and French.
_SYNONYMS = {
    "gunnery": "artiglieria, artillerie, firepower, fire power",
    "fire_bonus": "gunnery bonus, gunnery modifier, gunnery mod, bonus di tiro, bonus de tir",
    "points": "pts, point, point value, points value, point cost, points cost, punti",
    "anchored": "at anchor, moored, all'ancora, alla fonda, ancorata, au mouillage, à l'ancre",
    "abilities": "ability, special abilities, special ability, skills, abilità, capacités",
    "alliance": "alleanza",
    "hull_lost": "hull damage, hull boxes lost",
    "crew_lost": "crew damage, crew losses, crew boxes lost",
    "masts": "broken masts, masts lost",
}
_WORDS = {
    fold(word): key
    for key in (each.encode_name for each in msgspec.structs.fields(Entrant))
    if key not in KEYS
    for word in [key, *_SYNONYMS.get(key, "").split(", ")]
    if word
}
# Everyday words, so the referee is told what they were taken for.
_LOOSE = (
    "gunnery", "burden", "veer", "actions", "musketry", "masts", "rudder", "fires", "leaks",
    "state",
)  # fmt: skip
_BLANK = ("-", "–", "—", "n/a")
_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")

Cells = dict[int, str]
"""A column's cells, by their row."""


@dataclass
class FigureColumns:
    by_row: dict[int, dict[str, object]] = field(default_factory=dict)
    places: set[tuple[int, int]] = field(default_factory=set)
    """The header's row and the column of each that was looked at."""
    cautions: list[str] = field(default_factory=list)


def figure_columns(body: Body, source: str) -> FigureColumns:
    found, sheet = FigureColumns(), body.sheet
    for header, columns in body.headers.items():
        rows = [ship.number for ship in body.ships if ship.columns is columns]
        taken: set[str] = set()
        for place, heading in sheet.headings(header).items():
            key = _WORDS.get(fold(re.sub(r"\(.*\)|[.:*?]", " ", heading[:100])))
            if key is None or any(place in span for span in sheet.hidden_columns):
                continue
            cells = {row: text for row in rows if (text := _plain(sheet.shown(row, place), key))}
            meant = _meaning(key, heading, cells, len(rows))
            if meant and meant not in taken:
                taken.add(meant)
                found.places.add((header, place))
                found.cautions += _read(found.by_row, meant, heading, cells, source)
    return found


def _plain(text: str, key: str) -> str:
    """Without what people write round a figure."""
    text = re.sub("^'(?=[=+@-])", "", text)
    if text.casefold() in _BLANK:
        return ""
    if key == "points":
        text = re.sub(r"(?i)\s*(pts?|points?|punti)\.?$", "", text[:100])
        return re.sub(r"(?<=[0-9])[\s,.'](?=[0-9]{3}$)", "", text)
    if key == "anchored" and (text in ("✓", "✔") or _WORDS.get(fold(text)) == key):
        return "yes"
    return re.sub("^[−–](?=[0-9])", "-", text)


def _meaning(key: str, heading: str, cells: Cells, ships: int) -> str | None:
    """The key that the column gives, going by all that it holds."""
    numbers = [int(text) for text in cells.values() if _NUMBER.fullmatch(text)]
    if key == "gunnery" and numbers and len(numbers) * 2 > len(cells):
        # A spreadsheet drops the sign of +1. Larger numbers count guns, or rate her crew.
        signed = any(text[0] in "+-" for text in cells.values())
        return "fire_bonus" if signed or max(numbers) <= MAX_BONUS else None
    if key == "masts" and numbers and fold(heading) == key:
        as_she_was_built = max(numbers) > 2 or (len(numbers) == ships and min(numbers) == 2)
        return None if as_she_was_built else key
    return key


def _read(
    by_row: dict[int, dict[str, object]], key: str, heading: str, cells: Cells, source: str
) -> Iterator[str]:
    faults: dict[int, str] = {}
    for row, text in cells.items():
        figure = _figure(key, text)
        if figure is not None:
            by_row.setdefault(row, {})[key] = figure
        elif "_" in heading and heading == key:
            _built(key, text, f"{source}, {row_name(row)}")
        else:
            faults[row] = text
    everyday = _WORDS.get(fold(heading)) in _LOOSE or key == "fire_bonus"
    if everyday and heading != key and len(faults) < len(cells):
        yield _taken_as(key, heading, source)
    if faults:
        yield tr_count(
            "{file}, row {numbers}: {cell} under {heading} is not read: it is no value of {key}.",
            "{file}, rows {numbers}: cells such as {cell} under {heading} are not read: "
            "they are no values of {key}.",
            len(faults),
            file=source,
            numbers=some_of(list(faults)),
            cell=quoted(next(iter(faults.values()))),
            heading=quoted(heading),
            key=key,
        )


def _taken_as(key: str, heading: str, source: str) -> str:
    if key == "fire_bonus":
        return tr(
            "{file}: the column {heading} is read as fire_bonus, and added to each ship's gunnery.",
            file=source,
            heading=quoted(heading),
        )
    return tr(
        "{file}: the column {heading} is read as {key} on each ship's log. "
        "Rename it to leave it out.",
        file=source,
        heading=quoted(heading),
        key=key,
    )


@lru_cache(maxsize=1024)
def _figure(key: str, text: str) -> object | None:
    try:
        if key == "duty":
            read_duty(text)
        return _built(key, text, "")
    except NotUnderstood:
        return None


def _built(key: str, text: str, place: str) -> object:
    """By the same types and limits as in a scenario."""
    figure: object = getattr(build(Entrant, {"name": "-", "fleet": "-", key: text}, place), key)
    return figure
