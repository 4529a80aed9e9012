"""Each of the seven maps, with its way of winning, and what carries from one to the next."""

import pytest

from tests.companions.sonar.support import begin, chart, damage, do, own, plotted, refused, seen

STATIONS = ("scenario: stations", "stations: B2 C3 D4 E5 N14 O15")
VORTEX = ("scenario: vortex", "vortex: C1 M13")


def sink(crew, target, enemy):
    do(f"set {enemy} damage=2", f"set {crew} torpedo=3", f"torpedo {crew} {target}")


def test_1_the_crew_is_recruited_at_bases_and_the_enemy_is_sunk():
    bases = ("first-mate: B3", "engineer: H8", "radio-operator: H9")
    do(f"new {chart('scenario: captain', *bases, islands=('B3', 'H8', 'H9'))}")
    assert refused("start y C5") == "wrong-place"
    do("start y A1", "start b A5", "set y drone=4")
    assert (refused("drone y 1 --by first-mate"), refused("recruit y first")) == (
        "ashore",
        "wrong-place",
    )
    do("move y S mine x", "recruit y first-mate", "drone y 1 --by first-mate", "move y E mine x")
    assert plotted("blue") == ["B2", "C2", "D2", "B4"]
    sink("y", "A5", "b")
    assert seen()["winner"] == "yellow"


def test_2_armada_is_required_and_only_the_submarine_counts():
    do(f"new {chart('scenario: armada')}")
    assert refused("start y A1", 2) == "usage"
    do("start y A1 --helicopter B1 --cruiser C1", "start b A5 --helicopter O1 --cruiser O2")
    assert not seen()["over"]
    sink("y", "A5", "b")
    assert seen()["winner"] == "yellow"


def test_3_the_attacker_wins_by_disabling_the_four_active_stations():
    begin("O1 --stations B2,C3,D4,E5", "C2", *STATIONS, islands=("C3", "D3"))
    assert refused("torpedo b C1") == refused("scenario y B2") == "no-system"
    assert "No active station" in do("set b drone=4", "drone b 9 --stations")
    for way, station in zip("WSSE", ("B2", "C3", "D4", "E5"), strict=True):
        do("set b scenario=4 crossed=none", f"move b {way} silence x")
        assert refused("scenario b O15") == "out-of-range"
        assert "disables a station" in do(f"scenario b {station}")
    assert seen()["winner"] == "blue"


def test_3_the_defender_wins_by_sinking_the_attacker():
    begin("A1 --stations B2,C3,D4,E5", "A5", *STATIONS)
    sink("y", "A5", "b")
    assert seen()["winner"] == "yellow"


def test_4_a_pulse_strikes_whoever_is_on_a_generator_in_its_sector():
    begin("A1", "B2", "scenario: emp", "generators: A1-B2 H8")
    do("set y scenario=4", "set b mine=3 drone=4", "scenario y 1")
    assert (damage(), refused("move b S sonar x")) == ([1, 1], "must-drain")
    do("drain b red", "drain y green")
    assert [own("blue")["gauges"][system][0][0] for system in ("mine", "drone")] == [0, 4]
    do("move y S mine x", "move y S mine 1", "set y scenario=4", "set b damage=3", "scenario y 1")
    assert (damage(), seen()["winner"]) == ([1, 4], "yellow")


def test_5_the_vortex_carries_and_shelters_her():
    begin("B1 --line 9", "M10 --line H", *VORTEX)
    assert "through the vortex" in do("set y drone=4", "move y E mine x")
    assert (own("yellow")["track"], plotted("blue")) == (["B1", "C1", "M13"], ["C1", "M13"])
    assert (refused("surface y"), refused("drone y 1")) == ("no-surfacing", "on-vortex")
    do("set b torpedo=3")
    assert refused("torpedo b M14") == "out-of-range"
    do("torpedo b M13")
    assert damage() == [0, 0]


@pytest.mark.parametrize(("islands", "moves"), [((), "EE"), (("H9",), "E")])
def test_5_she_wins_at_the_entrance_once_she_has_hacked_it(islands, moves):
    begin("F9 --line 9", "J6 --line H", *VORTEX, islands=islands)
    do("set y scenario=4")
    assert refused("scenario y") == "undamaged"
    assert "her line is H" in do("set b damage=1", "scenario y")
    for way in moves:
        assert not seen()["over"]
        do(f"move y {way} mine x")
    assert seen()["winner"] == "yellow"


def test_5_luck_is_left_to_the_referee():
    begin("G9 --line 9", "A15 --line H", *VORTEX)
    assert "by luck" in do("move y E mine x")
    assert not seen()["over"] and "luck" not in do("log --as y")


def test_6_a_system_in_a_zone_of_its_colour_costs_radiation():
    begin("A1", "A5", "scenario: blackout", "red: A1-C3")
    do("set y torpedo=3 drone=4", "set b damage=2", "drone y 1", "move y E mine 1")
    assert refused("torpedo y A4") == "breakdown-needed"
    do("move y S mine 1", "torpedo y A5 --cross W5")
    assert (own("yellow")["crossed"], seen()["winner"]) == (["E1", "S1", "W5"], "yellow")


def test_7_submarine_mine_and_island_on_one_cell_make_three():
    begin("A1", "H8", "scenario: volcano")
    do("set y scenario=1 mines=H8", "set b drone=4")
    assert refused("scenario y H8 H9") == "not-charged"
    do("scenario y H8")
    assert (damage(), refused("drone b 1")) == ([0, 3], "must-leave")
    do("move b N mine x")
    assert (plotted("yellow"), seen()["over"]) == (["H7"], False)


def test_7_the_larger_water_wins_when_the_sea_is_parted():
    begin("H8", "A1", "scenario: volcano")
    said = do("set y scenario=4", "scenario y A2 B1 O15")
    assert seen()["winner"] == "yellow" and "222 cells and 1" in said and "O15" not in said


def test_7_one_on_the_new_island_is_judged_when_she_has_left_it():
    begin("H8", "B1", "scenario: volcano", islands=("A2",))
    do("set y scenario=1", "scenario y B1")
    assert not seen()["over"]
    do("move b W mine x")
    assert seen()["winner"] == "yellow"


def experts():
    return [crew["experts"] for crew in seen()["crews"]]


def test_a_whole_campaign_with_its_side_missions():
    do("new captain --campaign --sheet yellow=kasparov --seed 1")
    assert refused("next armada") == "not-over"
    do("end", "next captain", "end yellow")
    assert refused("next emp") == "out-of-order"
    do("next armada")
    assert experts() == [2, 1]

    assert "cerberus" in do("end blue", "next skerries --mission disturbance")
    do("end blue", "next skerries --mission shallows", "end yellow")
    said = do("next stations --experts 0", "start b A1 --stations C3,M3,F8,J8")
    assert "Blue defends" in said and "Yellow attacks with the kasparov sheet" in said
    assert (own("blue")["stations"], own("blue")["gauges"]["mine"]) == (
        ["M3", "F8", "J8"],
        [[3, 3]],
    )
    assert (damage(), experts()) == ([0, 0], [2, 1])

    do("end blue", "next skerries --mission labyrinth", "end yellow", "next emp")
    assert experts() == [5, 2]
    do("end blue", "next skerries --mission current", "end blue")
    assert refused("next skerries --mission shallows") == "played"
    assert refused("next emp --mission shallows") == "wrong-map"
    do("next skerries --mission shallows --force", "end blue", "next vortex --experts 0")
    do("end", "next vortex")
    assert experts() == [5, 2]
    assert damage() == [1, 0]
    assert [ticks for ((ticks, _),) in own("blue")["gauges"].values()] == [1] * 6
    do("end blue", "next blackout", "end blue", "next volcano")
    assert "Yellow wins the campaign" in do("end yellow")
    assert (len(seen()["campaign"]), refused("next captain")) == (14, "game-over")
