"""What may a shot do to her?"""

from collections.abc import Sequence
from typing import NamedTuple

from sog.analysis.counting import SAMPLES
from sog.analysis.odds import Odds, odds
from sog.columns import columns
from sog.language import listed
from sog.referee.rulings import numbers_used
from sog.referee.rulings.answers import AmmoOdds, OddsRuling, Ruled
from sog.referee.rulings.shot import rule_on_shot
from sog.rules import positions
from sog.rules.gunnery.broadside import ammunition
from sog.rules.gunnery.shots import Aim
from sog.rules.model.ship import Ship
from sog.wording.phrases import chits_text

_BAR = 20


class Prospect(NamedTuple):
    figures: AmmoOdds
    odds: Odds


def prospect(aim: Aim, target: Ship, *, high: bool = False) -> Prospect:
    game = aim.game
    bases = (positions.footprint(game, ship) for ship in (aim.ship, target))
    best = aim.best(aim.views(next(bases), next(bases), positions.blockers(game)))
    chits = dict(best.chits) if best else {}
    found = odds(game, target, chits, high=high)
    hull, crew = _mean(found.hull_lost), _mean(found.crew_lost)
    return Prospect(AmmoOdds(aim.ammo, chits, hull, crew, found.mast, found.surrender), found)


def rule_on_odds(aim: Aim, target: Ship, *, high: bool, own_gunnery: bool) -> Ruled[OddsRuling]:
    game = aim.game
    shot = rule_on_shot(aim, target, own_gunnery=own_gunnery)
    figures, found = prospect(aim, target, high=high)
    loads = [a for a in ammunition(game.rules) if not (aim.continuous and a == "double")]
    rivals = [
        prospect(Aim(game, aim.ship, ammo, aim.gunnery, continuous=aim.continuous), target).figures
        for ammo in loads
        if ammo != aim.ammo
    ]
    compared = tuple(each for each in (figures, *rivals) if each.chits)
    summary, evidence, cautions = shot.answer.summary, list[str](), list(shot.answer.cautions)
    if figures.chits:
        summary = (
            f"{aim.ship.name} at {target.name}, {chits_text(figures.chits)}"
            f"{' aimed high' * high}: {gist(figures)}."
        )
        evidence += [*_histogram(found), "", symbols_text(found)]
    if any(each.chits for each in rivals):
        evidence += ["", *_comparison(compared)]
    if found.sampled:
        what = listed(name.replace("_", " ") for name in found.sampled)
        cautions.append(f"Sampled from {SAMPLES:,} hands, so good to about 1 in 100: {what}.")
    if game.phase == "combat" and target.now.incoming:
        cautions.append("Chits already drawn for her this phase are not counted.")
    used = (
        *numbers_used.logs([target], "burden", "gunnery", "actions"),
        *(f"bag.{bag}" for bag in figures.chits),
    )
    ruling = OddsRuling(
        firer=aim.ship.name,
        target=target.name,
        ammo=aim.ammo,
        chits=figures.chits,
        hull_lost=found.hull_lost,
        crew_lost=found.crew_lost,
        fire=found.fire,
        leak=found.leak,
        mast=found.mast,
        surrender=found.surrender,
        exact=not found.sampled,
        ammunition=compared,
        summary=summary,
        evidence=tuple(evidence),
        close_call_note=shot.answer.close_call_note,
        cautions=tuple(cautions),
        estimated=game.kit.estimated(*shot.answer.estimated, *used),
    )
    notes = (symbols_text(found),) * bool(figures.chits) + ruling.notes
    return Ruled(ruling, lambda: shot.scene().but(caption=summary, notes=notes))


def gist(figures: AmmoOdds) -> str:
    return f"expect {figures.hull:.1f} hull and {figures.crew:.1f} crew boxes lost"


def symbols_text(found: Odds) -> str:
    chances = {"Fire": found.fire, "leak": found.leak, "mast": found.mast}
    chances["surrender"] = found.surrender
    return ", ".join(f"{name} {percent(chance)}" for name, chance in chances.items()) + "."


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    if 1e-12 < chance < 0.005 or 0.995 <= chance < 1 - 1e-12:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def _mean(chances: Sequence[float]) -> float:
    return sum(lost * chance for lost, chance in enumerate(chances))


def _histogram(found: Odds) -> tuple[str, ...]:
    tracks = (found.hull_lost, found.crew_lost)
    most = max(n for track in tracks for n, chance in enumerate(track) if chance >= 0.005)

    def bar(track: Sequence[float], lost: int) -> str:
        chance = track[lost] if lost < len(track) else 0
        return f"{percent(chance):>4} {'█' * round(chance * _BAR)}" if chance > 1e-12 else ""

    rows = [(str(lost), *(bar(track, lost) for track in tracks)) for lost in range(most + 1)]
    return columns([("lost", "hull", "crew"), *rows], gap=3)


def _comparison(compared: Sequence[AmmoOdds]) -> tuple[str, ...]:
    rows = [
        (
            a.ammo,
            chits_text(a.chits),
            f"{a.hull:.1f}",
            f"{a.crew:.1f}",
            *map(percent, (a.mast, a.surrender)),
        )
        for a in compared
    ]
    return columns([("in reach", "chits", "hull", "crew", "mast", "surrender"), *rows])
