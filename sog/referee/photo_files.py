"""A photograph in a file, and the table and the picture that come of it."""

from collections.abc import Sequence
from pathlib import Path

from sog.errors import NotUnderstood
from sog.files.corners import read_base, read_corners
from sog.files.outputs import write_output
from sog.files.tables_out import table_file
from sog.files.text import read_bytes
from sog.photo.images import MAX_BYTES, open_photo
from sog.picture.overlay import photo_png
from sog.referee.answers import PhotoRuling
from sog.referee.photo_rulings import by_corners, by_markers
from sog.rules.game import Game

File = str | Path | None


def rule_on_photo(
    game: Game,
    path: Path,
    bases: Sequence[str],
    mat: str | None,
    out: File,
    png: File,
    sources: tuple[File, File],
) -> PhotoRuling:
    """`sources` are the files of the table and of its kit."""
    read = {Path(file).resolve() for file in (path, *sources) if file}
    for file in (out, png):
        if file and Path(file).resolve() in read:
            raise NotUnderstood(f"{file}: that would overwrite what is being read. Name another.")
    image, lens = open_photo(read_bytes(path, MAX_BYTES), str(path))
    if bases or mat:
        corners = read_corners(mat, "The mat") if mat else None
        ruling, found, drawn = by_corners(game, lens, list(map(read_base, bases)), corners)
    else:
        ruling, found, drawn = by_markers(game, lens, image)
    if out:
        content = table_file(found, Path(out), Path(sources[1]) if sources[1] else None)
        write_output(out, content, ".csv" if str(out).lower().endswith(".csv") else ".toml")
    if png:
        write_output(png, photo_png(image, drawn, ruling.summary, ruling.notes), ".png")
    return ruling
