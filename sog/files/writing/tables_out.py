"""Writing the ships on a table as a file that rulings and `new` can read."""

import csv
import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
import tomlkit

from sog.rules import positions
from sog.rules.model.game import Game
from sog.rules.model.switches import Rules

_COLUMNS = ("name", "fleet", "class", "x", "y", "heading", "error_mm", "error_deg")


def table_file(game: Game, path: Path, kit: Path | None) -> bytes:
    """A fleet list if the name ends in `.csv`, else TOML."""
    ships = [
        (
            s.name,
            s.fleet,
            s.ship_class,
            s.pose.x,
            s.pose.y,
            s.pose.heading,
            *((s.doubt.mm, s.doubt.degrees) if s.doubt else ()),
        )
        for s in game.ships.values()
        if s.pose and positions.on_table(game, s)
    ]
    if path.suffix.lower() == ".csv":
        return spreadsheet([_COLUMNS, *ships])
    mat = dict(zip(("width", "height"), game.size or (), strict=False))
    usual, rules = (msgspec.to_builtins(each) for each in (Rules(), game.rules))
    document = {
        "kit": kit and Path(os.path.relpath(kit, path.parent)).as_posix(),
        "table": mat | ({} if game.wind.bearing is None else {"wind": game.wind.bearing}),
        "rules": {name: value for name, value in rules.items() if value != usual[name]},
        "ship": [dict(zip(_COLUMNS, ship, strict=False)) for ship in ships],
        "island": msgspec.to_builtins(list(game.islands)),
    }
    return tomlkit.dumps({key: value for key, value in document.items() if value}).encode()


def spreadsheet(rows: Iterable[Sequence[object]]) -> bytes:
    """CSV that a spreadsheet opens with its accents, and in which no text runs as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([[_as_text(cell) for cell in row] for row in rows])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell
