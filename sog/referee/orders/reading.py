"""From the words that a referee types to the orders that the rules take."""

from collections.abc import Mapping, Sequence

from sog.errors import NotUnderstood
from sog.files.decoding.records import build
from sog.files.typed import game_words, numbers
from sog.geometry.pose import Doubt, Pose
from sog.kit.bases import SIDES
from sog.kit.chits import MAX_DRAW, chit
from sog.kit.kit import MAX_RATING
from sog.names import fold, pick
from sog.referee.typed_ships import posed, ship_named
from sog.rules.model.game import PHASES, Game
from sog.rules.model.scenario import AMMO
from sog.rules.model.ship import Charge
from sog.rules.orders import records
from sog.rules.sailing.cards import colour_to_plan

Words = str | Sequence[str]
_CHARGES: tuple[Charge, ...] = (*AMMO, "hidden")


def plan(game: Game, ship: str, cards: Sequence[str | int], do: Words) -> records.Plan:
    her = ship_named(game, ship)
    laid = tuple(game_words.read_card(card, colour_to_plan(her)) for card in cards)
    return records.Plan(her.name, laid, tuple(map(game_words.read_action, game_words.words_in(do))))


def board(game: Game, ship: str, target: str) -> records.Board:
    return records.Board(*two(game, ship, target))


def tack(game: Game, ship: str, card: str | int) -> records.Tack:
    return records.Tack(ship_named(game, ship).name, game_words.read_card(card, "red"))


def fire(
    game: Game,
    ship: str,
    target: str,
    *,
    arc: str | None,
    rake: bool,
    ammo: str | None,
    high: bool,
    called: str | None,
    chits: int | str | None,
) -> records.Fire:
    if arc and called:
        raise NotUnderstood("--as already names the arc: leave out --arc.", "usage")
    return records.Fire(
        *two(game, ship, target),
        *(game_words.read_arc(arc) if arc else (None, None)),
        rake=rake,
        ammo=None if ammo is None else pick(ammo, AMMO, "ammunition", starts=True),
        high=high,
        called=None if called is None else game_words.read_called(called),
        gunnery=_rating(chits),
    )


def muskets(game: Game, ship: str, target: str, chits: int | str | None) -> records.Muskets:
    return records.Muskets(*two(game, ship, target), _rating(chits))


def load(game: Game, ship: str, side: str, ammo: str) -> records.Load:
    charge = pick(ammo, _CHARGES, "ammunition", starts=True)
    return records.Load(ship_named(game, ship).name, pick(side, SIDES, "side", starts=True), charge)


def next_phase(game: Game, to: str | None, first: Words) -> records.Next:
    names = first.split(",") if isinstance(first, str) else first
    return records.Next(
        None if to is None else pick(to, PHASES, "phase", starts=True),
        tuple(ship_named(game, name).name for name in names if name.strip()),
    )


def place(game: Game, ship: str, pose: str, origin: str | None) -> records.Place:
    if origin is None and pose.strip().lower().startswith("tape"):
        raise NotUnderstood("Name the ship that the tape was read from, with --from.", "bad-pose")
    her = posed(game, ship_named(game, ship), pose, ship_named(game, origin) if origin else None)
    assert her.pose is not None
    return records.Place(her.name, her.pose, her.doubt)


def place_all(game: Game, found: Mapping[str, tuple[Pose, Doubt | None]]) -> records.PlaceAll:
    names = (pick(name, game.ships, "ship") for name in found)
    places = zip(names, found.values(), strict=True)
    return records.PlaceAll(tuple(records.Place(name, *where) for name, where in places))


def hit(game: Game, ship: str, chits: Words) -> records.Hit:
    faces = tuple(str(chit(face)) for face in game_words.read_drawn(chits))
    if not 0 < len(faces) <= MAX_DRAW:
        raise NotUnderstood(f"Give 1 to {MAX_DRAW} chits, as in 3,0,crew,4+leak.", "limit")
    return records.Hit(ship_named(game, ship).name, faces)


def contact(game: Game, one: str, other: str, collided: bool, parted: bool) -> records.Contact:
    if collided and parted:
        raise NotUnderstood("Give --collided or --parted, not both.", "usage")
    names = two(game, one, other)
    return records.Contact(*names, "collided" if collided else "parted" if parted else "touching")


def correction(game: Game, ship: str | None, figures: Mapping[str, object]) -> records.Order:
    if not figures:
        raise NotUnderstood("Say what to set, as in `set wind=NE` or `set SHIP fires=0`.", "usage")
    if ship is None:
        for name in figures:
            pick(name, ("wind", "strength"), "setting")
        return build(records.SetWind, dict(figures), "set")
    her = ship_named(game, ship)
    values = {
        name: game_words.read_gunnery(value)
        if fold(name) == "gunnery" and isinstance(value, str)
        else value
        for name, value in figures.items()
    }
    return records.Correct(her.name, build(records.Figures, values, f"set {her.name}"))


def end(game: Game, winner: str | None) -> records.EndGame:
    return records.EndGame(None if winner is None else fleet_named(game, winner))


def fleet_named(game: Game, typed: str) -> str:
    return pick(typed, game.fleets, "fleet", starts=True)


def two(game: Game, one: str, other: str) -> tuple[str, str]:
    names = ship_named(game, one).name, ship_named(game, other).name
    if names[0] == names[1]:
        raise NotUnderstood(f"{names[0]} is named twice. Name two different ships.")
    return names


def _rating(typed: int | str | None) -> int | None:
    return None if typed is None else numbers.whole(str(typed), 0, MAX_RATING, "--chits")
