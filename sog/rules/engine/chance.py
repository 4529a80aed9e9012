"""Where chits come from: seeded bags, or the real ones. The rules cannot tell which."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from sog.errors import NotUnderstood, Refusal
from sog.kit.chits import BAGS, chit
from sog.reasons import Reason, Remedy, because


class Draw(NamedTuple):
    """One chit that the rules want."""

    turn: int
    bag: str
    who: str
    earlier: int
    """How many chits `who` has drawn from this bag this turn."""
    wanted: int
    """How many are wanted in this handful, counting this one."""
    purpose: Reason
    series: tuple[str, ...] = ()
    """Whose this chit and each of the next is, in a run of single chits that may be cut short."""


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
        from hashlib import blake2b  # It brings OpenSSL, which a ruling has no use for.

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
        wanted = because(
            "draw-needed",
            bag=draw.bag,
            count=draw.wanted,
            faces=tuple(faces),
            who=draw.who,
            purpose=draw.purpose,
        )
        super().__init__(wanted, None, Remedy(because("give-the-chits", given=given)))
        self.request = self.text
        self.details = {
            "bag": self.bag,
            "count": self.count,
            "ship": self.ship,
            "request": self.request,
            "faces": list(faces),
            "given": given,
            "series": list(draw.series),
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
            reason = because(
                "not-in-that-bag",
                number=self._used,
                who=draw.who,
                purpose=draw.purpose,
                faces=tuple(bag),
                typed=face,
            )
            raise NotUnderstood(reason, "bad-chit")
        return face

    def require_all_used(self) -> None:
        if spare := self._faces[self._used :]:
            reason = because(
                "too-many-chits", drawn=self._used, given=len(self._faces), spare=tuple(spare)
            )
            raise Refusal(reason, "too-many-chits")
