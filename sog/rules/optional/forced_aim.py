"""Rule 6.10: a side fires at its nearest ship, or not at all."""

from collections.abc import Callable, Iterable

from sog.geometry.pose import HAIR
from sog.geometry.shapes import Footprint


def nearer_ship(
    firer: Footprint,
    targets: Iterable[Footprint],
    distance: float,
    range_to: Callable[[Footprint], float],
) -> str | None:
    """The nearest target to which a side has a clear line shorter than `distance`."""
    nearest = None

    def least_range(other: Footprint) -> float:
        return abs(other.centre - firer.centre) - other.radius - firer.radius

    within = [other for other in targets if least_range(other) <= distance]
    for other in sorted(within, key=least_range):
        if other.name == firer.name or least_range(other) > distance:
            continue
        found = range_to(other)
        if found < distance - HAIR:
            nearest, distance = other.name, found
    return nearest
