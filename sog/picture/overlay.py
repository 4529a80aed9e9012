"""A ruling's evidence carried on to the photograph that it was measured from."""

import cmath
from collections.abc import Callable, Iterable, Sequence

from PIL import Image

from sog.geometry.pose import Point
from sog.geometry.shapes import Footprint
from sog.photo.images import Lens
from sog.picture import hulls, palette
from sog.picture.fonts import stand_ins
from sog.picture.lettering import place_labels, write_labels
from sog.picture.paint import framed
from sog.picture.pen import Pen, encoded
from sog.picture.scene import Evidence, Label, Mark, Scene, Spot, around, spot, spots

Projection = Callable[[Sequence[Point]], Sequence[Point]]
"""From the table to pixels. A point past the horizon is NaN."""

_FITTED = "#19e0ff"
_WIDTH = 2400


def on_photo(bases: Sequence[Footprint], shot: Evidence | None, project: Projection) -> Evidence:
    """In pixels: each fitted base with her name, and the shot if there is one."""

    def carried(marks: Iterable[Mark]) -> tuple[Mark, ...]:
        moved = ((mark, project([complex(*at) for at in mark.points])) for mark in marks)
        return tuple(
            mark.but(points=spots(at)) for mark, at in moved if all(map(cmath.isfinite, at))
        )

    outlines, labels = list[Mark](), [_plated(label) for label in shot.labels] if shot else []
    for base in bases:
        ring = spots([*base.corners, base.corners[0]])
        outlines += [Mark(ring, None, palette.INK, 3.2), Mark(ring, None, _FITTED, 1.6)]
        outlines += [Mark(ring, "#00000000", solid=True), hulls.ghost(base, _FITTED)[1]]
        labels.append(Label(base.name, spot(base.centre), palette.INK))
    places = project([complex(*label.at) for label in labels])
    corners = project([corner for base in bases for corner in base.corners])
    west, south, east, north = around(corners, 0)
    return Evidence(
        around(corners, 0.18 * max(east - west, north - south)),
        carried(shot.under if shot else ()),
        carried((*outlines, *(shot.over if shot else ()))),
        tuple(
            label.but(at=spot(at))
            for label, at in zip(labels, places, strict=True)
            if cmath.isfinite(at)
        ),
    )


def _plated(label: Label) -> Label:
    """Bare letters are lost on a photograph, so a note is written white on a dark plate."""
    return label.but(style="measure", colour=palette.INK) if label.style == "note" else label


def photo_png(
    image: Image.Image,
    lens: Lens,
    drawn: Evidence,
    caption: str,
    notes: Sequence[str],
    names: Sequence[str] = (),
) -> bytes:
    """The part of the photograph that holds the ships, with the evidence drawn on it.

    `names` are the game's ships in order, to number those that no font can draw.
    """
    left, top, right, bottom = drawn.view
    left, top, right, bottom = (
        max(left, 0),
        max(top, 0),
        min(right, lens.width),
        min(bottom, lens.height),
    )
    width = min(1500, max(560, 170 * len(drawn.labels) ** 0.5))
    scale = width / max(right - left, (bottom - top) / 1.25)
    frame, zoom = complex(right - left, bottom - top) * scale, max(_WIDTH / width, 3)
    size = round(frame.real * zoom), round(frame.imag * zoom)
    across, down = lens.enlargement(image)
    part = (
        left / across,
        top / down,
        min(right / across, image.width),
        min(bottom / down, image.height),
    )
    pen = Pen(image.resize(size, Image.Resampling.BICUBIC, part), zoom)
    scene = Scene(
        drawn.view,
        (*drawn.under, *drawn.over),
        drawn.labels,
        caption,
        tuple(notes),
        to_scale=False,
        stand_ins=tuple(stand_ins(names).items()),
    ).legible()

    def place(at: Spot) -> complex:
        return complex(at[0] - left, at[1] - top) * scale

    for mark in scene.marks:
        pen.mark(mark, place)
    write_labels(pen, place_labels(scene, place, frame, 15))
    return encoded(framed(scene, pen.image, None), "PNG", compress_level=3)
