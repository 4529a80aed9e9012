"""What the referee's page asks about a photograph: of ships, or of a piece of the kit."""

from collections.abc import Callable, Iterable
from typing import Annotated

from msgspec import Meta

from sog.files.writing.kit_file import KitFile
from sog.kit.kit import Kit
from sog.language import tr
from sog.photo.images import Lens, open_photo
from sog.photo.touches import Corners
from sog.picture.pen import encoded
from sog.picture.scene import Evidence
from sog.record import XY, Record
from sog.referee.measuring import touched
from sog.referee.measuring.component import MeasuredComponent
from sog.referee.rulings.answers import PhotoRuling
from sog.referee.rulings.photo import Survey, by_corners, by_markers
from sog.referee.seats.kits.own_kit import Edit, Kept
from sog.referee.seats.queries import Query
from sog.referee.table import Table
from sog.rules.engine.setup import set_out
from sog.rules.model.game import Game
from sog.rules.model.scenario import Scenario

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
    said: str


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


def pieces_of(game: Game) -> KitPieces:
    """Those that most of the ships use come first."""
    kit = game.kit
    cards = [ship.printed for ship in game.ships.values()] or [kit.classes[kit.default_class]]
    bases = _most_used(kit.bases, [card.base for card in cards])
    sizes = {name: (kit.bases[name].length, kit.bases[name].width) for name in bases}
    return KitPieces(sizes, _most_used(kit.decks, [card.deck for card in cards]))


def _most_used(names: Iterable[str], used: list[str]) -> tuple[str, ...]:
    return tuple(sorted(names, key=used.count, reverse=True))


def measure(keep: Callable[[Edit], Kept], in_use: Kit, asked: touched.Touched) -> Measured:
    piece = asked.piece
    numbers: list[str] = []

    def take(file: KitFile) -> list[str]:
        like = in_use.parts().get(f"{piece.kind}.{piece.name}")
        measuring = MeasuredComponent(file, piece.kind, piece.name, like)
        touched.take(measuring, asked)
        numbers.extend(Table._of(set_out(Scenario(), file.kit)).kit(measuring.heading).evidence)
        return [measuring.heading]

    kept = keep(take)
    return Measured(kept.file, tuple(numbers), kept.said)


def _corners(touches: Touches) -> Corners:
    return [complex(*touch) if touch else None for touch in touches]


def _shown(survey: Survey) -> Surveyed:
    return Surveyed(survey.ruling, survey.ruling.notes, survey.drawn)
