"""An order from a seat: checked against the seat, the turn and the phase under the file's lock."""

from collections.abc import Callable, Mapping

from msgspec.structs import asdict

from sog.errors import Refusal
from sog.journal.journal import Outcome, Sender
from sog.referee.battle import Battle
from sog.referee.orders.reading import Words, place_all
from sog.referee.orders.reply import Reply, told
from sog.referee.seats import requests
from sog.referee.seats.links import NotYours, Seat
from sog.referee.seats.requests import Envelope, Position
from sog.referee.views.status import phase_of
from sog.rules.model.events import Event
from sog.rules.model.game import Game
from sog.rules.orders import records


class SeatOrder(Battle):
    """The battle as one envelope reaches it."""

    def __init__(self, battle: Battle, seat: Seat, envelope: Envelope) -> None:
        self.path, self._journal = battle.path, battle._journal
        self._seat, self._envelope, self._told = seat, envelope, list[str]()
        self._sender = Sender(f"{seat.role} {seat.player} {envelope.key}", self._require_in_time)

    def deliver(self) -> list[str]:
        """What happened, as far as this seat may see."""
        request, sent = self._envelope.request, self._envelope
        if not isinstance(request, requests.FOR_A_SHIP):
            self._seat.require_referee()
        if isinstance(request, requests.Undo | requests.Redo):
            step = self.undo() if isinstance(request, requests.Undo) else self.redo()
            return list(step.happened)
        fields = asdict(request)
        words = fields.pop("ships", ())
        if isinstance(request, requests.Plan):
            words = (fields.pop("ship"), *fields.pop("cards"))
        method = getattr(self, str(request.__struct_config__.tag))
        report = method(*words, **fields, force=sent.force, drawn=sent.drawn or ())
        return list(report.happened) if self._seat.role == "referee" else self._told

    def place_all(self, positions: Mapping[str, Position], *, force: bool, drawn: Words) -> Reply:
        found = {name: (at.pose, at.doubt) for name, at in positions.items()}
        return self._order(lambda game: place_all(game, found), force, drawn)

    def _give(
        self, form: Callable[[Game], records.Order], force: bool, drawn: Words
    ) -> Outcome[Game, Event]:
        outcome = super()._give(form, force, drawn)
        self._told = told(*outcome, self._seat.ships(outcome.state))
        return outcome

    def _require_in_time(self, game: Game) -> None:
        if (self._envelope.turn, self._envelope.phase) != (game.turn, phase_of(game)):
            raise Refusal(
                f"The game has moved on to turn {game.turn}, {phase_of(game)}. "
                "That order was not carried out.",
                "too-late",
            )

    def _vet(self, game: Game, order: records.Order) -> None:
        if self._seat.role == "referee":
            return
        if getattr(order, "ship", None) not in self._seat.ships(game):
            raise NotYours("That ship is not yours to command.")
        request = self._envelope.request
        own_chits = self._envelope.drawn is not None and game.rules.chits == "program"
        own_ruler = getattr(request, "called", None) and game.rules.movement == "program"
        if order.force or own_chits or own_ruler or getattr(request, "chits", None) is not None:
            self._seat.require_referee()

    def _draws_itself(self, game: Game) -> bool:
        return self._envelope.drawn is None and super()._draws_itself(game)
