"""A made-up deck of the real one's size: 37 cards, several to a number, some slipping sideways."""

from functools import cache

from sog.kit.arrows import Bend, tip_of
from sog.kit.cards import STRAIGHT, ListedCard, Tips
from sog.kit.decks import Deck

# For each card: its colour, its number, its longest arrow's length, and its slip to starboard.
_CARDS = [
    *(("blue", 5, 70, slip) for slip in (0, 12, 22)),
    *(("blue", veer, length, 0) for veer in (6, 7, 8) for length in (66, 46)),
    ("blue", 9, 50, 0),
    ("blue", 10, 44, 0),
    *(("grey", veer, 40, 0) for veer in (5, 6, 7)),
    *(("red", veer, 28, 0) for veer in (5, 6, 7, 8, 9, 10)),
]


@cache
def big_deck():
    return Deck(listed_cards=tuple(_card(n, *card) for n, card in enumerate(_CARDS, 1)))


def with_big_deck(kit):
    return kit.but(decks=dict.fromkeys(kit.decks, big_deck()))


def _card(number, colour, veer, length, slip):
    def tip(share):
        across, ahead, turn = tip_of((Bend(length * share, 16 * (veer - STRAIGHT)),))
        return round(across + slip * share, 1), round(ahead, 1), turn

    twin = None if veer == STRAIGHT and not slip else f"P{number}"
    if colour == "red":
        return ListedCard(f"S{number}", colour, veer, twin, first=tip(1), second=tip(-0.7))
    green, orange = Tips(tip(1), tip(0.75), tip(0.4)), Tips(tip(0.7), tip(0.5), tip(0.25))
    return ListedCard(
        f"S{number}", colour, veer, twin, colour == "grey" and veer < 7, green, orange
    )
