"""Every way of typing a pose."""

from sog.errors import NotUnderstood, quoted, within
from sog.files.typed.numbers import angle, length, split_values
from sog.geometry.pose import Doubt, Pose, bearing_of
from sog.geometry.shapes import Footprint
from sog.geometry.tape import fit_tape
from sog.kit.bases import SIDES, Base
from sog.names import pick

_FORMS = "Write X,Y,HEADING as in 300,200,45 or 30cm,20cm,NE; with decimal commas, '300,5 200 45'."


def looks_like_pose(typed: str) -> bool:
    text = typed.strip().lower()
    numeric = text.lstrip("+-−.")[:1].isdigit() or text.startswith(("nan", "inf"))
    return text.startswith("tape:") or (numeric and any(mark in text for mark in ",;: "))


def read_pose(typed: str, base: Base, first: Footprint | None = None) -> tuple[Pose, Doubt | None]:
    """The pose, and the error of its fit if it has one. Tape readings are from `first`."""
    try:
        before, colon, after = typed.partition(":")
        if before.strip().lower() == "tape":
            return _by_tape(after, base, first)
        if colon:
            return _by_marks(before, after, base), None
        x, y, heading = _values(typed, 3, _FORMS)
        return Pose(length(x), length(y), angle(heading) % 360), None
    except NotUnderstood as fault:
        if fault.code == NotUnderstood.code:
            fault.code = "bad-pose"
        raise within(f"In the pose {quoted(typed)}", fault) from None


def _values(typed: str, count: int, form: str) -> list[str]:
    values = split_values(typed)
    if len(values) != count:
        raise NotUnderstood(f"{count} values are needed, not {len(values)}. {form}")
    return values


def _by_marks(stern_mark: str, bow_mark: str, base: Base) -> Pose:
    form = "Write the stern mark, then the bow mark, as in 300,160:300,240."
    stern, bow = (complex(*map(length, _values(mark, 2, form))) for mark in (stern_mark, bow_mark))
    if not base.length / 2 <= abs(bow - stern) <= base.length * 1.5:
        raise NotUnderstood(
            f"those marks are {abs(bow - stern):.0f} mm apart, and her base is "
            f"{base.length:g} mm long. Measure again, or name her class."
        )
    return Pose.at((stern + bow) / 2, bearing_of(bow - stern))


def _by_tape(typed: str, base: Base, first: Footprint | None) -> tuple[Pose, Doubt]:
    if first is None:
        raise NotUnderstood("tape readings are taken from another ship, so name that one first.")
    form = "Write tape:SIDE,BB,BS,SB,SS, as in tape:starboard,165,89,165,89."
    side, *readings = _values(typed, 5, form)
    lengths = [length(reading) for reading in readings]
    if min(lengths) < 0:
        raise NotUnderstood(f"a tape reading cannot be negative. {form}")
    return fit_tape(first, base.length, pick(side, SIDES, "side", starts=True), lengths)
