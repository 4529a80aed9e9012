"""Rule 6.10: a side fires at its nearest ship, or not at all."""

from collections.abc import Callable, Iterable

from sog.geometry.pose import HAIR
from sog.geometry.shapes import Footprint, Shape
from sog.rules.model.game import Game


def nearer_ship(
    game: Game,
    firer: Footprint,
    others: Iterable[Shape],
    distance: float,
    range_to: Callable[[Footprint], float],
) -> str | None:
    """The nearest fighting ship to which a side has a clear line shorter than `distance`."""
    nearest = None

    def least(other: Shape) -> float:
        return abs(other.centre - firer.centre) - other.radius - firer.radius

    for other in sorted((other for other in others if least(other) <= distance), key=least):
        if least(other) > distance or other.name == firer.name or not isinstance(other, Footprint):
            continue
        if game.ships[other.name].fighting and (found := range_to(other)) < distance - HAIR:
            nearest, distance = other.name, found
    return nearest
