"""What the referee can set: the figures on a ship's log, and the wind."""

from sog.kit.cards import Sails
from sog.record import Bearing, Name, Record
from sog.rules.model.own_figures import GunFigure, OwnFigures
from sog.rules.model.scenario import Entrant, Strength


class Figures(OwnFigures):
    """Whatever on a ship's log the referee corrects. The rest stays."""

    fleet: Name | None = None
    sails: Sails | None = None
    port: GunFigure | None = None
    starboard: GunFigure | None = None
    untrained: bool | None = None


class WindFigures(Record):
    wind: Bearing | None = None
    strength: Strength | None = None


def figures_of(entrant: Entrant) -> Figures:
    return Figures(**{name: getattr(entrant, name) for name in OwnFigures.__struct_fields__})
