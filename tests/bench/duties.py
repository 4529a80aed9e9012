"""How a fleet keeps clear of itself, and how even the examples with objectives are."""

import os
import subprocess
import sys

from sog import simulate
from tests.support import ROOT

BEFORE = "61ef579"
SEEDS = [str(seed) for seed in range(1, 9)]


def report(folder):
    for name, tree in ((BEFORE, unpacked(folder)), ("this tree", ROOT)):
        print(f"duties: collisions between friends at Trafalgar, {name}: {collisions(tree)}")
    for example in ("nile", "convoy", "chase", "raid"):
        print(f"duties: {simulate(example, games=100, seed=1)}")


def unpacked(folder):
    """That commit, laid out as an install has it."""
    tree = folder / BEFORE
    tree.mkdir()
    archive = subprocess.check_output(["git", "archive", BEFORE, "sog", "data"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=tree, check=True)
    (tree / "data").rename(tree / "sog" / "data")
    return tree


def collisions(tree):
    script = [sys.executable, ROOT / "tests" / "bench" / "fouling.py", *SEEDS]
    counts = subprocess.check_output(
        script, env=os.environ | {"PYTHONPATH": str(tree), "SOG_LANG": "en"}
    )
    return [int(count) for count in counts.split()]
