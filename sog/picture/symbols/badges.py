"""Why a ship lies still: a roundel on her deck, upright on the chart whichever way she heads."""

from collections.abc import Iterable, Sequence

from sog.geometry.pose import Point, towards
from sog.geometry.shapes import Footprint
from sog.picture import palette
from sog.picture.scene import Mark, circle, spots
from sog.rules.model.ship import Ship

# The strokes of each sign, in a circle of radius 1.
_ANCHOR = (
    (0.5j, -0.72j),
    (-0.36 + 0.3j, 0.36 + 0.3j),
    tuple(towards(105 + 15 * n) * 0.64 - 0.08j for n in range(11)),
    tuple(towards(45 * n) * 0.13 + 0.62j for n in range(9)),
)
_STRANDED = (
    (-0.75 - 0.4j, 0.75 - 0.4j),
    (-0.35 - 0.4j, -0.68 + 0.2j, 0.55 - 0.4j),
    (-0.08 - 0.1j, 0.28 + 0.66j),
)


def badges(ship: Ship, base: Footprint) -> list[Mark]:
    signs: list[tuple[Iterable[Sequence[Point]], str]] = []
    if ship.aground:
        signs.append((_STRANDED, palette.ALARM))
    if ship.anchored:
        signs.append((_ANCHOR, palette.INK))
    marks = []
    for (strokes, colour), ahead in zip(signs, (0.06, -0.32), strict=False):
        centre = base.pose.point(0, base.base.length * ahead)
        marks += _roundel(ship.name, centre, base.base.width * 0.4, strokes, colour)
    return marks if ship.fighting else []


def _roundel(
    ship: str, centre: Point, radius: float, strokes: Iterable[Sequence[Point]], colour: str
) -> list[Mark]:
    lines = (spots(centre + point * radius for point in stroke) for stroke in strokes)
    return [
        Mark(spots(circle(centre, radius)), palette.WHITE, colour, 1, ship=ship),
        *(Mark(line, None, colour, 1.4, ship=ship) for line in lines),
    ]
