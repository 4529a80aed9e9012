"""Section 8: empty sides are loaded, and those that fired are cleared."""

from collections.abc import Iterator

from sog.kit.bases import SIDES, Side
from sog.rules.engine.play import Objection, Play
from sog.rules.gunnery.batteries import action_missing
from sog.rules.gunnery.broadside import require_ammo
from sog.rules.model import events
from sog.rules.model.game import Game
from sog.rules.model.ship import RELOAD, Charge, Ship
from sog.rules.orders.records import Load
from sog.rules.phases.actions import finish_repairs


def load(play: Play, order: Load) -> None:
    ship = play.fighting(order.ship)
    play.heed_phase("reload", "Loading")
    require_ammo(play.game.rules, order.charge)
    objections = list(load_objections(play.game, ship, order.side))
    play.heed(objections, secret_of=ship)
    if play.game.phase == "reload":
        play.emit(events.LoadChosen(ship.name, order.side, order.charge))
    else:
        _ram_home(play, ship, order.side, order.charge)


def load_objections(game: Game, ship: Ship, side: Side) -> Iterator[Objection]:
    hers = f"{ship.name}'s {side} side"
    if ship.guns[side] == "loaded":
        yield Objection("not-empty", f"{hers} is not empty (rule 8.1).")
    elif ship.guns[side] == "spent" or side in ship.now.fired:
        yield Objection("not-empty", f"{hers} fired this turn, and loads next turn (rule 8.1).")
    yield from action_missing(game, ship, RELOAD[side])


def resolve(play: Play) -> None:
    game = play.game
    for ship in game.fighting:
        secrets = game.secrets_of(ship)
        for side in SIDES:
            if side in secrets.loads or not any(load_objections(game, ship, side)):
                _ram_home(play, ship, side, secrets.loads.get(side, "ball"))
            elif ship.guns[side] == "spent":
                play.emit(events.GunsSet(ship.name, side, "empty"))
            elif secrets.charges.get(side) == "loading" and not action_missing(
                game, ship, RELOAD[side]
            ):
                play.emit(events.Charged(ship.name, side, "double"))
    finish_repairs(play)


def _ram_home(play: Play, ship: Ship, side: Side, charge: Charge) -> None:
    """Double shot takes two steps (8.2); an enemy sees only that a counter is laid."""
    play.emit(events.GunsSet(ship.name, side, "loaded"))
    play.emit(events.Charged(ship.name, side, "loading" if charge == "double" else charge))
