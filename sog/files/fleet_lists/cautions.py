"""What a referee should know was not read from a sheet, or was read though he cannot see it."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from sog.errors import quoted
from sog.files.fleet_lists.headings import STAMP, WORDS
from sog.files.fleet_lists.rows import Body
from sog.files.fleet_lists.sheet import letters
from sog.language import listed, some_of
from sog.names import fold


def cautions_about(body: Body, source: str) -> Iterator[str]:
    """Each begins with the file and the place."""
    unread = list(_unread_columns(body))
    for where, said in (*unread, *_unread_rows(body), *_hidden(body)):
        yield f"{source}, {where}: {said}"
    classless = [ship.number for ship in body.ships if "class" not in ship.cells]
    # A list with no class column means the default, unless an unread column may hold them.
    if classless and (unread or any("class" in columns for columns in body.headers.values())):
        yield f"{source}, {_rows(classless)}: no class is given, so the kit's default is taken."


def _rows(numbers: Sequence[int]) -> str:
    return f"{'row' if len(numbers) == 1 else 'rows'} {some_of([str(n) for n in numbers])}"


def _unread_columns(body: Body) -> Iterator[tuple[str, str]]:
    sheet = body.sheet
    for header, columns in body.headers.items():
        headings = sheet.headings(header)
        ships = [ship for ship in body.ships if ship.columns is columns]
        used = {place for ship in ships for place in sheet.filled(ship.number)}
        used |= {place for place, text in headings.items() if not STAMP.fullmatch(text)}
        unread = sorted(used - {place for place, _ in columns.values()})
        if not (unread and ships):
            continue
        names = [quoted(headings[n]) if n in headings else letters(n) for n in unread]
        if len(names) == 1:
            said = f"the column {names[0]} is not read."
        else:
            said = f"the columns {listed(names)} are not read."
        hints = [_hint(headings[n], columns) for n in unread[:20] if n in headings]
        yield f"row {header}", " ".join([said, *filter(None, hints)])


def _hint(heading: str, found: Collection[str]) -> str | None:
    wanting = [word for word, meaning in WORDS.items() if meaning.key not in found]
    near = get_close_matches(fold(heading[:100]), wanting, n=1, cutoff=0.75)
    return f"If {quoted(heading)} means {WORDS[near[0]].key}, call it that." if near else None


def _unread_rows(body: Body) -> Iterator[tuple[str, str]]:
    if body.totals:
        yield _rows(body.totals), "a total is not read as a ship. If it is one, give her a class."
    naming = {ship.banner for ship in body.ships if "fleet" not in ship.cells}
    idle = [number for number in body.banners if body.sheet.banner(number) not in naming]
    if notes := sorted(body.notes + idle):
        yield _rows(notes), "no ship is read there."


def _hidden(body: Body) -> Iterator[tuple[str, str]]:
    sheet = body.sheet
    for ship in body.ships:
        if ship.number in sheet.hidden_rows:
            name = quoted(ship.cells["name"])
            said = f"the row is hidden, but {name} is read. Delete it to leave her out."
            yield f"row {ship.number}", said
    read = {(place, key) for each in body.headers.values() for key, (place, _) in each.items()}
    for place, key in sorted(read):
        if any(place in span for span in sheet.hidden_columns):
            said = f"the column is hidden, but is read as {key}. Delete it to leave it out."
            yield f"column {letters(place)}", said
