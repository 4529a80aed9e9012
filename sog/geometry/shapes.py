"""What lies on the table: bases and islands."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import shapely

from sog.geometry.pose import HAIR, Point, Pose, towards, xy
from sog.kit.bases import ARCS, SIDES, Arc, Base, Side


class Shape:
    """An outline, with a circle around it for ruling things out cheaply."""

    name: str
    corners: Sequence[Point]
    centre: Point
    radius: float
    can_be_crossed = True
    """Whether a ship may sail through it, where only the end of a move is tested (5.4)."""

    @cached_property
    def polygon(self) -> shapely.Polygon:
        return shapely.Polygon([xy(corner) for corner in self.corners])

    @cached_property
    def core(self) -> Sequence[Point]:
        """The closed outline drawn a hair inside, which a grazing line misses."""
        inner = self.polygon.buffer(-HAIR, join_style="mitre")
        ring = inner if isinstance(inner, shapely.Polygon) and inner.area else self.polygon
        return [complex(x, y) for x, y in ring.exterior.coords]


class Outline(Shape):
    """Any other shape, such as the ground that a move covers."""

    def __init__(self, name: str, outline: Sequence[tuple[float, float]]) -> None:
        self.name = name
        self.corners = [complex(x, y) for x, y in outline]
        self.centre = sum(self.corners) / len(self.corners)
        self.radius = max(abs(corner - self.centre) for corner in self.corners)


class Land(Outline):
    can_be_crossed = False


class FieldOfFire(NamedTuple):
    """An arc on the table: the wedge from `dot`, clockwise from `first` to `last`."""

    side: Side
    arc: Arc
    dot: Point
    first: Point
    last: Point


class Footprint(Shape):
    """A ship's base at a pose. Its corners run clockwise from the port bow."""

    def __init__(self, name: str, base: Base, pose: Pose) -> None:
        self.name, self.base, self.pose = name, base, pose
        self.centre = pose.centre
        self.ahead = towards(pose.heading)
        self.radius = abs(complex(base.length, base.width)) / 2
        self.corners = self._rectangle(0)

    def _rectangle(self, inset: float) -> list[Point]:
        bow = self.ahead * (self.base.length / 2 - inset)
        port = self.ahead * 1j * (self.base.width / 2 - inset)
        centre = self.centre
        return [centre + bow + port, centre + bow - port, centre - bow - port, centre - bow + port]

    @cached_property
    def core(self) -> Sequence[Point]:
        corners = self._rectangle(HAIR)
        return [*corners, corners[0]]

    @cached_property
    def fields(self) -> list[FieldOfFire]:
        """All six arcs: port then starboard, each from the bow."""
        return [self.field(side, arc) for side in SIDES for arc in ARCS]

    def field(self, side: Side, arc: Arc) -> FieldOfFire:
        wedge, heading = self.base.arcs[arc], self.pose.heading
        across, ahead = wedge.dot
        first, last = wedge.start, wedge.end
        if side == "port":
            across, first, last = -across, -last, -first
        dot = self.centre + complex(ahead, -across) * self.ahead
        return FieldOfFire(side, arc, dot, towards(heading + first), towards(heading + last))

    def moved(self, pose: Pose) -> "Footprint":
        return Footprint(self.name, self.base, pose)


def outline_fault(outline: Sequence[tuple[float, float]]) -> str | None:
    """Why these corners make no island, if they do not."""
    polygon = shapely.Polygon(outline)
    if polygon.convex_hull.area < 1:
        return "the outline has no area: its corners must not lie in one line"
    if not polygon.is_valid:
        return "the outline crosses itself: list its corners in order round the shore"
    return None
