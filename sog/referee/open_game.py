"""A saved game in hand: how any order reaches its file."""

from collections.abc import Callable
from pathlib import Path

from sog.files.typed.game_words import read_drawn
from sog.journal.journal import Journal, Outcome, Sender
from sog.referee.orders.reading import Words, fleet_named
from sog.referee.orders.reply import Reply, reply
from sog.referee.saved.kind import SAILS_OF_GLORY
from sog.referee.views.history import Viewer
from sog.rules.engine.apply import seen_by
from sog.rules.engine.chance import Chance, FromTable, Seeded
from sog.rules.engine.decide import obey
from sog.rules.engine.play import Play
from sog.rules.engine.undone_draws import Remembering
from sog.rules.model.events import Event
from sog.rules.model.game import Game
from sog.rules.orders.records import Next, Order

Form = Callable[[Game], Order]
"""Makes an order of typed words, once the game has been read under its lock."""


class OpenGame:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self._journal = Journal(self.path, SAILS_OF_GLORY)
        self._sender: Sender[Game] | None = None

    def _order(self, form: Form, force: bool, drawn: Words) -> Reply:
        return reply(*self._give(form, force, drawn))

    def _give(self, form: Form, force: bool, drawn: Words) -> Outcome[Game, Event]:
        def work(play: Play) -> None:
            order = form(play.game).but(force=force)
            self._vet(play.game, order)
            carry_out(play, order)

        return self._record(work, force, drawn)

    def _record(
        self, work: Callable[[Play], None], force: bool, drawn: Words
    ) -> Outcome[Game, Event]:
        """All that `work` does is one entry in the log."""
        faces = read_drawn(drawn)

        def rule(game: Game, seed: int) -> list[Event]:
            typed = FromTable(faces)
            chance: Chance = typed
            if not faces and self._draws_itself(game):
                chance = Remembering(Seeded(seed), game, self._journal.taken_back())
            play = Play(game, chance, force=force)
            work(play)
            typed.require_all_used()
            return play.events

        return self._journal.append(rule, self._sender)

    def _vet(self, game: Game, order: Order) -> None:
        """The referee may give any order."""

    def _draws_itself(self, game: Game) -> bool:
        return game.rules.chits == "program"

    def _seen_by(self, fleet: str | None) -> Game:
        game = self._journal.state()
        viewer = viewer_of(game, fleet)
        return game if viewer is None else seen_by(game, viewer)


def carry_out(play: Play, order: Order) -> None:
    """Before `next` resolves a phase, the captain gives the orders of the ships handed over."""
    if isinstance(order, Next) and (names := play.game.captained):
        from sog.captain.in_command import go_on

        go_on(play, order, names)
    else:
        obey(play, order)


def viewer_of(game: Game, typed: str | None) -> Viewer:
    if typed is None:
        return None
    return {ship.name for ship in game.ships_of(fleet_named(game, typed))}
