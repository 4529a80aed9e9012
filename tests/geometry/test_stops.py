import pytest

from sog.geometry.contact import contact
from sog.geometry.shapes import Outline
from sog.geometry.stops import stop
from sog.geometry.track import Track
from sog.kit.arrows import Bend
from tests.support import base


def sail(*others, arrow=40, turn=0, swept=False):
    return stop(Track(base(0, 0), 80, (Bend(arrow, turn),)), others, 0.5, swept=swept)


def test_she_goes_back_until_the_bases_just_meet():
    assert sail(base(0, 170, name="a")) == (pytest.approx(90, abs=1e-3), ("a",))


def test_a_turning_ship_stops_in_contact():
    other = base(60, 150, 80, name="a")
    halt = sail(other, turn=45)
    found = contact(Track(base(0, 0), 80, (Bend(40, 45),)).at(halt.run), other, 0.5)
    assert found.gap + found.depth < 1e-3


def test_overlap_comes_and_goes_and_she_takes_the_last_gap():
    near, far = base(0, 70, 90, name="near"), base(0, 190.2, 90, name="far")
    assert sail(near, far, arrow=100) == (pytest.approx(130.2, abs=1e-3), ("far",))
    assert sail(near, far, arrow=100, swept=True) == (pytest.approx(10, abs=1e-3), ("near",))


def test_she_passes_through_a_base_unless_swept():
    wreck = base(0, 65, 90, name="wreck")
    assert sail(wreck, arrow=60) == (140, ())


def test_starting_flush_is_no_overlap():
    assert sail(base(39.7, 60, name="beside"), swept=True) == (120, ())


def test_a_ship_that_only_touches_her_does_not_stop_her_short_of_another():
    halt = sail(base(39.7, 60, name="beside"), base(0, 170, name="ahead"))
    assert halt == (pytest.approx(90, abs=1e-3), ("ahead",))


def test_one_that_cannot_move_at_all_has_still_collided():
    assert sail(base(0, 79.8, name="a")) == (0, ("a",))


def test_an_island_stops_her():
    rock = Outline("rock", [(-50, 130), (50, 130), (0, 300)])
    assert sail(rock) == (pytest.approx(90, abs=1e-3), ("rock",))


def test_an_arrow_of_no_length_turns_her_about_her_stern():
    assert Track(base(0, 0), 0, (Bend(0, 90),)).end.centre == pytest.approx(40 - 40j, abs=0.01)
