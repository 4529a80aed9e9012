"""One order being carried out. Each event is applied as it is emitted, so later steps see it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from sog.errors import Refusal
from sog.kit.chits import BagName
from sog.rules.engine.apply import apply, draws_key
from sog.rules.engine.bags import handful
from sog.rules.engine.chance import Chance, Draw
from sog.rules.model import events
from sog.rules.model.game import Game, Phase
from sog.rules.model.ship import Ship

Face = TypeVar("Face", bound=str)

_GONE = {
    "waiting": "has not arrived",
    "surrendered": "has surrendered",
    "exploded": "has blown up",
    "sunk": "has sunk",
    "left": "has left the battle",
}


class Objection(NamedTuple):
    """A reason to refuse an order, which the referee may overrule."""

    code: str
    reason: str


def not_fighting(ship: Ship) -> Refusal:
    fix = "`arrives` brings her on" if ship.state == "waiting" else "`set` her state=fighting"
    message = f"{ship.name} {_GONE[ship.state]}. If the table says otherwise, {fix}."
    return Refusal(message, "not-fighting")


class Play:
    def __init__(self, game: Game, chance: Chance, *, force: bool = False) -> None:
        self.game, self.events = game, list[events.Event]()
        self._chance, self._force = chance, force
        self._objections: list[Objection] = []
        self.before_a_phase_ends: Callable[[], None] = lambda: None
        """A last call for orders, as one `next` may resolve several phases."""

    def emit(self, event: events.Event) -> None:
        self.game = apply(self.game, event)
        self.events.append(event)

    def ship(self, name: str) -> Ship:
        """Her log as it now stands."""
        return self.game.ships[name]

    def fighting(self, name: str) -> Ship:
        if not (ship := self.ship(name)).fighting:
            raise not_fighting(ship)
        return ship

    def heed(self, objections: Iterable[Objection], secret_of: Ship | None = None) -> None:
        """Log each as overruled. Unless the order is forced, `require_no_objection` refuses it."""
        for code, reason in objections:
            if not self._force:
                self._objections.append(Objection(code, reason))
            if secret_of:
                self.emit(events.SecretlyOverruled(secret_of.name, reason))
            else:
                self.emit(events.Overruled(reason))

    def require_no_objection(self) -> None:
        """The refusal names every objection, since forcing the order would overrule them all."""
        if not self._objections:
            return
        reasons = " ".join(dict.fromkeys(objection.reason for objection in self._objections))
        refusal = Refusal(f"{reasons} Add --force to overrule.", self._objections[0].code)
        refusal.details["objection"] = reasons
        raise refusal

    def heed_phase(self, phase: Phase, what: str) -> None:
        if self.game.phase != phase:
            reason = (
                f"{what} belongs to the {phase} phase, and this is {self.game.phase}. "
                f"`next --to {phase}` goes on to it, and `undo` goes back."
            )
            self.heed([Objection("wrong-phase", reason)])

    def draw(
        self, bag: BagName, count: int, who: str, purpose: str, *, keep: bool = True
    ) -> tuple[str, ...]:
        """Chits for a ship. Unless she is to `keep` them on her log, they go straight back."""
        one_set = self.game.kit.bags[bag]
        wanted = self._wanted(bag, who, count, purpose)
        chits, taken, refills = handful(self._chance, wanted, self.game.bags[bag], one_set)
        if chits:
            strangers = tuple((Counter(chits) - Counter(taken)).elements())
            refill = one_set.contents(refills) if refills else {}
            held = taken if keep else ()
            place = self._place(wanted)
            self.emit(events.Drew(who, bag, chits, purpose, keep, held, strangers, refill, place))
        return chits

    def draws_zero(self, who: str, purpose: str) -> bool:
        """One E chit that decides something, does no damage and goes back."""
        return self.draw("E", 1, who, purpose, keep=False) == ("0",)

    def pick(self, bag: str, faces: Mapping[Face, int], who: str, purpose: str) -> str:
        """One draw that is not from a damage bag: the wind, a red card, an explosion."""
        held = {str(face): copies for face, copies in faces.items()}
        wanted = self._wanted(bag, who, 1, purpose)
        face = self._chance.take(wanted, held)
        self.emit(events.Drew(who, bag, (face,), purpose, seeded=self._place(wanted)))
        return face

    def _wanted(self, bag: str, who: str, count: int, purpose: str) -> Draw:
        earlier = self.game.draws.get(draws_key(bag, who), 0)
        return Draw(self.game.turn, bag, who, earlier, count, purpose)

    def _place(self, draw: Draw) -> events.Place | None:
        return events.Place(draw.turn, draw.earlier) if self._chance.is_seeded else None
