"""A shot in a player's words."""

from collections.abc import Iterable, Sequence

from sog.geometry.shapes import Footprint
from sog.geometry.sight import End, Sight
from sog.language import listed
from sog.reasons import worded
from sog.rules.gunnery.shots import Aim, Shot, View
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship
from sog.wording.phrases import chits_text, mm, nudge_text, sum_text

Reading = tuple[Sequence[View], Shot | None]


def fires_text(target: str, rake: End | None, verb: str) -> str:
    if rake:
        return f"rakes {target} from {'ahead' if rake == 'bow' else 'astern'}"
    return f"{verb} at {target}"


def verdict_text(aim: Aim, target: str, views: Sequence[View], best: Shot | None) -> str:
    if best:
        fires = f"{aim.ship.name} {fires_text(target, best.rake, 'can fire')}"
        return f"{fires}: draw {chits_text(best.chits)}{sum_text(best.steps)}."
    return worded(aim.why_not(target, views))


def arc_rows(aim: Aim, views: Sequence[View], best: Shot | None) -> list[tuple[str, str]]:
    """The arcs of each side that bears, the best first."""
    sides = {view.field.side for view in views if view.sight.line}
    shown = [view for view in views if view.field.side in sides]
    chosen = best and (best.side, best.arc)
    shown.sort(key=lambda v: ((v.field.side, v.field.arc) != chosen, v.sight.line is None))
    return [(f"{field.side} {field.arc}", _arc_text(aim, seen)) for field, seen, _ in shown]


def _arc_text(aim: Aim, seen: Sight) -> str:
    if seen.line is None:
        return "out of arc"
    if seen.verdict == "blocked":
        return f"blocked by {listed(seen.blocked_by)}"
    if seen.verdict == "out-of-range":
        return f"{mm(seen.line.length)}, out of range"
    text = f"{mm(seen.line.length)}  {aim.band(seen.line)}"
    if rake := seen.rake:
        text += f"  {rake.end} rake"
        if mm(rake.line.length) != mm(seen.line.length):
            text += f" at {mm(rake.line.length)}  {aim.band(rake.line)}"
    return text


def close_call_text(
    aim: Aim, now: Reading, otherwise: Reading, before: Footprint, after: Footprint
) -> str:
    other = otherwise[1]
    result = "there would be no shot"
    if other:
        rake = f", a {other.rake} rake" if other.rake else ""
        result = (
            f"it would be {chits_text(other.chits)} from the {other.side} {other.arc} arc{rake}"
        )
    close = _what_is_close(aim, now, otherwise)
    return f"Close call on {close}: if {nudge_text(before, after)}, {result}."


def _what_is_close(aim: Aim, now: Reading, otherwise: Reading) -> str:
    arcs = [(shot.side, shot.arc) for _, shot in (now, otherwise) if shot]
    for (field, one, nearer), (_, other, then_nearer) in zip(now[0], otherwise[0], strict=True):
        if (field.side, field.arc) not in arcs:
            continue
        verdicts = {one.verdict, other.verdict}
        if "out-of-arc" in verdicts:
            return f"the edge of the {field.side} {field.arc} arc"
        if "blocked" in verdicts:
            return f"the line past {listed(one.blocked_by or other.blocked_by)}"
        if "out-of-range" in verdicts:
            return f"the end of {aim.ammo}'s reach"
        if nearer != then_nearer:
            return "which ship is nearest"
        if (one.rake is None) != (other.rake is None):
            return "the rake"
        if _bands(aim, one) != _bands(aim, other):
            return f"the end of band {next(iter(aim.bands))}"
    return "the choice of side"


def _bands(aim: Aim, seen: Sight) -> list[str]:
    return [aim.band(line) for line in (seen.line, seen.rake and seen.rake.line) if line]


def stale_poses(game: Game, ships: Iterable[Ship]) -> tuple[str, ...]:
    """With the models moved by hand, a pose is only as good as its age."""
    oldest = min((ship.posed_on for ship in ships), default=game.turn)
    sailed_since = oldest < game.turn or game.phase in ("combat", "reload")
    if game.rules.movement == "program" or not sailed_since:
        return ()
    when = "this turn" if oldest == game.turn else f"on turn {oldest}, and it is turn {game.turn}"
    return (f"Measured from the last known poses, given {when}. `place` updates one.",)
