"""Rules 2.2 to 2.6: the shortest clear line, and the shortest raking one, from any arc.

A line first meets the target on an edge that faces the dot. The wedge, the ruler's reach, each
blocker's shadow and the target's far end all mark off stretches of that edge. What is left is
exactly where a line can land, and its nearest point gives the range.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from sog.geometry.pose import HAIR, Point, cross, xy
from sog.geometry.screens import Screen
from sog.geometry.shapes import FieldOfFire, Footprint

Verdict = Literal["out-of-arc", "out-of-range", "blocked", "clear"]
End = Literal["bow", "stern"]
Stretch = tuple[float, float]

ENDS: tuple[End, ...] = ("bow", "stern")
_SHORT_EDGES = dict(zip((0, 2), ENDS, strict=True))


class Line(NamedTuple):
    start: Point
    end: Point

    @property
    def length(self) -> float:
        return abs(self.end - self.start)


class Rake(NamedTuple):
    end: End
    line: Line
    through: float
    """From the dot to where the line, extended, leaves her."""


class Sight(NamedTuple):
    """`line` is the shortest clear line or, failing one, the shortest in the wedge."""

    verdict: Verdict
    line: Line | None = None
    rake: Rake | None = None
    blocked_by: tuple[str, ...] = ()


OUT_OF_ARC = Sight("out-of-arc")


class _Edge:
    """An edge that faces the dot, which is the origin. Places on it run from 0 to 1."""

    __slots__ = ("along", "area", "foot", "slack", "start")

    def __init__(self, start: Point, end: Point) -> None:
        self.start, self.along, self.area = start, end - start, cross(start, end)
        self.foot = -(start / self.along).real
        self.slack = HAIR / abs(self.along)

    def within_wedge(self, first: Point, last: Point) -> Stretch | None:
        low, high = 0.0, 1.0
        for border in (-first, last):
            inside, gain = cross(border, self.start) + HAIR, cross(border, self.along)
            if gain > 0:
                low = max(low, -inside / gain)
            elif gain < 0:
                high = min(high, -inside / gain)
            elif inside < 0:
                return None
        return (low, high) if low <= high else None

    def within_reach(self, stretch: Stretch, reach: float) -> Stretch:
        length = abs(self.along)
        half = math.sqrt(max(0, reach**2 - (self.area / length) ** 2)) / length + self.slack
        return max(stretch[0], self.foot - half), min(stretch[1], self.foot + half)

    def nearest(self, stretch: Stretch) -> Point:
        return self.start + self.along * min(max(self.foot, stretch[0]), stretch[1])

    def project(self, point: Point) -> tuple[float, float]:
        """(offset, depth): depth is 0 at the dot and 1 on the edge; its place is offset / depth."""
        return cross(self.start, point) / self.area, cross(point, self.along) / self.area

    def shadows(self, chain: Sequence[Point], dot: Point) -> Iterator[Stretch]:
        """The stretch hidden by each link of the chain that lies between the dot and the edge."""
        # `project`, written out: most of the time of a crowded table is spent here.
        (x, y), (along_x, along_y), area = xy(self.start), xy(self.along), self.area
        points = [point - dot for point in chain]
        projected = [
            ((x * p.imag - y * p.real) / area, (p.real * along_y - p.imag * along_x) / area)
            for p in points
        ]
        for near, far in pairwise(projected):
            if near[1] > far[1]:
                near, far = far, near
            (offset, depth), (far_offset, far_depth) = near, far
            if depth >= 1 or far_depth <= _AT_THE_DOT:
                continue
            if depth < _AT_THE_DOT or far_depth > 1:
                slope = (far_offset - offset) / (far_depth - depth)
                if far_depth > 1:
                    far_offset, far_depth = offset + slope * (1 - depth), 1
                if depth < _AT_THE_DOT:
                    offset, depth = offset + slope * (_AT_THE_DOT - depth), _AT_THE_DOT
            one, other = offset / depth, far_offset / far_depth
            yield (one, other) if one < other else (other, one)


_AT_THE_DOT = 1e-12


def sight(field: FieldOfFire, target: Footprint, screens: Sequence[Screen], reach: float) -> Sight:
    """What one arc sees of the target, with a ruler of this reach."""
    dot = field.dot
    offset = target.centre - dot
    if cross(field.first, offset) > target.radius or cross(offset, field.last) > target.radius:
        return OUT_OF_ARC
    corners = [corner - dot for corner in target.corners]
    facing = [n for n in range(4) if cross(corners[n], corners[n - 3]) > HAIR]
    if not facing:  # The dot lies on her base.
        return Sight("clear", Line(dot, dot))

    in_arc: list[Point] = []
    clear: list[Point] = []
    blockers: dict[str, None] = {}
    rake = None
    for number in facing:
        edge = _Edge(corners[number], corners[number - 3])
        if not (stretch := edge.within_wedge(field.first, field.last)):
            continue
        in_arc.append(edge.nearest(stretch))
        if abs(in_arc[-1]) > reach + HAIR:
            continue
        lit = _unshaded(edge, edge.within_reach(stretch, reach + HAIR), screens, dot, blockers)
        clear += map(edge.nearest, lit)
        if lit and number in _SHORT_EDGES:
            rake = _rake(
                _SHORT_EDGES[number], edge, lit, (corners[number - 1], corners[number - 2]), dot
            )

    if not in_arc:
        return OUT_OF_ARC
    line = Line(dot, dot + min(clear or in_arc, key=abs))
    if clear:
        return Sight("clear", line, rake)
    return Sight("blocked" if blockers else "out-of-range", line, None, tuple(blockers))


def _unshaded(
    edge: _Edge, whole: Stretch, screens: Sequence[Screen], dot: Point, blockers: dict[str, None]
) -> list[Stretch]:
    """The parts of a stretch that no screen hides. Those that hide any join `blockers`."""
    lit = [whole]
    first, last = (cmath.rect(1, cmath.phase(edge.start + edge.along * end)) for end in whole)
    for screen in screens:
        offset, wide = screen.centre - dot, screen.radius + 0.01
        if cross(offset, first) > wide or cross(last, offset) > wide:
            continue
        for start, end in edge.shadows(screen.chain, dot):
            if start <= whole[1] and end >= whole[0]:
                blockers.update(dict.fromkeys(screen.names))
                parts = [(low, min(high, start)) for low, high in lit]
                parts += [(max(low, end), high) for low, high in lit]
                lit = [(low, high) for low, high in parts if low < high]
    return lit


def _rake(
    end: End, edge: _Edge, lit: list[Stretch], far_end: tuple[Point, Point], dot: Point
) -> Rake | None:
    """The shortest of the lines through one short edge that go on through the other."""
    (start, depth), (stop, _) = map(edge.project, far_end)
    start, stop = start / depth - edge.slack, stop / depth + edge.slack
    raking = [(max(low, start), min(high, stop)) for low, high in lit]
    entries = [edge.nearest(stretch) for stretch in raking if stretch[0] <= stretch[1]]
    if not entries:
        return None
    entry = min(entries, key=abs)
    return Rake(end, Line(dot, dot + entry), abs(entry) * depth)
