"""Against real models the captain declares its fire, so that a ruler can check it first."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sog.rules import legal
from sog.rules.engine.decide import obey
from sog.rules.engine.play import Play
from sog.rules.model.game import Game
from sog.rules.model.shot import Called, Shot
from sog.rules.orders.overrides.sight import accounts_wanted
from sog.rules.orders.turn.fire import Fire
from sog.rules.orders.turn.muskets import Muskets
from sog.rules.trust import as_last_seen
from sog.wording.answers import todo as wording


class Declared(NamedTuple):
    """A broadside or a volley that `next` will give."""

    order: Fire | Muskets
    shot: Shot | None = None

    @property
    def text(self) -> str:
        order = self.order
        if isinstance(order, Fire) and self.shot:
            return wording.will_fire(order.ship, order.target, self.shot, high=order.high)
        return wording.will_fire_muskets(order.ship, order.target)


def is_declaring(game: Game) -> bool:
    """Whether this is a phase in which the captain's fire is told before it is given."""
    by_hand = game.rules.movement == "table" and not game.rules.logs_only
    return by_hand and game.phase == "combat" and not game.over


def declared_fire(game: Game) -> list[Declared]:
    """That of the captain's ships that know how they lie. `game` holds their secrets."""
    if not is_declaring(game) or not game.captained:
        return []
    return list(_fire_of(as_last_seen(game), game.captained - accounts_wanted(game).keys()))


def give_orders(play: Play, names: Collection[str]) -> None:
    """The captain gives what these ships still lack in this phase."""
    from sog.captain import in_command, models

    game = play.game
    if not is_declaring(game):
        in_command.command(play, names)
        return
    lost = accounts_wanted(game).keys() & set(names)
    for each in [*_fire_of(as_last_seen(game), set(names) - lost), *_fire_of(game, lost)]:
        obey(play, each.order)
        models.own_up(play, each.order)


def _fire_of(table: Game, names: Collection[str]) -> Iterator[Declared]:
    from sog.captain.in_command import orders_for

    for fleet in table.fleets:
        for order in orders_for(table, fleet, names):
            if isinstance(order, Fire):
                yield _as_called(table, order)
            elif isinstance(order, Muskets):
                yield Declared(order)


def _as_called(table: Game, order: Fire) -> Declared:
    """A called shot is not measured again, so she fires just what was declared."""
    (may,) = legal.choices(table, [table.ships[order.ship]])
    side = order.arc.side if order.arc else None
    shot = next(
        choice.shot
        for choice in may.shots
        if choice.target == order.target
        if side in (None, choice.shot.side) and order.ammo in (None, choice.ammo)
    )
    called = Called(shot.side, shot.arc, shot.band, shot.rake)
    return Declared(order.but(arc=None, called=called), shot)
