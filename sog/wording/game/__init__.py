"""What happens in a game, and why an order is refused: a file for each part of the rules."""

from collections.abc import Iterator

from sog.rules.model import events as e
from sog.wording.game import (
    arrivals,
    boarding,
    by_hand,
    coasts,
    combat,
    damage,
    logs,
    overrides,
    planning,
    sailing,
    table,
    turn,
)

__all__ = ["table", "tell"]


def tell(event: e.Event) -> Iterator[str]:
    """Some events are only bookkeeping, and say nothing."""
    if isinstance(event, e.TurnEvent):
        return turn.tell(event)
    if isinstance(event, e.ArrivalEvent):
        return arrivals.tell(event)
    if isinstance(event, e.PlanningEvent):
        return planning.tell(event)
    if isinstance(event, e.BoardingEvent):
        return boarding.tell(event)
    if isinstance(event, e.SailingEvent):
        return sailing.tell(event)
    if isinstance(event, e.ByHandEvent):
        return by_hand.tell(event)
    if isinstance(event, e.CoastEvent):
        return coasts.tell(event)
    if isinstance(event, e.CombatEvent):
        return combat.tell(event)
    if isinstance(event, e.LogsEvent):
        return logs.tell(event)
    if isinstance(event, e.DamageEvent):
        return damage.tell(event)
    return overrides.tell(event)
