"""The referee's hand: the table is the truth, and these orders write it over the program's."""

from collections.abc import Sequence
from typing import TypeVar

from sog.kit.bases import SIDES, Side
from sog.language import listed
from sog.rules import positions
from sog.rules.damage import symbols, tracks
from sog.rules.damage.resolve import Blow, captor_of, check_surrender, deal
from sog.rules.engine.play import Objection, Play
from sog.rules.gunnery.broadside import require_ammo
from sog.rules.model import events
from sog.rules.model.events import LogChange
from sog.rules.model.game import Wind, pair_of
from sog.rules.model.ship import Ship
from sog.rules.model.switches import Rules
from sog.rules.orders.records import (
    Contact,
    Correct,
    EndGame,
    Figures,
    GunFigure,
    Hit,
    Place,
    PlaceAll,
    SetWind,
)
from sog.rules.phases.movement import collide

Figure = TypeVar("Figure")
_PLAIN = (
    "crew_lost",
    "fires",
    "leaks",
    "masts",
    "sail_hits",
    "rudder",
    "sails",
    "untrained",
    "aback",
    "used",
)
_ADVANCED = ("fires", "leaks", "masts", "sail_hits", "rudder")


def place(play: Play, order: Place) -> None:
    place_all(play, PlaceAll((order,)))


def place_all(play: Play, order: PlaceAll) -> None:
    by_hand = play.game.rules.movement == "table"
    for each in order.places:
        play.emit(events.Placed(each.ship, each.pose, each.doubt, keeps_contacts=by_hand))
    _free_the_parted(play)


def hit(play: Play, order: Hit) -> None:
    deal(play, {play.fighting(order.ship).name: Blow(order.chits, "the referee")})


def contact(play: Play, order: Contact) -> None:
    pair = pair_of(order.one, order.other)
    play.emit(events.ContactDeclared(pair, order.how != "parted"))
    if order.how == "collided":
        collide(play, [pair])
    _free_the_parted(play)


def _free_the_parted(play: Play) -> None:
    """Nothing holds two ships that the referee has drawn apart."""
    for grapple in play.game.grapples:
        if not positions.meet(play.game, *map(play.ship, grapple.pair)):
            play.emit(events.Freed(grapple.pair))


def set_wind(play: Play, order: SetWind) -> None:
    wind = play.game.wind
    bearing = wind.bearing if order.wind is None else order.wind % 360
    play.emit(events.WindSet(Wind(bearing, order.strength or wind.strength), by_referee=True))


def end(play: Play, order: EndGame) -> None:
    if play.game.over:
        reason = "The game is over, and already has its result (rule 1.4)."
        play.heed([Objection("game-over", reason)])
    play.emit(events.Ended(order.winner, by_referee=True))


def correct(play: Play, order: Correct) -> None:
    ship, figures, rules = play.ship(order.ship), order.figures, play.game.rules
    if any(getattr(figures, name) for name in _ADVANCED) or figures.sails not in (None, "battle"):
        rules.require_level("advanced", "special damage or sail settings")
    after = _rewritten(ship, figures, rules)
    if figures.sails and symbols.within_her_sails(after) != after:
        reason = (
            f"{ship.name}'s torn sails allow {symbols.highest_sails(after)} at most (rule 7.2)."
        )
        play.heed([Objection("sails-barred", reason)])
    elif figures.sail_hits is not None:
        after = symbols.within_her_sails(after)
    play.emit(events.Corrected(ship.name, LogChange.between(ship, after), _in_the_open(figures)))
    for side in SIDES:
        if guns := getattr(figures, side):
            _set_guns(play, ship, side, guns)
    if figures.state == "fighting" and not ship.fighting:
        play.emit(events.Arrived(ship.name))
    elif figures.state and figures.state != ship.state:
        captor = captor_of(play.game, ship) if figures.state == "surrendered" else None
        play.emit(events.Stopped(ship.name, figures.state, "the referee says so", captor))
    elif not figures.state:
        check_surrender(play, [ship.name])


def _set_guns(play: Play, ship: Ship, side: Side, guns: GunFigure) -> None:
    if guns == "spent" or guns == "empty":
        play.emit(events.GunsSet(ship.name, side, guns))
        return
    require_ammo(play.game.rules, "double" if guns == "loading" else guns)
    play.emit(events.GunsSet(ship.name, side, "loaded"))
    play.emit(events.Charged(ship.name, side, guns))


def _in_the_open(figures: Figures) -> str:
    """The correction as both fleets may read it: it does not say what is loaded."""
    said = []
    for name in figures.__struct_fields__:
        value = getattr(figures, name)
        if name in SIDES and value not in (None, "spent", "empty"):
            value = "loaded"
        if isinstance(value, tuple):
            value = ",".join(map(str, value)) or "none"
        if value is not None:
            said.append(f"{name} to {str(value).lower()}")
    return listed(said)


def _rewritten(ship: Ship, figures: Figures, rules: Rules) -> Ship:
    """A printed figure is changed on her own copy of the log, in the box that she now reads."""
    given = {name: getattr(figures, name) for name in _PLAIN}
    ship = ship.but(**{name: value for name, value in given.items() if value is not None})
    log = ship.printed.but(
        burden=figures.burden or ship.printed.burden,
        gunnery=_sized(ship.printed.gunnery, figures.hull_boxes),
        musketry=_sized(ship.printed.musketry, figures.crew_boxes),
        actions=_sized(ship.printed.actions, figures.crew_boxes),
    )
    hull = ship.hull
    if figures.hull_lost is not None:
        hull = tuple(
            box for box in hull if rules.box_lost == "any" or tracks.is_full(box, log.burden)
        )
        hull = (*hull, *[(str(log.burden),)] * figures.hull_lost)[: figures.hull_lost]
    ship = ship.but(
        printed=log,
        hull=hull[: len(log.gunnery)],
        crew_lost=min(ship.crew_lost, len(log.actions)),
        masts_past_repair=min(ship.masts_past_repair, ship.masts),
    )
    return ship.but(
        printed=log.but(
            veer=log.veer if figures.veer is None else min(10, figures.veer + ship.rudder),
            gunnery=_with(log.gunnery, tracks.gunnery_box(ship, rules), figures.gunnery),
            musketry=_with(log.musketry, tracks.crew_box(ship), figures.musketry),
            actions=_with(log.actions, tracks.crew_box(ship), figures.actions),
        )
    )


def _sized(track: Sequence[Figure], boxes: int | None) -> tuple[Figure, ...]:
    """A longer track repeats its last box."""
    return tuple(track[min(n, len(track) - 1)] for n in range(boxes or len(track)))


def _with(track: Sequence[Figure], box: int, figure: Figure | None) -> tuple[Figure, ...]:
    return tuple(track) if figure is None else (*track[:box], figure, *track[box + 1 :])
