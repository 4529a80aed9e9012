"""Sifting a crowd never loses a target that an arc can see."""

import random

import pytest

from sog.geometry.hidden import maybe_in_sight
from sog.geometry.screens import screens
from sog.geometry.sight import sight
from tests.support import base


@pytest.mark.parametrize("seed", range(12))
def test_only_targets_without_a_clear_line_are_dropped(seed):
    chance, looseness = random.Random(seed), seed % 4
    firer = base(0, 0)
    places = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if x or y]
    crowd = [
        base(x * (40 + 15 * looseness), y * 80, chance.uniform(-60, 60) * looseness)
        for x, y in chance.sample(places, 18)
    ]
    kept = maybe_in_sight(firer, crowd, crowd)
    dropped = [target for target in crowd if target not in kept]
    assert dropped
    for target in dropped:
        cover = screens([other for other in crowd if other is not target], 0.5)
        assert all(sight(arc, target, cover, 1000).verdict != "clear" for arc in firer.fields)
