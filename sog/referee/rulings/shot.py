"""Can she fire, from which arcs, at what range, and for which chits?"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from sog.analysis.close_calls import closeness, widest_slip
from sog.columns import columns
from sog.errors import counted
from sog.geometry.contact import gap
from sog.geometry.pose import bearing_of
from sog.geometry.screens import within_slip
from sog.geometry.shapes import Footprint, Shape, footprints_of
from sog.geometry.sight import Line
from sog.referee.rulings import numbers_used
from sog.referee.rulings.answers import (
    ArcRuling,
    Best,
    Ends,
    ListedShot,
    Musketry,
    RakeLine,
    Ruled,
    ShotRuling,
    ShotsRuling,
)
from sog.rules import positions
from sog.rules.gunnery.broadside import in_musket_range
from sog.rules.gunnery.shots import Aim, Shot, View
from sog.rules.model.game import Game
from sog.rules.model.scenario import Ammo
from sog.rules.model.ship import Ship
from sog.wording.phrases import chits_text, figure, mm
from sog.wording.shots import arc_rows, close_call_text, stale_poses, verdict_text

if TYPE_CHECKING:
    from sog.picture.scene import Scene


def rule_on_shot(aim: Aim, ship: Ship, *, own_gunnery: bool = True) -> Ruled[ShotRuling]:
    game = aim.game
    firer, target = positions.footprint(game, aim.ship), positions.footprint(game, ship)
    doubts = {
        base.name: positions.doubt(game, game.ships[base.name])
        for base in positions.footprints(game)
    }
    slip = widest_slip(positions.footprints(game), doubts) + game.kit.tolerance.touch
    others = within_slip(firer, target, positions.blockers(game), slip)
    if game.rules.has("forced_aim"):
        near = positions.waters(game).near(
            firer, gap(firer, target) + 2 * target.radius + firer.radius
        )
        others = [shape for shape in dict.fromkeys((*others, *near)) if shape.name != target.name]

    def views_with(moved: Footprint) -> list[View]:
        now = [moved if shape.name == moved.name else shape for shape in others]
        one, other = (moved if moved.name == base.name else base for base in (firer, target))
        return aim.views(one, other, now)

    views = views_with(firer)
    best = aim.best(views)
    lines = [view.sight.line for view in views if view.sight.line]
    course = min(lines, key=lambda line: line.length, default=Line(firer.centre, target.centre))
    movable = [target, firer, *footprints_of(others)]
    margin, nudged = closeness(
        lambda moved: aim.best(views_with(moved)),
        movable,
        doubts,
        bearing_of(course.end - course.start),
    )
    cautions = stale_poses(game, (aim.ship, ship))
    close_call = None
    if nudged:
        before = next(base for base in movable if base.name == nudged.ship.name)
        change = (views, best), (views_with(nudged.ship), nudged.answer)
        close_call = close_call_text(aim, *change, before, nudged.ship)
        cautions = (close_call, *cautions)

    found = _listed(aim, firer, target, views, best)
    muskets = [
        ("muskets", f"in range, {mm(found.musketry.gap_mm)} apart")
    ] * found.musketry.in_range
    rows = (*arc_rows(aim, views, best), *muskets)
    ruling = ShotRuling(
        **asdict(found),
        summary=verdict_text(aim, ship.name, views, best),
        rows=rows,
        evidence=columns(rows, gap=4),
        close_call_note=close_call,
        cautions=cautions,
        estimated=_estimated(aim, views, movable, own_gunnery, found.musketry.in_range),
        close_call=nudged is not None,
        margin_mm=None if margin is None else figure(margin, 1),
        otherwise=_best(nudged.answer) if nudged else None,
    )

    def scene() -> "Scene":
        from sog.picture.broadsides import shot_sketch
        from sog.picture.charts import chart

        return chart(game, shot_sketch(aim, target, views, best), ruling.summary, ruling.notes)

    return Ruled(ruling, scene)


def rule_on_shots(game: Game, aims: Sequence[Aim], ammo: Ammo) -> Ruled[ShotsRuling]:
    waters, shots, rows, lines = positions.waters(game), [], [], []
    for aim in aims:
        firer = positions.footprint(game, aim.ship)
        for target, views in aim.survey(waters):
            if best := aim.best(views):
                line = aim.line_of(best, views)
                shots.append(_listed(aim, firer, target, views, best))
                lines.append((firer.name, target.name, line))
                rake = f"{best.rake} rake" if best.rake else ""
                arc, chits = f"{best.side} {best.arc}", chits_text(best.chits)
                rows.append((firer.name, "at", target.name, arc, mm(line.length), chits, rake))
    firers = [aim.ship for aim in aims]
    one = aims[0].ship.name if len(aims) == 1 else None
    count = counted(len(shots), "clear shot") if shots else "no clear shot"
    ruling = ShotsRuling(
        shots=tuple(shots),
        summary=f"{one} has {count} with {ammo}." if one else f"With {ammo}: {count}.",
        rows=tuple(rows),
        evidence=columns(rows),
        cautions=stale_poses(game, firers),
        estimated=game.kit.estimated(
            numbers_used.ruler(game, ammo),
            *numbers_used.bases(firers, "arcs"),
            *numbers_used.bases(game.ships[base.name] for base in positions.footprints(game)),
            *numbers_used.logs(firers, "gunnery"),
        ),
    )

    def scene() -> "Scene":
        from sog.picture.broadsides import shots_sketch
        from sog.picture.charts import chart, liveries

        fleets = liveries(game)
        sketch = shots_sketch(lines, {aim.ship.name: fleets[aim.ship.fleet].text for aim in aims})
        if one:
            named = [game.ships[name] for name in (one, *(shot.target for shot in shots))]
            sketch.focus += [c for ship in named for c in positions.footprint(game, ship).corners]
        return chart(game, sketch, ruling.summary, ruling.notes)

    return Ruled(ruling, scene)


def _estimated(
    aim: Aim, views: Sequence[View], bases: Iterable[Shape], own_gunnery: bool, muskets: bool
) -> tuple[str, ...]:
    """The log counts only if it gave the chits, and the bags only if they chose between bands."""
    game, shots = aim.game, aim.shots(views)
    bands = sorted({shot.band for shot in shots})
    return game.kit.estimated(
        numbers_used.ruler(game, aim.ammo),
        *[("ruler", "musketry")] * muskets,
        *numbers_used.bases(game.ships[base.name] for base in bases),
        *numbers_used.bases([aim.ship], "arcs"),
        *numbers_used.logs([aim.ship] * (own_gunnery and bool(shots)), "gunnery"),
        *(f"bag.{band}" for band in bands if len(bands) > 1),
    )


def _listed(
    aim: Aim, firer: Footprint, target: Footprint, views: Sequence[View], best: Shot | None
) -> ListedShot:
    apart = gap(firer, target)
    return ListedShot(
        firer=firer.name,
        target=target.name,
        ammo=aim.ammo,
        can_fire=best is not None,
        arcs=tuple([_arc(aim, view) for view in views]),
        best=_best(best),
        musketry=Musketry(figure(apart), in_musket_range(aim.game, apart)),
    )


def _arc(aim: Aim, view: View) -> ArcRuling:
    field, (verdict, line, rake, blocked_by), _ = view
    if verdict != "clear" or line is None:
        return ArcRuling(field.side, field.arc, verdict, blocked_by)
    raking = None
    if rake:
        raking = RakeLine(rake.end, figure(rake.line.length), aim.band(rake.line), _ends(rake.line))
    return ArcRuling(
        field.side, field.arc, verdict, (), figure(line.length), aim.band(line), _ends(line), raking
    )


def _ends(line: Line) -> Ends:
    start, end = line
    return (figure(start.real, 3), figure(start.imag, 3)), (
        figure(end.real, 3),
        figure(end.imag, 3),
    )


def _best(shot: Shot | None) -> Best | None:
    return Best(shot.side, shot.arc, shot.rake, dict(shot.chits)) if shot else None
