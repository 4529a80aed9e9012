"""Writing down the chits that pass between the bags and the ships' logs."""

from collections import Counter
from typing import cast

from sog.kit.chits import BagName
from sog.rules.model import events as e
from sog.rules.model.game import Game
from sog.rules.model.ship import ChitsHeld


def draws_key(bag: str, who: str) -> str:
    return f"{bag} {who}"


def drew(game: Game, event: e.Drew) -> Game:
    key = draws_key(event.bag, event.who)
    game = game.but(draws=game.draws | {key: game.draws.get(key, 0) + len(event.chits)})
    if not (event.taken or event.refill):
        return game
    name = cast(BagName, event.bag)
    bag = Counter(game.bags[name])
    bag.update(event.refill)
    bag.subtract(event.taken)
    held = (*game.ships[event.who].chits_held, *((name, face) for face in event.taken))
    return _holding(game, event.who, held).but(bags=game.bags | {name: dict(bag)})


def given_back(game: Game, name: str, chits: ChitsHeld) -> Game:
    """Those of these chits that she holds return to their bags."""
    held = Counter(game.ships[name].chits_held)
    returned = held & Counter(chits)
    bags = {bag: dict(faces) for bag, faces in game.bags.items()}
    for bag, face in returned.elements():
        bags[bag][face] += 1
    return _holding(game, name, tuple((held - returned).elements())).but(bags=bags)


def amended(game: Game, event: e.Amended) -> Game:
    incoming = list(game.ships[event.ship].now.incoming)
    chits = list(incoming[event.broadside].chits)
    chits[chits.index(event.old)] = event.new
    incoming[event.broadside] = incoming[event.broadside].but(chits=tuple(chits))
    ship = game.ships[event.ship]
    game = game.with_ship(ship.but(now=ship.now.but(incoming=tuple(incoming))))
    game = given_back(game, event.ship, event.returned)
    bags = {bag: dict(faces) for bag, faces in game.bags.items()}
    for bag, face in event.taken:
        bags[bag][face] -= 1
    held = (*game.ships[event.ship].chits_held, *event.taken)
    return _holding(game, event.ship, held).but(bags=bags)


def _holding(game: Game, name: str, chits: ChitsHeld) -> Game:
    return game.with_ship(game.ships[name].but(chits_held=chits))
