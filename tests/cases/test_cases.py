"""Runs the rule cases in this folder.

    == title (rule)                 starts a case
    rules KEY=VALUE...              [rules] of its scenario; optional=a,b is a list
    kit FILE                        more of the kit, from this folder
    wind DEGREES
    ship NAME FLEET CLASS POSE [KEY=VALUE...]      with ships, a game is started; - is none
    + TEXT                          one more line of TOML, after the ship above it
    > COMMAND                       must succeed   (! must be refused, !! must not be understood)
    ? PATH VALUE                    holds in the last command's JSON
    = PATH VALUE                    holds in `status`
    ~ TEXT                          is in the last command's JSON

A PATH steps by dots. In a list, a step is a ship's name or SIDE-ARC. Numbers match within 0.1.
"""

import json
import math

import pytest

from tests.support import CASES, KIT_FILE, sog, write

EXIT = {">": 0, "!": 1, "!!": 2}


def cases():
    for path in sorted(CASES.glob("*.cases")):
        for case in ("\n" + path.read_text(encoding="utf-8")).split("\n== ")[1:]:
            title, *lines = [line for line in case.splitlines() if line and line[0] != "#"]
            yield pytest.param([line.split(maxsplit=1) for line in lines], id=title)


def value(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def holds(got, want):
    """`got` may have more fields than `want`, but no more bags of chits."""
    if isinstance(want, dict):
        same_bags = not set(want) <= set("ABCDE") or set(got or ()) == set(want)
        return isinstance(got, dict) and same_bags and all(holds(got[k], want[k]) for k in want)
    if isinstance(want, list):
        return isinstance(got, list) and len(got) == len(want) and all(map(holds, got, want))
    if {type(got), type(want)} <= {int, float}:
        return abs(got - want) <= 0.1
    return type(got) is type(want) and got == want


def look(data, path):
    for step in path.split("."):
        if isinstance(data, dict) and step not in data:
            data = data["ships"]
        if isinstance(data, list):
            data = {item.get("name") or f"{item['side']}-{item['arc']}": item for item in data}
        data = data[step]
    return data


def setting(pair):
    key, text = pair.split("=")
    is_list = key == "optional" and text != "all"
    return f"{key} = {json.dumps(text.split(',') if is_list else value(text))}"


def scenario(lines):
    wind, rules, ships = 270, [], []
    for kind, rest in lines:
        words = rest.split()
        if kind == "wind":
            wind = rest
        elif kind == "rules":
            rules += map(setting, words)
        elif kind == "ship":
            keys = ("name", "fleet", "class", "x", "y", "heading")
            given = zip(keys, words[:3] + words[3].split(","), strict=False)
            known = [f"{key}={word}" for key, word in given if word != "-"]
            ships += ["[[ship]]", *map(setting, known + words[4:])]
        elif kind == "+":
            ships.append(rest)
    table = ['kit = "kit.toml"', "[table]", "width = 2000", "height = 2000", f"wind = {wind}"]
    return "\n".join([*table, "[rules]", *rules, *ships]) if ships else None


@pytest.mark.parametrize("lines", list(cases()))
def test_case(lines):
    kits = [KIT_FILE, *(CASES / rest for kind, rest in lines if kind == "kit")]
    write("kit.toml", "\n".join(kit.read_text(encoding="utf-8") for kit in kits))
    if text := scenario(lines):
        assert sog("new --game game.sog --seed 1", write("scenario.toml", text)).status == 0
    last = None
    for kind, rest in lines:
        if kind in EXIT:
            last = sog(rest, "--json")
            assert last.status == EXIT[kind], f"{rest}: {last.out}"
        elif kind in ("?", "="):
            path, want = rest.split(maxsplit=1)
            got = look((last if kind == "?" else sog("status --json")).json, path)
            assert holds(got, value(want)), f"{rest}: got {got}"
        elif kind == "~":
            assert rest in last.out
        else:
            assert kind in ("rules", "kit", "wind", "ship", "+")


def test_every_pair_in_a_melee_of_sixty():
    listed = sog("shots --json --table", CASES / "melee.toml", "--kit", KIT_FILE).json["shots"]
    shots = {(shot["firer"], shot["target"]): shot for shot in listed}
    for pair in json.loads((CASES / "melee.json").read_text()):
        shot = shots.pop((pair["firer"], pair["target"]), None)
        if pair["arcs"] is None:  # Too near a boundary to judge.
            continue
        assert (shot is not None) == any(arc["verdict"] == "clear" for arc in pair["arcs"]), pair
        if shot:
            assert holds(shot["arcs"], pair["arcs"]), pair
            for arc in shot["arcs"]:
                assert not arc["line"] or holds(math.dist(*arc["line"]), arc["range_mm"])
    assert not shots
