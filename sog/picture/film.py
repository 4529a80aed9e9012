"""Scenes as one animation."""

from collections.abc import Iterable

from PIL import Image

from sog.picture.paint import paint
from sog.picture.pen import encoded
from sog.picture.scene import Scene

_A_TURN, _THE_END = 650, 4000
"""Milliseconds."""


def gif(scenes: Iterable[Scene]) -> bytes:
    """The scenes share one view and one legend, and so one size."""
    frames = [
        paint(scene, 1, 860).quantize(127, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        for scene in scenes
    ]
    times = [_A_TURN] * (len(frames) - 1) + [_THE_END]
    return encoded(
        frames[0], "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0
    )
