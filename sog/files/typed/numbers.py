"""Lengths and angles as people type them: `52 cm`, `300,5`, `45°`, `NNE`."""

import re

from sog.errors import Ambiguous, NotUnderstood, quoted
from sog.record import MAX_COORDINATE

UNITS = {"mm": 1.0, "cm": 10.0, "m": 1000.0, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
DEGREE_SIGNS = ("°", "º", "deg", "degs", "degree", "degrees")
COMPASS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW".split()  # noqa: SIM905

_NUMBER = re.compile(
    r"([+-]?(?:[0-9]{1,20}(?:[.,][0-9]{0,30})?|[.,][0-9]{1,30})(?:e[+-]?[0-9]{1,2})?)\s*(.*)"
)

# Minus signs, and the full-width characters of an East Asian keyboard.
_PLAIN = {ord("−"): ord("-"), ord("–"): ord("-")} | {0xFEE0 + n: n for n in range(0x21, 0x7F)}


def split_number(typed: str) -> tuple[float, str] | None:
    """A number, and whatever follows it."""
    found = _NUMBER.fullmatch(typed.strip().translate(_PLAIN).lower())
    return (float(found[1].replace(",", ".")), found[2]) if found else None


def thousands_mark(typed: str) -> str | None:
    """The mark in a number such as 1,200, which may not be a decimal one."""
    found = re.fullmatch(r"[+−-]?[1-9][0-9]{0,2}([.,])[0-9]{3}(?![0-9.,]).*", typed)
    return found[1] if found else None


def ambiguous(typed: str) -> Ambiguous:
    return Ambiguous(
        f"{quoted(typed)} could be a decimal or thousands. "
        "Write it without a thousands mark, or with fewer decimals."
    )


def length(typed: str, unit: str = "mm") -> float:
    """Millimetres. `unit` holds where none is typed."""
    if thousands_mark(typed.strip()) == ",":
        raise ambiguous(typed)
    number, typed_unit = split_number(typed) or (0, "?")
    if (typed_unit or unit) not in UNITS:
        raise NotUnderstood(f"{quoted(typed)} is not a length. Write 300, 30cm or 12in.")
    mm = round(number * UNITS[typed_unit or unit], 9)
    if abs(mm) > MAX_COORDINATE:
        raise NotUnderstood(
            f"{quoted(typed)} is past the limit of ±{MAX_COORDINATE:,} mm.", "limit"
        )
    return mm


def angle(typed: str) -> float:
    """Degrees, from a number or a compass point."""
    point = re.sub(r"ORTH|OUTH|AST|EST|[\s-]", "", typed.upper())
    if point in COMPASS:
        return COMPASS.index(point) * 360 / len(COMPASS)
    number, sign = split_number(typed) or (0, "?")
    if sign and sign not in DEGREE_SIGNS:
        raise NotUnderstood(f"{quoted(typed)} is not an angle. Write 45, 45° or NE.")
    if abs(number) > 360:
        raise NotUnderstood(f"{quoted(typed)} is past the limit of ±360 degrees.", "limit")
    return number


def whole(typed: str, low: int, high: int, what: str) -> int:
    number, rest = split_number(typed) or (0.0, "?")
    if rest or not number.is_integer() or not low <= number <= high:
        raise NotUnderstood(f"{what} is a whole number from {low} to {high}, not {quoted(typed)}.")
    return int(number)


def compass_point(bearing: float) -> str:
    """`NE` for 45, or `50°` for a bearing that is no point."""
    step = bearing % 360 * len(COMPASS) / 360
    return COMPASS[int(step)] if step.is_integer() else f"{round(bearing % 360, 1):g}°"


def split_values(typed: str) -> list[str]:
    """Values parted by semicolons, else by spaces, else by commas. The first two free the comma."""
    text = re.sub(r"(?<=[0-9])\s+(?=(?:mm|cm|m|in|deg)\b|°)", "", typed.strip(), flags=re.I)
    if ";" in text:
        return [value.strip() for value in text.split(";")]
    if len(words := text.split()) > 1:
        return [word.strip(",") for word in words if word != ","]
    return text.split(",")
