"""The set-up that follows a finished battle."""

from sog.kit.kit import Kit
from sog.record import Record
from sog.referee.battle import Battle
from sog.referee.campaign import sequel_to
from sog.referee.seats.queries import Draft, drafted
from sog.rules.model.game import Game
from sog.rules.model.scenario import Entrant, Mat, Scenario
from sog.rules.model.ship import Ship
from sog.rules.model.sides import Fleet


class Carry(Record):
    draft: Draft
    repair: int = 0


def carried(last: Battle, wanted: Carry, kit: Kit) -> tuple[str, ...]:
    return sequel_to(last.path, drafted(wanted.draft, kit), kit, wanted.repair).carried


def as_it_began(last: Battle) -> Scenario:
    """Its table and its ships, with any that joined later, to be changed for the next battle."""
    opening, end = last._journal.opening(), last._journal.state()
    ships = [opening.ships.get(name, ship.but(pose=None)) for name, ship in end.ships.items()]
    width, height = opening.size or (None, None)
    return Scenario(
        title=opening.title or None,
        mat=Mat(width, height, opening.wind.bearing, opening.wind.strength),
        rules=opening.rules,
        ships=tuple(_entrant(opening, ship) for ship in ships if not ship.is_fort),
        forts=tuple(_entrant(opening, ship) for ship in ships if ship.is_fort),
        islands=opening.islands,
        shoals=opening.shoals,
        fleets=_fleets(opening),
        victory=opening.victory,
        objectives=opening.objectives,
    )


def _entrant(opening: Game, ship: Ship) -> Entrant:
    entrant = Entrant(
        name=ship.name,
        fleet=ship.fleet,
        ship_class=ship.ship_class,
        player=None if ship.player == ship.fleet else ship.player,
        sails=ship.sails,
        untrained=ship.untrained,
        arrives=ship.arrives,
        points=ship.points,
        fire_bonus=ship.fire_bonus or None,
        abilities=ship.abilities or None,
        skill=ship.skill,
        duty=ship.duty or None,
        anchored=ship.anchored,
    )
    if ship.name in opening.ships:
        charges = opening.secrets_of(ship).charges
        entrant = entrant.but(**{side: charges.get(side, "empty") for side in ship.sides})
    if ship.pose is None:
        return entrant
    return entrant.but(x=ship.pose.x, y=ship.pose.y, heading=ship.pose.heading)


def _fleets(game: Game) -> tuple[Fleet, ...]:
    return tuple(
        Fleet(name, game.alliances.get(name), game.briefings.get(name, ""), game.skills.get(name))
        for name in game.fleets
        if name in game.alliances or name in game.briefings or name in game.skills
    )
