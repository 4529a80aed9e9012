"""A game as its setup and a log of orders, each a list of events, with undo and redo."""

import sqlite3
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar

import msgspec

from sog.errors import NotUnderstood, Refusal
from sog.journal import database
from sog.release import VERSION

State = TypeVar("State")
Event = TypeVar("Event")
Connection = sqlite3.Connection


@dataclass(frozen=True)
class Kind(Generic[State, Event]):
    """What the journal needs to know of one game."""

    name: str
    setup: Any
    state: type[State]
    event: Any
    begin: Callable[[Any], State]
    apply: Callable[[State, Event], State]
    is_milestone: Callable[[Event], bool]
    """A snapshot follows an order with such an event, so that opening does not replay them all."""


class Entry(NamedTuple, Generic[Event]):
    """An order or, for an undo or a redo, the events of the order that it concerns."""

    kind: Literal["order", "undo", "redo"]
    live: bool
    events: list[Event]


class Outcome(NamedTuple, Generic[State, Event]):
    state: State
    events: list[Event]


class Sender(NamedTuple, Generic[State]):
    """For an order that comes over a network, and so may come twice or late."""

    key: str
    """Its own name: a second order of this name does nothing."""
    check: Callable[[State], None]
    """Raises if the game is no longer the one that it was made for."""


class Journal(Generic[State, Event]):
    def __init__(self, path: Path, kind: Kind[State, Event]) -> None:
        database.recognise(path)
        self.path, self._kind = path, kind
        self._known: tuple[object, State] | None = None
        if (name := self.fact("game", str)) != kind.name:
            if name is None:
                raise database.damaged(path)
            message = f"{path}: this is a game of {name}, not of {kind.name}."
            raise NotUnderstood(message, "other-game")
        self._decoder = msgspec.json.Decoder(list[kind.event])  # type: ignore[name-defined]

    @classmethod
    def create(cls, path: Path, kind: Kind[State, Event], setup: object, seed: int) -> Self:
        state = kind.begin(msgspec.json.decode(msgspec.json.encode(setup), type=kind.setup))

        def fill(connection: Connection) -> None:
            for name, value in {"game": kind.name, "seed": str(seed), "setup": setup}.items():
                _write_fact(connection, name, value)
            _write_snapshot(connection, 0, state)

        database.create(path, fill)
        return cls(path, kind)

    def state(self) -> State:
        with database.transaction(self.path) as connection:
            return self._state(connection)

    def opening(self) -> State:
        with database.transaction(self.path) as connection:
            return self._opening(connection)

    def version(self) -> object:
        """Differs whenever the game has changed."""
        with database.transaction(self.path) as connection:
            return _version(connection)

    def append(
        self, decide: Callable[[State, int], Sequence[Event]], sender: Sender[State] | None = None
    ) -> Outcome[State, Event]:
        """Read, decide and write under one lock. `decide` is given the game and its seed."""
        with database.transaction(self.path, write=True) as connection:
            state = self._state(connection)
            if not _admitted(connection, sender, state):
                return Outcome(state, [])
            events = list(decide(state, int(self._fact(connection, "seed", str))))
            if not events:
                return Outcome(state, [])
            stored = msgspec.json.encode(events)
            if self._decoder.decode(stored) != events:
                raise ValueError(f"these events would not load again: {events!r}")
            state = reduce(self._kind.apply, events, state)
            connection.execute("UPDATE entry SET standing = 'dropped' WHERE standing = 'undone'")
            number = _insert(
                connection, "order", "live", None, sender.key if sender else None, stored
            )
            if any(map(self._kind.is_milestone, events)):
                _write_snapshot(connection, number, state)
            version = _version(connection)
        self._known = version, state
        return Outcome(state, events)

    def undo(self, sender: Sender[State] | None = None) -> Outcome[State, Event]:
        return self._step("undo", "max", "live", "undone", sender)

    def redo(self, sender: Sender[State] | None = None) -> Outcome[State, Event]:
        return self._step("redo", "min", "undone", "live", sender)

    def entries(self, milestones: int = 0) -> list[Entry[Event]]:
        """The whole log or, for speed, only as far back as this many milestones."""
        start = """
            SELECT entry FROM snapshot JOIN entry ON id = entry WHERE standing = 'live' AND ?1
            ORDER BY entry DESC LIMIT 1 OFFSET ?1 - 1"""
        query = f"""
            SELECT entry.kind, subject.standing, subject.events, subject.crc FROM entry
            JOIN entry AS subject ON subject.id = coalesce(entry.subject, entry.id)
            WHERE entry.id >= coalesce(({start}), 0) ORDER BY entry.id"""
        with database.transaction(self.path) as connection:
            rows = connection.execute(query, [milestones]).fetchall()
        return [Entry(kind, now == "live", self._events(*stored)) for kind, now, *stored in rows]

    def taken_back(self) -> list[Event]:
        """The events of every order that has been undone, oldest first."""
        query = "SELECT events, crc FROM entry WHERE standing IN ('undone', 'dropped') ORDER BY id"
        with database.transaction(self.path) as connection:
            rows = connection.execute(query).fetchall()
        return [event for stored in rows for event in self._events(*stored)]

    def fact(self, name: str, kind: Any) -> Any:
        """Something kept beside the log and never undone, or None."""
        with database.transaction(self.path) as connection:
            return self._fact_if_any(connection, name, kind)

    def keep(self, name: str, kind: Any, change: Callable[[Any], object]) -> None:
        """Rewrite such a fact from its present value, under the lock."""
        with database.transaction(self.path, write=True) as connection:
            _write_fact(connection, name, change(self._fact_if_any(connection, name, kind)))

    def _fact_if_any(self, connection: Connection, name: str, kind: Any) -> Any:
        found = connection.execute("SELECT 1 FROM fact WHERE name = ?", [name]).fetchone()
        return self._fact(connection, name, kind) if found else None

    def _step(
        self, kind: str, which: str, was: str, now: str, sender: Sender[State] | None
    ) -> Outcome[State, Event]:
        with database.transaction(self.path, write=True) as connection:
            if not _admitted(connection, sender, state := self._state(connection)):
                return Outcome(state, [])
            query = f"SELECT {which}(id), events, crc FROM entry WHERE standing = ?"
            number, *stored = connection.execute(query, [was]).fetchone()
            if number is None:
                raise Refusal(f"There is nothing to {kind}.", f"nothing-to-{kind}")
            connection.execute("UPDATE entry SET standing = ? WHERE id = ?", [now, number])
            _insert(connection, kind, None, number, sender.key if sender else None, b"[]")
            self._known = None
            return Outcome(self._replay(connection), self._events(*stored))

    def _state(self, connection: Connection) -> State:
        version, known = _version(connection), self._known
        if not known or known[0] != version:
            known = self._known = version, self._replay(connection)
        return known[1]

    def _replay(self, connection: Connection) -> State:
        start, state = self._snapshot(connection)
        query = "SELECT events, crc FROM entry WHERE standing = 'live' AND id > ? ORDER BY id"
        for stored in connection.execute(query, [start]).fetchall():
            try:
                state = reduce(self._kind.apply, self._events(*stored), state)
            except LookupError:  # An earlier order is missing.
                raise database.damaged(self.path) from None
        return state

    def _snapshot(self, connection: Connection) -> tuple[int, State]:
        """Snapshots are a cache: one from another release, or one that will not load, is passed."""
        query = """
            SELECT entry, state FROM snapshot LEFT JOIN entry ON id = entry
            WHERE release = ? AND (entry = 0 OR standing = 'live') ORDER BY entry DESC LIMIT 3"""
        for number, packed in connection.execute(query, [VERSION]).fetchall():
            try:
                return number, msgspec.json.decode(zlib.decompress(packed), type=self._kind.state)
            except (zlib.error, msgspec.DecodeError, TypeError):
                continue
        return 0, self._opening(connection)

    def _opening(self, connection: Connection) -> State:
        return self._kind.begin(self._fact(connection, "setup", self._kind.setup))

    def _fact(self, connection: Connection, name: str, kind: Any) -> Any:
        row = connection.execute("SELECT value, crc FROM fact WHERE name = ?", [name]).fetchone()
        return self._load(msgspec.json.Decoder(kind), *(row or (None, None)))

    def _events(self, stored: object, crc: object) -> list[Event]:
        events: list[Event] = self._load(self._decoder, stored, crc)
        return events

    def _load(self, decoder: "msgspec.json.Decoder[Any]", stored: object, crc: object) -> Any:
        if not isinstance(stored, bytes) or zlib.crc32(stored) != crc:
            raise database.damaged(self.path)
        try:
            return decoder.decode(stored)
        except msgspec.DecodeError:  # Whole, yet not understood.
            message = f"{self.path}: it holds records from a newer sog. Upgrade sog."
            raise NotUnderstood(message, "newer-format") from None


def _version(connection: Connection) -> object:
    query = """SELECT (SELECT crc FROM fact WHERE name = 'seed'), max(id), crc FROM entry"""
    return connection.execute(query).fetchone()


def _admitted(connection: Connection, sender: Sender[State] | None, state: State) -> bool:
    if sender:
        if connection.execute("SELECT 1 FROM entry WHERE key = ?", [sender.key]).fetchone():
            return False
        sender.check(state)
    return True


def _insert(
    connection: Connection,
    kind: str,
    standing: str | None,
    subject: int | None,
    key: str | None,
    events: bytes,
) -> int:
    row = (kind, standing, subject, key, events, zlib.crc32(events))
    return (
        connection.execute("INSERT INTO entry VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid or 0
    )


def _write_fact(connection: Connection, name: str, value: object) -> None:
    stored = msgspec.json.encode(value)
    connection.execute("REPLACE INTO fact VALUES (?, ?, ?)", [name, stored, zlib.crc32(stored)])


def _write_snapshot(connection: Connection, number: int, state: object) -> None:
    packed = zlib.compress(msgspec.json.encode(state))
    connection.execute("INSERT INTO snapshot VALUES (?, ?, ?)", [number, VERSION, packed])
