"""What the referee can order. `force` overrules a rule's refusal, and the log says so."""

from typing import Annotated, Literal

from msgspec import Meta

from sog.geometry.pose import Doubt, Pose
from sog.geometry.sight import End
from sog.kit.bases import Arc, Side
from sog.kit.cards import Card, Sails
from sog.kit.chits import BagName
from sog.kit.kit import MAX_BOXES, MAX_BURDEN, Gunnery, Kit, Rating
from sog.record import Bearing, Record
from sog.rules.model.game import Phase
from sog.rules.model.scenario import Ammo, Entrant, Strength
from sog.rules.model.ship import Action, Charge, State


class Order(Record, kw_only=True):
    force: bool = False


class Plan(Order):
    ship: str
    cards: tuple[Card, ...] = ()
    actions: tuple[Action, ...] = ()


class Board(Order):
    ship: str
    target: str


class Tack(Order):
    ship: str
    card: Card


class Called(Record):
    """A shot measured at the table."""

    side: Side
    arc: Arc
    band: BagName
    rake: End | None = None


class Fire(Order):
    ship: str
    target: str
    side: Side | None = None
    arc: Arc | None = None
    rake: bool = True
    ammo: Ammo | None = None
    high: bool = False
    called: Called | None = None
    gunnery: int | None = None


class Muskets(Order):
    ship: str
    target: str
    chits: int | None = None


class Load(Order):
    ship: str
    side: Side
    charge: Charge


class Next(Order):
    to: Phase | None = None
    first: tuple[str, ...] = ()
    """Ships that the referee moves before the others, in this order (5.5)."""


class Place(Order):
    ship: str
    pose: Pose
    doubt: Doubt | None = None


class PlaceAll(Order):
    places: tuple[Place, ...]


class Hit(Order):
    ship: str
    chits: tuple[str, ...]


class Contact(Order):
    one: str
    other: str
    how: Literal["touching", "collided", "parted"] = "touching"


class SetWind(Order):
    wind: Bearing | None = None
    strength: Strength | None = None


Lost = Annotated[int, Meta(ge=0, le=MAX_BOXES)]
Boxes = Annotated[int, Meta(ge=1, le=MAX_BOXES)]
GunFigure = Literal["ball", "chain", "grape", "double", "hidden", "loading", "spent", "empty"]


class Figures(Record):
    """Whatever on a ship's log the referee corrects. The rest stays."""

    state: State | None = None
    sails: Sails | None = None
    port: GunFigure | None = None
    starboard: GunFigure | None = None
    hull_lost: Lost | None = None
    crew_lost: Lost | None = None
    fires: Lost | None = None
    leaks: Lost | None = None
    masts: Annotated[int, Meta(ge=0, le=3)] | None = None
    sail_hits: Lost | None = None
    rudder: Lost | None = None
    untrained: bool | None = None
    aback: bool | None = None
    used: tuple[Action, ...] | None = None
    gunnery: Gunnery | None = None
    musketry: Rating | None = None
    actions: Rating | None = None
    veer: Annotated[int, Meta(ge=0, le=10)] | None = None
    burden: Annotated[int, Meta(ge=1, le=MAX_BURDEN)] | None = None
    hull_boxes: Boxes | None = None
    crew_boxes: Boxes | None = None


class Correct(Order):
    ship: str
    figures: Figures


class UseKit(Order):
    kit: Kit


class EndGame(Order):
    winner: str | None = None


class Join(Order):
    entrants: tuple[Entrant, ...]


class Arrive(Order):
    ship: str
    turn: int


class Withdraw(Order):
    ships: tuple[str, ...]


class Assign(Order):
    """With no player, each keeps her own."""

    ships: tuple[str, ...]
    player: str | None
    captain: bool


class Shift(Order):
    east: float
    north: float
