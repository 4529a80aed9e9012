"""A ship's log with some of its figures written over."""

from collections.abc import Sequence
from typing import TypeVar

from sog.errors import NotUnderstood
from sog.kit.kit import ShipClass
from sog.reasons import because
from sog.rules.damage import tracks
from sog.rules.model.figures import Figures, figures_on
from sog.rules.model.ship import (
    Box,
    Ship,
)
from sog.rules.model.switches import Rules

Figure = TypeVar("Figure")

_AS_GIVEN = (
    "crew_lost", "fires", "leaks", "masts", "sail_hits", "rudder", "sails", "untrained", "aback",
    "used", "aground", "anchored", "fire_bonus", "abilities", "duty", "skill",
)  # fmt: skip


def corrected(ship: Ship, figures: Figures, rules: Rules) -> Ship:
    """A printed figure is changed on her own copy of the log, in the box that she now reads."""
    _require_on_her_log(ship, figures)
    given = {name: getattr(figures, name) for name in _AS_GIVEN}
    ship = ship.but(**{name: value for name, value in given.items() if value is not None})
    printed = ship.printed.but(
        burden=figures.burden or ship.printed.burden,
        gunnery=_sized(ship.printed.gunnery, figures.hull_boxes),
        musketry=_sized(ship.printed.musketry, figures.crew_boxes),
        actions=_sized(ship.printed.actions, figures.crew_boxes),
    )
    if figures.hull_lost is not None:
        ship = ship.but(hull=_hull_losing(figures.hull_lost, ship, printed.burden, rules))
    ship = reprinted(ship, printed).but(masts_past_repair=min(ship.masts_past_repair, ship.masts))
    if figures.veer is not None:
        printed = printed.but(veer=min(10, figures.veer + ship.rudder))
    return ship.but(
        printed=printed.but(
            gunnery=_with(printed.gunnery, tracks.gunnery_box(ship, rules), figures.gunnery),
            musketry=_with(printed.musketry, tracks.crew_box(ship), figures.musketry),
            actions=_with(printed.actions, tracks.crew_box(ship), figures.actions),
        )
    )


def _require_on_her_log(ship: Ship, figures: Figures) -> None:
    hers = figures_on(ship)
    for name in Figures.__struct_fields__:
        if name not in hers and getattr(figures, name):
            if ship.is_fort:
                lacks = because("fort-lacks-figure", ship=ship.name, figure=name)
                raise NotUnderstood(lacks, "bad-value")
            raise NotUnderstood(because("ship-has-no-front", ship=ship.name), "bad-value")


def reprinted(ship: Ship, printed: ShipClass) -> Ship:
    """On another printed log. Damage past the end of a shorter track is dropped."""
    return ship.but(
        printed=printed,
        hull=ship.hull[: len(printed.gunnery)],
        crew_lost=min(ship.crew_lost, len(printed.actions)),
    )


def _hull_losing(boxes: int, ship: Ship, burden: int, rules: Rules) -> tuple[Box, ...]:
    """The boxes that she has lost keep their chits, and each further one is filled with one."""
    lost = [box for box in ship.hull if rules.box_lost == "any" or tracks.is_full(box, burden)]
    further = [(str(burden),) for _ in range(boxes - len(lost))]
    return (*lost, *further)[:boxes]


def _sized(track: Sequence[Figure], boxes: int | None) -> tuple[Figure, ...]:
    """A longer track repeats its last box."""
    return tuple(track[min(n, len(track) - 1)] for n in range(boxes or len(track)))


def _with(track: Sequence[Figure], box: int, figure: Figure | None) -> tuple[Figure, ...]:
    return tuple(track) if figure is None else (*track[:box], figure, *track[box + 1 :])
