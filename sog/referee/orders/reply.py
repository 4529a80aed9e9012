"""What an order answers: what happened, and what is wanted now."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec.structs import asdict

from sog.errors import counted
from sog.kit.chits import BagName
from sog.record import Record
from sog.referee.views.history import tell
from sog.referee.views.status import phase_of
from sog.referee.views.todo import todo_of
from sog.rules.model import events as e
from sog.rules.model.game import Game, Phase
from sog.rules.phases.planning import lacks_cards
from sog.wording.shots import stale_poses

_MOST_WANTED = 12


class Reply(Record):
    turn: int
    phase: Phase | Literal["over"]
    winner: str | None
    happened: tuple[str, ...]
    wanted: tuple[str, ...]
    cautions: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "\n".join((*self.happened, *self.cautions, *self.wanted))


class FireReply(Reply, kw_only=True):
    chits: dict[BagName, int]
    drawn: tuple[str, ...]


def reply(game: Game, events: Sequence[e.Event], lead: Sequence[str] = ()) -> Reply:
    """`lead` is said in place of the events. What is wanted is listed when a phase opens."""
    happened = tuple(lead or told(game, events))
    wanted: tuple[str, ...] = ()
    if lead or any(isinstance(event, e.PhaseOpened | e.TurnOpened) for event in events):
        wanted = () if game.over else todo_of(game).lines(_MOST_WANTED)
    elif game.phase == "planning" and any(isinstance(event, e.Planned) for event in events):
        late = sum(lacks_cards(game, ship) for ship in game.fighting if not ship.captain)
        wanted = (f"{counted(late, 'ship')} still to plan.",) * bool(late)
    return Reply(game.turn, phase_of(game), game.winner, happened, wanted)


def told(game: Game, events: Sequence[e.Event], ships: Collection[str] | None = None) -> list[str]:
    """With the secrets of these ships, or of all. The captain keeps its own when it goes on."""
    known = set(game.ships if ships is None else ships)
    if any(isinstance(event, e.PhaseOpened | e.TurnOpened) for event in events):
        known -= game.captained
    return [text for event in events if event.open_to(known) for text in tell(event)]


def forfeits_in(game: Game, events: Sequence[e.Event]) -> list[str]:
    """What a player would want to be asked about. The captain's losses are its own affair."""
    warnings, captained = [], game.captained
    for event in events:
        if isinstance(event, e.Forfeited) and event.ship not in captained:
            warnings.append(f"{event.ship} planned {event.action}, and has not used it.")
        elif isinstance(event, e.Stopped) and event.state == "left":
            warnings.append(f"{event.ship} will sail off the table.")
    return warnings


def fire_reply(game: Game, events: Sequence[e.Event]) -> FireReply:
    said = reply(game, events)
    fired = next((event for event in events if isinstance(event, e.Fired)), None)
    if fired and fired.range_mm is not None:
        ships = game.ships[fired.ship], game.ships[fired.target]
        said = said.but(wanted=stale_poses(game, ships))
    chits, drawn = (fired.shot.chits, fired.chits) if fired else ({}, ())
    return FireReply(**asdict(said), chits=chits, drawn=drawn)
