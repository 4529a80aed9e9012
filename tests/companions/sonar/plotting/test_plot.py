import random

import pytest

from sog import Refusal
from sog.companions.sonar.model.sea import Sea
from sog.companions.sonar.plotting.plot import plot
from tests.companions.sonar.support import chart
from tests.support import sog, write

STEPS = {"N": -1j, "S": 1j, "E": 1, "W": -1}


def by_listing_tracks(rows, heard):
    water = {complex(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "."}
    tracks = {(start,) for start in water}
    for word in heard:
        if word.startswith("surface"):
            tracks = {t[-1:] for t in tracks if 1 + (t[-1].real > 4) == int(word[-1])}
            continue
        runs = (
            [(STEPS[word], 1)]
            if word in STEPS
            else [(s, n) for s in STEPS.values() for n in range(5)]
        )
        longer = (
            t + tuple(t[-1] + s * k for k in range(1, n + 1)) for t in tracks for s, n in runs
        )
        tracks = {t for t in longer if len(set(t)) == len(t) and water.issuperset(t)}
    return {f"{chr(65 + int(t[-1].real))}{int(t[-1].imag) + 1}" for t in tracks}


@pytest.mark.parametrize("seed", range(25))
def test_it_is_exact_under_its_limit_and_drops_nothing_over_it(seed):
    rng = random.Random(seed)
    rows = tuple("".join(rng.choices(".#", [6, 1], k=7)) for _ in range(5))
    heard = rng.choices(
        [*STEPS, "silence", f"surface:{rng.randint(1, 2)}"], [2, 1, 2, 1, 3, 0.4], k=6
    )
    truth, sea = by_listing_tracks(rows, heard), Sea("test", rows)
    if not truth:
        with pytest.raises(Refusal, match="No cell fits"):
            plot(sea, heard)
        return
    assert (set((found := plot(sea, heard, most=10**7)).cells), found.exact) == (truth, True)
    rough = plot(sea, heard, most=20)
    assert set(rough.cells) >= truth and (set(rough.cells) == truth or not rough.exact)


@pytest.mark.parametrize(
    ("heard", "cells"),
    [
        ("at:B2 n,e EES", "E2"),
        ("surface:1 drone:1:yes sonar:B:s2 hit:A1:near", "B1 B2"),
        ("sonar:column=a,row=1 torpedo:A1 hit:A1:miss", "C1 D1 E1 A3 A4 A5"),
        ("at:A1 E S silence drone:2:no", "B2 A2 C2 D2 E2 B3 B4 B5 B6"),
        ("mine E surface:1 E detonate:A2", "C1 D1 D2 C3 D3"),
        ("at:A1 E crossing W", "A1"),
    ],
)
def test_what_is_heard(heard, cells):
    found = sog(f"sonar plot {chart(size=10)} {heard} --json").json["cells"]
    assert set(found) == set(cells.split())


def test_the_first_impossible_thing_is_named():
    result = sog(f"sonar plot {chart()} N E S W N --json")
    assert (result.status, result.json["error"]["number"]) == (1, 4)
    assert "Thing heard 4, 'W'" in result.json["error"]["message"]


@pytest.mark.parametrize(
    "heard", ["shoal torpedo:C4", "vortex N vortex silence", "shoal at:A1 mine detonate:J1"]
)
def test_what_the_rules_forbid_cannot_be_true(heard):
    assert sog(f"sonar plot {heard} --json").json["error"]["heard"] == heard.split()[-1]


def test_past_the_limit_it_says_so():
    said = sog(f"sonar plot {chart()} silence N silence E silence N silence --png plot.png").out
    assert "past 100,000 tracks" in said and "Picture: plot.png" in said


def test_a_map_from_notepad_reads_as_a_clean_one():
    with open(write("map.txt", ""), "w", encoding="utf-16", newline="\r\n") as file:  # noqa: PTH123
        file.write("; ours\n. # .\n\n. . . \n")
    assert sog("sonar plot map.txt E --json").json["cells"] == ["B2", "C2"]
