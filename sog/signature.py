"""How a saved game is known by its first bytes, whatever it is called, or in a folder."""

from pathlib import Path

APPLICATION = int.from_bytes(b"SoG!")
HEADER = 100


def is_a_game(header: bytes) -> bool:
    return header[:16] == b"SQLite format 3\0" and int.from_bytes(header[68:72]) == APPLICATION


def games_in(folder: Path) -> list[str]:
    # On a memory stick or a share, macOS keeps a file's attributes beside it as ._NAME.
    names = (path.name for path in folder.glob("*.sog") if not path.is_dir())
    return sorted(name for name in names if not name.startswith("._"))
