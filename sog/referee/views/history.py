"""Events in a player's words."""

from collections.abc import Collection, Iterable, Iterator

from sog.errors import counted
from sog.files.typed.numbers import compass_point
from sog.journal.journal import Entry
from sog.language import listed, some_of
from sog.record import Record
from sog.rules.model import events as e
from sog.rules.model.game import Phase, Wind
from sog.rules.model.ship import Action
from sog.wording.phrases import chits_text, mm, pose_text, sum_text
from sog.wording.shots import fires_text

Viewer = Collection[str] | None
"""The ships whose secrets somebody may see. None is the referee, who sees all."""

_FATES = {
    "surrendered": "strikes her colours",
    "exploded": "blows up",
    "sunk": "sinks",
    "left": "leaves the battle",
    "waiting": "stands off the table",
}
_DONE: dict[Action, str] = {
    "pump": "pumps out a water marker",
    "grog": "serves grog, and a crew box returns",
    "extinguish": "puts out a fire",
    "repair-leak": "stops a leak",
    "repair-rudder": "repairs her rudder",
    "repair-mast": "rigs a jury mast",
    "repair-hull": "patches a hull box",
}


class HistoryLine(Record):
    turn: int
    phase: Phase
    text: str
    undone: bool = False
    routine: bool = False
    """Part of every turn, and left out of a summary."""


class History(Record):
    log: tuple[HistoryLine, ...]

    def __str__(self) -> str:
        lines, when = [], None
        for line in self.log:
            if when != (when := (line.turn, line.phase)):
                lines.append(f"Turn {line.turn}, {line.phase}")
            lines.append(f"  {'(undone) ' * line.undone}{line.text}")
        return "\n".join(lines) or "Nothing has happened yet."


def history_of(
    entries: Iterable[Entry[e.Event]], viewer: Viewer, turn: int = 1, phase: Phase = "planning"
) -> History:
    """An undone order may have revealed what is secret again, so only the referee reads it."""
    lines = []
    for kind, live, events in entries:
        seen = [event for event in events if viewer is None or event.open_to(viewer)]
        if kind != "order" and seen:
            what = f": {headline(seen)}" if viewer is None else " an order."
            lines.append(
                HistoryLine(
                    turn, phase, f"The referee {'undoes' if kind == 'undo' else 'redoes'}{what}"
                )
            )
        elif kind == "order" and (live or viewer is None):
            for event in seen:
                if live and isinstance(event, e.TurnOpened):
                    turn, phase = event.turn, "planning"
                elif live and isinstance(event, e.PhaseOpened):
                    phase = event.phase
                lines += [
                    HistoryLine(turn, phase, text, not live, is_routine(event))
                    for text in tell(event)
                ]
    return History(tuple(lines))


def is_routine(event: e.Event) -> bool:
    match event:
        case e.Sailed():
            return not event.stopped_by
        case e.ActionDone():
            return event.action not in _DONE
    quiet = (
        e.Secret,
        e.ActionsRevealed,
        e.ActionLapsed,
        e.Forfeited,
        e.Stood,
        e.Drew,
        e.CaptainOrdered,
    )
    return isinstance(event, quiet)


def is_decisive(event: e.Event) -> bool:
    """It belongs in the shortest telling."""
    return isinstance(event, e.Stopped | e.Arrived | e.Joined | e.Ended)


def headline(events: list[e.Event]) -> str:
    """One order in one line."""
    for event in reversed(events):
        if isinstance(event, e.TurnOpened):
            return f"going on to turn {event.turn}."
        if isinstance(event, e.PhaseOpened):
            return f"going on to {event.phase}."
    asides = (e.Overruled, e.SecretlyOverruled, e.Drew, e.Replaced)
    return next(
        (text for each in events if not isinstance(each, asides) for text in tell(each)), ""
    )


def result_text(winner: str | None) -> str:
    return f"victory to {winner}" if winner else "a draw"


def wind_text(wind: Wind) -> str:
    strength = "" if wind.strength == "normal" else f", {wind.strength}"
    return f"from {compass_point(wind.bearing or 0)}{strength}"


def tell(event: e.Event) -> Iterator[str]:
    """Some events are only bookkeeping, and say nothing."""
    match event:
        case e.Overruled() | e.SecretlyOverruled():
            yield f"Overruled: {event.objection}"
        case e.ShipEvent():
            yield from (f"{event.ship} {deed}." for deed in _deeds(event))
        case e.Drew():
            yield from _drawn(event)
        case e.Ended():
            how = "The referee ends the game" if event.by_referee else "The battle is over"
            yield f"{how}: {result_text(event.winner)}."
        case e.WindSet():
            who = "The referee sets the wind" if event.by_referee else "The wind is now"
            yield f"{who} {wind_text(event.wind)}."
        case e.Collided():
            yield f"{listed(event.pair)} collide."
        case e.KitChanged():
            changed = listed(event.changed or ["its settings"])
            yield f"The referee takes up a new kit, which changes {changed}."
        case e.Joined():
            yield _joined(event)
        case e.Assigned():
            hands = [event.player] * bool(event.player) + ["the captain"] * event.captain
            yield f"{some_of(event.ships)} will be sailed by {listed(hands or ['a player'])}."
        case e.CaptainOrdered():
            yield f"The captain has given orders for {some_of(event.ships)}."
        case e.Shifted():
            yield f"The referee shifts the whole battle {_way(event.east, event.north)}."
        case e.Held():
            how = "are entangled" if event.by == "entangled" else "are locked together"
            yield f"{listed(event.pair)} {how}, and cannot move."
        case e.Freed():
            yield f"{listed(event.pair)} {'come free' if event.was_held else 'stay clear'}."
        case e.ContactDeclared():
            state = "in contact" if event.touching else "parted"
            yield f"The referee finds {listed(event.pair)} {state}."


def _joined(event: e.Joined) -> str:
    her = event.entrant
    place = f" at {pose_text(her.pose)}" if her.pose else ""
    when = f"will join on turn {her.arrives}" if event.waiting else "joins the battle"
    player = f", sailed by {her.player}" if her.player else ""
    return f"{her.name}, {her.fleet} {her.ship_class}, {when}{place}{player}."


def _way(east: float, north: float) -> str:
    legs = ((east, "west", "east"), (north, "south", "north"))
    return listed(f"{mm(abs(far))} {ways[far > 0]}" for far, *ways in legs if far)


def _drawn(event: e.Drew) -> Iterator[str]:
    if event.refill:
        yield f"Bag {event.bag} is empty, and is refilled with another set."
    if event.strangers:
        faces = listed(dict.fromkeys(event.strangers), "or")
        yield f"The kit's bag {event.bag} has no {faces} left: taken as typed."
    if not event.kept:
        yield f"Drawn for {event.who} ({event.purpose}): {', '.join(event.chits)}."


def _deeds(event: e.ShipEvent) -> Iterator[str]:
    match event:
        case e.Arrived():
            yield "joins the battle" + f", {event.astray}: `place` her" * bool(event.astray)
        case e.Expected():
            yield f"is now due on turn {event.turn}"
        case e.Stopped():
            yield f"{_FATES[event.state]}: {event.why}"
        case e.Planned():
            cards = " then ".join(str(laid.card) for laid in event.cards)
            yield f"plans {'; '.join(filter(None, (cards, ', '.join(event.actions)))) or 'nothing'}"
        case e.ActionsRevealed():
            yield f"reveals {', '.join(event.actions) or 'no actions'}"
        case e.ActionBegun():
            yield f"sets men to {event.action}, to be done next turn"
        case e.ActionDone():
            yield _DONE.get(event.action) or f"is now under {event.entry.sails} sails"
        case e.ActionLapsed():
            yield f"finds no use for her {event.action}"
        case e.Forfeited():
            yield f"does not use her {event.action}"
        case e.BoardingNamed():
            yield f"will board {event.target}"
        case e.Boarded():
            yield f"boards {event.target}, who is {'ready' if event.expected else 'surprised'}"
        case e.Replaced():
            yield f"draws C chits in place of {listed(face for _, face in event.chits)}"
        case e.FireSpread():
            yield f"is so close that {event.source}'s fire spreads to her"
        case e.TackChosen():
            yield f"will sail {event.card}"
        case e.Sailed():
            yield _sailed(event)
        case e.Stood():
            yield f"does not move, {event.why}"
        case e.Fired():
            yield _fired(event)
        case e.VolleyDeclared():
            given = "" if event.chits is None else f" ({event.chits} chits, by the real log)"
            yield f"turns her muskets on {event.target}{given}"
        case e.Damaged():
            chits = ", ".join(event.chits) or "no chits"
            yield f"takes {chits} from {event.cause}: {_harm(event)}"
        case e.Caught():
            fires, leaks = event.entry.fires, event.entry.leaks or 0
            yield (
                f"is on fire ({counted(fires, 'fire')})"
                if fires
                else f"is holed ({counted(leaks, 'leak')})"
            )
        case e.Marked():
            lost = counted(event.hull_lost, "hull box", "hull boxes")
            yield f"takes a {event.marker} marker: now {lost} lost"
        case e.LoadChosen():
            yield f"will load {event.side} with {event.charge}"
        case e.Charged():
            state = {"loading": "loading double shot", "hidden": "loaded face down"}
            yield f"has {event.side} {state.get(event.charge, f'loaded with {event.charge}')}"
        case e.Placed():
            yield f"is placed at {pose_text(event.pose)} by the referee"
        case e.Corrected():
            yield f"has her log corrected by the referee: {event.figures}"


def _sailed(event: e.Sailed) -> str:
    text = f"sails {event.card} to {pose_text(event.pose)}"
    if event.card.colour == "red":
        text = f"is taken aback, and {text}"
    elif event.planned.illegal:
        text += f", as her {event.planned.card} was past her veer"
    if event.passed_through:
        text += f", passing through {listed(event.passed_through)}"
    return text + (f", stopped by {listed(event.stopped_by)}" if event.stopped_by else "")


def _fired(event: e.Fired) -> str:
    shot = event.shot
    how = [f"{shot.side} {shot.arc}"]
    how.append("measured at the table" if event.range_mm is None else mm(event.range_mm))
    how += [event.ammo] * (event.ammo != "ball") + ["aimed high"] * event.high
    how += ["gunnery by the real log"] * event.gunnery_given
    return (
        f"{fires_text(event.target, shot.rake, 'fires')} ({', '.join(how)}), for "
        f"{chits_text(shot.chits)}{sum_text(shot.steps)}: {', '.join(event.chits) or 'no chits'}"
    )


def _harm(event: e.Damaged) -> str:
    """Her totals after the chits, for each figure that they changed."""
    entry, totals = event.entry, []
    if entry.hull is not None:
        totals.append(f"{counted(event.hull_lost, 'hull box', 'hull boxes')} lost")
    if entry.crew_lost:
        totals.append(f"{counted(entry.crew_lost, 'crew box', 'crew boxes')} lost")
    if entry.masts:
        totals.append(counted(entry.masts, "broken mast"))
    if entry.sail_hits:
        totals.append(counted(entry.sail_hits, "sail hit"))
    if entry.sails:
        totals.append(f"down to {entry.sails} sails")
    if entry.rudder:
        totals.append("rudder damaged")
    return f"now {listed(totals)}" if totals else "no box lost"
