"""Rule 11.4 between two different scenarios. `cases/campaigns.cases` has the rest."""

import pytest

from sog import Battle
from sog.files.scenarios import examples, read_scenario
from sog.referee.seats.setup.next_battle import as_it_began
from sog.rules.engine.setup import set_out
from tests.support import write


def start(name, rows, **how):
    listed = write(f"{name}.csv", "\n".join(["name,fleet,class,player", *rows]))
    return Battle.new(listed, f"{name}.sog", rules={"movement": "table"}, **how)


def ships_of(battle):
    return {ship.name: ship for ship in battle.status().ships}


@pytest.fixture
def first():
    rows = ["Ajax,British,frigate,Ann", "Généreux,French,third-rate,Bo", "Cerf,French,sloop,Bo"]
    battle = start("first", rows)
    battle.set("Généreux", {"hull_lost": 7, "crew_lost": 2})
    battle.set("Cerf", {"state": "surrendered"})
    battle.end()
    return battle.path


def test_she_is_known_by_any_spelling_and_keeps_a_box_of_her_new_class(first):
    second = start("second", ["GENEREUX,French,sloop,Bo", "Cato,British,sloop,Ann"], carry=first)
    her = ships_of(second)["GENEREUX"]
    assert (her.hull_lost, her.crew_lost) == (4, 2)
    assert "Ajax and Cerf are not in this battle." in second.carried


def test_a_prize_goes_to_her_captors_player(first):
    rows = ["Cato,British,sloop,Ann", "Cerf,French,sloop,Bo", "Brave,French,sloop,Bo"]
    prize = ships_of(start("second", rows, carry=first))["Cerf"]
    assert (prize.fleet, prize.player) == ("British", "Ann")


def test_a_prize_whose_captor_is_absent_is_left_out(first):
    rows = ["Rayo,Spanish,sloop,Ann", "Cerf,French,sloop,Bo", "Brave,French,sloop,Bo"]
    assert list(ships_of(start("second", rows, carry=first))) == ["Rayo", "Brave"]


def test_a_fort_carries_its_damage_over():
    raid = Battle.new("raid", "first.sog")
    raid.set("San Telmo", {"hull_lost": 3})
    raid.end()
    second = Battle.new("raid", "second.sog", carry="first.sog", repair=1)
    assert ships_of(second)["San Telmo"].hull_lost == 2


@pytest.mark.parametrize("name", ["nile", "convoy", "chase", "raid"])
def test_the_next_set_up_is_the_last_as_it_began(name):
    scenario, kit, _ = read_scenario(examples()[name], None)
    # The next battle's damage is what is carried over, and not what the last began with.
    sound = scenario.but(ships=tuple(ship.but(hull_lost=None) for ship in scenario.ships))
    assert set_out(as_it_began(Battle.new(name, "game.sog")), kit) == set_out(sound, kit)
