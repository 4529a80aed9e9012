"""Rule 2.8: gap and depth. Shapely's `touches` and `overlaps` fail on flush or equal bases."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from sog.geometry.libraries import np, shapely
from sog.geometry.pose import HAIR, Point, xy
from sog.geometry.shapes import Footprint, Shape

if TYPE_CHECKING:
    from numpy.typing import NDArray

ContactState = Literal["clear", "touching", "overlapping"]


class Contact(NamedTuple):
    state: ContactState
    gap: float
    depth: float


def contact(ship: Footprint, other: Shape, touch: float) -> Contact:
    apart = gap(ship, other)
    depth = 0.0 if apart else max(0.0, intrusion(ship, other))
    if depth > touch + HAIR:
        return Contact("overlapping", apart, depth)
    return Contact("touching" if apart <= touch + HAIR else "clear", apart, depth)


def in_contact(ship: Footprint, other: Shape, touch: float) -> bool:
    """Touching or overlapping."""
    return intrusion(ship, other) >= -touch - HAIR and gap(ship, other) <= touch + HAIR


def gap(one: Shape, other: Shape) -> float:
    if not (one.footprint and other.footprint):
        return float(shapely.distance(one.polygon, other.polygon))
    if intrusion(one.footprint, other) >= 0:
        return 0.0
    return min(_to_a_corner(one.footprint, other), _to_a_corner(other.footprint, one))


def _to_a_corner(ship: Footprint, other: Shape) -> float:
    """Two rectangles that lie apart are nearest at a corner of one of them."""
    half_length, half_width = ship.base.length / 2, ship.base.width / 2
    offsets = ((corner - ship.centre) / ship.ahead for corner in other.corners)
    return min(
        math.hypot(max(0, abs(at.real) - half_length), max(0, abs(at.imag) - half_width))
        for at in offsets
    )


def gap_line(one: Shape, other: Shape) -> tuple[Point, Point]:
    start, end = shapely.shortest_line(one.polygon, other.polygon).coords
    return complex(*start), complex(*end)


def shared_ground(one: Shape, other: Shape) -> list[list[Point]]:
    """The outlines of the area that both cover."""
    pieces = shapely.get_parts(shapely.intersection(one.polygon, other.polygon))
    areas = [piece for piece in pieces if piece.area]
    return [[complex(x, y) for x, y in area.exterior.coords] for area in areas]


def shared_area(one: Shape, other: Shape) -> float:
    return float(shapely.intersection(one.polygon, other.polygon).area)


def intrusion(ship: Footprint, other: Shape) -> float:
    """The least slide that parts them. If they are apart it is negative, and within the gap."""
    if base := other.footprint:
        return min(_along_axes(ship, base), _along_axes(base, ship))
    apart = abs(ship.centre - other.centre) - ship.radius - other.radius
    if apart > ship.radius or (apart := gap(ship, other)):
        return -apart
    return _aground(ship, other)


def _along_axes(ship: Footprint, other: Footprint) -> float:
    """Two rectangles part soonest along an axis of one of them."""
    offset = (other.centre - ship.centre) / ship.ahead
    turn = other.ahead / ship.ahead
    along, across = abs(turn.real), abs(turn.imag)
    length, width = other.base.length, other.base.width
    return min(
        (ship.base.length + length * along + width * across) / 2 - abs(offset.real),
        (ship.base.width + length * across + width * along) / 2 - abs(offset.imag),
    )


def _aground(ship: Footprint, land: Shape) -> float:
    """Grow the island by the base: the depth is from her centre to the grown shore.

    A slide meets only the shore within its own length, so the near shore is tried first.
    """
    shore = np.array(list(pairwise([*land.corners, land.corners[0]])))
    away = np.asarray(shapely.distance(_lines(shore), ship.polygon))
    base, slide = np.array(ship.corners) - ship.centre, away.min() + 1
    while True:
        near = shore[away <= slide]
        swept = (near[:, :, None] + base).reshape(len(near), -1)
        grown = shapely.union_all([*shapely.convex_hull(_lines(swept)), land.polygon])
        depth = float(shapely.distance(shapely.Point(xy(ship.centre)), grown.boundary))
        if not (away[away > slide] <= depth).any():
            return depth
        slide = depth


def _lines(rows: NDArray[np.complex128]) -> NDArray[np.object_]:
    return np.asarray(shapely.linestrings(np.dstack([rows.real, rows.imag])))
