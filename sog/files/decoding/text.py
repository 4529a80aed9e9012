"""Small files, however an editor or a spreadsheet encoded them."""

import codecs
import os
import re
from collections.abc import Mapping
from pathlib import Path

from sog.errors import NotUnderstood
from sog.files.decoding import foreign
from sog.files.decoding.legacy_text import decode_legacy, doubt_about_unicode
from sog.language import listed
from sog.names import matches

MAX_BYTES = 1_000_000
MAX_WORKBOOK_BYTES = 50_000_000

_CONTROL = re.compile(rb"[\x00-\x08]")


def file_or_shipped(source: str | Path, shipped: Mapping[str, Path], advice: str) -> Path:
    """A file, or else the shipped one of that name."""
    path = Path(source)
    if os.path.lexists(path) and not path.is_dir():
        return path
    if path.is_dir():  # Numbers may save a document as a folder.
        foreign.refuse_by_suffix(path)
    if found := matches(str(source), shipped):
        return shipped[found[0]]
    message = f"{source}: there is no such file. {advice}: {listed(shipped, 'or')}."
    raise NotUnderstood(message, "no-file")


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    return check_size(_first_bytes(path, limit + 1), str(path), limit)


def read_text_or_workbook(path: Path) -> bytes:
    """A workbook may be larger than text, because its pictures are never unpacked."""
    raw = _first_bytes(path, MAX_WORKBOOK_BYTES + 1)
    packed = raw.startswith((foreign.ZIP, foreign.OLD_OFFICE))
    return check_size(raw, str(path), MAX_WORKBOOK_BYTES if packed else MAX_BYTES)


def _first_bytes(path: Path, count: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(count)
    except FileNotFoundError:
        raise NotUnderstood(f"{path}: there is no such file. Check its name.", "no-file") from None
    except (OSError, ValueError) as fault:
        raise NotUnderstood(f"{path}: it cannot be read ({reason(fault)}).", "bad-file") from None


def check_size(raw: bytes, source: str, limit: int = MAX_BYTES) -> bytes:
    if len(raw) > limit:
        raise NotUnderstood(f"{source}: it is over the limit of {limit // 10**6} MB.", "limit")
    return raw


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def decode(raw: bytes, source: str) -> str:
    return decode_with_cautions(raw, source)[0]


def decode_with_cautions(raw: bytes, source: str) -> tuple[str, tuple[str, ...]]:
    """Unicode or a western legacy encoding, with any line ending."""
    if raw.startswith(b"SQLite format 3"):
        raise NotUnderstood(
            f"{source}: it looks like a saved game. Give one with --game.", "bad-file"
        )
    foreign.refuse_by_content(raw, source)
    not_text = NotUnderstood(f"{source}: it is not a text file. Save it as UTF-8 text.", "bad-file")
    encoding = _unicode_form(raw)
    try:
        text = raw.decode(encoding)
        doubt = doubt_about_unicode(text)
    except UnicodeDecodeError:
        if encoding != "utf-8-sig" or _CONTROL.search(raw):
            raise not_text from None
        text, doubt = decode_legacy(raw.removeprefix(codecs.BOM_UTF8))
    if "\0" in text:
        raise not_text
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    return text, (f"{source}, {doubt}",) if doubt else ()


def _unicode_form(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if raw.count(0) > len(raw) // 4:  # UTF-16 without a mark: most high bytes are zero.
        return "utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be"
    return "utf-8-sig"


def reason(fault: Exception) -> str:
    return str(getattr(fault, "strerror", None) or fault).lower()
