"""A set-up made into a solo game. The captain has its ships from the start, beyond any undo."""

from sog.errors import Refusal
from sog.names import pick
from sog.reasons import because
from sog.record import Record
from sog.rules.model.game import Game
from sog.rules.model.scenario import Scenario
from sog.rules.model.ship import Ship
from sog.rules.model.sides import Skill


class Solo(Record):
    side: str
    """The player's alliance, or fleet if it has none. The seat takes this name."""
    skill: Skill = "steady"
    real_models: bool = False
    real_chits: bool = False

    def with_rules(self, scenario: Scenario) -> Scenario:
        if scenario.rules.logs_only:
            raise Refusal(because("no-captain-for-logs"), "on-the-table")
        rules = scenario.rules.but(
            movement="table" if self.real_models else "program",
            chits="table" if self.real_chits else "program",
        )
        return scenario.but(rules=rules)

    def handed_out(self, opening: Game) -> Game:
        side = pick(self.side, opening.sides, "fleet")

        def handed(ship: Ship) -> Ship:
            if opening.alliance_of(ship.fleet) == side:
                return ship.but(player=side)
            return ship.but(player=ship.fleet, captain=True, skill=self.skill)

        return opening.but(ships={name: handed(ship) for name, ship in opening.ships.items()})
