"""The set-up that follows a finished battle."""

from collections.abc import Sequence
from typing import TypeVar

from sog.kit.kit import Kit
from sog.record import Record
from sog.referee.battle import Battle
from sog.referee.campaign import sequel_to
from sog.referee.seats.queries import Draft, drafted
from sog.rules.model.game import Game
from sog.rules.model.scenario import Entrant, Mat, Scenario
from sog.rules.model.ship import Ship
from sog.rules.model.sides import Fleet

Figure = TypeVar("Figure")


class Carry(Record):
    draft: Draft
    repair: int = 0


def carried(last: Battle, wanted: Carry, kit: Kit) -> tuple[str, ...]:
    return sequel_to(last.path, drafted(wanted.draft, kit), kit, wanted.repair).carried


def as_it_began(last: Battle) -> Scenario:
    """Its table and its ships, with any that joined later, to be changed for the next battle."""
    opening, end = last._journal.opening(), last._journal.state()
    ships = [opening.ships.get(name, ship.but(pose=None)) for name, ship in end.ships.items()]
    entrants = [_with_own_log(_entrant(opening, ship), opening, end) for ship in ships]
    width, height = opening.size or (None, None)
    return Scenario(
        title=opening.title or None,
        mat=Mat(width, height, opening.wind.bearing, opening.wind.strength),
        rules=opening.rules,
        ships=tuple(each for each in entrants if not end.ships[each.name].is_fort),
        forts=tuple(each for each in entrants if end.ships[each.name].is_fort),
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


def _with_own_log(entrant: Entrant, opening: Game, end: Game) -> Entrant:
    """Where her log is not the kit's.

    Her burden, boxes and veer are kept whenever they were given. Gunnery, musketry and actions
    that were given in battle were for the box that she then read, and are not.
    """
    last = end.ships[entrant.name]
    now, usual = last.printed, end.kit.printed_for(last.name, last.ship_class)
    entrant = entrant.but(
        burden=_unless(usual.burden, now.burden),
        veer=_unless(usual.veer, now.veer),
        hull_boxes=_unless(len(usual.gunnery), len(now.gunnery)),
        crew_boxes=_unless(len(usual.actions), len(now.actions)),
    )
    if not (first := opening.ships.get(last.name)):
        return entrant
    began, usual = first.printed, opening.kit.printed_for(first.name, first.ship_class)
    return entrant.but(
        gunnery=_first_changed(usual.gunnery, began.gunnery),
        musketry=_first_changed(usual.musketry, began.musketry),
        actions=_first_changed(usual.actions, began.actions),
    )


def _unless(usual: Figure, hers: Figure) -> Figure | None:
    return None if hers == usual else hers


def _first_changed(usual: Sequence[Figure], hers: Sequence[Figure]) -> Figure | None:
    return next((own for kits, own in zip(usual, hers, strict=False) if own != kits), None)


def _fleets(game: Game) -> tuple[Fleet, ...]:
    return tuple(
        Fleet(name, game.alliances.get(name), game.briefings.get(name, ""), game.skills.get(name))
        for name in game.fleets
        if name in game.alliances or name in game.briefings or name in game.skills
    )
