"""How far a crack captain thinks. In a great battle there is no time, and the press spoils it."""

from typing import NamedTuple

from sog.rules.model.game import Game

_A_GREAT_BATTLE = 16
"""It has more ships than this."""


class Effort(NamedTuple):
    enemies: int
    """Those that each ship reckons with."""
    pondered: int
    """An enemy's likeliest cards that are followed through. After the rest she may do anything."""
    samples: int
    """Of each enemy's paths."""
    own_cards: int
    """Those tried at each move after the one that is being planned."""


def effort_for(game: Game) -> Effort:
    if len(game.fighting) > _A_GREAT_BATTLE:
        return Effort(enemies=2, pondered=0, samples=16, own_cards=3)
    return Effort(enemies=3, pondered=3, samples=32, own_cards=5)
