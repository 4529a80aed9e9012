"""The captain against real models: its cards, its shots, and the rough account."""

import random

import pytest

from sog.errors import SogError
from sog.rules.model import events
from sog.rules.orders.overrides.sight import DIRECTIONS
from tests.support import battle, sog

FAR = ("Anson British heavy 300,500,0", "Brave French heavy 900,500,0")


def against_the_captain(*ships, **rules):
    game = battle(*(ships or FAR), movement="table", **rules)
    game.assign(fleet="French", captain=True)
    return game


def happened(game, kind):
    return [e for entry in game._journal.entries() for e in entry.events if isinstance(e, kind)]


def test_its_cards_are_secret_until_the_models_move():
    game = against_the_captain()
    assert "Sail Brave" not in str(game.next())
    assert "Brave plans" not in str(game.log(fleet="British"))
    said = str(game.next())
    (planned,), (shown,) = happened(game, events.Planned), happened(game, events.CardShown)
    assert shown.card == planned.cards[0].card and not shown.red
    assert "Sail Brave by" in said and "Move the models" in said
    assert "Sail Brave by" in str(game.log(fleet="British"))


def test_with_no_pose_she_sails_straight_on_and_may_be_aback():
    game = against_the_captain()
    game.place("Brave", "unknown")
    game.next(to="movement")
    assert [(e.card, e.red) for e in happened(game, events.CardShown)] == [("5", "red-5")]


@pytest.mark.parametrize(("bears", "turn"), [("port-beam", -1), ("starboard-beam", 1)])
def test_she_turns_towards_the_enemy_of_the_account(bears, turn):
    game = against_the_captain(level="basic")
    game.sight("Brave", "Anson", bears, 4, "ahead", "astern")
    game.next()
    (shown,) = happened(game, events.CardShown)
    assert (int(shown.card) - 5) * turn > 0


def test_nothing_is_ruled_from_an_account_without_saying_so():
    game = against_the_captain(level="standard")
    assert "`sight`: Brave" in str(game.next(to="combat"))
    assert "rough account" in sog("sight Brave Anson starboard-beam 0,5 ahead port-beam").out
    assert "`sight`" not in str(game.todo())
    assert "rough account" in str(game.table().shot("Anson", "Brave"))
    assert "Brave fired at Anson by a rough account" in str(game.next())
    assert [fired.shot.side for fired in happened(game, events.Fired)] == ["starboard"]
    game.place("Anson", "300,300,0"), game.place("Brave", "400,300,0")
    assert "rough account" not in str(game.table().shot("Anson", "Brave"))


@pytest.mark.parametrize("rulers", ["-1", "nan", "far", 21])
def test_a_bad_distance_is_refused(rulers):
    with pytest.raises(SogError, match="0 to 20 rulers"):
        against_the_captain().sight("Brave", "Anson", "ahead", rulers, "ahead", "astern")


def test_it_names_a_legal_card_every_turn_whatever_it_is_told():
    game, luck = against_the_captain(), random.Random(1)
    for _ in range(6):
        game.next(to="combat")  # Nothing is forced, so a card past her veer would raise.
        bears, heads, wind = luck.choices(list(DIRECTIONS), k=3)
        if luck.random() < 0.7:
            game.sight("Brave", "Anson", bears, 3, heads, wind)
        game.next(to="planning")
    laid = [card.card for plan in happened(game, events.Planned) for card in plan.cards]
    assert [shown.card for shown in happened(game, events.CardShown)] == laid[:6]
