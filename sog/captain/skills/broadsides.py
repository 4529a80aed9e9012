"""A crack captain's feel for gunnery: arcs, bands and rakes, over many paths at once."""

import cmath
import math
from collections.abc import Mapping

import numpy as np

from sog.captain.skills.harm import Harm
from sog.captain.skills.paths import Numbers, Paths, Points
from sog.kit.bases import ARCS, Side
from sog.rules.damage import tracks
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship

_BLUR = 24.0
"""Millimetres over which a limit fades, since the enemy's sails are a guess."""
_RAKE = 0.5
_LATER = 0.8
"""What a shot keeps of its worth for each turn that it is put off."""

BySide = dict[Side, Numbers]


def _within(margin: Numbers) -> Numbers:
    return np.clip(margin / _BLUR + 0.5, 0, 1)


def broadsides(
    game: Game, firer: Ship, ours: Paths, target: Ship, theirs: Paths, harm: Harm
) -> BySide:
    """The harm that each side would do with ball after each move."""
    ruler, hull = game.kit.ruler, game.base(target)
    half_length, half_width = hull.length / 2, hull.width / 2
    # In the firer's frame, with the target mirrored on to the side of positive angles.
    place, lie = (theirs.at - ours.at) / ours.ahead, theirs.ahead / ours.ahead
    to_port = place.imag > 0
    place, lie = np.where(to_port, place, place.conj()), np.where(to_port, lie, lie.conj())

    def inside(offset: Points, bearing: float, sign: int) -> Numbers:
        """How far her base reaches past one edge of an arc."""
        back = cmath.rect(1, -math.radians(bearing))
        across = lie * back
        bulk = half_length * abs(across.imag) + half_width * abs(across.real)
        depth: Numbers = sign * (offset * back).imag + bulk
        return depth

    best = np.zeros(place.shape)
    far, close = harm.of_bag("A"), harm.of_bag("B")
    rake = _RAKE if game.rules.at_least("standard") and not target.is_fort else 0
    for name, guns in zip(ARCS, tracks.gunnery(firer, game.rules), strict=True):
        if name not in firer.arcs or not guns:
            continue
        arc = game.base(firer).arcs[name]
        offset = place - complex(arc.dot[1], arc.dot[0])
        bears = _within(np.minimum(inside(offset, arc.start, 1), inside(offset, arc.end, -1)))
        from_her = offset / lie
        along, abeam = abs(from_her.real), abs(from_her.imag)
        distance = np.hypot(np.maximum(along - half_length, 0), np.maximum(abeam - half_width, 0))
        each = far * _within(ruler.a - distance) + (close - far) * _within(ruler.b - distance)
        rakes = _within(along * half_width / half_length - abeam)
        best = np.maximum(best, max(1, guns + firer.fire_bonus) * bears * each * (1 + rake * rakes))
    return {"port": best * to_port, "starboard": best * ~to_port}


def over_three_turns(shots: BySide, guns: Mapping[Side, str], *, patient: bool) -> Numbers:
    """A side fires every other turn: at its best moments if `patient`, else whenever it bears."""
    totals = []
    for side, harm in shots.items():
        first, second, third = (harm[..., move] * _LATER**move for move in range(3))
        if guns.get(side, "loaded") != "loaded":
            first = np.zeros_like(first)
        if patient:
            totals.append(np.maximum(first + third, second))
        else:
            totals.append(np.where((first > 0) | (second == 0), first + third, second))
    total: Numbers = np.sum(totals, axis=0)
    return total
