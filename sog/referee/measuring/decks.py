"""Measuring a deck. An arrow is an arc, so it turns by twice the bearing of its tip."""

import math
from collections.abc import Iterator
from functools import partial
from typing import get_args

from sog.errors import NotUnderstood
from sog.files.typed import numbers
from sog.files.writing.kit_file import Changes
from sog.geometry.pose import Point, towards, xy
from sog.kit.cards import STRAIGHT, Colour
from sog.kit.decks import Deck
from sog.kit.suits import Blue, Red
from sog.language import term, tr, tr_later
from sog.referee.measuring.questions import (
    Question,
    counts,
    lengths,
    offset,
    plain,
    shown,
    stretched,
)

ADVICE = tr_later(
    "Take the straight card, 5, and those that turn to starboard. Measure from an arrow's tail."
)
SETTINGS = ("full", "battle", "backing")
_CARDS = {
    "blue": tr_later("Blue {veer}"),
    "grey": tr_later("Grey {veer}"),
    "red": tr_later("Red {veer}"),
}


def questions(deck: Deck) -> Iterator[Question]:
    grey, red = deck.grey, deck.red
    if not (grey and red):
        return
    for colour in get_args(Colour):
        yield Question(
            f"{colour}.cards",
            tr("The highest number on a {colour} card", colour=term("colour", colour)),
            str(_suit(deck, colour).veers[-1]),
            lambda typed: numbers.whole(typed, STRAIGHT, 2 * STRAIGHT, tr("The highest number")),
            partial(_highest, deck, colour),
        )
        if colour == "red":
            longest = red.first
            yield plain("red.first", tr("Red 5: the arrow ahead"), red.first)
            yield plain("red.second", tr("Red 5: the arrow astern"), red.second)
        else:
            longest = getattr(deck, colour).green.full
            yield _arrows(deck, colour, "green")
            yield _arrows(deck, colour, "orange")
        for veer in range(STRAIGHT + 1, _suit(deck, colour).veers.stop):
            yield Question(
                f"{colour}.turn-{veer}",
                tr("{card}, the longest arrow's tip: across, then ahead", card=_card(colour, veer)),
                shown(xy(_tip(longest, _suit(deck, colour).swing(veer)))),
                offset,
                partial(_turn, deck, colour, veer),
            )
    text = tr("The grey cards for two broken masts")
    yield plain("grey.two_masts", text, grey.two_masts, counts)


def _suit(deck: Deck, colour: Colour) -> Blue | Red:
    suit = deck.suit(colour)
    assert suit is not None
    return suit


def _card(colour: Colour, veer: int) -> str:
    return tr(_CARDS[colour], veer=veer)


def _tip(length: float, turn: float) -> Point:
    """Where an arrow of this length ends, from its tail."""
    half = math.radians(turn / 2)
    chord = length * math.sin(half) / half if half else length
    return towards(turn / 2) * chord


def _arrows(deck: Deck, colour: Colour, tint: str) -> Question:
    now = getattr(_suit(deck, colour), tint)

    def settle(found: list[float]) -> Changes:
        if found != sorted(found, reverse=True):
            raise NotUnderstood(tr("More sail cannot go less far: give the longest arrow first."))
        return {f"{colour}.{tint}.{sails}": mm for sails, mm in zip(SETTINGS, found, strict=True)}

    text = tr(
        "{card}: the {tint} arrows for full, battle and backing sails",
        card=_card(colour, STRAIGHT),
        tint=term("colour", tint),
    )
    present = shown([getattr(now, sails) for sails in SETTINGS])
    return Question(f"{colour}.{tint}", text, present, lengths(3), settle)


def _highest(deck: Deck, colour: Colour, veer: int) -> Changes:
    turns, steps = _suit(deck, colour).turn, veer - STRAIGHT
    changes: dict[str, object] = {f"{colour}.turn": stretched(turns, steps + 1)}
    grey = deck.grey
    assert grey is not None
    kept = [card for card in grey.two_masts if abs(card - STRAIGHT) <= steps]
    if colour == "grey" and len(kept) < len(grey.two_masts):
        changes["grey.two_masts"] = kept or [STRAIGHT]
    return changes


def _turn(deck: Deck, colour: Colour, veer: int, tip: Point) -> Changes:
    """Other cards give way to keep the turns in order, unless they are gentler and measured."""
    turn, step = 2 * math.degrees(math.atan2(abs(tip.real), tip.imag)), veer - STRAIGHT
    turns = list(_suit(deck, colour).turn)
    if turn < turns[step - 1] and deck.is_measured(f"{colour}.turn-{veer - 1}"):
        raise NotUnderstood(
            tr("That is a turn of {turn:.0f}°, less than card {veer}'s.", turn=turn, veer=veer - 1)
        )
    gentler = [min(other, turn) for other in turns[:step]]
    sharper = [max(other, turn) for other in turns[step + 1 :]]
    return {f"{colour}.turn": [*gentler, turn, *sharper]}
