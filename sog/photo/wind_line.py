"""The wind's direction, from a line touched in a photograph."""

import math

import numpy as np

from sog.errors import NotUnderstood
from sog.geometry.pose import bearing_of
from sog.language import tr
from sog.photo.fit import Fit
from sog.photo.plane import carried
from sog.photo.touches import TOUCH_ERROR, Corners

_SHORTEST = 20
"""In pixels."""
_95_BETWEEN_TWO_TOUCHES = 1.96 * math.sqrt(2)


def wind_in(fit: Fit, line: Corners) -> tuple[float, float]:
    """Where it blows from, if the fit's first sighting heads north, and the error in degrees."""
    ends = [end for end in line if end is not None]
    if len(line) != 2 or len(ends) != 2 or abs(ends[0] - ends[1]) < _SHORTEST:
        message = tr(
            "The wind line needs two points, from upwind to downwind, at least {least} pixels "
            "apart.",
            least=_SHORTEST,
        )
        raise NotUnderstood(message, "bad-corners")
    upwind, downwind = map(complex, carried(np.linalg.pinv(fit.matrix), np.array(ends, complex)))
    error = math.atan2(_95_BETWEEN_TWO_TOUCHES * TOUCH_ERROR, abs(ends[0] - ends[1]))
    return bearing_of(upwind - downwind), math.degrees(error)
