"""Whether measuring error could change a ruling, found by nudging one ship at a time."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from sog.geometry.pose import Doubt, Point, towards
from sog.geometry.shapes import Footprint

WIDEST_MARGIN = 10.0
_DIRECTIONS = 16
_PRECISION = 0.04

Answer = TypeVar("Answer")


class Nudged(NamedTuple, Generic[Answer]):
    """A ship a little out of place, and what the ruling then is."""

    ship: Footprint
    answer: Answer


class Closeness(NamedTuple, Generic[Answer]):
    margin: float | None
    """About how far one ship must slide to change the ruling, if under `WIDEST_MARGIN`."""
    otherwise: Nudged[Answer] | None
    """A change that lies within the measuring error."""


def widest_slip(ships: Iterable[Footprint], doubts: Mapping[str, Doubt]) -> float:
    """The farthest that any nudge moves any part of a ship."""
    return max(WIDEST_MARGIN, *(slip_of(doubts[ship.name], ship.radius) for ship in ships))


def slip_of(doubt: Doubt, arm: float) -> float:
    """How far out a point may be that lies `arm` from her centre."""
    return doubt.mm + math.radians(doubt.degrees) * arm


def closeness(
    rule: Callable[[Footprint], Answer],
    ships: Sequence[Footprint],
    doubts: Mapping[str, Doubt],
    bearing: float,
) -> Closeness[Answer]:
    """`rule` gives the answer with one ship replaced. Slides start along `bearing`."""
    answer = rule(ships[0])
    ways = [towards(bearing + 360 * n / _DIRECTIONS) for n in range(_DIRECTIONS)]

    def changed(ship: Footprint, slide: Point, turn: float = 0) -> Nudged[Answer] | None:
        moved = ship.moved(ship.pose.nudged(slide, turn))
        other = rule(moved)
        return None if other == answer else Nudged(moved, other)

    margin, nearest, within = WIDEST_MARGIN, None, None
    # A ruling can change and change back, so try the short slides before the long ones.
    for reach in (2.5, WIDEST_MARGIN):
        if nearest is not None:
            break
        for ship in ships:
            for way in ways:
                low, high = 0.0, min(reach, margin - _PRECISION)
                if high <= 0 or not (found := changed(ship, way * high)):
                    continue
                while high - low > _PRECISION:
                    middle = (low + high) / 2
                    if closer := changed(ship, way * middle):
                        high, found = middle, closer
                    else:
                        low = middle
                margin, nearest = high, found
    if nearest and margin <= doubts[nearest.ship.name].mm:
        within = nearest

    for ship in ships:
        mm, degrees = doubts[ship.name].mm, doubts[ship.name].degrees
        for turn in dict.fromkeys((degrees, -degrees)):
            for slide in dict.fromkeys(way * mm for way in ways):
                within = within or changed(ship, slide, turn)
    return Closeness(margin if nearest else None, within)
