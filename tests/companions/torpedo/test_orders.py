import re

import pytest

from tests.support import sog, write

TILES = """
[tile]
control = { control_room = true, type = "engine", structure = 3, oxygen = 3, power = 1 }
engine = { type = "engine", structure = 1 }
plate = { type = "armoured", structure = 2 }
gun = { structure = 2, oxygen = 2, power = 3, position = ["behind", "alongside"], range = "close" }
monster = { structure = 1, power = 12 }
drill = { structure = 1, power = 3, attacks_oxygen = true }
coil = { type = "experimental", structure = 1, power = 1 }
siren = { structure = 1, target = "sailor", text = "Exhaust a sailor." }
"""
LEFT = ["plate", "plate", "control", "gun", "monster"]
RIGHT = ["engine", "coil", "drill", "siren", "engine"]


def submarine(name, crew, left=LEFT):
    return f"[submarine.{name}]\nleft = {left}\nright = {RIGHT}\ncrew = {crew.split()}\n"


def do(*lines):
    results = [sog(f"torpedo {line}") for line in lines]
    assert [result.err for result in results if result.status] == []
    return "".join(result.out for result in results)


def refused(line):
    result = sog(f"torpedo {line} --json")
    assert result.status == 1, result.out
    return result.json["error"]["code"]


def begin(first="L3 R1 L4 L5 R3", second="L3 L1 R2 R4 R4"):
    write("tiles.toml", TILES + submarine("Ant", first) + submarine("Bee", second))
    do("new --tiles tiles.toml", "recover L3")


def seen(n=None):
    status = sog("torpedo status --json").json
    return status if n is None else status["submarines"][n]


def test_position_and_range():
    begin()
    assert (seen()["range"], seen(0)["position"]) == ("close", "alongside")
    do("manoeuvre --own 1")
    assert (seen()["range"], seen(0)["position"], seen(1)["position"]) == (
        "close",
        "ahead",
        "behind",
    )
    assert (refused("manoeuvre --own 1"), refused("activate 2")) == ("manoeuvred", "out-of-reach")
    do("undo")
    assert refused("manoeuvre --own -2 --enemy 1") == "too-slow"
    do("manoeuvre --own -1 --enemy 1")
    assert (seen()["range"], seen(0)["sector"], seen(1)["sector"]) == ("distant", 2, 4)
    assert (refused("activate 2"), refused("effect Bee shift=2")) == ("out-of-reach", "off-the-sea")


def test_speed_and_armour_count_manned_compartments_ready_or_not():
    begin("L4 R1 R1 L4 L4")
    assert (seen(0)["speed"], seen(1)["armour"]["rear"]) == (1, 1)
    do("move captain L3", "effect Bee exhaust=1")
    assert (seen(0)["speed"], seen(1)["armour"]) == (
        2,
        {"front": 0, "rear": 1, "left": 1, "right": 0},
    )


def test_five_tokens_give_four_action_phases():
    begin()
    do(*(f"recover {place}" for place in ["L3"] * 5 + ["L4"] * 2))
    assert (seen()["turn"], seen()["reason"]) == (8, None)
    do("recover")
    assert (seen()["turn"], seen()["winner"], seen()["reason"]) == (9, "Bee", "oxygen")


def test_armour_lowers_an_attack_and_the_players_place_the_rest():
    begin()
    assert "Power 3 against armour 1 on Bee's left: 2 damage" in do("activate 2")
    assert refused("move 1 R2") == refused("react 2") == refused("recover L3") == "damage-needed"
    assert refused("damage L1") == "wrong-count"
    assert (
        refused("damage L1 R1") == refused("damage L3 L1") == refused("damage L5 L5") == "no-room"
    )
    do("damage L4 L5")
    assert seen(1)["compartments"]["L4"] == {
        "tile": "gun",
        "structure": 1,
        "damage": 1,
        "oxygen": 1,
    }
    assert (refused("activate 2"), refused("effect Bee move=1:L5")) == ("exhausted", "destroyed")


def test_crew_in_a_destroyed_experimental_tile_die_before_they_can_react():
    begin()
    do("manoeuvre --own -1", "activate 2", "damage R2 R1")
    assert refused("react 2") == "eliminated"


def test_a_reaction_follows_an_activation_or_a_manoeuvre_once_a_turn():
    begin()
    do("effect Bee exhaust=2", "move 1 R2")
    assert refused("react 2") == "nothing-to-answer"
    do("manoeuvre --own -1")
    assert refused("react 1") == "not-experimental"
    assert "on Ant's front: 1 damage" in do("react 2", "damage R5")
    do("activate captain")
    assert refused("react 2") == "reacted"


def test_the_captains_step_comes_just_before_or_just_after_his_action():
    begin()
    do("step L4", "activate captain", "damage L1 L2")
    assert refused("step L3") == "no-step"
    do("undo", "undo", "undo", "activate captain", "step R4", "undo", "move 1 R2")
    assert refused("step R4") == "no-step"
    do("undo", "undo", "move captain R4 L5")
    assert refused("move 1 R2 R3") == refused("move 1 R4") == "too-far"
    do("undo", "step L4", "move 1 R2")
    assert refused("activate captain") == "exhausted"


def test_an_attack_on_oxygen_takes_tokens_from_anywhere():
    begin()
    do("activate 4", "damage L3 L4")
    assert (seen(1)["oxygen"], seen(1)["compartments"]["L4"]["damage"]) == (3, 0)


def test_what_a_section_cannot_take_is_one_point_on_the_control_room():
    begin("L3 L5 L5 L5 R3")
    do("activate 1")
    assert (seen(1)["compartments"]["L3"]["damage"], "1" in seen(1)["crew"]) == (1, False)
    do("activate 2", "activate 3")
    assert (seen()["winner"], seen()["reason"]) == ("Ant", "control-room")


def test_effects_keep_the_general_rules_and_losing_all_crew_loses():
    begin("L3 R4 L4 L5 R3")
    assert "Exhaust a sailor" in do("activate 1")
    assert refused("effect Bee exhaust=captain") == "wrong-target"
    assert refused("effect Bee damage=L3") == "control-room"
    do("effect Bee move=1:R1 left=2 speed=-2")
    assert ("1" in seen(1)["ready"], seen(1)["armour"]["left"]) == (False, 2)
    do("recover L3 --no-ready")
    assert ("1" in seen(1)["ready"], refused("manoeuvre --own 1")) == (False, "too-slow")
    do("recover L3")
    assert (seen(1)["speed"], seen(1)["armour"]["left"]) == (2, 0)
    do("effect Ant eliminate=1,2,3,4,captain")
    assert (seen()["winner"], seen()["reason"], refused("recover")) == ("Bee", "crew", "game-over")


@pytest.mark.parametrize(
    ("left", "crew", "said"),
    [
        (LEFT[:4], "L1 L1 L1 L1 L1", "its left row has 4 tiles"),
        (["control"] * 5, "L1 L1 L1 L1 L1", "control rooms at L1, L2"),
        (["plate"] * 5, "L1 L1 L1 L1 L1", "no control room"),
        ([*LEFT[:4], "monstr"], "L1 L1 L1 L1 L1", "Did you mean monster?"),
        (LEFT, "L1 L1", "5 places"),
        (LEFT, "L1 L1 L1 L1 L6", "'L6' is no compartment"),
    ],
)
def test_a_badly_built_submarine_is_refused(left, crew, said):
    result = sog(
        "torpedo new Ant Ant --tiles", write("t.toml", TILES + submarine("Ant", crew, left))
    )
    assert result.status == 2 and "t.toml, submarine Ant" in result.err and said in result.err


def test_the_demo_plays_to_a_defeat_and_its_boxes_line_up():
    found = sog("torpedo demo --json").json
    assert list(found)[-2:] == ["winner", "reason"] and found["winner"] == seen()["winner"]
    assert found["reason"] in ("oxygen", "control-room", "crew")
    drawn = re.findall("^[╭│├╰].*", do("status"), re.MULTILINE)
    assert len(drawn) == 22 and len(set(map(len, drawn))) == 1
