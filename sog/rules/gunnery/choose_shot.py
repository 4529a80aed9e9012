"""Laying the guns for a `fire` order: which side, which arc, and what stands against it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from sog.errors import Refusal
from sog.kit.bases import SIDES, Side
from sog.language import listed
from sog.reasons import worded
from sog.rules import positions
from sog.rules.engine.play import Objection
from sog.rules.gunnery.batteries import Battery, battery
from sog.rules.gunnery.shots import Aim, Shot
from sog.rules.model.game import Game
from sog.rules.orders.records import Called, Fire

_AT_THE_TABLE = "If the table says otherwise, give the shot with --as SIDE,ARC,BAND."


class Lay(NamedTuple):
    guns: Battery
    aim: Aim
    shot: Shot
    range_mm: float | None
    objections: list[Objection]


def lay(game: Game, order: Fire) -> Lay:
    if order.called:
        return _called(game, order, order.called)
    sides = [order.side] if order.side else list(SIDES)
    lays = [found for side in sides for found in _measured(game, order, side)]
    if not lays:
        arc = " ".join(filter(None, (order.side, order.arc)))
        raise Refusal(
            f"No part of {order.target} lies in {f'the {arc}' if arc else 'an'} arc of "
            f"{order.ship} (rule 2.2). {_AT_THE_TABLE}",
            "no-shot",
        )
    return min(lays, key=lambda each: (len(each.objections), -each.aim.worth(each.shot)))


def _aim(game: Game, order: Fire, side: Side) -> tuple[Battery, Aim]:
    ship, given = game.ships[order.ship], order.gunnery
    guns = battery(game, ship, side, order.ammo)
    gunnery = None if given is None else (given, given, given)
    return guns, Aim(game, ship, guns.ammo, gunnery, continuous=guns.continuous)


def _called(game: Game, order: Fire, called: Called) -> Lay:
    """Geometry is skipped; the other rules still hold."""
    guns, aim = _aim(game, order, called.side)
    objections = list(guns.objections)
    if called.rake:
        game.rules.require_level("standard", "raking")
        if not aim.may_rake_from(called.arc):
            objections.append(Objection("no-rake", "Only a centre arc rakes at this table (2.6)."))
    if called.band not in aim.bands:
        reason = f"{guns.ammo.capitalize()} fires in band {listed(aim.bands, 'or')}"
        objections.append(Objection("wrong-band", f"{reason}, not {called.band} (rule 2.5)."))
    shot = aim.shot(called.side, called.arc, called.band, called.rake)
    return Lay(guns, aim, shot, None, objections)


def _measured(game: Game, order: Fire, side: Side) -> Iterator[Lay]:
    """This side's best shot. Failing a clear one, the shot that forcing the order would give."""
    guns, aim = _aim(game, order, side)
    firer, target = (positions.footprint(game, game.ships[n]) for n in (order.ship, order.target))
    objections = list(guns.objections)
    views = [v for v in aim.views(firer, target, positions.shapes(game)) if v.field.side == side]
    wanted = [view for view in views if order.arc in (None, view.field.arc)]
    if not aim.shots(wanted):
        reason = worded(aim.why_not(order.target, wanted))
        objections.append(Objection("no-shot", f"{reason} {_AT_THE_TABLE}"))
        aim.reach = math.inf
        fields = [view.field for view in wanted]
        views = wanted = [view for view in aim.views(firer, target, ()) if view.field in fields]
    # A figure from the real log is for the arc that the program would use, not for all three.
    chooser = Aim(game, aim.ship, guns.ammo, continuous=guns.continuous)
    for choice in chooser.shots(wanted):
        if order.rake or not choice.rake:
            if choice not in chooser.shots(views):
                reason = "At this table a clear centre arc must be used (rule 2.7)."
                objections.append(Objection("centre-first", reason))
            shot = aim.shot(side, choice.arc, choice.band, choice.rake)
            yield Lay(guns, aim, shot, round(aim.line_of(shot, views).length, 2), objections)
            return
