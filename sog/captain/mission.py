"""What a ship is about: her own duty, or else her part in her fleet's objectives."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, get_args

from shapely import Polygon

from sog.geometry.pose import Point
from sog.rules.model.duty import Duty, DutyKind, duty_from
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship
from sog.rules.model.sides import Edge, Objective
from sog.rules.victory import objectives


class Mission(NamedTuple):
    kind: DutyKind = "engage"
    ships: tuple[str, ...] = ()
    """Those that she attacks or escorts."""
    edge: Edge | None = None
    """None if she has no edge to escape by, and only runs from the enemy."""
    water: Polygon | None = None
    """None if she holds the place where she is."""


def mission_of(game: Game, ship: Ship) -> Mission:
    side = game.alliance_of(ship.fleet)
    aims = [
        objective
        for number, objective in enumerate(game.objectives, 1)
        if objectives.side_of(game, objective) == side and not objectives.is_met(game, number)
    ]
    aims.sort(key=lambda aim: (not aim.wins, -aim.points))
    duty = duty_from(ship.duty)
    return (duty and _as_told(game, ship, duty, aims)) or _as_needed(game, ship, aims)


def is_her_quarry(game: Game, ship: Ship, target: Ship) -> bool:
    mission = mission_of(game, ship)
    return mission.kind == "attack" and target.name in mission.ships


def is_running(game: Game, ship: Ship) -> bool:
    return not ship.is_fort and mission_of(game, ship).kind == "escape"


def off_edge(game: Game, at: Point, edge: Edge) -> Point:
    """The shortest way from here to that edge."""
    width, height = game.size or (0, 0)
    ways = {
        "north": 1j * (height - at.imag),
        "east": complex(width - at.real),
        "south": -1j * at.imag,
        "west": complex(-at.real),
    }
    return ways[edge]


def _as_told(game: Game, ship: Ship, duty: Duty, aims: Sequence[Objective]) -> Mission | None:
    """None if the ship that it names is out of the fight, or has changed sides."""
    if duty.kind == "engage":
        return Mission()
    if duty.kind == "escape":
        return Mission("escape", edge=_way_out(game, ship))
    if duty.kind == "hold":
        outlines = (aim.outline for aim in aims if aim.kind == "hold")
        return Mission("hold", water=next(map(Polygon, outlines), None))
    other = game.ships.get(duty.ship)
    if other and other.fighting and game.friends(ship, other) == (duty.kind == "escort"):
        return Mission(duty.kind, (other.name,))
    return None


def _as_needed(game: Game, ship: Ship, aims: Sequence[Objective]) -> Mission:
    """Her own part comes first; then the weightiest aim that she can help with."""
    parts = [(aim, _in_the_fight(_meant_by(game, aim))) for aim in aims]
    for aim, names in parts:
        if ship.name in names and aim.kind == "escape":
            return Mission("escape", edge=aim.edge)
        if ship.name in names and aim.kind == "hold":
            return Mission("hold", water=Polygon(aim.outline))
    for aim, names in parts:
        if names and aim.kind == "escape":
            return Mission("escort", names)
        if aim.kind == "beat" and not aim.ships:
            return Mission()
        if names and aim.kind == "beat":
            return Mission("attack", names)
        if ship.name in names and aim.kind == "keep" and aim.ships and ship.anchored:
            return Mission("hold")
    return Mission()


def _meant_by(game: Game, aim: Objective) -> list[Ship]:
    """Where any few may escape, the weakest run and the rest stay to screen them."""
    ships = objectives.ships_of(game, aim)
    if aim.kind != "escape" or aim.ships or not aim.count:
        return ships
    able = [ship for ship in ships if ship.in_the_game or ship.state == "escaped"]
    heaviest = max(sorted(map(full_broadside, able))[: aim.count], default=0)
    return [ship for ship in able if full_broadside(ship) <= heaviest]


def full_broadside(ship: Ship) -> int:
    return max(ship.printed.gunnery[0])


def _in_the_fight(ships: Iterable[Ship]) -> tuple[str, ...]:
    return tuple(ship.name for ship in ships if ship.fighting)


def _way_out(game: Game, ship: Ship) -> Edge | None:
    """The nearest edge that an objective gives her; failing that, the nearest of all."""
    if game.size is None or game.rules.edges == "open" or ship.pose is None:
        return None
    at = ship.pose.centre
    edges: Sequence[Edge] = objectives.ways_out(game, ship) or get_args(Edge)
    return min(edges, key=lambda edge: abs(off_edge(game, at, edge)))
