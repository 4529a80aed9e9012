"""Rules 4.4 and 4.5: boarding an enemy in contact, and being held by her afterwards."""

from collections.abc import Iterator, Sequence

from sog.language import listed
from sog.rules import positions
from sog.rules.damage.resolve import Blow, deal
from sog.rules.engine.play import Objection, Play
from sog.rules.gunnery.batteries import action_missing, friendly_fire
from sog.rules.model import events
from sog.rules.model.game import Game, pair_of
from sog.rules.model.ship import Ship
from sog.rules.orders.records import Board


def within_reach(game: Game, ship: Ship) -> list[str]:
    """The enemies that she may board this turn."""
    if action_missing(game, ship, "board") or not game.rules.has("boarding"):
        return []
    return [other.name for other in positions.alongside(game, ship) if other.fleet != ship.fleet]


def must_name(ship: Ship, enemies: Sequence[str]) -> bool:
    return not ship.now.boards and len(enemies) > 1


def board(play: Play, order: Board) -> None:
    play.game.rules.require("boarding")
    ship, target = play.fighting(order.ship), play.fighting(order.target)
    play.heed_phase("actions", "Boarding")
    play.heed(_objections(play.game, ship, target))
    play.emit(events.BoardingNamed(ship.name, target.name))
    if play.game.phase != "actions":
        _fight(play, ship, target)


def _objections(game: Game, ship: Ship, target: Ship) -> Iterator[Objection]:
    yield from friendly_fire(ship, target)
    yield from action_missing(game, ship, "board")
    if target not in positions.alongside(game, ship):
        reason = f"{ship.name} and {target.name} are not in contact (rule 4.4)."
        yield Objection("no-contact", f"{reason} If they are, say so with `contact`.")


def resolve(play: Play) -> None:
    """The end of the actions phase: every boarding, then a draw for each pair that lay quiet."""
    ships = play.game.ships.values()
    fought = {pair_of(ship.name, enemy) for ship in ships for enemy in ship.now.boarded}
    for name, enemy in _targets(play).items():
        ship = play.ship(name)
        if enemy and pair_of(name, enemy) in fought:
            continue
        if enemy and ship.fighting and play.ship(enemy).fighting:
            fought.add(pair_of(name, enemy))
            _fight(play, ship, play.ship(enemy))
        elif ship.fighting:
            play.emit(events.ActionLapsed(name, "board"))
    quiet = [h.pair for h in play.game.grapples if h.by == "boarding" and h.pair not in fought]
    for one, other in play.game.in_order(quiet):
        if play.draws_zero(one, f"parting from {other}"):
            play.emit(events.Freed((one, other)))


def _targets(play: Play) -> dict[str, str | None]:
    targets = {}
    for ship in filter(_is_boarding, play.game.fighting):
        enemies = within_reach(play.game, ship)
        if must_name(ship, enemies):
            reason = (
                f"{ship.name} could board {listed(enemies, 'or')}: name one with `board` "
                "(rule 4.4). Forced, she boards the first."
            )
            play.heed([Objection("target-needed", reason)])
        targets[ship.name] = ship.now.boards or next(iter(enemies), None)
    return targets


def _is_boarding(ship: Ship) -> bool:
    return "board" in ship.now.actions or ship.now.boards is not None


def _fight(play: Play, boarder: Ship, defender: Ship) -> None:
    """It stops as soon as either surrenders."""
    play.emit(events.Boarded(boarder.name, defender.name, _is_boarding(defender)))
    for dealers in _exchanges(boarder, defender):
        foes = {(defender if ship is boarder else boarder).name: ship for ship in dealers}
        blows = {}
        for name in filter(foes.__contains__, play.game.ships):
            cause = f"{foes[name].name}'s boarders"
            blows[name] = Blow(play.draw("E", 1, name, cause), cause, foes[name].fleet)
        deal(play, blows)
        if not (play.ship(boarder.name).fighting and play.ship(defender.name).fighting):
            return
    play.emit(events.Held(pair_of(boarder.name, defender.name), "boarding"))


def _exchanges(boarder: Ship, defender: Ship) -> Iterator[list[Ship]]:
    """Who deals a chit at each step: in pairs if both planned it, else a surprise and in turns."""
    expected = _is_boarding(defender)
    if not expected:
        yield [boarder]
    for dealt in range(max(boarder.printed.burden, defender.printed.burden)):
        dealers = [ship for ship in (boarder, defender) if dealt < ship.printed.burden]
        yield from [dealers] if expected else ([ship] for ship in dealers)
