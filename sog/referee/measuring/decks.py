"""Measuring a deck. An arrow is an arc, so it turns by twice the bearing of its tip."""

import math
from collections.abc import Iterator
from functools import partial
from typing import get_args

from sog.errors import NotUnderstood
from sog.files.typed import numbers
from sog.files.writing.kit_file import Changes
from sog.geometry.pose import Point, towards, xy
from sog.kit.cards import STRAIGHT, Colour, Deck
from sog.referee.measuring.questions import Question, counts, lengths, plain, shown

ADVICE = (
    "Take the straight card, 5, and those that turn to starboard. Measure from an arrow's tail."
)
SETTINGS = ("full", "battle", "backing")


def questions(deck: Deck) -> Iterator[Question]:
    for colour in get_args(Colour):
        yield Question(
            f"{colour}.cards",
            f"The highest number on a {colour} card",
            str(deck[colour].veers[-1]),
            lambda typed: numbers.whole(typed, STRAIGHT, 2 * STRAIGHT, "That"),
            partial(_highest, deck, colour),
        )
        if colour == "red":
            longest = deck.red.first
            yield plain("red.first", "Red 5: the arrow ahead", deck.red.first)
            yield plain("red.second", "Red 5: the arrow astern", deck.red.second)
        else:
            longest = getattr(deck, colour).green.full
            yield from (_arrows(deck, colour, tint) for tint in ("green", "orange"))
        for veer in range(STRAIGHT + 1, deck[colour].veers.stop):
            half = deck[colour].swing(veer) / 2
            chord = longest * (math.sin(math.radians(half)) / math.radians(half) if half else 1)
            yield Question(
                f"{colour}.turn-{veer}",
                f"{colour.capitalize()} {veer}, the longest arrow's tip: across, then ahead",
                shown(xy(towards(half) * chord)),
                lambda typed: complex(*lengths(2)(typed)),
                partial(_turn, deck, colour, veer),
            )
    yield plain(
        "grey.two_masts", "The grey cards for two broken masts", deck.grey.two_masts, counts
    )


def _arrows(deck: Deck, colour: Colour, tint: str) -> Question:
    now = getattr(deck[colour], tint)

    def settle(found: list[float]) -> Changes:
        if found != sorted(found, reverse=True):
            raise NotUnderstood("More sail cannot go less far: give the longest arrow first.")
        return {f"{colour}.{tint}.{sails}": mm for sails, mm in zip(SETTINGS, found, strict=True)}

    text = f"{colour.capitalize()} 5: the {tint} arrows for full, battle and backing sails"
    present = shown([getattr(now, sails) for sails in SETTINGS])
    return Question(f"{colour}.{tint}", text, present, lengths(3), settle)


def _highest(deck: Deck, colour: Colour, veer: int) -> Changes:
    turns, steps = deck[colour].turn, veer - STRAIGHT
    changes: dict[str, object] = {
        f"{colour}.turn": [turns[min(n, len(turns) - 1)] for n in range(steps + 1)]
    }
    kept = [card for card in deck.grey.two_masts if abs(card - STRAIGHT) <= steps]
    if colour == "grey" and len(kept) < len(deck.grey.two_masts):
        changes["grey.two_masts"] = kept or [STRAIGHT]
    return changes


def _turn(deck: Deck, colour: Colour, veer: int, tip: Point) -> Changes:
    """Other cards give way to keep the turns in order, unless they are gentler and measured."""
    turn, step = 2 * math.degrees(math.atan2(abs(tip.real), tip.imag)), veer - STRAIGHT
    turns = list(deck[colour].turn)
    if turn < turns[step - 1] and deck.is_measured(f"{colour}.turn-{veer - 1}"):
        raise NotUnderstood(f"That is a turn of {turn:.0f}°, less than card {veer - 1}'s.")
    gentler, sharper = turns[:step], turns[step + 1 :]
    return {
        f"{colour}.turn": [*(min(t, turn) for t in gentler), turn, *(max(t, turn) for t in sharper)]
    }
