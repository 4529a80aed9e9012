"""Broadsides, muskets and loading."""

from sog.language import listed, term, tr
from sog.reasons import wording_of


@wording_of("aim-forced")
def _aim_forced(ship: str, target: str, nearer: str) -> str:
    return tr(
        "{ship} cannot fire at {target}: {nearer} is nearer to that side, and aim is forced "
        "(rule 6.10).",
        ship=ship,
        target=target,
        nearer=nearer,
    )


@wording_of("line-blocked")
def _line_blocked(ship: str, target: str, blockers: tuple[str, ...]) -> str:
    return tr(
        "{ship} cannot fire at {target}: the line is blocked by {blockers} (rule 2.3).",
        ship=ship,
        target=target,
        blockers=listed(blockers),
    )


@wording_of("beyond-reach")
def _beyond_reach(ship: str, target: str, distance: float, ammo: str, reach: float) -> str:
    return tr(
        "{ship} cannot fire at {target}: she is {distance:g} mm off, and {ammo} reaches {reach:g} "
        "(rule 2.4).",
        ship=ship,
        target=target,
        distance=distance,
        ammo=term("ammo", ammo),
        reach=reach,
    )


@wording_of("in-no-arc")
def _in_no_arc(ship: str, target: str) -> str:
    return tr(
        "{ship} cannot fire at {target}: no part of her lies in an arc (rule 2.2).",
        ship=ship,
        target=target,
    )
