"""What the kit says a base's border looks like, and a photograph as read for that."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor

from sog.kit.bases import Base, Border
from sog.photo.plane import Matrix, Points

_STEP = 2.0
"""Millimetres between the stations at which the border is looked for."""
_WARM_ON_BLUE = np.array([[1.0, 0, -1], [0, 1, -1]])
"""Until colours are taught: red, orange and green all have more red or green than blue."""
_PLAIN_HUES = np.array([[0.7, 0.15, 0.15], [0.55, 0.35, 0.1], [0.25, 0.5, 0.25]])
"""Any red, orange and green, as shares of red, green and blue."""


class Look(NamedTuple):
    half: complex
    """The starboard bow corner of the band's middle line."""
    band: float
    stations: Points
    outward: Points
    side: Matrix
    """Of each station: 0 to 3, clockwise from the bow."""
    tints: Matrix
    """Rows of weights for red, green and blue. The greatest sum sets the band off its ground."""
    hues: Matrix
    """Of the band at each station."""
    hues_reversed: Matrix
    """The same, if she were taken stern first."""

    def tint(self, colours: Matrix) -> Matrix:
        return np.asarray(np.maximum.reduce([colours @ weights for weights in self.tints]))


def look_of(base: Base) -> Look:
    border = base.border or Border()
    size = complex(base.width, base.length)
    half = size / 2 - (border.inset + border.width / 2) * (1 + 1j)
    stations, outward, side = [], [], []
    for n, way in enumerate((1j, 1, -1j, -1)):
        out, along = (half.imag, half.real) if n % 2 == 0 else (half.real, half.imag)
        reach = max(along - border.width / 2 - _STEP, along / 2)
        steps = np.linspace(-reach, reach, min(40, round(2 * reach / _STEP) + 2))
        stations.append(way * (out + 1j * steps))
        outward += [way] * len(steps)
        side += [n] * len(steps)
    tints, hues = _colouring(border)
    places = np.concatenate(stations)
    off_the_bow = np.degrees(np.arctan2(abs(places.real), places.imag))
    ends = [base.wind.aback, base.wind.beating, base.wind.reaching]
    by_sector = hues[[0, 1, 2, 1]]
    return Look(
        half,
        border.width,
        places,
        np.array(outward, complex),
        np.array(side),
        tints.astype(np.float32),
        by_sector[np.digitize(off_the_bow, ends)],
        by_sector[np.digitize(180 - off_the_bow, ends)],
    )


def _colouring(border: Border) -> tuple[Matrix, Matrix]:
    """The tints, and the hues of red, orange and green."""
    if border.colours is None:
        return _WARM_ON_BLUE, _PLAIN_HUES
    taught = border.colours
    colours = [taught.red, taught.orange, taught.green, taught.ground]
    hues = hues_of(np.array([ImageColor.getrgb(colour) for colour in colours], float))
    tints = hues[:3] - hues[3]
    lengths = np.maximum(np.linalg.norm(tints, axis=1, keepdims=True), 1e-6)
    return tints / lengths * np.sqrt(2), hues[:3]


def hues_of(colours: Matrix) -> Matrix:
    """Each one's shares of red, green and blue, which shadow does not change."""
    return np.asarray((colours + 10) / (colours + 10).sum(axis=-1, keepdims=True))


class Picture:
    """A photograph that may have been decoded small, asked in the full frame's pixels."""

    def __init__(self, image: Image.Image, full_width: int) -> None:
        self._image, self._scale = image, image.width / full_width
        self._colours = np.asarray(image).reshape(-1, 3)

    def square(self, centre: complex, reach: float, cells: int) -> Matrix:
        """The colours within `reach` of a pixel, as so many cells a side. Off the edge is black."""
        x, y, half = (each * self._scale for each in (centre.real, centre.imag, reach))
        left, top = int(x - half) - 1, int(y - half) - 1
        part = self._image.crop((left, top, int(x + half) + 2, int(y + half) + 2))
        box = (x - half - left, y - half - top, x + half - left, y + half - top)
        small = part.resize((cells, cells), Image.Resampling.BILINEAR, box, reducing_gap=1.5)
        return np.asarray(small, np.float32)

    def colours(self, pixels: Points) -> Matrix:
        """Interpolated between the four nearest."""
        width, height = self._image.size
        at = np.nan_to_num(pixels) * self._scale - (0.5 + 0.5j)
        x, y = np.clip(at.real, 0, width - 1.001), np.clip(at.imag, 0, height - 1.001)
        left, top = x.astype(int), y.astype(int)
        right, down = ((share[..., None]).astype(np.float32) for share in (x - left, y - top))
        first = top * width + left

        def between(cell: Matrix) -> Matrix:
            one, other = (self._colours.take(cell + n, axis=0, mode="clip") for n in (0, 1))
            return np.asarray(one * (1 - right) + other * right)

        return np.asarray(between(first) * (1 - down) + between(first + width) * down)
