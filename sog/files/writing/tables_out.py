"""Writing the ships on a table as a file that rulings and `new` can read."""

import csv
import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
import tomlkit

from sog.files.kits import KitFiles, kit_paths
from sog.geometry.pose import Pose
from sog.rules import positions
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship
from sog.rules.model.switches import Rules

_COLUMNS = ("name", "fleet", "class", "x", "y", "heading", "error_mm", "error_deg")


def table_file(game: Game, path: Path, kit: KitFiles) -> bytes:
    """A fleet list if the name ends in `.csv`, else TOML."""
    ships = [
        _row(ship, ship.pose)
        for ship in game.ships.values()
        if ship.pose and positions.on_table(game, ship)
    ]
    if path.suffix.lower() == ".csv":
        return spreadsheet([_COLUMNS, *ships])
    kits = [Path(os.path.relpath(each, path.parent)).as_posix() for each in kit_paths(kit)]
    usual = msgspec.to_builtins(Rules())
    rules = msgspec.to_builtins(game.rules)
    document = {
        "kit": kits[0] if len(kits) == 1 else kits,
        "table": _mat(game),
        "rules": {name: value for name, value in rules.items() if value != usual[name]},
        "ship": [dict(zip(_COLUMNS, ship, strict=False)) for ship in ships],
        "island": msgspec.to_builtins(list(game.islands)),
        "shoal": msgspec.to_builtins(list(game.shoals)),
    }
    return tomlkit.dumps({key: value for key, value in document.items() if value}).encode()


def _row(ship: Ship, pose: Pose) -> list[object]:
    row: list[object] = [ship.name, ship.fleet, ship.ship_class, pose.x, pose.y, pose.heading]
    if ship.doubt:
        row += [ship.doubt.mm, ship.doubt.degrees]
    return row


def _mat(game: Game) -> dict[str, float]:
    mat: dict[str, float] = {}
    if game.size:
        mat["width"], mat["height"] = game.size
    headings_true = all(ship.true_bearing for ship in game.ships.values() if ship.pose)
    if game.wind.bearing is not None and headings_true:
        mat["wind"] = game.wind.bearing
    return mat


def spreadsheet(rows: Iterable[Sequence[object]]) -> bytes:
    """CSV that a spreadsheet opens with its accents, and in which no text runs as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([[_as_text(cell) for cell in row] for row in rows])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell
