"""What each seat is shown, in parts that are made again only when what they rest on changes."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec

from sog.journal.journal import Entry
from sog.picture.charts import Sketch, chart
from sog.picture.scene import Evidence, Mark, Scene
from sog.record import Record
from sog.referee.seats.links import Seat
from sog.referee.views.history import HistoryLine, history_of, result_text, wind_text
from sog.referee.views.status import phase_of, scores, ship_status
from sog.referee.views.todo import Task, todo_of
from sog.rules import positions
from sog.rules.engine.apply import seen_by
from sog.rules.model.events import Event, TurnOpened
from sog.rules.model.game import Game
from sog.rules.phases.turn import phases

TURNS_TOLD = 2


class Section(NamedTuple):
    """`tag` is a hash of the content alone, so it tells a seat nothing more."""

    tag: str
    json: bytes

    @classmethod
    def of(cls, content: object) -> "Section":
        encoded = msgspec.json.encode(content)
        return cls(blake2b(encoded, digest_size=8).hexdigest(), encoded)


class Hull(Record):
    """A ship as it is drawn, with what a page needs to hit it and move it."""

    name: str
    fleet: str
    x: float
    y: float
    heading: float
    length: float
    width: float
    marks: tuple[Mark, ...]


class Chart(Record):
    scene: Scene
    """Its legend, wind, mat and the ships' names; its marks are in the other two."""
    hulls: tuple[Hull, ...]
    bare: Evidence


def chart_of(game: Game) -> Chart:
    scene, marks = chart(game, Sketch()), dict[str | None, list[Mark]]()
    for mark in scene.marks:
        marks.setdefault(mark.ship, []).append(mark)
    hulls = tuple(
        Hull(
            *(base.name, game.ships[base.name].fleet, base.pose.x, base.pose.y, base.pose.heading),
            *(base.base.length, base.base.width, tuple(marks[base.name])),
        )
        for base in positions.footprints(game)
    )
    names = tuple(label for label in scene.labels if label.ship)
    return Chart(scene.but(marks=(), labels=names), hulls, Evidence.of(scene))


class Views:
    def __init__(self) -> None:
        self._made: dict[object, tuple[object, Any]] = {}

    def parts(self, seat: Seat, game: Game, entries: Sequence[Entry[Event]]) -> dict[str, Section]:
        own, everything = seat.ships(game), seat.role == "referee"
        open_game = game.but(secrets={})
        view = seen_by(game, own)
        lying = [(s.name, s.pose, s.state, s.printed) for s in game.ships.values()]
        drawn = (lying, game.wind, game.islands, game.size, game.kit)

        def part(name: object, rests_on: object, make: Callable[[], object]) -> Section:
            made: Section = self._once(name, rests_on, lambda: Section.of(make()))
            return made

        return {
            "head": part("head", open_game, lambda: _head(open_game)),
            "chart": part("chart", drawn, lambda: chart_of(open_game)),
            "ships": part("ships", open_game, lambda: _statuses(open_game, list(game.ships))),
            "own": part(("own", seat), view, lambda: _statuses(view, own)),
            "tasks": part(("tasks", seat), view, lambda: self._tasks(view, lying)),
            "story": part(
                ("story", everything), entries, lambda: _story(game, entries, everything)
            ),
        }

    def _once(self, name: object, rests_on: object, make: Callable[[], Any]) -> Any:
        if name not in self._made or self._made[name][0] != rests_on:
            self._made[name] = rests_on, make()
        return self._made[name][1]

    def _tasks(self, view: Game, lying: object) -> list[Task]:
        """Listing a ship's choices is the costly part, and most orders change only one ship's."""
        around = (
            view.turn,
            view.phase,
            view.over,
            view.wind,
            view.grapples,
            view.contacts,
            view.kit,
        )
        known: dict[str, tuple[object, Task | None]] = self._once("tasks", (around, lying), dict)
        now = {name: (view.ships[name], secrets) for name, secrets in view.secrets.items()}
        if stale := {name for name in now if name not in known or known[name][0] != now[name]}:
            fresh = {task.name: task for task in todo_of(seen_by(view, stale), everyone=True).ships}
            known.update({name: (now[name], fresh.get(name)) for name in stale})
        return [task for name in now if (task := known[name][1])]


def _head(game: Game) -> dict[str, object]:
    return {
        "title": game.title,
        "turn": game.turn,
        "phase": phase_of(game),
        "phases": phases(game),
        "result": result_text(game.winner) if game.over else None,
        "wind": wind_text(game.wind),
        "fleets": scores(game),
        "rules": game.rules,
        "bags": {name: list(bag.contents()) for name, bag in game.kit.bags.items()},
        "classes": list(game.kit.classes),
        "default_class": game.kit.default_class,
    }


def _statuses(game: Game, names: Sequence[str]) -> list[dict[str, object]]:
    statuses = (ship_status(game, game.ships[name]) for name in names)
    return [{"log": each, "troubles": each.troubles, "fate": each.fate} for each in statuses]


def _story(game: Game, entries: Sequence[Entry[Event]], everything: bool) -> list[HistoryLine]:
    """The last turns. A player reads their own secrets on their ships, not here."""
    opened = [e.turn for each in entries if each.live for e in each.events if type(e) is TurnOpened]
    lines = history_of(entries, None if everything else (), min(opened, default=2) - 1).log
    return [line for line in lines if line.turn > game.turn - TURNS_TOLD]
