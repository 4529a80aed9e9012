"""Section 5: every ship sails her card, and those that meet collide."""

from collections.abc import Iterator, Mapping, Sequence

from sog.errors import Refusal
from sog.kit.cards import STRAIGHT, Card
from sog.language import listed
from sog.reasons import worded
from sog.rules import positions
from sog.rules.damage.resolve import Blow, deal
from sog.rules.engine.play import Objection, Play
from sog.rules.model import events
from sog.rules.model.game import Game, Pair, pair_of
from sog.rules.model.ship import Laid, Ship
from sog.rules.orders.records import Tack
from sog.rules.sailing import cards, moves
from sog.rules.sailing.conflicts import Traffic
from sog.rules.sailing.wind import BORDERS

_FASTEST_FIRST = ("green", "orange", "red")


def card_due(game: Game, ship: Ship) -> Laid | None:
    return next(iter(game.secrets_of(ship).to_sail), None)


def revealed(due: Laid) -> Card:
    """Rule 3.5: an illegal card is replaced by a straight one."""
    return Card(due.card.colour, STRAIGHT) if due.illegal else due.card


def tacks(game: Game, ship: Ship) -> list[Card]:
    """The red cards that she may choose from, the default first."""
    due = card_due(game, ship)
    if not due or ship.masts or moves.why_standing(game, ship):
        return []
    aback = moves.attitude_of(game, ship) == "aback"
    return cards.red_cards_fitting(game, ship, revealed(due)) if aback else []


def tack(play: Play, order: Tack) -> None:
    game, ship = play.game, play.fighting(order.ship)
    if game.rules.movement == "table":
        raise Refusal("The models are moved by hand: sail her red card at the table.", "no-cards")
    play.heed_phase("movement", "Choosing a red card")
    cards.require_in_deck(game, ship, order.card)
    play.heed(_tack_objections(game, ship, order.card), secret_of=ship)
    play.emit(events.TackChosen(ship.name, order.card))


def _tack_objections(game: Game, ship: Ship, card: Card) -> Iterator[Objection]:
    fitting = tacks(game, ship)
    if card in fitting:
        return
    if (lying := moves.attitude_of(game, ship)) != "aback":
        yield Objection("not-aback", f"{ship.name} is {lying}, not taken aback (rule 5.3).")
    elif fitting:
        yield Objection("veer", f"{ship.name}'s card fits {listed(fitting, 'or')} (rule 5.3).")
    elif ship.masts:
        yield Objection("broken-mast", "With a broken mast the red card is drawn (rule 5.3).")
    else:
        yield Objection("standing", f"{ship.name} does not move this turn (rule 5.1).")


def resolve(play: Play, first: Sequence[str] = ()) -> None:
    game = play.game
    if game.rules.movement == "table":
        return
    sailed: dict[str, tuple[Laid, Card]] = {}
    for ship in game.fighting:
        due, standing = card_due(game, ship), moves.why_standing(game, ship)
        if standing or not due:
            play.emit(events.Stood(ship.name, worded(standing or "with no card laid")))
        else:
            sailed[ship.name] = due, _card_to_sail(play, ship, due)

    traffic = traffic_of(game, {name: card for name, (_, card) in sailed.items()}, first)
    for name, (due, card) in sailed.items():
        stopped_by = traffic.stops[name].stopped_by
        passed = tuple(other for other in traffic.passed_through(name) if other not in stopped_by)
        play.emit(events.Sailed(name, due, card, traffic.pose(name), stopped_by, passed))

    met = [(name, other) for name in sailed for other in traffic.stops[name].stopped_by]
    collide(play, [pair_of(name, other) for name, other in met if other in game.ships])
    for ship in map(play.ship, sailed):
        if ship.fighting and positions.off_table(game, ship, positions.footprint(game, ship).pose):
            play.emit(events.Stopped(ship.name, "left", "she sailed off the table"))


def traffic_of(game: Game, sailed: Mapping[str, Card], first: Sequence[str] = ()) -> Traffic:
    movers = sorted(map(game.ships.__getitem__, sailed), key=lambda s: _precedence(game, s, first))
    tracks = {ship.name: moves.track_of(game, ship, sailed[ship.name]) for ship in movers}
    swept = game.rules.collision_test == "swept"
    return Traffic(tracks, positions.shapes(game), game.kit.tolerance.touch, swept=swept)


def _card_to_sail(play: Play, ship: Ship, due: Laid) -> Card:
    game = play.game
    if chosen := game.secrets_of(ship).tack:
        return chosen
    if ship.masts and moves.attitude_of(game, ship) == "aback":
        reds = {str(card): card for card in game.deck(ship).cards("red")}
        why = "taken aback with a broken mast"
        return reds[play.pick("red cards", dict.fromkeys(reds, 1), ship.name, why)]
    return moves.card_sailed(game, ship, revealed(due))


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
    for name in filter(struck.__contains__, play.game.ships):
        others = struck[name]
        cause = f"the collision with {listed(other.name for other in others)}"
        if rules.collision_damage == "burden":
            chits = [
                c for other in others for c in play.draw("B", other.printed.burden, name, cause)
            ]
        else:
            chits = list(play.draw("E", len(others), name, cause))
        blows[name] = Blow(chits, cause)
    deal(play, blows)
