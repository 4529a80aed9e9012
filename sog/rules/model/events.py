"""What happens in a game. Events carry outcomes, so mending a rule never rewrites a saved game.

These are the saved format: a tag or a field's name never changes, and a new field has a default.
"""

from collections.abc import Collection

from msgspec import field

from sog.geometry.pose import Doubt, Pose
from sog.kit.bases import Side
from sog.kit.cards import Card, Sails
from sog.kit.chits import BagName
from sog.kit.kit import Kit, ShipClass
from sog.record import Record
from sog.rules.gunnery.shots import Shot
from sog.rules.model.game import Grip, Pair, Phase, Wind
from sog.rules.model.scenario import Ammo, Entrant
from sog.rules.model.ship import Action, Box, Charge, Guns, Laid, Ship, State


class LogChange(Record, omit_defaults=True):
    """The figures on a ship's log that an event changes."""

    hull: tuple[Box, ...] | None = None
    crew_lost: int | None = None
    fires: int | None = None
    leaks: int | None = None
    masts: int | None = None
    masts_past_repair: int | None = None
    sail_hits: int | None = None
    rudder: int | None = None
    sails: Sails | None = None
    aback: bool | None = None
    untrained: bool | None = None
    used: tuple[Action, ...] | None = None
    printed: ShipClass | None = field(name="log", default=None)
    last_hit_by: str | None = None

    @classmethod
    def between(cls, before: Ship, after: Ship) -> "LogChange":
        figures = ((name, getattr(after, name)) for name in cls.__struct_fields__)
        return cls(**{name: now for name, now in figures if now != getattr(before, name)})

    def written_on(self, ship: Ship) -> Ship:
        figures = ((name, getattr(self, name)) for name in self.__struct_fields__)
        return ship.but(**{name: now for name, now in figures if now is not None})


class Event(Record, tag_field="event", omit_defaults=True):
    def open_to(self, ships: Collection[str]) -> bool:
        """Whether somebody who may see the secrets of just these ships may see this."""
        return True


class ShipEvent(Event):
    ship: str


class Secret(ShipEvent):
    def open_to(self, ships: Collection[str]) -> bool:
        return self.ship in ships


class Logged(ShipEvent):
    entry: LogChange


class TurnOpened(Event, tag="turn-opened"):
    turn: int


class PhaseOpened(Event, tag="phase-opened"):
    phase: Phase


class Ended(Event, tag="ended"):
    winner: str | None
    by_referee: bool = False


class Overruled(Event, tag="overruled"):
    objection: str


class SecretlyOverruled(Secret, tag="secretly-overruled"):
    objection: str


class WindSet(Event, tag="wind-set"):
    wind: Wind
    by_referee: bool = False


class Place(Record):
    turn: int
    earlier: int
    """How many chits she had drawn from that bag that turn."""


class Drew(Event, tag="drew"):
    who: str
    bag: str
    chits: tuple[str, ...]
    purpose: str
    kept: bool = False
    """They go on her log. Other draws decide something, and go straight back."""
    taken: tuple[str, ...] = ()
    """Those that came out of the bag and stay out, on her log."""
    strangers: tuple[str, ...] = ()
    """Those typed in from the table that the kit's bag did not hold."""
    refill: dict[str, int] = field(default_factory=dict)
    seeded: Place | None = None
    """For a draw by the program, where it came in the game, so that it can come again."""


class Joined(Event, tag="joined"):
    """What she has loaded is a secret, and follows as `Charged`."""

    entrant: Entrant
    waiting: bool


class Expected(ShipEvent, tag="expected"):
    turn: int


class Arrived(ShipEvent, tag="arrived"):
    astray: str | None = None
    """What is wrong with the place where she comes on."""


class Assigned(Event, tag="assigned"):
    ships: tuple[str, ...]
    player: str | None
    captain: bool


class CaptainOrdered(Event, tag="captain-ordered"):
    """It heads the captain's orders, so that an undo need not read out a plan."""

    ships: tuple[str, ...]

    def open_to(self, ships: Collection[str]) -> bool:
        return False


class Shifted(Event, tag="shifted"):
    east: float
    north: float


class Stopped(ShipEvent, tag="stopped"):
    state: State
    why: str
    prize_of: str | None = None


class Planned(Secret, tag="planned"):
    cards: tuple[Laid, ...] = ()
    actions: tuple[Action, ...] = ()


class ActionsRevealed(ShipEvent, tag="actions-revealed"):
    actions: tuple[Action, ...]


class ActionBegun(ShipEvent, tag="action-begun"):
    action: Action


class ActionDone(Logged, tag="action-done"):
    action: Action


class ActionLapsed(ShipEvent, tag="action-lapsed"):
    action: Action


class Forfeited(ShipEvent, tag="forfeited"):
    action: Action


class BoardingNamed(ShipEvent, tag="boarding-named"):
    target: str


class Boarded(ShipEvent, tag="boarded"):
    target: str
    expected: bool


class Held(Event, tag="held"):
    pair: Pair
    by: Grip


class Freed(Event, tag="freed"):
    pair: Pair
    was_held: bool = True


class TackChosen(Secret, tag="tack-chosen"):
    card: Card


class Sailed(ShipEvent, tag="sailed"):
    planned: Laid
    card: Card
    pose: Pose
    stopped_by: tuple[str, ...] = ()
    passed_through: tuple[str, ...] = ()


class Stood(ShipEvent, tag="stood"):
    why: str


class Collided(Event, tag="collided"):
    pair: Pair


class Fired(ShipEvent, tag="fired"):
    target: str
    ammo: Ammo
    shot: Shot
    chits: tuple[str, ...]
    range_mm: float | None = None
    """None for a shot measured at the table."""
    gunnery_given: bool = False
    high: bool = False
    at_once: bool = False
    """Forced outside its phase, it has no others to wait for."""


class Replaced(ShipEvent, tag="replaced"):
    """Chits drawn for her that go back to their bags, for others to be drawn instead."""

    chits: tuple[tuple[BagName, str], ...]


class FireSpread(ShipEvent, tag="fire-spread"):
    source: str


class VolleyDeclared(ShipEvent, tag="volley-declared"):
    target: str
    chits: int | None = None
    at_once: bool = False


class Damaged(Logged, tag="damaged"):
    chits: tuple[str, ...]
    cause: str
    hull_lost: int


class Caught(Logged, tag="caught"):
    """A new fire or leak."""


class Marked(Logged, tag="marked"):
    marker: str
    hull_lost: int


class LoadChosen(Secret, tag="load-chosen"):
    side: Side
    charge: Charge


class GunsSet(ShipEvent, tag="guns-set"):
    side: Side
    guns: Guns


class Charged(Secret, tag="charged"):
    side: Side
    charge: Charge


class Placed(ShipEvent, tag="placed"):
    pose: Pose
    doubt: Doubt | None = None
    keeps_contacts: bool = False


class ContactDeclared(Event, tag="contact-declared"):
    pair: Pair
    touching: bool


class Corrected(Logged, tag="corrected"):
    figures: str


class KitChanged(Event, tag="kit-changed"):
    """`bags` and `holds` are where every chit now is."""

    kit: Kit
    changed: tuple[str, ...]
    bags: dict[BagName, dict[str, int]]
    holds: dict[str, tuple[tuple[BagName, str], ...]]


AnyEvent = (
    TurnOpened | PhaseOpened | Ended | Overruled | SecretlyOverruled | WindSet | Drew | Arrived
    | Stopped | Planned | ActionsRevealed | ActionBegun | ActionDone | ActionLapsed | Forfeited
    | TackChosen | Sailed | Stood | Collided | Fired | VolleyDeclared | Damaged | Caught | Marked
    | LoadChosen | GunsSet | Charged | Placed | ContactDeclared | Corrected
    | BoardingNamed | Boarded | Held | Freed | Replaced | FireSpread | KitChanged
    | Joined | Expected | Assigned | CaptainOrdered | Shifted
)  # fmt: skip
