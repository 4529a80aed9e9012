"""The same measurements from touches on a photograph of one base or one card."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from sog.errors import NotUnderstood
from sog.kit.bases import ARCS, Edge
from sog.kit.cards import STRAIGHT, Colour
from sog.language import term, tr
from sog.photo.images import Lens
from sog.photo.plane import carried
from sog.photo.touches import fitted, rectangle
from sog.record import XY, Name, Record
from sog.referee.measuring.component import MeasuredComponent
from sog.referee.measuring.decks import SETTINGS

_Pixels = Annotated[int, Meta(ge=1, le=100_000)]
ImageSize = tuple[_Pixels, _Pixels]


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
        return list(_base_prompts())
    return list(_card_prompts(piece))


def _base_prompts() -> Iterator[str]:
    yield tr("Touch the port bow corner.")
    yield tr("Touch the starboard bow corner.")
    yield tr("Touch the starboard quarter corner.")
    yield tr("Touch the port quarter corner.")
    yield tr("Touch the mainmast.")
    yield tr("Touch where red turns orange on the starboard edge.")
    yield tr("Touch where orange turns green on the starboard edge.")
    yield tr("Touch where green turns orange on the starboard edge.")
    for arc in ARCS:
        yield tr("Touch the starboard {arc} arc's dot.", arc=term("arc", arc))
        yield tr("Touch the far end of its forward line.")
        yield tr("Touch the far end of its after line.")


def _card_prompts(card: BaseOrCard) -> Iterator[str]:
    yield tr("Touch the top left corner, with the arrows pointing up.")
    yield tr("Touch the top right corner, with the arrows pointing up.")
    yield tr("Touch the bottom right corner, with the arrows pointing up.")
    yield tr("Touch the bottom left corner, with the arrows pointing up.")
    if card.veer != STRAIGHT:
        yield tr("Touch the longest arrow's tail.")
        yield tr("Touch its tip.")
    elif card.colour == "red":
        yield tr("Touch the first arrow's tail.")
        yield tr("Touch the first arrow's tip.")
        yield tr("Touch the second arrow's tail.")
        yield tr("Touch the second arrow's tip.")
    else:
        for colour in ("green", "orange"):
            tint = term("colour", colour)
            yield tr("Touch the {tint} arrows' tail.", tint=tint)
            for sails in SETTINGS:
                yield tr(
                    "Touch the {tint} tip for {sails} sails.", tint=tint, sails=term("sails", sails)
                )


def take(component: MeasuredComponent, touched: Touched) -> None:
    piece, lens = touched.piece, Lens(*touched.image)
    wanted = prompts(piece)
    if len(touched.touches) != len(wanted):
        message = tr("That takes {needed} touches.", needed=len(wanted))
        raise NotUnderstood(message, "bad-measurement")
    pixels = [complex(*touch) for touch in touched.touches]
    outline = rectangle(piece.name, complex(piece.width, piece.length), pixels[:4], lens)
    points = carried(np.linalg.inv(fitted([outline], lens).matrix), pixels[4:]).tolist()
    for prompt, at in zip(wanted[4:], points, strict=True):
        if not (abs(at.real) <= piece.width / 2 + 2 and abs(at.imag) <= piece.length / 2 + 2):
            message = tr("One touch is off the piece: “{prompt}”", prompt=prompt)
            raise NotUnderstood(message, "bad-measurement")
    found = _of_a_base(piece, points) if piece.kind == "base" else _of_a_card(piece, points)
    for key, measurement in found:
        component.answer(key, measurement)


def _of_a_base(piece: BaseOrCard, points: Sequence[complex]) -> Iterator[tuple[str, object]]:
    yield "length", piece.length
    yield "width", piece.width
    yield "mast", points[0]
    yield "wind", points[1:4]
    for arc, n in zip(ARCS, (4, 7, 10), strict=True):
        yield f"arcs.{arc}.dot", points[n]
        yield f"arcs.{arc}.edges", points[n + 1 : n + 3]


def _of_a_card(piece: BaseOrCard, points: Sequence[complex]) -> Iterator[tuple[str, object]]:
    if piece.veer != STRAIGHT:
        yield f"{piece.colour}.turn-{STRAIGHT + abs(piece.veer - STRAIGHT)}", points[1] - points[0]
    elif piece.colour == "red":
        yield "red.first", abs(points[1] - points[0])
        yield "red.second", abs(points[3] - points[2])
    else:
        for tint, (tail, *tips) in (("green", points[:4]), ("orange", points[4:])):
            yield f"{piece.colour}.{tint}", [abs(tip - tail) for tip in tips]
