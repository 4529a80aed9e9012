"""Collisions between friends at Trafalgar. It uses only what is public, so any release runs it."""

import re
import sys
import tempfile
from pathlib import Path

from sog import Battle

TURNS = 30


def between_friends(seed):
    with tempfile.TemporaryDirectory() as folder:
        battle = Battle.new("trafalgar", Path(folder, "trafalgar.sog"), seed=seed)
        battle.auto(turns=TURNS)
        fleets = {ship.name: ship.fleet for ship in battle.status().ships}
        pairs = [re.fullmatch(r"(.+) and (.+) collide\.", line.text) for line in battle.log().log]
    pairs = [pair.groups() for pair in pairs if pair]
    assert pairs, "No collision at all: has the story's wording changed?"
    return sum(fleets[one] == fleets[other] for one, other in pairs)


if __name__ == "__main__":
    for seed in sys.argv[1:]:
        print(between_friends(int(seed)), flush=True)
