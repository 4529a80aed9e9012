"""Rule 2.1: a ship's attitude to the wind."""

from typing import Literal

from sog.geometry.pose import HAIR, swing
from sog.kit.bases import Sectors

Attitude = Literal["aback", "beating", "reaching", "running"]
Border = Literal["green", "orange", "red"]
BORDERS: dict[Attitude, Border] = {
    "aback": "red",
    "beating": "orange",
    "reaching": "green",
    "running": "orange",
}


def off_the_wind(heading: float, wind_from: float) -> float:
    return abs(swing(wind_from, heading))


def attitude(sectors: Sectors, heading: float, wind_from: float) -> Attitude:
    """On a boundary the faster colour holds."""
    angle = off_the_wind(heading, wind_from)
    if angle < sectors.aback - HAIR:
        return "aback"
    if angle < sectors.beating - HAIR:
        return "beating"
    return "reaching" if angle <= sectors.reaching + HAIR else "running"
