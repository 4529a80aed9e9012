"""What the referee's page asks about a photograph: of ships, or of a piece of the kit."""

from typing import Annotated

from msgspec import Meta

from sog.kit.kit import Kit
from sog.language import tr
from sog.photo.images import Lens, open_photo
from sog.photo.touches import Corners
from sog.picture.pen import encoded
from sog.picture.scene import Evidence
from sog.record import XY, Record
from sog.referee.measuring import touched
from sog.referee.measuring.component import MeasuredComponent, kit_file
from sog.referee.rulings.answers import PhotoRuling
from sog.referee.rulings.photo import Survey, by_corners, by_markers
from sog.referee.seats.queries import Query
from sog.referee.table import File
from sog.rules.model.game import Game

Touches = Annotated[tuple[XY | None, ...], Meta(max_length=4)]


class TouchedBase(Record):
    ship: str
    corners: Touches


class Photograph(Query, kw_only=True):
    """Only the touches are sent: the photograph stays on the phone."""

    image: touched.ImageSize
    bases: tuple[TouchedBase, ...]
    mat: Touches | None = None


class Surveyed(Record):
    found: PhotoRuling
    notes: tuple[str, ...]
    evidence: Evidence
    """In the photograph's pixels."""


class KitPieces(Record):
    bases: dict[str, tuple[float, float]]
    """The length and width of each."""
    decks: tuple[str, ...]


class Measured(Record):
    file: str
    numbers: tuple[str, ...]


def from_touches(game: Game, asked: Photograph) -> Surveyed:
    bases = [(base.ship, _corners(base.corners)) for base in asked.bases]
    mat = _corners(asked.mat) if asked.mat else None
    return _shown(by_corners(game, Lens(*asked.image), bases, mat))


def from_markers(game: Game, content: bytes) -> Surveyed:
    image, lens = open_photo(content, tr("The photograph"))
    return _shown(by_markers(game, lens, image))


def as_jpeg(content: bytes) -> bytes:
    """For a browser that cannot show the format that the camera saved."""
    return encoded(open_photo(content, tr("The photograph"))[0], "JPEG", quality=92)


def pieces_of(kit: Kit) -> KitPieces:
    bases = {name: (base.length, base.width) for name, base in kit.bases.items()}
    return KitPieces(bases, tuple(kit.decks))


def measure(
    file: File | None, in_use: Kit, asked: touched.Touched
) -> tuple[MeasuredComponent, Kit]:
    """Writes the kit file. Gives the kit in use, with this one table as it is now measured."""
    piece = asked.piece
    like = in_use.parts().get(f"{piece.kind}.{piece.name}")
    measuring = MeasuredComponent(kit_file(file), piece.kind, piece.name, like)
    touched.take(measuring, asked)
    measuring.file.save()
    measured = {measuring.name: measuring.part}
    if piece.kind == "base":
        return measuring, in_use.but(bases={**in_use.bases, **measured})
    return measuring, in_use.but(decks={**in_use.decks, **measured})


def _corners(touches: Touches) -> Corners:
    return [complex(*touch) if touch else None for touch in touches]


def _shown(survey: Survey) -> Surveyed:
    return Surveyed(survey.ruling, survey.ruling.notes, survey.drawn)
