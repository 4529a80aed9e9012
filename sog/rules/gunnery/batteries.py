"""Whether one side of a ship is ready to fire, and with what."""

from typing import NamedTuple

from sog.kit.bases import Side
from sog.rules.engine.play import Objection
from sog.rules.model.game import Game
from sog.rules.model.scenario import Ammo
from sog.rules.model.ship import FIRE, Action, Ship
from sog.rules.optional import continuous_fire


class Battery(NamedTuple):
    side: Side
    ammo: Ammo
    continuous: bool
    objections: list[Objection]


def battery(game: Game, ship: Ship, side: Side, named: Ammo | None = None) -> Battery:
    """`named` is the ammunition that the order gives, if it gives one."""
    guns, charge = ship.guns[side], game.secrets_of(ship).charges.get(side)
    hers = f"{ship.name}'s {side} side"
    found = action_missing(game, ship, FIRE[side])
    ammo, continuous = named or "ball", continuous_fire.applies(ship, side, game.rules)
    if side in ship.now.fired or guns == "spent":
        found.insert(0, Objection("already-fired", f"{hers} has fired this turn (rule 6.1)."))
    elif continuous:
        if ammo == "double":
            found.append(Objection("wrong-ammo", continuous_fire.NEVER_DOUBLE))
    elif guns == "empty":
        reason = f"{hers} is empty until it reloads (rule 8.1), and continuous_fire is off."
        found.append(Objection("not-loaded", reason))
    elif charge == "loading":
        found.append(Objection("not-loaded", f"{hers} is still loading double shot (rule 8.2)."))
    elif charge == "hidden" or charge is None:
        if not named:
            reason = f"{hers} was loaded face down: name its ammunition with --ammo."
            found.append(Objection("ammo-hidden", reason))
    elif named and named != charge:
        found.append(Objection("wrong-ammo", f"{hers} is loaded with {charge}, not {named}."))
    else:
        ammo = charge
    return Battery(side, ammo, continuous, found)


def action_missing(game: Game, ship: Ship, action: Action) -> list[Objection]:
    """Below the advanced level nothing needs an action."""
    if action in ship.now.actions or not game.rules.at_least("advanced"):
        return []
    return [Objection("no-action", f"{ship.name} did not plan {action} (rule 4.2).")]


def friendly_fire(ship: Ship, target: Ship) -> list[Objection]:
    if ship.fleet != target.fleet:
        return []
    return [Objection("friend", f"{target.name} is in {ship.name}'s own fleet (rule 6.1).")]
