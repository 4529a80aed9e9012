"""A player who gives any legal order, and a referee who now and then lays a hand on the table."""

from sog.geometry.pose import Pose, Whereabouts
from sog.kit.bases import SIDES
from sog.kit.chits import SYMBOLS
from sog.rules import legal
from sog.rules.model.ship import FIRE, RELOAD
from sog.rules.orders.overrides.contact import Contact
from sog.rules.orders.overrides.hit import Hit
from sog.rules.orders.overrides.place import Place
from sog.rules.orders.turn.plan import Plan


def random_orders(rng, now, ship):
    """What one ship does in this phase. `now()` is the game after her last order."""
    for _ in range(3 if now().phase in ("combat", "reload") else 1):
        for may in legal.choices(now(), [now().ships[ship]]):
            if now().phase == "planning":
                yield _plan(rng, may)
            elif offers := list(may.as_orders()):
                yield rng.choice(offers)


def _plan(rng, may):
    free = [choice.action for choice in may.actions if not choice.why_not]
    eager = ("board", *FIRE.values(), *RELOAD.values())
    free.sort(key=lambda action: rng.random() / (4 if action in eager else 1))
    for side in SIDES:
        if free:
            free.remove(rng.choice([FIRE[side], RELOAD[side]]))
    return Plan(may.ship, rng.choice(may.ways_to_lay()), tuple(free[: may.action_limit]))


def referees_whim(rng, game):
    one, other = (ship.name for ship in rng.sample(list(game.ships.values()), 2))
    whims = [
        Place(
            one, Whereabouts(Pose(rng.uniform(0, 500), rng.uniform(0, 500), rng.uniform(0, 359)))
        ),
        Contact(one, other, **rng.choice([{}, {}, {"collided": True}, {"parted": True}])),
    ]
    if game.ships[one].fighting:
        whims += [Hit(one, (rng.choice(SYMBOLS[3:]),) * 2), Hit(one, ("mast", "3"))]
    return rng.choice(whims)
