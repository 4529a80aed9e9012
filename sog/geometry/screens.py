"""Rule 2.3: what may stand in the way of a line of fire."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from sog.geometry.contact import in_contact, intrusion
from sog.geometry.libraries import shapely
from sog.geometry.pose import Point, xy
from sog.geometry.shapes import Footprint, Shape, footprints_of
from sog.geometry.waters import Heap
from sog.reasons import because

_MOST_IN_THE_WAY = 60


class Screen(NamedTuple):
    """A chain of points that no line may cross, whose it is, and a circle round it."""

    names: tuple[str, ...]
    chain: Sequence[Point]
    centre: Point
    radius: float


def between(
    firer: Footprint, target: Footprint, others: Iterable[Shape], margin: float
) -> list[Shape]:
    """The shapes that could block a line from the firer to the target, give or take `margin`."""
    course = target.centre - firer.centre
    length = abs(course)
    frame = course.conjugate() / length if length else 1
    width = max(firer.radius, target.radius) + margin
    found = []
    for other in others:
        if not other.blocks_sight:
            continue
        offset = (other.centre - firer.centre) * frame
        if offset.real > 0:
            offset -= min(offset.real, length)
        if abs(offset) <= width + other.radius and other.name not in (firer.name, target.name):
            found.append(other)
    return [other for other in found if not (firer.stands_on(other) or target.stands_on(other))]


def within_slip(
    firer: Footprint, target: Footprint, others: Iterable[Shape], slip: float
) -> list[Shape]:
    """As `between`, but dearer and much tighter: for shapes that will be looked past many times."""
    near = between(firer, target, others, slip)
    if len(near) <= 1:  # Sooner looked past than sifted.
        return near
    ends = [*(field.dot for field in firer.fields), *target.corners]
    lines = shapely.multipoints([xy(end) for end in ends]).convex_hull
    return [other for other in near if shapely.distance(lines, other.polygon) <= slip]


def screens(blockers: Sequence[Shape], touch: float) -> list[Screen]:
    """Each blocker's outline, and a seam across every two bases in contact."""
    found = [Screen((shape.name,), shape.core, shape.centre, shape.radius) for shape in blockers]
    bases = footprints_of(blockers)
    if len(bases) > _MOST_IN_THE_WAY:
        raise Heap(because("heap-in-the-way", count=len(bases), most=_MOST_IN_THE_WAY))
    for one, other in combinations(bases, 2):
        near = abs(one.centre - other.centre) <= one.radius + other.radius + touch
        if near and (seam := _seam(one, other, touch)):
            found.append(seam)
    return found


@lru_cache(maxsize=16384)  # The same two lie in the way of many shots.
def _seam(one: Footprint, other: Footprint, touch: float) -> Screen | None:
    """From centre to centre through the narrows, so that no line slips past either end."""
    if not in_contact(one, other, touch) or intrusion(one, other) > touch + 1:
        return None  # They are clear, or so deep in each other that there is no way through.
    cores = shapely.polygons([[xy(corner) for corner in ship.core] for ship in (one, other)])
    narrows = shapely.get_coordinates(shapely.shortest_line(cores[:1], cores[1:]))
    chain = [one.centre, *(complex(x, y) for x, y in narrows.tolist()), other.centre]
    radius = max(abs(point - chain[1]) for point in chain)
    return Screen((one.name, other.name), chain, chain[1], radius)
