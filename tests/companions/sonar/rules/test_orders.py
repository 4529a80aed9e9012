from pathlib import Path

import pytest
from PIL import Image

from tests.companions.sonar.support import begin, chart, damage, do, own, plotted, refused, seen
from tests.support import battle, sog, write


def test_a_torpedo_runs_four_steps_and_a_direct_hit_does_two():
    begin("D3", "G2")
    assert refused("torpedo y G2") == "not-charged"
    do("set y torpedo=3")
    assert refused("torpedo y H2") == refused("torpedo y D3") == "out-of-range"
    do("torpedo y G2")
    assert (damage(), own("yellow")["gauges"]["torpedo"], plotted("y")) == (
        [0, 2],
        [[0, 3]],
        ["G2"],
    )


def test_a_torpedo_goes_round_islands_hurts_its_own_boat_and_removes_a_mine():
    begin("D3", "A9", islands=("E2", "E3", "E4"))
    do("set y torpedo=3", "set b mines=C4")
    assert refused("torpedo y F3") == "out-of-range"
    do("torpedo y C4")
    assert (damage(), own("blue")["mines"]) == ([1, 0], [])


def test_a_mine_is_laid_beside_her_and_hits_on_the_diagonal():
    begin("C7", "C6")
    do("set y mine=3")
    assert (refused("mine y A7"), refused("mine y C7")) == ("not-beside", "not-beside")
    do("mine y B7")
    assert refused("move y W sonar 1") == "no-way"
    do("move y E sonar r", "detonate y B7")
    assert damage() == [0, 1]
    assert refused("detonate y B7") == "no-mine"


def test_a_drone_and_a_sonar_get_true_answers():
    begin("A1", "C12")
    assert "answers no" in do("set y drone=4 sonar=3", "drone y 4")
    assert refused("sonar y") == "must-move"
    do("move y E mine x", "set b cell=L14")
    assert refused("sonar y --answer L,s9") == refused("sonar y --answer K,3") == "unfair-answer"
    assert refused("sonar y --answer L,K", 2) == "bad-answer"
    assert "column L, sector 6" in do("sonar y --answer 'L, sector 6'")
    do("undo")
    first = do("sonar y")
    assert "L14" in plotted("yellow")
    do("undo")
    assert do("sonar y") == first


def test_a_circuit_repairs_itself():
    begin("H8", "A1")
    do("move y W mine 1", "move y W mine 2", "move y W mine 3", "move y S sonar 5")
    assert refused("mine y D9") == "broken"
    do("move y E sonar 3")
    assert own("yellow")["crossed"] == ["S5"]


@pytest.mark.parametrize(
    ("crossed", "last", "left", "hurt"),
    [
        ("N1,N2,N3,N4,N5,W1", "N mine 6", [], 1),
        ("W5,W6,N6,S5,E4,W1", "E mine 6", [], 1),
        ("W5,W6,S5,E4,E6,N1,N2,N3,N4,N5", "N mine 6", [], 1),
        ("N1,N2,N4,N5,N6,E1", "N mine 3", ["N4", "N5", "N6"], 0),
    ],
)
def test_a_full_panel_or_all_radiation_does_one_damage_after_any_repair(crossed, last, left, hurt):
    begin("H8", "A1")
    do(f"set y crossed={crossed}", f"move y {last}")
    assert (own("yellow")["crossed"], damage()[0]) == (left, hurt)


def test_a_move_needs_its_tick_and_its_breakdown_unless_all_gauges_are_full():
    begin("A1", "A2")
    assert (refused("move y S"), refused("move y S mine")) == ("tick-needed", "breakdown-needed")
    assert refused("move y N mine 1") == "no-way"
    do("set y mine=3 torpedo=3 drone=4 sonar=3")
    assert refused("move y S mine 1") == "gauge-full"
    do("set y silence=6", "move y S 1")
    assert (own("yellow")["cell"], own("yellow")["crossed"]) == ("A2", ["S1"])


def test_silence_is_secret_straight_and_no_move():
    begin("H8", "A1", islands=("H5",))
    do("set y silence=6 drone=4")
    assert refused("silence y N 3 mine x") == "no-way"
    assert refused("silence y E 4 silence x") == "gauge-full"
    do("silence y E 4 mine x")
    assert own("yellow")["track"] == ["H8", "I8", "J8", "K8", "L8"]
    assert refused("drone y 1") == "must-move"


def test_only_the_captain_and_for_detection_the_first_mate_may_activate():
    begin("H8", "A1")
    do("set y drone=4 mine=3")
    assert (
        refused("mine y H7 --by first-mate") == refused("drone y 1 --by engineer") == "wrong-post"
    )
    assert "yes" in do("drone y 1 --by first")


def test_a_boat_with_no_move_must_surface_and_keeps_her_mines_and_gauges():
    begin("A2", "H8")
    do("set y mines=B1 drone=4")
    assert "must surface" in do("move y N mine x")
    assert refused("drone y 1") == "must-surface"
    assert "sector 1" in do("surface y")
    assert refused("move y S mine 1") == refused("detonate y B1") == "surfaced"
    do("dive y", "move y S mine 1")
    assert (own("yellow")["track"], own("yellow")["mines"]) == (["A1", "A2"], ["B1"])


def test_turn_by_turn_surfacing_gives_three_turns_unless_they_are_given_up():
    begin("A1", "J10", options="--first yellow", size=10)
    assert refused("move b N mine 1") == "not-your-turn"
    do("surface y", "move b N mine 1", "move b N mine 2")
    assert refused("move y S mine 1") == "not-your-turn"
    do("move b N mine 4", "move y S mine 1", "surface b", "surface y")
    assert seen()["wanted"] == "Blue moves next, for 3 turns."


def test_one_blast_that_sinks_both_is_a_draw():
    begin("A1", "A3")
    do("set y damage=3 torpedo=3", "set b damage=3", "torpedo y A2")
    assert (seen()["over"], seen()["winner"], refused("surface y")) == (True, None, "game-over")


def test_ice_and_printed_mines():
    begin("A1", "B2", "scenario: ice", "holes: B2")
    do("surface y", "surface b")
    assert (damage(), plotted("y")) == ([1, 0], ["B2"])
    Path("sea.sog").unlink()
    begin("A1", "H8", "scenario: minefield", "mines: H9")
    do("set y scenario=4", "scenario y H9", "move y S mine x", "set y scenario=4")
    assert (damage(), refused("scenario y H9")) == ([0, 1], "no-mine")


def test_cerberus_holds_two_charges_and_must_still_move_between_them():
    begin("A1", "O15", options="--sheet yellow=cerberus")
    do("set y sonar=3,2", "move y S sonar x", "sonar y")
    assert own("yellow")["gauges"]["sonar"] == [[0, 3], [3, 3]]
    assert refused("sonar y") == "must-move"
    do("move y E mine x", "sonar y")


def test_armada():
    fleet = "{} --helicopter {} --cruiser {}"
    begin(fleet.format("A1", "G8", "A3"), fleet.format("H8", "J10", "O15"), options="--armada")
    assert "yes: her submarine and helicopter" in do("set y drone=4 scenario=2", "drone y 5")
    assert "moves her cruiser" in do("escort y cruiser N")
    assert refused("escort y cruiser N") == "shared-cell"
    assert refused("move y S mine x") == "no-way"
    do("move y E mine x", "set y torpedo=3 mine=3")
    assert (refused("torpedo y J9 --from cruiser"), refused("torpedo y J9")) == (
        "wrong-craft",
        "out-of-range",
    )
    assert "Blue's helicopter is destroyed" in do("torpedo y J9 --from helicopter")
    assert (damage(), "B1" in plotted("blue")) == ([0, 0], True)


def test_experts_are_dealt_capped_played_and_reshuffled():
    card = '"E{}" = {{ post = "engineer", timing = "Now", effect = "nothing." }}'
    write("mine.toml", "\n".join(["[expert]", *map(card.format, range(7))]))
    begin("A1", "O15", options="--experts 1 --parts mine.toml")
    do("set y draw=5")
    assert refused("move y S mine 1") == "must-discard"
    first, second, *_ = own("yellow")["experts"]
    do(f"discard y {first}", "move y S mine 1", f"expert y {second}")
    assert "no more are left" in do("set b draw=3")
    assert {first, second} < set(own("blue")["experts"])


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("skerries --players 3", "too-few"),
        ("skerries --by-turns --armada", "real-time"),
        ("stations --armada", "discouraged"),
        ("vortex --campaign", "out-of-order"),
    ],
)
def test_a_set_up_against_the_rules_leaves_no_file_unless_forced(options, code):
    assert (refused(f"new {options}"), list(Path().iterdir())) == (code, [])
    assert "Overruled" in do(f"new {options} --force")


def test_games_that_differ_only_in_enemy_secrets_look_the_same():
    views = []
    for n, (start, gauge, way) in enumerate([("H8", "mine", "E 3"), ("C4", "drone", "W 1")]):
        game = f"--game {n}.sog"
        orders = [f"new {chart()} --seed {n}", "start y A1", f"start b {start}", "set b silence=6"]
        orders += [
            f"move b N {gauge} x",
            "undo",
            f"move b N {gauge} x",
            f"silence b {way} {gauge} x",
        ]
        do(*(f"{order} {game}" for order in orders))
        asked = ("status", "status --json", "log", "plot", "chart")
        views.append([do(f"{each} --as y {game}") for each in asked])
        views[-1].append(Path("tracks.png").read_bytes())
    assert views[0] == views[1]
    assert Image.open("tracks.png").width == 1200


def test_an_overruled_move_keeps_the_truth_in_the_plot():
    begin("A1", "H8")
    do("set y torpedo=3", "set b cell=B4 mine=3", "torpedo y B4")
    do("move b N sonar 1", "move b S sonar 1 --force", "move b E sonar 1")
    assert plotted("yellow") == ["C4"]
    do("mine b O15 --force", "detonate b O15")
    assert plotted("yellow") == ["C4"]


def test_a_refusal_is_marked_as_a_secret():
    begin("A1", "H8")
    do("set y sonar=3")
    assert sog("sonar move y N mine 1").err.startswith("(yellow only) There is no cell north of A1")
    assert sog("sonar sonar y --answer A,1").err.startswith("(blue only) Blue is on H8")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("...\n..\n...", "line 2: row 2 has 2 cells, and the first has 3"),
        ("...\n.x.", "line 2: cell 2 is 'x'"),
        ("." * 27, "limit is 26"),
        ("; nothing", "no sea"),
        ("..\n..\nscenario: vortex\nvortex: A1 C1", "line 4: C1 is off the map"),
        ("..\n..\nscenario: vortex\nvortex: A1", "with 2 cells, not 1"),
        ("..\n..\nholes: A1", "needs the line `scenario: ice`"),
        ("..\n..\nscenaro: ice", "Did you mean scenario?"),
    ],
)
def test_a_bad_map_is_refused_with_its_place(text, said):
    result = sog("sonar plot", write("bad.txt", text))
    assert result.status == 2 and result.err.startswith("bad.txt") and said in result.err


def test_a_bad_board_is_refused_with_its_place():
    write("p.toml", '[board.mine]\nwest = "R1 Q"\nnorth = "X"\nsouth = "X"\neast = "X"')
    assert "p.toml, board.mine: write the W panel" in sog("sonar new shoal --parts p.toml").err


def test_one_games_file_is_refused_by_another():
    battle()
    assert "a game of Sails of Glory, not of Captain Sonar" in sog("sonar status").err
    sog("torpedo new --game t.sog")
    assert "t.sog: this is a game of Steam Torpedo" in sog("next --game t.sog").err
