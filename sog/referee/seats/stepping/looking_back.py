"""An earlier turn, which every seat is shown alike: it holds nobody's secrets."""

from typing import Annotated

from msgspec import Meta

from sog.journal.journal import Journal
from sog.record import Record
from sog.referee.seats.views import Chart, chart_of
from sog.referee.views.history import is_routine
from sog.referee.views.past import turns_of
from sog.rules.model.events import Event
from sog.rules.model.game import Game
from sog.wording.game import tell


class TurnWanted(Record):
    turn: Annotated[int, Meta(ge=0)]
    """0 is the table before the first."""


class PastTurn(Record):
    turn: int
    chart: Chart
    """As the turn left it."""
    lines: tuple[str, ...]


def past_turn(journal: Journal[Game, Event], wanted: TurnWanted) -> PastTurn:
    """A turn that has not come, or has been undone, is answered with the latest."""
    for chapter in turns_of(journal):
        if chapter.turn >= wanted.turn:
            break
    lines = (line for event in chapter.events if not is_routine(event) for line in tell(event))
    return PastTurn(chapter.turn, chart_of(chapter.game), tuple(lines))
