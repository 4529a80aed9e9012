"""Manoeuvre cards, and the decks that give their arrows."""

from functools import lru_cache
from typing import Annotated, Literal, get_args

from msgspec import Meta

from sog.kit.part import Part
from sog.language import tr
from sog.record import DEGREES, MM, Record

Colour = Literal["blue", "grey", "red"]
Sails = Literal["struck", "backing", "battle", "full"]
SAILS: tuple[Sails, ...] = ("struck", "backing", "battle", "full")
STRAIGHT = 5
CardId = str
"""How a card is named in orders, events and JSON: `7`, `grey-6`."""

Arrow = Annotated[float, Meta(ge=0, le=1000, extra=MM)]
Turn = Annotated[float, Meta(ge=0, le=180, extra=DEGREES)]


class Card(Record):
    colour: Colour
    veer: int

    @property
    def id(self) -> CardId:
        return str(self.veer) if self.colour == "blue" else f"{self.colour}-{self.veer}"

    def __str__(self) -> str:
        return self.id


class Arrows(Record):
    full: Arrow
    battle: Arrow
    backing: Arrow


class Suit(Record):
    """The cards of one colour. `turn` is the turn of those 0, 1, 2... steps from straight."""

    turn: Annotated[tuple[Turn, ...], Meta(min_length=1, max_length=STRAIGHT + 1)]

    def __post_init__(self) -> None:
        if self.turn[0] != 0 or list(self.turn) != sorted(self.turn):
            raise ValueError(tr("turn starts at 0 for the straight card, and grows from there."))

    @property
    def veers(self) -> range:
        return range(STRAIGHT + 1 - len(self.turn), STRAIGHT + len(self.turn))

    def swing(self, veer: int) -> float:
        """Degrees to starboard; negative is to port."""
        turn = self.turn[abs(veer - STRAIGHT)]
        return turn if veer >= STRAIGHT else -turn


class Blue(Suit):
    green: Arrows
    orange: Arrows


class Grey(Blue):
    two_masts: Annotated[tuple[int, ...], Meta(min_length=1, max_length=11)]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not set(self.two_masts) <= set(self.veers):
            first, last = self.veers[0], self.veers[-1]
            raise ValueError(
                tr(
                    "two_masts names a card that the deck lacks: use {first} to {last}.",
                    first=first,
                    last=last,
                )
            )


class Red(Suit):
    first: Arrow
    second: Arrow


class Deck(Part):
    blue: Blue
    grey: Grey
    red: Red

    def __getitem__(self, colour: Colour) -> Suit:
        suit: Suit = getattr(self, colour)
        return suit

    def cards(self, colour: Colour) -> list[Card]:
        return [Card(colour, veer) for veer in self[colour].veers]

    def find(self, card: CardId) -> Card | None:
        return _cards_by_id(self).get(card)


@lru_cache(maxsize=64)
def _cards_by_id(deck: Deck) -> dict[CardId, Card]:
    return {card.id: card for colour in get_args(Colour) for card in deck.cards(colour)}
