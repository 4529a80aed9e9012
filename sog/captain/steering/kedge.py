"""Warping off, for a ship whose card would only run her into something that cannot move."""

from sog.captain.lookout import Lookout
from sog.captain.prospects import Prospects
from sog.captain.steering.pilot import Pilot
from sog.geometry.pose import towards
from sog.kit.cards import Card
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship
from sog.rules.orders.turn.warp import Warp
from sog.rules.phases import movement
from sog.rules.sailing import cards, collisions, moves, warping
from sog.rules.sailing.fixed import is_fixed

_SHARES = (1, -1, 0.5, -0.5)
"""Of the most that she may turn."""
_A_GOOD_BERTH = 0.6
"""Of a full broadside."""


def warp_off(lookout: Lookout, ship: Ship, most: int) -> Warp | None:
    view = lookout.game
    due = movement.card_due(view, ship)
    if not (most and due) or moves.why_standing(view, ship):
        return None
    in_her_way = _would_fetch_up_on(view, ship, cards.revealed(view, ship, due))
    if not in_her_way or _is_well_laid(lookout, ship, in_her_way):
        return None
    way = Pilot(lookout, ship).way(lookout.courses[ship.name].fixes[0].at, 1)

    def promise(degrees: float) -> tuple[bool, bool, bool, float]:
        warp = warping.warp(view, ship, degrees)
        warped = ship.but(pose=warp.pose, aback=False)
        clear = not _would_fetch_up_on(view, warped, cards.straight(view, ship))
        draws = moves.attitude_of(view, warped) != "aback"
        return clear, draws, not warp.stopped_by, (way / towards(warp.pose.heading)).real

    return Warp(ship.name, max((most * share for share in _SHARES), key=promise))


def _would_fetch_up_on(view: Game, ship: Ship, card: Card) -> list[str]:
    """What would stop her, of the things that will not get out of her way."""
    try:
        move = moves.move_by(view, ship, moves.card_sailed(view, ship, card))
    except moves.NotMeasured:
        return []
    stop = collisions.traffic_of(view.with_ship(ship), {ship.name: move}).stops[ship.name]
    afloat = {each.name for each in view.fighting if not is_fixed(each)}
    return [name for name in stop.stopped_by if name not in afloat]


def _is_well_laid(lookout: Lookout, ship: Ship, in_her_way: list[str]) -> bool:
    """She is content to lie against an enemy on whom a broadside bears."""
    guns, here = Prospects(lookout.game, ship), lookout.courses[ship.name].fixes[0]
    return any(
        enemy.ship.name in in_her_way and guns.shot(here, enemy.fixes[0])[1] > _A_GOOD_BERTH
        for enemy in lookout.nearest(ship, 0, 2, enemies=True)
    )
