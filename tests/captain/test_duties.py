import pytest

from sog import Battle, NotUnderstood
from sog.captain.mission import Mission, mission_of
from sog.captain.steering.passage import chart_for
from sog.files.scenarios import read_scenario
from sog.rules.campaign import carry_over
from sog.rules.engine.setup import set_out
from tests.support import battle

FAR = ("Anson British heavy 300,1000,90", "Brave French heavy 1700,1000,270")


def opening(example):
    scenario, kit, _ = read_scenario(example, None)
    return set_out(scenario, kit)


def anson(game: Battle):
    return game.status().ships[0]


def test_without_a_duty_each_takes_her_part_in_the_objectives():
    game, convoy = opening("convoy"), ("Amity", "Betsey", "Concord")
    assert mission_of(game, game.ships["Amity"]) == Mission("escape", edge="east")
    assert mission_of(game, game.ships["Kite"]) == Mission("escort", convoy)
    assert mission_of(game, game.ships["Sirena"]) == Mission("attack", convoy)
    assert mission_of(game, game.ships["Kite"].but(duty="engage")) == Mission()


@pytest.mark.parametrize(
    ("typed", "said"),
    [("attack:Bravo", "mean Brave"), ("escort", "is no duty"), ("escort:anson", "herself")],
)
def test_a_bad_duty_is_refused(typed, said):
    with pytest.raises(NotUnderstood, match=said):
        battle(*FAR).set("Anson", {"duty": typed})


def test_she_anchors_to_hold_and_weighs_to_attack():
    game = battle(*FAR)
    game.set("Anson", {"duty": "Hold"})
    game.set("Brave", {"duty": "hold"})
    game.auto(turns=2)
    assert anson(game).anchored
    assert "attack:Brave" in str(game.set("Anson", {"duty": "attack: brave"}))
    game.auto(turns=3)
    assert not anson(game).anchored


def test_a_fleet_list_gives_duties_and_passes_over_a_column_of_something_else(tmp_path):
    path = tmp_path / "fleets.csv"
    path.write_text(
        "name,fleet,class,Duty\nAjax,A,frigate,attack:brave\nBrave,B,frigate,Flagship\n"
    )
    scenario, _, cautions = read_scenario(path, None)
    assert [ship.duty for ship in scenario.ships] == ["attack:Brave", None]
    assert "Flagship" in cautions[0]


def test_a_duty_lapses_with_a_ship_lost_in_the_last_battle():
    scenario, kit, _ = read_scenario("convoy", None)
    told = {"Diligent": "escort:Amity", "Kite": "escort:Betsey"}
    scenario = scenario.but(ships=tuple(s.but(duty=told.get(s.name)) for s in scenario.ships))
    last = set_out(scenario, kit)
    last = last.with_ship(last.ships["Amity"].but(state="sunk"))
    ships = carry_over(scenario, kit, last, 0).scenario.ships
    assert {ship.name: ship.duty for ship in ships if ship.duty} == {"Kite": "escort:Betsey"}


def test_a_raider_bends_her_course_away_from_a_forts_arc():
    game = opening("raid").but(islands=(), shoals=())
    chart = chart_for(game, game.ships["Wasp"], [game.ships["San Telmo"]])
    start, goal = 250 + 400j, 800 + 400j
    assert not chart.is_clear(start, goal)
    assert abs(chart.way(start, goal).imag) > 100
