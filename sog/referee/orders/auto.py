"""`auto`: the captain takes some ships, for one phase or for many turns."""

from collections.abc import Callable, Collection, Sequence

from sog.captain import in_command
from sog.errors import SogError, counted
from sog.files.typed import numbers
from sog.referee.open_game import OpenGame
from sog.referee.orders.arrivals import chosen
from sog.referee.orders.reading import Words
from sog.referee.orders.reply import Reply, reply, told
from sog.referee.views.history import is_decisive, tell
from sog.referee.views.status import score_lines, scores
from sog.rules.engine.decide import require_in_play
from sog.rules.engine.play import Play
from sog.rules.model import events
from sog.rules.model.game import Game
from sog.rules.model.scenario import MAX_TURN


class Watch:
    """It tells none of the captain's secrets: whoever types it may be the other side."""

    def __init__(
        self, battle: OpenGame, ships: Sequence[str], fleet: str | None, force: bool, drawn: Words
    ) -> None:
        self._battle, self._ships, self._fleet = battle, ships, fleet
        self._force, self._drawn = force, drawn

    def one_phase(self) -> Reply:
        def work(play: Play) -> None:
            require_in_play(play.game)
            for ship in chosen(play.game, self._ships, None):
                play.fighting(ship.name)
            in_command.command(play, self._names(play.game))
            secret = (events.Planned, events.TackChosen, events.LoadChosen)
            if ordered := dict.fromkeys(e.ship for e in play.events if isinstance(e, secret)):
                play.events.insert(0, events.CaptainOrdered(tuple(ordered)))

        game, happened = self._battle._record(work, self._force, self._drawn)
        headings = (event for event in happened if isinstance(event, events.CaptainOrdered))
        lines = [*(text for event in headings for text in tell(event)), *told(game, happened, ())]
        return reply(game, (), lines or ["The captain has no orders to give in this phase."])

    def play_on(self, turns: int, progress: Callable[[], object] | None) -> Reply:
        """Each turn is one order. With typed chits the whole run is, so it can be given again."""
        turns = numbers.whole(str(turns), 1, MAX_TURN, "--turns")
        before = self._battle._journal.state()
        try:
            return self._play(before, turns, progress)
        except KeyboardInterrupt as stop:
            # The file is asked: the interrupt may have come between saving a turn and counting it.
            saved = _turns_between(before, self._battle._journal.state())
            stop.add_note(f"The captain played and saved {counted(saved, 'turn')} of {turns}.")
            raise

    def _play(self, game: Game, turns: int, progress: Callable[[], object] | None) -> Reply:
        at_once = turns if self._drawn or not self._battle._draws_itself(game) else 1
        before, lines = game, list[str]()

        def work(play: Play) -> None:
            names = self._names(play.game) | play.game.captained
            for _ in range(at_once):
                in_command.play_turn(play, names)
                if play.game.over:
                    break

        for done in range(0, turns, at_once):
            try:
                after, happened = self._battle._record(work, self._force, self._drawn)
            except SogError as fault:
                if done:
                    so_far = f"The captain played {counted(done, 'turn')}, which `log` tells of."
                    fault.what = ["\n".join([so_far, *lines, fault.text])]
                raise
            players = set(after.ships) - self._names(after) - after.captained
            in_brief = _in_brief(game.turn, happened, players)
            lines += in_brief if turns > 1 else told(after, happened, ())
            game = after
            if progress:
                progress()
            if game.over:
                break
        played = f"The captain played {counted(_turns_between(before, game), 'turn')}."
        return reply(game, (), [played, *lines, *score_lines(scores(game))])

    def _names(self, game: Game) -> set[str]:
        if not self._ships and self._fleet is None:
            return set(game.ships)
        return {ship.name for ship in chosen(game, self._ships, self._fleet)}


def _turns_between(before: Game, after: Game) -> int:
    """The turn in which a battle ends counts, though no other opens."""
    turns = after.turn - before.turn
    return turns + 1 if after.over and not before.over else turns


def _in_brief(turn: int, happened: Sequence[events.Event], players: Collection[str]) -> list[str]:
    """What was decisive, and the fire that these players' ships planned and have lost."""
    lines = []
    for event in happened:
        turn = event.turn if isinstance(event, events.TurnOpened) else turn
        if is_decisive(event) or (isinstance(event, events.Forfeited) and event.ship in players):
            lines += [f"Turn {turn}: {text}" for text in tell(event)]
    return lines
