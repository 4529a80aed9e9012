"""Rules 6.8 and 8.2: two balls to a gun."""

from sog.kit.chits import BagName
from sog.rules.model.game import Game

BAGS: tuple[BagName, ...] = ("A", "B")
"""It draws the full number from each, in this order."""


def reach(game: Game) -> float:
    ruler = game.kit.ruler
    return ruler.b if game.rules.double_shot_reach == "b" else ruler.chain
