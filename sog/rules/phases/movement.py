"""Section 5: every ship sails her card, and those that meet collide."""

from collections.abc import Mapping, Sequence

from sog.kit.cards import Card
from sog.reasons import because
from sog.rules import positions
from sog.rules.damage.resolve import Blow, deal
from sog.rules.engine.play import Play
from sog.rules.model import events
from sog.rules.model.game import Game, Pair, pair_of
from sog.rules.model.ship import Laid, Ship
from sog.rules.sailing import cards, moves
from sog.rules.sailing.conflicts import Traffic
from sog.rules.sailing.wind import BORDERS

_FASTEST_FIRST = ("green", "orange", "red")


def card_due(game: Game, ship: Ship) -> Laid | None:
    return next(iter(game.secrets_of(ship).to_sail), None)


def resolve(play: Play, first: Sequence[str] = ()) -> None:
    game = play.game
    if game.rules.movement == "table":
        return
    sailed: dict[str, tuple[Laid, Card]] = {}
    for ship in game.fighting:
        due, standing = card_due(game, ship), moves.why_standing(game, ship)
        if due and not standing:
            sailed[ship.name] = due, _card_to_sail(play, ship, due)
        else:
            why = standing or because("stands-with-no-card")
            play.emit(events.Stood(ship.name, why, moves.leaves_her_aback(game, ship, None)))

    traffic = traffic_of(game, {name: card for name, (_, card) in sailed.items()}, first)
    for name, (due, card) in sailed.items():
        stopped_by = traffic.stops[name].stopped_by
        passed = tuple(other for other in traffic.passed_through(name) if other not in stopped_by)
        aback = moves.leaves_her_aback(game, game.ships[name], card)
        play.emit(events.Sailed(name, due, card.id, traffic.pose(name), aback, stopped_by, passed))

    met = [(name, other) for name in sailed for other in traffic.stops[name].stopped_by]
    collide(play, [pair_of(name, other) for name, other in met if other in game.ships])
    for ship in map(play.ship, sailed):
        if ship.fighting and positions.off_table(game, ship, positions.footprint(game, ship).pose):
            play.emit(events.Stopped(ship.name, "left", because("sailed-off")))


def traffic_of(game: Game, sailed: Mapping[str, Card], first: Sequence[str] = ()) -> Traffic:
    movers = [game.ships[name] for name in sailed]
    movers.sort(key=lambda ship: _precedence(game, ship, first))
    tracks = {ship.name: moves.track_of(game, ship, sailed[ship.name]) for ship in movers}
    swept = game.rules.collision_test == "swept"
    return Traffic(tracks, positions.shapes(game), game.kit.tolerance.touch, swept=swept)


def _card_to_sail(play: Play, ship: Ship, due: Laid) -> Card:
    game = play.game
    if chosen := game.secrets_of(ship).tack:
        return game.card(ship, chosen)
    if ship.masts and moves.attitude_of(game, ship) == "aback":
        reds = {card.id: card for card in game.deck(ship).cards("red")}
        why = because("aback-with-broken-mast")
        return reds[play.pick("red cards", dict.fromkeys(reds, 1), ship.name, why)]
    return moves.card_sailed(game, ship, cards.revealed(game, ship, due))


def _precedence(game: Game, ship: Ship, first: Sequence[str]) -> tuple[int, int, int]:
    """The referee's order, then the greater burden, then the better attitude."""
    named = first.index(ship.name) if ship.name in first else len(first)
    border = BORDERS[moves.attitude_of(game, ship)]
    return named, -ship.printed.burden, _FASTEST_FIRST.index(border)


def collide(play: Play, pairs: Sequence[Pair]) -> None:
    """Rule 5.6. A pair collides once a turn."""
    rules = play.game.rules
    struck: dict[str, list[Ship]] = {}
    for pair in pairs:
        one, other = map(play.ship, pair)
        if other.name in one.now.collided:
            continue
        play.emit(events.Collided(pair))
        victims = {"friends": one.fleet == other.fleet, "all": True, "none": False}
        hurts = one.fighting and other.fighting and victims[rules.collision_victims]
        if hurts and rules.at_least("standard"):
            struck.setdefault(one.name, []).append(other)
            struck.setdefault(other.name, []).append(one)
    blows = {}
    for name in [name for name in play.game.ships if name in struck]:
        others = struck[name]
        cause = because("collision-with", ships=tuple(other.name for other in others))
        if rules.collision_damage == "burden":
            chits = [
                c for other in others for c in play.draw("B", other.printed.burden, name, cause)
            ]
        else:
            chits = list(play.draw("E", len(others), name, cause))
        blows[name] = Blow(chits, cause)
    deal(play, blows)
