"""From typed words to the orders by which ships and players come and go."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from sog.errors import NotUnderstood, within
from sog.files.scenarios import FLEET_LISTS, checked, locate, read_unchecked
from sog.files.typed import numbers
from sog.files.typed.poses import looks_like_pose, read_pose
from sog.names import clean_name, fold, pick
from sog.referee.orders.reading import fleet_named
from sog.referee.typed_ships import ship_named
from sog.rules.model.game import Game
from sog.rules.model.scenario import MAX_TURN, Entrant
from sog.rules.model.ship import Ship
from sog.rules.orders import records

_HOW_TO_JOIN = "Write `join NAME CLASS@POSE --fleet FLEET`, or `join FILE`."


def joining(
    name: str | Path,
    ship: str | None,
    *,
    fleet: str | None,
    player: str | None,
    arrives: int | str | None,
    caution: Callable[[str], None] = lambda text: None,
) -> Callable[[Game], records.Join]:
    def form(game: Game) -> records.Join:
        if ship is None and (not fleet or Path(name).suffix.lower() in (*FLEET_LISTS, ".toml")):
            entrants = _listed(game, locate(name), fleet, caution)
        elif fleet:
            entrants = [_newly_named(game, _typed(game, str(name), ship or "", fleet))]
        else:
            raise NotUnderstood(f"Say whose she is. {_HOW_TO_JOIN}", "usage")
        # Once planning is over she has no card and no actions, so she waits for the next turn.
        soonest = game.turn + (game.phase != "planning")
        return records.Join(
            tuple(
                her.but(
                    fleet=_spelled(fleet or her.fleet, game.fleets),
                    player=_player(game, player or her.player),
                    arrives=max(her.arrives, soonest) if arrives is None else _turn(arrives),
                )
                for her in entrants
            )
        )

    return form


def _typed(game: Game, name: str, ship: str, fleet: str) -> Entrant:
    kind, _, typed = (
        ("", "", ship) if looks_like_pose(ship) and "@" not in ship else ship.partition("@")
    )
    ship_class = pick(kind or game.kit.default_class, game.kit.classes, "class", starts=True)
    entrant = Entrant(clean_name(name), fleet, ship_class)
    if not typed:
        return entrant
    pose, _ = read_pose(typed, game.kit.bases[game.kit.classes[ship_class].base])
    return entrant.but(x=pose.x, y=pose.y, heading=pose.heading)


def _listed(
    game: Game, path: Path, fleet: str | None, caution: Callable[[str], None]
) -> list[Entrant]:
    """Only a file's ships are taken: the table, the rules and the kit are the game's."""
    scenario, places, cautions = read_unchecked(path, fleet)
    if not (entrants := checked(scenario, game.kit, str(path), places).ships):
        raise NotUnderstood(f"{path}: it lists no ships. {_HOW_TO_JOIN}", "bad-file")
    for n, entrant in enumerate(entrants):
        try:
            _newly_named(game, entrant)
        except NotUnderstood as fault:
            raise within(f"{path}, {places[n] if places else f'ship {n + 1}'}", fault) from None
    for text in cautions:
        caution(text)
    return list(entrants)


def _newly_named(game: Game, entrant: Entrant) -> Entrant:
    taken = [*game.ships, *(island.name or "" for island in game.islands)]
    if entrant.name.casefold() in map(str.casefold, taken):
        message = f"There is already a {entrant.name} in this game. Give her another name."
        raise NotUnderstood(message, "duplicate-name")
    return entrant


def _spelled(typed: str, known: Iterable[str]) -> str:
    """As the game already spells it, if it does."""
    return next((name for name in known if fold(name) == fold(typed)), None) or clean_name(typed)


def _player(game: Game, typed: str | None) -> str | None:
    return None if typed is None else _spelled(typed, {s.player: 0 for s in game.ships.values()})


def _turn(typed: int | str) -> int:
    return numbers.whole(str(typed), 1, MAX_TURN, "A turn")


def arrive(game: Game, ship: str, turn: int | str) -> records.Arrive:
    return records.Arrive(ship_named(game, ship).name, _turn(turn))


def withdraw(game: Game, ships: Sequence[str], fleet: str | None) -> records.Withdraw:
    return records.Withdraw(_named(game, ships, fleet))


def assign(
    game: Game, ships: Sequence[str], fleet: str | None, player: str | None, captain: bool | None
) -> records.Assign:
    if player is None and captain is None:
        raise NotUnderstood("Say to whom: --player NAME, --captain or --no-captain.", "usage")
    return records.Assign(_named(game, ships, fleet), _player(game, player), bool(captain))


def shift(east: float | str, north: float | str) -> records.Shift:
    order = records.Shift(numbers.length(str(east)), numbers.length(str(north)))
    if not (order.east or order.north):
        raise NotUnderstood("Say how far, as in --east 30cm or --north -200.", "usage")
    return order


def chosen(game: Game, ships: Sequence[str], fleet: str | None) -> list[Ship]:
    """Those named, and those of the fleet that are fighting or to come."""
    found = [ship_named(game, typed) for typed in ships]
    if fleet is not None:
        found += [ship for ship in game.ships_of(fleet_named(game, fleet)) if ship.in_the_game]
    return found


def _named(game: Game, ships: Sequence[str], fleet: str | None) -> tuple[str, ...]:
    if not (found := chosen(game, ships, fleet)):
        raise NotUnderstood("Name some ships, or with --fleet a fleet that has some.", "usage")
    return tuple(dict.fromkeys(ship.name for ship in found))
