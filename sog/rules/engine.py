"""An order gives events or a refusal, and only events change a game."""

from collections.abc import Callable
from typing import Any

from sog.errors import Refusal, SogError
from sog.rules import comings, hand, new_kit, orders, turn
from sog.rules.chance import Chance
from sog.rules.events import Event
from sog.rules.game import Game
from sog.rules.optional import boarding
from sog.rules.phases import combat, movement, planning, reload
from sog.rules.play import Play

_RULES: dict[type[orders.Order], Callable[[Play, Any], None]] = {
    orders.Plan: planning.plan,
    orders.Board: boarding.board,
    orders.Tack: movement.tack,
    orders.Fire: combat.fire,
    orders.Muskets: combat.muskets,
    orders.Load: reload.load,
    orders.Next: turn.go_on,
    orders.Place: hand.place,
    orders.PlaceAll: hand.place_all,
    orders.Hit: hand.hit,
    orders.Contact: hand.contact,
    orders.SetWind: hand.set_wind,
    orders.Correct: hand.correct,
    orders.UseKit: new_kit.take_up,
    orders.EndGame: hand.end,
    orders.Join: comings.join,
    orders.Arrive: comings.arrive,
    orders.Withdraw: comings.withdraw,
    orders.Assign: comings.assign,
    orders.Shift: comings.shift,
}


def decide(game: Game, order: orders.Order, chance: Chance) -> list[Event]:
    play = Play(game, chance, force=order.force)
    obey(play, order)
    return play.events


def obey(play: Play, order: orders.Order) -> None:
    """One order, which may be one of several that happen whole or not at all."""
    if not isinstance(order, orders.EndGame):
        require_in_play(play.game)
    try:
        _RULES[type(order)](play, order)
    except SogError:
        play.require_no_objection()  # It came first, and may be the cause of this.
        raise
    play.require_no_objection()


def require_in_play(game: Game) -> None:
    if game.over:
        raise Refusal("The game is over. `undo` takes back the order that ended it.", "game-over")
