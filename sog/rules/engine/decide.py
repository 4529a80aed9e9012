"""An order gives events or a refusal, and only events change a game."""

from collections.abc import Callable
from typing import Any

from sog.errors import Refusal, SogError
from sog.rules.engine.chance import Chance
from sog.rules.engine.play import Play
from sog.rules.model.events import Event
from sog.rules.model.game import Game
from sog.rules.optional import boarding
from sog.rules.orders import overrides, records, use_kit
from sog.rules.phases import arrivals, combat, movement, planning, reload, turn

_RULES: dict[type[records.Order], Callable[[Play, Any], None]] = {
    records.Plan: planning.plan,
    records.Board: boarding.board,
    records.Tack: movement.tack,
    records.Fire: combat.fire,
    records.Muskets: combat.muskets,
    records.Load: reload.load,
    records.Next: turn.go_on,
    records.Place: overrides.place,
    records.PlaceAll: overrides.place_all,
    records.Hit: overrides.hit,
    records.Contact: overrides.contact,
    records.SetWind: overrides.set_wind,
    records.Correct: overrides.correct,
    records.UseKit: use_kit.take_up,
    records.EndGame: overrides.end,
    records.Join: arrivals.join,
    records.Arrive: arrivals.arrive,
    records.Withdraw: arrivals.withdraw,
    records.Assign: arrivals.assign,
    records.Shift: arrivals.shift,
}


def decide(game: Game, order: records.Order, chance: Chance) -> list[Event]:
    play = Play(game, chance, force=order.force)
    obey(play, order)
    return play.events


def obey(play: Play, order: records.Order) -> None:
    """One order, which may be one of several that happen whole or not at all."""
    if not isinstance(order, records.EndGame):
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
