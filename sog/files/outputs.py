"""Writing files."""

import os
from itertools import count
from pathlib import Path

from sog.errors import NotUnderstood
from sog.files.text import reason

_ORIGINALS = (".sog", ".toml", ".csv", ".xlsx", ".jpg", ".jpeg", ".heic", ".webp")


def write_bytes(path: Path, content: bytes) -> None:
    """Write all of it or, on a fault, leave what was there."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(content)
            return
        real = path.resolve()
        draft = real.with_name(f".{real.name[:100]}.{os.getpid()}.part")
        try:
            draft.write_bytes(content)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as fault:
        message = f"{path}: it cannot be written ({reason(fault)}). Name another place."
        raise NotUnderstood(message, "cannot-write") from None


def write_output(file: str | Path, content: bytes, suffix: str) -> None:
    """Something made to look at, which must not land on a game, a table or a photograph."""
    path = Path(file)
    if path.suffix.lower() in _ORIGINALS and path.suffix.lower() != suffix:
        raise NotUnderstood(
            f"{path}: that is another kind of file. Give a name ending in {suffix}."
        )
    write_bytes(path, content)


def free_name(stem: str, suffix: str) -> Path:
    """A name that overwrites nothing: here or, if this folder is read-only, in a temporary one."""
    import tempfile

    folder = Path() if os.access(".", os.W_OK) else Path(tempfile.mkdtemp(prefix="sog-"))
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(folder / name for name in names if not (folder / name).exists())
