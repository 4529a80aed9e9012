"""The numbers in use, and which of them are estimated."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec

from sog.columns import columns
from sog.errors import counted
from sog.kit.part import Part
from sog.names import fold, pick
from sog.referee.rulings.answers import Ruled, Ruling
from sog.referee.typed_ships import with_typed_ships
from sog.rules import positions
from sog.rules.gunnery.shots import Aim
from sog.rules.model.game import Game

if TYPE_CHECKING:
    from sog.picture.scene import Scene


class KitRuling(Ruling):
    default_class: str
    tables: dict[str, dict[str, Any]]
    """Each table of the kit that was asked for, by its heading in a kit file."""

    @property
    def estimated_note(self) -> None:
        """Its summary and its cautions say so already."""


def rule_on_kit(game: Game, name: str | None) -> Ruled[KitRuling]:
    kit = game.kit
    parts: dict[str, Any] = {**kit.parts(), "tolerance": kit.tolerance}
    if name is not None:
        words = dict.fromkeys(
            word for heading in parts for word in (heading, *heading.split(".", 1))
        )
        word = fold(pick(name, words, "kit table", starts=True))
        parts = {h: part for h, part in parts.items() if word in map(fold, (h, *h.split(".", 1)))}
    sourced = [heading for heading, part in parts.items() if isinstance(part, Part)]
    estimated = kit.estimated(*sourced)
    tables = {heading: msgspec.to_builtins(part) for heading, part in parts.items()}
    rows: list[tuple[str, ...]] = []
    for heading, values in tables.items():
        source = values.get("source", "")
        if name is None:
            rows.append((heading, source, _gist(values)))
        else:
            rows += [(f"[{heading}]", source), *_rows(values, "  ")]
    ruling = KitRuling(
        default_class=kit.default_class,
        tables=tables,
        summary=f"{counted(len(sourced), 'table')} of numbers: {len(sourced) - len(estimated)} "
        f"measured, {len(estimated)} estimated. The default class is {kit.default_class}.",
        rows=tuple(rows),
        evidence=columns(rows),
        cautions=("Estimated numbers are not the printed game's: lay your own over them.",)
        * bool(estimated),
        estimated=estimated,
    )
    classes = [
        c for c, log in kit.classes.items() if {f"class.{c}", f"base.{log.base}"} & set(parts)
    ]
    shown = kit.default_class if name is None or not classes else classes[0]
    return Ruled(ruling, lambda: _scene(game, shown, ruling))


def _gist(values: dict[str, Any]) -> str:
    if "chits" in values:
        return counted(sum(values["chits"].values()), "chit")
    if "blue" in values:
        return f"turns {_text(values['blue']['turn'])}"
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


def _scene(game: Game, ship_class: str, ruling: Ruling) -> "Scene":
    from sog.picture.broadsides import draw_arcs
    from sog.picture.charts import Sketch, chart

    game, (ship,) = with_typed_ships(
        game.but(ships={}, islands=(), size=None), {ship_class: ship_class}
    )
    sketch, aim = Sketch(), Aim(game, ship)
    draw_arcs(sketch, aim, positions.footprint(game, ship).fields, None)
    sketch.focus += [complex(1, 0.7) * aim.reach * way for way in (1, -1)]
    return chart(game, sketch, f"The arcs and bands of a {ship_class}.", ruling.notes)
