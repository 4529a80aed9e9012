"""Small files, however an editor or a spreadsheet encoded them."""

import codecs
import os
from collections.abc import Mapping
from pathlib import Path

from sog.errors import NotUnderstood, listed
from sog.names import matches

MAX_BYTES = 1_000_000


def file_or_shipped(source: str | Path, shipped: Mapping[str, Path], advice: str) -> Path:
    """A file, or else the shipped one of that name."""
    path = Path(source)
    if os.path.lexists(path) and not path.is_dir():
        return path
    if found := matches(str(source), shipped):
        return shipped[found[0]]
    message = f"{source}: there is no such file. {advice}: {listed(shipped, 'or')}."
    raise NotUnderstood(message, "no-file")


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except FileNotFoundError:
        raise NotUnderstood(f"{path}: there is no such file. Check its name.", "no-file") from None
    except (OSError, ValueError) as fault:
        raise NotUnderstood(f"{path}: it cannot be read ({reason(fault)}).", "bad-file") from None
    return check_size(raw, str(path), limit)


def check_size(raw: bytes, source: str, limit: int = MAX_BYTES) -> bytes:
    if len(raw) > limit:
        raise NotUnderstood(f"{source}: it is over the limit of {limit // 10**6} MB.", "limit")
    return raw


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def decode(raw: bytes, source: str) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ending."""
    if raw.startswith(b"SQLite format 3"):
        raise NotUnderstood(
            f"{source}: it looks like a saved game. Give one with --game.", "bad-file"
        )
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif raw.count(0) > len(raw) // 4:  # UTF-16 without a mark: most high bytes are zero.
        encodings = ["utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    raise NotUnderstood(f"{source}: it is not a text file. Save it as UTF-8 text.", "bad-file")


def reason(fault: Exception) -> str:
    return str(getattr(fault, "strerror", None) or fault).lower()
