"""Rule 11.4: a battle that starts from the end of another."""

from collections.abc import Collection
from typing import NamedTuple

from sog.kit.kit import Kit
from sog.names import fold
from sog.rules.damage.tracks import hull_lost
from sog.rules.engine.setup import set_out
from sog.rules.model.duty import kept_among
from sog.rules.model.game import Game
from sog.rules.model.scenario import Entrant, Scenario
from sog.rules.model.ship import Ship, State
from sog.rules.model.sides import Objective
from sog.rules.victory.objectives import ships_of


class Veteran(NamedTuple):
    """A ship that fought in the last battle, as she starts this one."""

    name: str
    hull_lost: int
    crew_lost: int
    captor: str | None


class CarriedOver(NamedTuple):
    scenario: Scenario
    veterans: tuple[Veteran, ...]
    left_out: dict[str, State]
    absent: tuple[str, ...]
    """Those that could have come, and that the scenario does not list."""
    void_objectives: tuple[int, ...]
    """By their numbers in the scenario. None of their ships is left."""


def carry_over(scenario: Scenario, kit: Kit, last: Game, repair: int) -> CarriedOver:
    fresh = set_out(scenario, kit)
    namesakes = _namesakes(fresh, last)
    veterans: dict[str, Veteran] = {}
    left_out: dict[str, State] = {}
    for name, was in namesakes.items():
        captor = _namesake(was.prize_of, fresh.fleets) if was.prize_of else None
        if was.beaten and not (was.state == "surrendered" and captor):
            left_out[name] = was.state
        else:
            printed = fresh.ships[name].printed
            hull = _still_lost(hull_lost(was, last.rules), repair, len(printed.gunnery))
            crew = _still_lost(was.crew_lost, repair, len(printed.actions))
            veterans[name] = Veteran(name, hull, crew, captor)

    afloat_still = fresh.ships.keys() - left_out

    def entered(entrants: tuple[Entrant, ...]) -> tuple[Entrant, ...]:
        present = (each for each in entrants if each.name not in left_out)
        manned = (_entered(each, veterans.get(each.name), fresh) for each in present)
        return tuple(each.but(duty=kept_among(each.duty, afloat_still)) for each in manned)

    carried = scenario.but(ships=entered(scenario.ships), forts=entered(scenario.forts))
    carried, void = _with_objectives_trimmed(carried, fresh, set_out(carried, kit))
    listed = {was.name for was in namesakes.values()}
    afloat = [name for name, was in last.ships.items() if was.state not in ("sunk", "exploded")]
    absent = tuple(name for name in afloat if name not in listed)
    return CarriedOver(carried, tuple(veterans.values()), left_out, absent, void)


def _namesakes(fresh: Game, last: Game) -> dict[str, Ship]:
    """Each ship of the last battle, by her name in the new one."""
    found = {name: last.ships[name] for name in fresh.ships if name in last.ships}
    unclaimed = [name for name in last.ships if name not in found]
    for name in fresh.ships:
        if name not in found and (old_name := _namesake(name, unclaimed)):
            found[name] = last.ships[old_name]
            unclaimed.remove(old_name)
    return {name: found[name] for name in fresh.ships if name in found}


def _namesake(name: str, names: Collection[str]) -> str | None:
    """Two files may differ in a name's capitals and accents."""
    wanted = fold(name)
    return next((each for each in names if fold(each) == wanted), None)


def _still_lost(lost: int, repair: int, boxes: int) -> int:
    return max(0, min(lost - repair, boxes - 1))


def _entered(entrant: Entrant, veteran: Veteran | None, fresh: Game) -> Entrant:
    if veteran is None:
        return entrant
    entrant = entrant.but(hull_lost=veteran.hull_lost, crew_lost=veteran.crew_lost)
    if veteran.captor is None or veteran.captor == entrant.fleet:
        return entrant
    flagship = fresh.ships_of(veteran.captor)[0]
    return entrant.but(fleet=flagship.fleet, player=flagship.player, alliance=None)


def _with_objectives_trimmed(
    scenario: Scenario, before: Game, after: Game
) -> tuple[Scenario, tuple[int, ...]]:
    trimmed = [_trimmed(objective, before, after) for objective in scenario.objectives]
    void = tuple(number for number, each in enumerate(trimmed, 1) if each is None)
    objectives = tuple(each for each in trimmed if each)
    fleets = tuple(fleet for fleet in scenario.fleets if fleet.name in after.fleets)
    return scenario.but(objectives=objectives, fleets=fleets), void


def _trimmed(objective: Objective, before: Game, after: Game) -> Objective | None:
    """Without the ships that are gone or have changed sides. None if that leaves it empty."""
    if objective.owner not in (*after.fleets, *after.sides):
        return None
    named = tuple(
        name
        for name in objective.ships
        if name in after.ships and before.friends(before.ships[name], after.ships[name])
    )
    if objective.ships and not named:
        return None
    trimmed = objective.but(ships=named)
    left = len(ships_of(after, trimmed))
    return trimmed.but(count=objective.count and min(objective.count, left)) if left else None
