"""Writing an event into the game. Nothing here reads a rule or a switch."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any, TypeVar, cast

from sog.geometry.pose import Point, xy
from sog.kit.chits import BagName
from sog.kit.kit import Kit
from sog.rules.engine.setup import commission
from sog.rules.model import events as e
from sog.rules.model.game import NO_SECRETS, Game, Grapple, Pair
from sog.rules.model.ship import Broadside, Secrets, Ship, ThisTurn, Volley

Key = TypeVar("Key")
Value = TypeVar("Value")


def apply(game: Game, event: e.Event) -> Game:
    match event:
        case e.Secret():
            return _with_secrets(game, event.ship, _secret(game, event))
        case e.ShipEvent():
            return _beyond_her_log(
                game.with_ship(_log(game, game.ships[event.ship], event)), game, event
            )
        case e.TurnOpened():
            ships = {name: ship.but(now=ThisTurn()) for name, ship in game.ships.items()}
            secrets = {name: Secrets(old.charges, old.laid) for name, old in game.secrets.items()}
            return game.but(
                turn=event.turn, phase="planning", ships=ships, secrets=secrets, draws={}
            )
        case e.PhaseOpened():
            return game.but(phase=event.phase)
        case e.Ended():
            return game.but(over=True, winner=event.winner)
        case e.WindSet():
            return game.but(wind=event.wind)
        case e.Drew():
            return _drew(game, event)
        case e.Collided():
            for name, other in (event.pair, event.pair[::-1]):
                ship = game.ships[name]
                game = game.with_ship(_this_turn(ship, collided=(*ship.now.collided, other)))
        case e.KitChanged():
            ships = {
                name: ship.but(chits_held=event.holds[name]) for name, ship in game.ships.items()
            }
            return rekitted(game.but(ships=ships, bags=event.bags), event.kit)
        case e.Joined():
            ship = commission(event.entrant, game.kit, game.rules, game.turn)
            return game.with_ship(ship).but(secrets=game.secrets | {ship.name: NO_SECRETS})
        case e.Assigned():
            for ship in map(game.ships.__getitem__, event.ships):
                player = event.player or ship.player
                game = game.with_ship(ship.but(player=player, captain=event.captain))
        case e.Shifted():
            return _shifted(game, complex(event.east, event.north))
        case e.Held():
            return game.but(
                grapples=(*_other_grapples(game, event.pair), Grapple(event.pair, event.by))
            )
        case e.Freed():
            return game.but(
                grapples=_other_grapples(game, event.pair), tested=(*game.tested, event.pair)
            )
        case e.ContactDeclared():
            contacts = dict(game.contacts) | {event.pair: event.touching}
            return game.but(
                contacts=tuple(contacts.items()), tested=_apart_from(game.tested, *event.pair)
            )
    return game


def seen_by(game: Game, ships: Collection[str]) -> Game:
    """The game as built from the open events and the secrets of these ships alone."""
    return game.but(secrets={name: game.secrets[name] for name in game.ships if name in ships})


def rekitted(game: Game, kit: Kit) -> Game:
    """With another kit. A log that the referee has corrected keeps its figures."""
    ships = {}
    for name, ship in game.ships.items():
        printed = kit.classes[ship.ship_class]
        corrected = ship.printed != game.kit.classes[ship.ship_class]
        own = ship.printed.but(base=printed.base, deck=printed.deck)
        log = own if corrected else printed
        hull, crew_lost = ship.hull[: len(log.gunnery)], min(ship.crew_lost, len(log.actions))
        ships[name] = ship.but(printed=log, hull=hull, crew_lost=crew_lost)
    return game.but(kit=kit, ships=ships)


def draws_key(bag: str, who: str) -> str:
    return f"{bag} {who}"


def _log(game: Game, ship: Ship, event: e.ShipEvent) -> Ship:
    if isinstance(event, e.Logged):
        ship = event.entry.written_on(ship)
    match event:
        case e.Expected():
            return ship.but(arrives=event.turn, posed_on=event.turn)
        case e.Arrived():
            return ship.but(state="fighting", prize_of=None, no_show=False)
        case e.Stopped():
            ship = ship.but(no_show=(ship.state, event.state) == ("waiting", "left"))
            return ship.but(state=event.state, prize_of=event.prize_of, chits_held=(), under_way={})
        case e.ActionsRevealed():
            return _this_turn(ship, actions=event.actions)
        case e.ActionBegun():
            return ship.but(under_way=ship.under_way | {event.action: game.turn})
        case e.ActionDone():
            ship = _this_turn(ship, lapsed=tuple(a for a in ship.now.lapsed if a != event.action))
            return ship.but(under_way=_without(ship.under_way, event.action))
        case e.ActionLapsed() if event.action in ship.under_way:
            return ship.but(under_way=_without(ship.under_way, event.action))
        case e.ActionLapsed():
            return _this_turn(ship, lapsed=(*ship.now.lapsed, event.action))
        case e.Sailed():
            return ship.but(pose=event.pose, posed_on=game.turn, aback=event.card.colour == "red")
        case e.Stood():
            return ship.but(aback=False)
        case e.Fired():
            side = event.shot.side
            ship = _this_turn(ship, fired=(*ship.now.fired, side))
            return ship.but(ever_fired=tuple(dict.fromkeys((*ship.ever_fired, side))))
        case e.VolleyDeclared():
            return _this_turn(ship, volley=Volley(event.target, event.chits, event.at_once))
        case e.BoardingNamed():
            return _this_turn(ship, boards=event.target)
        case e.Boarded():
            return _this_turn(ship, boarded=(*ship.now.boarded, event.target))
        case e.Replaced():
            return ship.but(
                chits_held=tuple((Counter(ship.chits_held) - Counter(event.chits)).elements())
            )
        case e.GunsSet():
            return ship.but(guns=ship.guns | {event.side: event.guns})
        case e.Placed():
            return ship.but(pose=event.pose, doubt=event.doubt, posed_on=game.turn)
    return ship


def _beyond_her_log(game: Game, before: Game, event: e.ShipEvent) -> Game:
    """What an event of one ship does to her cards, to other ships and to the bags."""
    name, was = event.ship, before.ships[event.ship]
    secrets = game.secrets_of(was)
    match event:
        case e.Sailed() | e.Stood():
            laid = secrets.to_sail[1:]
            game = _with_secrets(game, name, secrets.but(laid=laid, cards=()))
            return _moved(game, name) if game.ships[name].pose != was.pose else game
        case e.Placed():
            return _moved(game, name, keeps_contacts=event.keeps_contacts)
        case e.GunsSet() if event.guns != "loaded":
            charges = _without(secrets.charges, event.side)
            return _with_secrets(game, name, secrets.but(charges=charges))
        case e.Fired() if not event.at_once:
            target = game.ships[event.target]
            incoming = (*target.now.incoming, Broadside(name, event.chits))
            return game.with_ship(_this_turn(target, incoming=incoming))
        case e.Replaced():
            return _given_back(game, was)
        case e.Stopped():
            holds = tuple(grapple for grapple in game.grapples if name not in grapple.pair)
            return _given_back(game, was).but(grapples=holds)
    return game


def _given_back(game: Game, was: Ship) -> Game:
    """The chits that she held, and holds no longer, return to their bags."""
    bags = {bag: dict(chits) for bag, chits in game.bags.items()}
    for bag, face in (
        Counter(was.chits_held) - Counter(game.ships[was.name].chits_held)
    ).elements():
        bags[bag][face] += 1
    return game.but(bags=bags)


def _other_grapples(game: Game, pair: Pair) -> tuple[Grapple, ...]:
    return tuple(grapple for grapple in game.grapples if grapple.pair != pair)


def _secret(game: Game, event: e.Secret) -> Secrets:
    secrets = game.secrets.get(event.ship, NO_SECRETS)
    match event:
        case e.Planned():
            return secrets.but(planned=True, cards=event.cards, actions=event.actions)
        case e.TackChosen():
            return secrets.but(tack=event.card)
        case e.LoadChosen():
            return secrets.but(loads=secrets.loads | {event.side: event.charge})
        case e.Charged():
            return secrets.but(charges=secrets.charges | {event.side: event.charge})
    return secrets


def _drew(game: Game, event: e.Drew) -> Game:
    key = draws_key(event.bag, event.who)
    game = game.but(draws=game.draws | {key: game.draws.get(key, 0) + len(event.chits)})
    if not (event.taken or event.refill):
        return game
    name = cast(BagName, event.bag)
    bag = Counter(game.bags[name])
    bag.update(event.refill)
    bag.subtract(event.taken)
    ship = game.ships[event.who]
    holds = (*ship.chits_held, *((name, face) for face in event.taken))
    return game.with_ship(ship.but(chits_held=holds)).but(bags=game.bags | {name: dict(bag)})


def _shifted(game: Game, by: Point) -> Game:
    ships = {name: s.but(pose=s.pose and s.pose.nudged(by)) for name, s in game.ships.items()}
    islands = (
        island.but(outline=tuple(xy(complex(*corner) + by) for corner in island.outline))
        for island in game.islands
    )
    return game.but(ships=ships, islands=tuple(islands))


def _moved(game: Game, name: str, *, keeps_contacts: bool = False) -> Game:
    contacts = tuple(each for each in game.contacts if keeps_contacts or name not in each[0])
    return game.but(contacts=contacts, tested=_apart_from(game.tested, name))


def _apart_from(pairs: tuple[Pair, ...], *names: str) -> tuple[Pair, ...]:
    return tuple(pair for pair in pairs if set(names).isdisjoint(pair))


def _this_turn(ship: Ship, **changes: Any) -> Ship:
    return ship.but(now=ship.now.but(**changes))


def _with_secrets(game: Game, name: str, secrets: Secrets) -> Game:
    return game.but(secrets=game.secrets | {name: secrets}) if name in game.secrets else game


def _without(mapping: Mapping[Key, Value], key: Key) -> dict[Key, Value]:
    return {each: value for each, value in mapping.items() if each != key}
