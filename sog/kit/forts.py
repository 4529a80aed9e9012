"""Rule 9.6: the base that a fort stands on."""

from functools import lru_cache
from typing import ClassVar

from sog.kit.bases import Arcs, Base, Gunport, Sectors, Wedge

USUAL_FORT = "battery"
"""The class of a fort that is given none. The built-in kit has it."""


class FortBase(Base):
    """Its one arc is symmetrical about its heading, so `arcs.centre` holds the starboard half."""

    is_ground: ClassVar[bool] = True

    def gunports(self) -> list[Gunport]:
        half = self.arcs.centre
        return [Gunport("front", "centre", half.dot, -half.end, half.end)]


@lru_cache(maxsize=64)
def fort_base(length: float, width: float, arc: float) -> FortBase:
    half = Wedge((0.0, length / 2), 0.0, arc / 2)
    return FortBase(length, width, wind=Sectors(0, 0, 0), arcs=Arcs(half, half, half))
