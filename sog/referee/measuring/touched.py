"""The same measurements from touches on a photograph of one base or one card."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from sog.errors import NotUnderstood
from sog.kit.bases import ARCS, Edge
from sog.kit.cards import STRAIGHT, Colour
from sog.photo.images import Lens
from sog.photo.plane import carried
from sog.photo.touches import fitted, rectangle
from sog.record import XY, Name, Record
from sog.referee.measuring.component import MeasuredComponent
from sog.referee.measuring.decks import SETTINGS

_Pixels = Annotated[int, Meta(ge=1, le=100_000)]
ImageSize = tuple[_Pixels, _Pixels]

_CORNERS = ("top left", "top right", "bottom right", "bottom left")


class BaseOrCard(Record):
    """A base, or one card of a deck, with its size from a ruler."""

    kind: Literal["base", "deck"]
    name: Name
    length: Edge
    width: Edge
    colour: Colour = "blue"
    veer: Annotated[int, Meta(ge=0, le=10)] = STRAIGHT


class Touched(Record):
    piece: BaseOrCard
    image: ImageSize
    touches: Annotated[tuple[XY, ...], Meta(max_length=40)]


def prompts(piece: BaseOrCard) -> list[str]:
    """What to touch, in order."""
    if piece.kind == "base":
        corners = ("port bow", "starboard bow", "starboard quarter", "port quarter")
        changes = ("red turns orange", "orange turns green", "green turns orange")
        wanted = ["the mainmast", *(f"where {change} on the starboard edge" for change in changes)]
        for arc in ARCS:
            wanted.append(f"the starboard {arc} arc's dot")
            wanted += [f"the far end of its {line} line" for line in ("forward", "after")]
        return [*(f"the {corner} corner" for corner in corners), *wanted]
    wanted = ["the longest arrow's tail", "its tip"]
    if piece.veer == STRAIGHT and piece.colour == "red":
        wanted = [
            f"the {arrow} arrow's {end}" for arrow in ("first", "second") for end in ("tail", "tip")
        ]
    elif piece.veer == STRAIGHT:
        wanted = []
        for tint in ("green", "orange"):
            wanted += [
                f"the {tint} arrows' tail",
                *(f"the {tint} tip for {each} sails" for each in SETTINGS),
            ]
    return [*(f"the {corner} corner, with the arrows pointing up" for corner in _CORNERS), *wanted]


def take(measuring: MeasuredComponent, touched: Touched) -> None:
    piece, lens = touched.piece, Lens(*touched.image)
    if len(touched.touches) != len(prompts(piece)):
        raise NotUnderstood(f"That takes {len(prompts(piece))} touches.", "bad-measurement")
    pixels = [complex(*touch) for touch in touched.touches]
    outline = rectangle(piece.name, complex(piece.width, piece.length), pixels[:4], lens)
    points = carried(np.linalg.inv(fitted([outline], lens).matrix), pixels[4:]).tolist()
    for prompt, at in zip(prompts(piece)[4:], points, strict=True):
        if not (abs(at.real) <= piece.width / 2 + 2 and abs(at.imag) <= piece.length / 2 + 2):
            raise NotUnderstood(f"The touch for {prompt} is off the piece.", "bad-measurement")
    for key, measurement in (_of_a_base if piece.kind == "base" else _of_a_card)(piece, points):
        measuring.answer(key, measurement)


def _of_a_base(piece: BaseOrCard, points: Sequence[complex]) -> Iterator[tuple[str, object]]:
    yield from (("length", piece.length), ("width", piece.width))
    yield from (("mast", points[0]), ("wind", points[1:4]))
    for arc, n in zip(ARCS, (4, 7, 10), strict=True):
        yield from ((f"arcs.{arc}.dot", points[n]), (f"arcs.{arc}.edges", points[n + 1 : n + 3]))


def _of_a_card(piece: BaseOrCard, points: Sequence[complex]) -> Iterator[tuple[str, object]]:
    if piece.veer != STRAIGHT:
        yield f"{piece.colour}.turn-{STRAIGHT + abs(piece.veer - STRAIGHT)}", points[1] - points[0]
    elif piece.colour == "red":
        yield from (
            ("red.first", abs(points[1] - points[0])),
            ("red.second", abs(points[3] - points[2])),
        )
    else:
        for tint, (tail, *tips) in (("green", points[:4]), ("orange", points[4:])):
            yield f"{piece.colour}.{tint}", [abs(tip - tail) for tip in tips]
