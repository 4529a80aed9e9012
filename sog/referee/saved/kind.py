"""Sails of Glory as the journal keeps it."""

from sog.errors import SogError, within
from sog.files.typed.numbers import angle
from sog.journal.journal import Kind
from sog.kit.kit import Kit
from sog.record import Record
from sog.rules.engine.apply import apply, rekitted
from sog.rules.engine.setup import ready_to_play, set_out
from sog.rules.model.events import AnyEvent, Event, TurnOpened
from sog.rules.model.game import Game
from sog.rules.model.scenario import Scenario
from sog.rules.orders.use_kit import require_classes


class Setup(Record):
    """The merged kit, and the scenario with every switch written out."""

    kit: Kit
    scenario: Scenario


SAILS_OF_GLORY: Kind[Game, Event] = Kind(
    name="Sails of Glory",
    setup=Setup,
    state=Game,
    event=AnyEvent,
    begin=lambda setup: set_out(setup.scenario, setup.kit),
    apply=apply,
    is_milestone=lambda event: isinstance(event, TurnOpened),
)


USUAL_WIND = 270.0
"""For a scenario that gives none, as a fleet list cannot."""


def setup_of(scenario: Scenario, kit: Kit, wind: float | str | None, source: str) -> Setup:
    """A scenario made ready to keep, or why it cannot be played."""
    given = scenario.mat.wind if wind is None else angle(str(wind))
    mat = scenario.mat.but(wind=USUAL_WIND if given is None else given)
    scenario = scenario.but(kit=None, mat=mat, rules=scenario.rules.spelled_out())
    try:
        ready_to_play(set_out(scenario, kit))
    except SogError as fault:
        raise within(source, fault) from None
    return Setup(kit, scenario)


def with_kit(game: Game, kit: Kit) -> Game:
    """The same game measured by another kit, which must have every class in play."""
    require_classes(game, kit)
    return rekitted(game, kit)
