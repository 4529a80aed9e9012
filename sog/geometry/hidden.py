"""A quick sifting of the targets in a crowd, most of whom lie behind the firer's neighbours.

It drops only those that `sight` is sure to find out of arc or blocked, so it decides nothing.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sog.geometry.libraries import np
from sog.geometry.shapes import Footprint

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Points = NDArray[np.complex128]

_FEW = 6
"""So few targets are sooner looked at than sifted."""
_NEIGHBOURS = 8
_SPARE = 1e-3
"""In radians or millimetres: a call as close as this is left to `sight`."""


def maybe_in_sight(
    firer: Footprint, targets: Sequence[Footprint], bases: Sequence[Footprint]
) -> list[Footprint]:
    """The targets, less some to which no arc has a clear line past these other bases."""
    if len(targets) <= _FEW:
        return list(targets)
    nearest = sorted(bases, key=lambda base: abs(base.centre - firer.centre))[:_NEIGHBOURS]
    cores = np.array([base.core for base in nearest])
    walls = np.array([cores[:, :-1].ravel(), cores[:, 1:].ravel()])
    corners = np.array([target.corners for target in targets]).T

    # Each arc has its own frame, with the dot at the origin and the wedge about the real axis.
    dots, firsts, lasts = np.array([(f.dot, f.first, f.last) for f in firer.fields]).T
    half = np.angle(firsts / lasts) % (2 * np.pi) / 2
    middles = lasts * np.exp(1j * half)
    walls, corners = (
        (points[:, None, :] - dots[:, None]) / middles[:, None] for points in (walls, corners)
    )

    angles, border = np.angle(corners), half[:, None] + _SPARE
    low, high = angles.min(axis=0), angles.max(axis=0)
    at_the_dot = (np.abs(corners) < 1).any(axis=0)
    behind = (corners.real < 0).all(axis=0) & (border < np.pi / 2)
    round_the_dot = (high - low > np.pi - _SPARE) & ~behind
    low, high = np.maximum(low, -border), np.minimum(high, border)
    in_arc = (low <= high) & ~behind

    arcs, which = np.nonzero(in_arc)
    lit = ~_walled_off(corners[:, arcs, which], low[in_arc], high[in_arc], walls[:, arcs])
    kept = (at_the_dot | round_the_dot).any(axis=0)
    kept[which[lit]] = True
    return [target for target, keep in zip(targets, kept, strict=True) if keep]


def _walled_off(
    corners: Points, low: NDArray[np.float64], high: NDArray[np.float64], walls: Points
) -> NDArray[np.bool_]:
    """For each target, whether she lies wholly beyond one wall that spans her `low` to `high`."""
    angles = np.angle(walls)
    first, last = angles.min(axis=0), angles.max(axis=0)
    spans = (first + _SPARE < low[:, None]) & (high[:, None] < last - _SPARE)
    spans &= last - first < np.pi - _SPARE
    rows, columns = np.nonzero(spans)
    start, end = walls[:, rows, columns]
    along = (end - start) / np.abs(end - start)
    away = np.sign((start / along).imag)
    beyond = ((corners[:, rows] - start) / along).imag * away > _SPARE
    hidden = np.full(len(low), False)
    hidden[rows[beyond.all(axis=0)]] = True
    return hidden
