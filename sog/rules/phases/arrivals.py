"""Rule 1.5, and the rest of a long evening: ships and players come and go, and the sea shifts."""

from collections.abc import Iterator

from sog.errors import NotUnderstood, Refusal
from sog.geometry.stops import overlaps
from sog.language import some_of
from sog.names import lookalike
from sog.record import MAX_COORDINATE
from sog.rules import positions
from sog.rules.engine.play import Objection, Play, not_fighting
from sog.rules.engine.setup import charges, ready_to_sail
from sog.rules.model import events
from sog.rules.model.game import Game
from sog.rules.model.scenario import MAX_SHIPS
from sog.rules.model.ship import Ship
from sog.rules.orders.records import Arrive, Assign, Join, Shift, Withdraw


def join(play: Play, order: Join) -> None:
    if len(play.game.ships) + len(order.entrants) > MAX_SHIPS:
        raise NotUnderstood(f"That would be over the limit of {MAX_SHIPS:,} ships.", "limit")
    for entrant in order.entrants:
        if meant := lookalike(entrant.fleet, play.game.fleets):
            reason = f"{entrant.fleet} would be a new fleet, and an enemy of {meant}."
            play.heed([Objection("new-fleet", reason)])
        loaded = charges(entrant)
        face_down = entrant.but(**dict.fromkeys(loaded, "hidden"))
        play.emit(events.Joined(face_down, waiting=entrant.arrives > play.game.turn))
        for side, charge in loaded.items():
            play.emit(events.Charged(entrant.name, side, charge))
        ship = play.ship(entrant.name)
        ready_to_sail(play.game, ship, play.game.secrets_of(ship))
    newcomers = [play.ship(entrant.name) for entrant in order.entrants]
    for name, fault in _astray(play.game, newcomers).items():
        play.heed([Objection("no-room", f"{name} would be {fault}.")])


def arrive(play: Play, order: Arrive) -> None:
    ship = play.ship(order.ship)
    if ship.state != "waiting":
        raise Refusal(f"{ship.name} has already arrived. `withdraw` takes her off.", "arrived")
    play.emit(events.Expected(ship.name, max(order.turn, play.game.turn)))
    bring_on(play, [play.ship(ship.name)])


def bring_on(play: Play, ships: list[Ship]) -> None:
    """Those of these whose turn has come."""
    due = [ship for ship in ships if ship.state == "waiting" and ship.arrives <= play.game.turn]
    here = [ship.but(state="fighting") for ship in due]
    together = play.game.but(ships=play.game.ships | {ship.name: ship for ship in here})
    faults = _astray(together, here) if due else {}
    for ship in due:
        play.emit(events.Arrived(ship.name, faults.get(ship.name)))


def _astray(game: Game, ships: list[Ship]) -> dict[str, str]:
    """What is wrong with each one's place, if anything. Models moved by hand find their own."""
    waters, touch, faults = positions.waters(game), game.kit.tolerance.touch, {}
    for ship in ships if game.rules.movement == "program" else ():
        base = positions.footprint(game, ship)
        near = waters.near(base, 0) if ship.fighting else []
        if fouled := [other.name for other in near if overlaps(base, other, touch)]:
            faults[ship.name] = f"overlapping {some_of(fouled)}"
        elif positions.off_table(game, ship, base.pose):
            faults[ship.name] = "off the table"
    return faults


def withdraw(play: Play, order: Withdraw) -> None:
    for ship in map(play.ship, order.ships):
        if not ship.in_the_game:
            raise not_fighting(ship)
        play.emit(events.Stopped(ship.name, "left", "she is withdrawn"))


def assign(play: Play, order: Assign) -> None:
    play.emit(events.Assigned(order.ships, order.player, order.captain))


def shift(play: Play, order: Shift) -> None:
    by, game = complex(order.east, order.north), play.game
    points = [complex(*corner) for island in game.islands for corner in island.outline]
    points += [ship.pose.centre for ship in game.ships.values() if ship.pose]
    if any(max(abs((at + by).real), abs((at + by).imag)) > MAX_COORDINATE for at in points):
        raise NotUnderstood(f"That would pass the limit of ±{MAX_COORDINATE:,} mm.", "limit")
    play.heed(_shift_objections(game, by))
    play.emit(events.Shifted(order.east, order.north))


def _shift_objections(game: Game, by: complex) -> Iterator[Objection]:
    """A pose that may be stale, as when the models are moved by hand, stands in nobody's way."""
    lost = [
        ship.name
        for ship in game.ships.values()
        if ship.in_the_game and ship.pose and positions.off_table(game, ship, ship.pose.nudged(by))
    ]
    if lost and game.rules.movement == "program":
        yield Objection("off-table", f"That would put {some_of(lost)} off the table (rule 5.7).")
