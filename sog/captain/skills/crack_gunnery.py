"""A crack captain's broadsides: what to load, where to aim, and when to wait."""

from functools import cached_property

from sog.captain.lookout import Lookout
from sog.captain.skills.foresight import Foresight
from sog.captain.skills.harm import Harm
from sog.captain.skills.paths import Paths
from sog.kit.bases import Side
from sog.kit.chits import BagName
from sog.rules import positions
from sog.rules.gunnery.choose_shot import SideAndArc
from sog.rules.legal import Choices
from sog.rules.model.game import Game
from sog.rules.model.scenario import Ammo
from sog.rules.model.ship import Ship
from sog.rules.orders.turn.fire import Fire, ShotChoice

_WORTH_THE_WAIT = 1.5
"""How many times better next turn's shot must promise to be."""
_AT_ARMS_LENGTH: dict[Ammo, BagName] = {"ball": "B", "grape": "D", "chain": "C"}


class CrackGunnery:
    def __init__(self, view: Game) -> None:
        self._game = view

    @cached_property
    def _lookout(self) -> Lookout:
        return Lookout(self._game)

    @cached_property
    def _foresight(self) -> Foresight:
        return Foresight(self._lookout)

    def fire(self, ship: Ship, side: Side, shots: list[ShotChoice]) -> Fire | None:
        """The most harmful of this side's shots, unless she holds her fire for a better."""
        aims = [(each, False) for each in shots]
        aims += [(each, True) for each in shots if each.may_aim_high]
        best, high = max(aims, key=lambda aim: self._harm(*aim))
        if self._would_wait(ship, side, best):
            return None
        return Fire(ship.name, best.target, SideAndArc(side), ammo=best.ammo, high=high)

    def charge(self, ship: Ship, side: Side, may: Choices) -> Ammo:
        """Short-ranged shot for an enemy that cannot get away; double while there is time."""
        game = self._game
        if not self._can_reckon(ship):
            return "ball"
        for other in positions.alongside(game, ship):
            if other.name in game.held_by(ship) and not game.friends(ship, other):
                harm = Harm(game, other)
                kinds = [ammo for ammo in _AT_ARMS_LENGTH if ammo in may.ammunition]
                return max(kinds, key=lambda ammo: harm.of_bag(_AT_ARMS_LENGTH[ammo]))
        if "double" in may.ammunition and not self._promise(ship, side):
            return "double"
        return "ball"

    def _harm(self, choice: ShotChoice, high: bool = False) -> float:
        target = self._game.ships[choice.target]
        return Harm(self._game, target).of_chits(choice.shot.chits, high=high)

    def _would_wait(self, ship: Ship, side: Side, choice: ShotChoice) -> bool:
        """A side that fires now cannot fire next turn, when she may rake or be closer."""
        if choice.shot.rake or ship.guns[side] != "loaded" or not self._can_reckon(ship):
            return False
        return self._promise(ship, side) > _WORTH_THE_WAIT * self._harm(choice)

    def _can_reckon(self, ship: Ship) -> bool:
        game = self._game
        return (
            game.rules.movement == "program"
            and not ship.is_fort
            and ship.name in self._lookout.courses
        )

    def _promise(self, ship: Ship, side: Side) -> float:
        """The harm that this side may expect to do after her next move."""
        ours = Paths.of([self._lookout.courses[ship.name].fixes[1:]])
        return float(self._foresight.shots(ship, ours)[side][..., 0].mean())
