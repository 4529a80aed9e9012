"""What must hold of any arrow, however it is given."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from sog.geometry.pose import swing
from sog.geometry.track import Track
from sog.kit.arrows import Bend, arrow_to, tip_of
from sog.kit.cards import COLOURS, ListedCard, Tips
from sog.kit.decks import Deck
from tests.decks import big_deck
from tests.support import base

LENGTHS = st.floats(5, 200) | st.floats(-200, -5)
TIPS = st.tuples(st.floats(-60, 60), st.floats(15, 120), st.floats(-100, 100))
SHARES = st.floats(0, 1)


def pose_along(arrow, share):
    track = Track(base(0, 0), 80, arrow)
    return track.pose(share * track.length)


@given(LENGTHS, st.floats(-170, 170), SHARES)
def test_an_arrow_by_its_tip_sails_as_the_same_by_length_and_turn(length, turn, share):
    arc = (Bend(length, turn),)
    one, other = pose_along(arc, share), pose_along(arrow_to(tip_of(arc)), share)
    assert (other.x, other.y) == pytest.approx((one.x, one.y), abs=1e-3)
    assert swing(one.heading, other.heading) == pytest.approx(0, abs=1e-3)


@given(TIPS)
def test_the_way_to_a_tip_ends_on_it(tip):
    assume(arrow_to(tip))
    assert tip_of(arrow_to(tip)) == pytest.approx(tip, abs=1e-3)


@given(TIPS, st.integers(0, 10), SHARES)
def test_a_twin_mirrors_its_card(tip, veer, share):
    assume(arrow_to(tip))
    deck = Deck(listed_cards=(ListedCard("A", "blue", veer, "B", green=Tips(full=tip)),))
    card, twin = deck.find("a"), deck.find("b")
    one, other = (pose_along(deck.arrow(each, "green.full"), share) for each in (card, twin))
    assert card.veer + twin.veer == 10
    assert (other.x, other.y) == pytest.approx((-one.x, one.y), abs=1e-6)
    assert swing(-one.heading, other.heading) == pytest.approx(0, abs=1e-6)


def test_a_side_slip_leaves_her_heading_alone():
    end = pose_along(arrow_to((20, 60, 0)), 1)
    assert (end.x, end.y, swing(0, end.heading)) == pytest.approx((20, 140, 0), abs=1e-6)


def test_the_deck_for_random_play_has_37_cards_and_all_their_arrows():
    deck = big_deck()
    cards = [card for colour in COLOURS for card in deck.cards(colour)]
    assert len(cards) == 37
    assert not any(map(deck.lacks, cards))
