"""Warping off, for a ship whose card would only put her aground."""

from sog.kit.cards import Card
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship
from sog.rules.orders.turn.warp import Warp
from sog.rules.phases import movement
from sog.rules.sailing import cards, collisions, grounding, moves, warping

_SHARES = (1, -1, 0.5, -0.5)
"""Of the most that she may turn."""


def warp_off(view: Game, ship: Ship, most: int) -> Warp | None:
    due = movement.card_due(view, ship)
    if not (most and due) or moves.why_standing(view, ship):
        return None
    if not _would_ground(view, ship, cards.revealed(view, ship, due)):
        return None

    def promise(degrees: float) -> tuple[bool, bool]:
        warped = ship.but(pose=warping.warp(view, ship, degrees).pose, aback=False)
        clear = not _would_ground(view, warped, cards.straight(view, ship))
        return clear, moves.attitude_of(view, warped) != "aback"

    return Warp(ship.name, max((most * share for share in _SHARES), key=promise))


def _would_ground(view: Game, ship: Ship, card: Card) -> bool:
    try:
        move = moves.move_by(view, ship, moves.card_sailed(view, ship, card))
    except moves.NotMeasured:
        return False
    traffic = collisions.traffic_of(view.with_ship(ship), {ship.name: move})
    return bool(grounding.grounds_on(view, traffic.stops[ship.name].stopped_by))
