"""Land and shoals."""

from functools import lru_cache

import shapely

from sog.picture import palette
from sog.picture.scene import Label, Mark, Spot, spot, spots
from sog.rules import positions
from sog.rules.model.game import Game
from sog.wording import labels as wording


def islands(game: Game) -> list[Mark]:
    shores = [spots(land.corners) for land in positions.lands(game)]
    shallows = [Mark(shore, palette.SHALLOWS, palette.SHALLOWS, 9) for shore in shores]
    return shallows + [
        Mark(shore, palette.LAND, palette.SHORE, 1.2, solid=True) for shore in shores
    ]


def shoals(game: Game) -> list[Mark]:
    """A tint inside a dotted danger line. It lets the arcs of a ruling show through."""
    return [
        Mark(shoal.outline, palette.SHOAL, palette.DANGER_LINE, 2, dotted=True)
        for shoal in game.shoals
    ]


def names(game: Game) -> list[Label]:
    lands = [
        Label(land.name, _inside(spots(land.corners)), palette.SHORE)
        for land in positions.lands(game)
    ]
    return lands + [
        Label(wording.shoal(each.name, each.burden), _inside(each.outline), palette.DANGER_LINE)
        for each in game.shoals
    ]


@lru_cache(maxsize=256)  # Every turn of a report names the same ground.
def _inside(outline: tuple[Spot, ...]) -> Spot:
    """Where it is broadest: the middle of a crescent is not in it."""
    radius = shapely.maximum_inscribed_circle(shapely.Polygon(outline), 2)
    return spot(complex(*radius.coords[0]))
