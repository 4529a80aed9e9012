"""Corners as a person touched them: what cannot be right, and whose fault it is."""

import math
from collections.abc import Sequence
from itertools import combinations

from sog.errors import NotUnderstood, SogError, within
from sog.geometry.pose import cross
from sog.language import tr, tr_later
from sog.photo.fit import Fit, Sighting
from sog.photo.images import Lens
from sog.photo.plane import stretch

TOUCH_ERROR = 1.0
"""Pixels. No touch is trusted further than this, however well the rest agree."""
_WORST_MISFIT = 2.0
"""Millimetres on the table. Touches that disagree by more hold a slip."""
_WORST_STRETCH = 3.0
"""As seen from 70° off the vertical."""
_ORDER = tr_later(
    "Touch the corners clockwise: port bow, starboard bow, starboard quarter, port quarter."
)

Corners = Sequence[complex | None]
"""Clockwise from the port bow. One that is hidden is None."""


def rectangle(
    name: str, size: complex, touched: Corners, lens: Lens, height: float = 0.0
) -> Sighting:
    """`size` is width + length·j."""
    half = size / 2
    points = (-half.conjugate(), half, half.conjugate(), -half)
    seen = {point: at for point, at in zip(points, touched, strict=False) if at is not None}
    pixels = list(seen.values())
    if len(touched) != 4 or len(pixels) < 3:
        raise _fault(name, tr("give four corners, with - for one that is hidden."), tr(_ORDER))
    for at in pixels:
        if not (0 <= at.real <= lens.width and 0 <= at.imag <= lens.height):
            off = tr(
                "{x:g},{y:g} is off the image, which is {width} by {height} pixels upright.",
                x=at.real,
                y=at.imag,
                width=lens.width,
                height=lens.height,
            )
            raise _fault(name, off)
    span = max(abs(one - other) for one, other in combinations(pixels, 2))
    turns = [cross(b - a, c - b) for a, b, c in combinations(pixels, 3)]
    if span < 8 or min(map(abs, turns)) < span**2 / 50:
        raise _fault(name, tr("three corners lie in a line, or two together. Touch them again."))
    if min(turns) < 0:
        raise _fault(name, tr("the corners are in the wrong order."), tr(_ORDER))
    return Sighting(name, list(seen), pixels, height)


def fitted(sightings: Sequence[Sighting], lens: Lens, *, has_mat: bool = False) -> Fit:
    for seen in sightings:
        if len(seen.points) < 4 and len(sightings) < 3 and not has_mat:
            raise _fault(
                seen.name, tr("a corner may be skipped only with three ships, or the mat.")
            )
    fit = Fit(sightings, lens)
    if _slip(fit) > _WORST_MISFIT:
        raise _fault(
            _culprit(sightings, lens).name,
            tr("the corners fit no flat table with the others. Check the class."),
            tr(_ORDER),
        )
    if stretch(fit.matrix, 0) > _WORST_STRETCH:
        raise _fault(
            sightings[0].name, tr("it is the wrong shape, or seen from too low."), tr(_ORDER)
        )
    return fit


def _slip(fit: Fit) -> float:
    """The misfit in millimetres, at the scale of the last sighting."""
    _, points, pixels, _ = fit.sightings[-1]
    scale = abs(pixels[2] - pixels[0]) / abs(points[2] - points[0])
    return max(0.0, fit.misfit - 2 * TOUCH_ERROR) / scale


def _culprit(sightings: Sequence[Sighting], lens: Lens) -> Sighting:
    """The one without which the rest agree best or, of two, the more out of shape by itself."""

    def distortion(seen: Sighting) -> float:
        matrix, reach = Fit([seen], lens).matrix, abs(seen.points[0])
        return math.log(stretch(matrix, 0)) + 2 * math.hypot(*matrix[2, :2]) * reach

    if not 3 <= len(sightings) <= 12:
        return max(reversed(sightings), key=distortion)
    return min(sightings, key=lambda out: Fit([s for s in sightings if s is not out], lens).misfit)


def _fault(name: str, *sentences: str) -> SogError:
    return within(name, NotUnderstood(" ".join(sentences), "bad-corners"))
