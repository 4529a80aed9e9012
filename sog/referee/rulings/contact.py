"""Are those bases clear, touching or overlapping?"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from sog.analysis.close_calls import closeness
from sog.columns import columns
from sog.errors import counted
from sog.geometry.contact import Contact, ContactState, contact, gap_line
from sog.geometry.pose import bearing_of
from sog.geometry.shapes import Footprint, Shape, footprints_of
from sog.referee.rulings import numbers_used
from sog.referee.rulings.answers import ContactRuling, ContactsRuling, ListedContact, Ruled, Ruling
from sog.rules import positions
from sog.rules.model.game import Game
from sog.wording.phrases import figure, mm, nudge_text
from sog.wording.shots import stale_poses

if TYPE_CHECKING:
    from sog.picture.scene import Scene

Meeting = tuple[Footprint, Shape, Contact]


def rule_on_contact(game: Game, one: Footprint, other: Shape) -> Ruled[ContactRuling]:
    touch = game.kit.tolerance.touch
    found = contact(one, other, touch)
    bases = footprints_of((other, one))
    ships = [game.ships[base.name] for base in bases]

    def state_with(moved: Footprint) -> ContactState:
        return contact(moved, other if moved.name == one.name else one, touch).state

    start, end = gap_line(one, other)
    bearing = bearing_of(end - start) if found.gap > 0.01 else one.pose.heading
    doubts = {ship.name: positions.doubt(game, ship) for ship in ships}
    margin, nudged = closeness(state_with, bases, doubts, bearing)
    cautions = stale_poses(game, ships)
    close = None
    if nudged:
        before = next(base for base in bases if base.name == nudged.ship.name)
        close = f"Close call: if {nudge_text(before, nudged.ship)}, they would be {nudged.answer}."
        cautions = (close, *cautions)
    ruling = ContactRuling(
        **asdict(_listed((one, other, found))),
        summary=f"{one.name} and {other.name} {state_text(found)}.",
        evidence=(f"a gap or an overlap of up to {touch:g} mm is touching (rule 2.8)",),
        close_call_note=close,
        cautions=cautions,
        estimated=game.kit.estimated(*numbers_used.bases(ships)),
        close_call=nudged is not None,
        margin_mm=None if margin is None else figure(margin, 1),
        otherwise=nudged.answer if nudged else None,
    )
    return Ruled(ruling, lambda: _scene(game, [(one, other, found)], ruling))


def meetings(game: Game) -> list[Meeting]:
    """Every two shapes in contact, once each."""
    waters, touch = positions.waters(game), game.kit.tolerance.touch
    done, found = set(), []
    for base in positions.footprints(game):
        done.add(base.name)
        near = (other for other in waters.near(base, touch) if other.name not in done)
        found += [(base, other, contact(base, other, touch)) for other in near]
    return [meeting for meeting in found if meeting[2].state != "clear"]


def rule_on_contacts(game: Game) -> Ruled[ContactsRuling]:
    found = meetings(game)
    ships = [game.ships[base.name] for base in positions.footprints(game)]
    count = counted(len(found), "pair is", "pairs are") if found else "No bases are"
    ruling = ContactsRuling(
        contacts=tuple(map(_listed, found)),
        summary=f"{count} in contact.",
        evidence=columns((f"{a.name} and {b.name}", state_text(met)) for a, b, met in found),
        cautions=stale_poses(game, ships),
        estimated=game.kit.estimated(*numbers_used.bases(ships)),
    )
    return Ruled(ruling, lambda: _scene(game, found, ruling))


def _listed(meeting: Meeting) -> ListedContact:
    one, other, (state, gap, depth) = meeting
    return ListedContact((one.name, other.name), state, figure(gap), figure(depth))


def state_text(found: Contact) -> str:
    if found.state == "overlapping":
        return f"overlap by {mm(found.depth)}"
    return "are touching" if found.state == "touching" else f"are clear, {mm(found.gap)} apart"


def _scene(game: Game, found: Sequence[Meeting], ruling: Ruling) -> "Scene":
    from sog.picture.charts import chart
    from sog.picture.manoeuvres import contacts_sketch

    return chart(game, contacts_sketch(found), ruling.summary, ruling.notes)
