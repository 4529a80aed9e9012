"""Rule 1.4: the referee names the result."""

from typing import Annotated

from sog.language import tr_later
from sog.reasons import because
from sog.rules.engine.play import Objection, Play
from sog.rules.model import events
from sog.rules.orders.declaration import Argument, Declaration, Order


class End(Order):
    """End the game with a winner, or as a draw."""

    declared = Declaration(
        "end", tr_later("End the battle"), ("end British", "end"), after_the_end=True
    )

    winner: Annotated[
        str | None,
        Argument("fleet", tr_later("Winner"), metavar="[FLEET]", example=tr_later("A draw")),
    ] = None

    def carry_out(self, play: Play) -> None:
        if play.game.over:
            play.heed([Objection("game-over", because("already-decided"))])
        play.emit(events.Ended(self.winner, by_referee=True))
