"""What the organiser may do: list, open, download and upload the shelf's battles."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sog.errors import NotUnderstood, SogError
from sog.files.writing.outputs import save_in_place
from sog.journal import copies, database
from sog.language import tr
from sog.record import Record
from sog.referee.battle import Battle
from sog.referee.seats.languages import Language
from sog.referee.seats.shelf.shelf import Shelf
from sog.referee.seats.shelf.spines import Progress, read_battle


class Shelved(Record):
    file: str
    changed: float
    """Seconds since 1970."""
    progress: Progress | None
    is_copy: bool
    fault: str | None
    """Why it cannot be served."""


class Listing(Record):
    folder: str
    battles: tuple[Shelved, ...]
    """The last to be played comes first, and copies come last."""
    table: str
    """The referee's key to a bare table."""


class ShelvedFile(Record):
    file: str


class Key(Record):
    key: str


def listing(shelf: Shelf, language: Language) -> Listing:
    spines = sorted(shelf.look(), key=lambda spine: (shelf.is_copy(spine), -spine.changed))
    battles = tuple(
        Shelved(
            file=_name_of(shelf, spine.path),
            changed=spine.changed,
            progress=spine.progress,
            is_copy=shelf.is_copy(spine),
            fault=_printable(spine.fault[language.code]) if spine.fault else None,
        )
        for spine in spines
    )
    folder = _printable(str(shelf.folder.resolve()))
    return Listing(folder, battles, shelf.bare_table().now.links.referee)


def referees_key(shelf: Shelf, file: str) -> Key:
    served = shelf.open(_path_of(shelf, file))
    served.refresh()
    return Key(served.now.links.referee)


def download(shelf: Shelf, file: str) -> bytes:
    return copies.content_of(_path_of(shelf, file))


def upload(shelf: Shelf, file: str, content: bytes) -> ShelvedFile:
    """It is read from end to end before it is shelved, under a name that overwrites nothing."""
    with TemporaryDirectory(prefix="sog-") as scratch:
        brought = Path(scratch, "brought.sog")
        try:
            save_in_place(brought, content)
            _require_battle(brought)
        except SogError as fault:
            raise NotUnderstood(fault.text.replace(str(brought), file), fault.code) from None
        shelf.look()
        path = shelf.free_path(file.removesuffix(".sog"))
        copies.copy(brought, path)
    # Opened before the shelf looks again, it cannot claim the links of a battle that was here.
    shelf.open(path)
    return ShelvedFile(_name_of(shelf, path))


def _require_battle(path: Path) -> None:
    database.recognise(path)
    copies.require_plain(path)
    read_battle(path)
    Battle(path).log()


def _path_of(shelf: Shelf, file: str) -> Path:
    """Only a file that is listed can be asked for."""
    for spine in shelf.look():
        if _name_of(shelf, spine.path) == file:
            return spine.path
    raise NotUnderstood(tr("{file} is not on the shelf.", file=file), "no-game")


def _name_of(shelf: Shelf, path: Path) -> str:
    """The game in hand may lie in another folder."""
    return _printable(path.name if path.parent == shelf.folder else str(path.absolute()))


def _printable(text: str) -> str:
    """A file's name need not be Unicode."""
    return text.encode(errors="backslashreplace").decode()
