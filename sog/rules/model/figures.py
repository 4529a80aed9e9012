"""What the referee can set: the figures on a ship's log, and the wind."""

from typing import Annotated, Literal

from msgspec import Meta

from sog.kit.cards import Sails
from sog.kit.kit import MAX_BOXES, MAX_BURDEN, Gunnery, Rating
from sog.record import Bearing, Record
from sog.rules.model.scenario import Strength
from sog.rules.model.ship import (
    Action,
    State,
)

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


class WindFigures(Record):
    wind: Bearing | None = None
    strength: Strength | None = None
