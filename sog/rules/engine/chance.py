"""Where chits come from: seeded bags, or the real ones. The rules cannot tell which."""

import math
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple, Protocol

from sog.errors import NotUnderstood, Refusal, counted, quoted
from sog.kit.chits import BAGS, chit
from sog.language import listed


class Draw(NamedTuple):
    """One chit that the rules want."""

    turn: int
    bag: str
    who: str
    earlier: int
    """How many chits `who` has drawn from this bag this turn."""
    wanted: int
    """How many are wanted in this handful, counting this one."""
    purpose: str


class Chance(Protocol):
    is_seeded: bool

    def take(self, draw: Draw, bag: Mapping[str, int]) -> str:
        """The face of one chit."""


class Seeded:
    """Takes the chit that ranks lowest by a hash, so a seed gives one game."""

    is_seeded = True

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def take(self, draw: Draw, bag: Mapping[str, int]) -> str:
        key = (self._seed, draw.turn, draw.bag, draw.who, draw.earlier)
        common = blake2b("\0".join(map(str, key)).encode() + b"\0", digest_size=8)

        def rank(face: str) -> float:
            # The lowest of n exponential ranks is one such rank divided by n.
            hashed = common.copy()
            hashed.update(face.encode())
            return -math.log((int.from_bytes(hashed.digest()) + 1) / 2**64) / bag[face]

        return min((face for face, copies in bag.items() if copies), key=rank)


class DrawNeeded(Refusal):
    """The order needs more chits from the table. Give it again with the longer list."""

    code = "draw-needed"

    def __init__(self, draw: Draw, faces: Sequence[str], given: int) -> None:
        self.bag, self.count, self.ship, self.faces = draw.bag, draw.wanted, draw.who, faces
        if draw.bag in BAGS:
            what = counted(draw.wanted, f"{draw.bag} chit")
        else:
            what = f"one of {listed(faces, 'or')}"
        self.request = f"Draw {what} for {draw.who} ({draw.purpose})"
        after = f", after the {given} already given" if given else ""
        super().__init__(f"{self.request}, and give what came out with --drawn{after}.")
        self.details = {
            "bag": self.bag,
            "count": self.count,
            "ship": self.ship,
            "request": self.request,
            "faces": list(faces),
        }


class FromTable:
    """What the referee says came out of the real bags, in the order that the rules draw."""

    is_seeded = False

    def __init__(self, faces: Sequence[str]) -> None:
        self._faces, self._used = faces, 0

    def take(self, draw: Draw, bag: Mapping[str, int]) -> str:
        if self._used == len(self._faces):
            raise DrawNeeded(draw, list(bag), self._used)
        face = self._faces[self._used]
        self._used += 1
        if draw.bag in BAGS:
            return str(chit(face))
        if face not in bag:
            raise NotUnderstood(
                f"Chit {self._used} is the draw for {draw.who} ({draw.purpose}): "
                f"it is {listed(bag, 'or')}, not {quoted(face)}.",
                "bad-chit",
            )
        return face

    def require_all_used(self) -> None:
        if spare := self._faces[self._used :]:
            raise Refusal(
                f"This order draws {counted(self._used, 'chit')}, and you gave "
                f"{len(self._faces)}. Leave out {quoted(','.join(spare))}.",
                "too-many-chits",
            )
