"""`report`: the battle as a page, an animation and a spreadsheet, from open events alone."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import jinja2

from sog.errors import NotUnderstood, counted
from sog.files.writing.outputs import Output
from sog.files.writing.tables_out import spreadsheet
from sog.journal.journal import Journal
from sog.picture import film
from sog.picture.action import action, thick_of, view_of
from sog.picture.charts import legend, liveries
from sog.picture.fonts import name_cautions
from sog.picture.scene import Scene
from sog.record import Record
from sog.referee.table import File
from sog.referee.views.history import is_decisive, is_routine, result_text, tell, wind_text
from sog.referee.views.status import ShipStatus, scores, ship_status
from sog.rules.engine.chronicle import Chapter, chapters
from sog.rules.model import events as e
from sog.rules.model.game import Game
from sog.shipped import DATA

Progress = Callable[[], object] | None
_FIGURES = ("hull_lost", "crew_lost", "fires", "leaks", "masts", "sail_hits", "rudder", "sails")


class Written(Record):
    html: str
    gif: str | None
    csv: str | None
    cautions: tuple[str, ...] = ()

    def __str__(self) -> str:
        files = {"Report": self.html, "Animation": self.gif, "Ships' logs": self.csv}
        written = [f"{what}: {file}" for what, file in files.items() if file]
        return "\n".join([*written, *self.cautions])


class Career(Record):
    """A ship's log, with what the events add to it."""

    log: ShipStatus
    ended_on: int | None
    why: str
    broadsides: int
    rakes: int


def write(
    journal: Journal[Game, e.Event], html: File, gif: File | None, csv: File | None, step: Progress
) -> Written:
    files = [Path(file).resolve() for file in (html, gif, csv) if file]
    if len(set(files)) < len(files):
        raise NotUnderstood("Give the page, the animation and the logs different names.", "usage")
    page_file = Output(html, "html")
    film_file = Output(gif, "gif") if gif else None
    logs_file = Output(csv, "csv") if csv else None
    story = story_of(journal)
    cautions = page_file.write(page(story, step).encode())
    if logs_file:
        cautions += logs_file.write(_logs(_careers(story)))
    if film_file:
        cautions += film_file.write(film.gif(_frames(story, step)))
    cautions += name_cautions(list(story[-1].game.ships))
    return Written(str(html), str(gif) if gif else None, str(csv) if csv else None, cautions)


def story_of(journal: Journal[Game, e.Event]) -> list[Chapter]:
    orders = (entry for entry in journal.entries() if entry.kind == "order" and entry.live)
    return list(chapters(journal.opening(), (event for each in orders for event in each.events)))


def page(story: Sequence[Chapter], step: Progress = None) -> str:
    game, turns = story[-1].game, []
    for chapter in story:
        turns.append(_turn(chapter))
        if step:
            step()
    if game.over:
        result = f"After {counted(game.turn, 'turn')}, {result_text(game.winner)}."
    else:
        result = f"Turn {game.turn}: still undecided."
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(DATA), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return templates.get_template("report.html").render(
        title=game.title or "A battle",
        result=result,
        fleets=[(score, liveries(game)[score.name].hull) for score in scores(game)],
        turns=turns,
        careers=_careers(story),
        level=game.rules.level,
        optional=[option.replace("_", " ") for option in game.rules.optional],
    )


def _turn(chapter: Chapter) -> dict[str, object]:
    views = {_caption(chapter): view_of([chapter])} if chapter.wakes else {}
    if close_up := thick_of(chapter):
        views[f"{_heading(chapter)} · in the thick of it"] = close_up
    pictures = {text: film.still(action(chapter, text, view)) for text, view in views.items()}
    told = [(event, text) for event in chapter.events for text in tell(event)]
    fired = sum(isinstance(event, e.Fired) for event in chapter.events)
    return {
        "number": chapter.turn,
        "heading": _heading(chapter),
        "gist": f"Wind {wind_text(chapter.game.wind)}"
        + f"; {counted(fired, 'broadside')}" * bool(fired),
        "pictures": {text: b64encode(picture).decode() for text, picture in pictures.items()},
        "decisive": [text for event, text in told if is_decisive(event)],
        "lines": [text for event, text in told if not is_routine(event)],
    }


def _heading(chapter: Chapter) -> str:
    return f"Turn {chapter.turn}" if chapter.turn else "At the start"


def _caption(chapter: Chapter) -> str:
    fighting = " to ".join(str(score.fighting) for score in scores(chapter.game)[:6])
    return f"{_heading(chapter)} · ships fighting, {fighting}"


def _frames(story: Sequence[Chapter], step: Progress) -> Iterator[Scene]:
    view, last = view_of(story), story[-1].game
    for chapter in story:
        yield action(chapter, _caption(chapter), view).but(legend=legend(last, last.fleets))
        if step:
            step()


def _careers(story: Sequence[Chapter]) -> list[Career]:
    game, ends, fired = story[-1].game, dict[str, tuple[int, str]](), Counter[tuple[str, bool]]()
    for chapter in story:
        for event in chapter.events:
            if isinstance(event, e.Stopped):
                ends[event.ship] = chapter.turn, event.why
            elif isinstance(event, e.Fired):
                fired[event.ship, bool(event.shot.rake)] += 1
    careers = []
    for name, ship in game.ships.items():
        turn, why = (None, "") if ship.in_the_game else ends[name]
        plain, rakes = fired[name, False], fired[name, True]
        careers.append(Career(ship_status(game, ship), turn, why, plain + rakes, rakes))
    return careers


def _logs(careers: Sequence[Career]) -> bytes:
    who = ("name", "fleet", "class", "player", "x", "y", "heading")
    fate = ("state", "on_turn", "prize_of", "broadsides", "rakes")
    rows: list[Sequence[object]] = [(*who, *fate, *_FIGURES, "hull")]
    for her in careers:
        log = her.log
        rows.append(
            (
                *(log.name, log.fleet, log.ship_class, log.player, log.x, log.y, log.heading),
                *(log.state, her.ended_on, log.prize_of, her.broadsides, her.rakes),
                *(getattr(log, figure) for figure in _FIGURES),
                " ".join(f"[{' '.join(box)}]" for box in log.hull),
            )
        )
    return spreadsheet(rows)
