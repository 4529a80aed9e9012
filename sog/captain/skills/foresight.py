"""Weighing a ship's own paths against all those that her enemies are likely to take."""

from collections.abc import Mapping, Sequence

import numpy as np

from sog.captain.lookout import Course, Lookout
from sog.captain.reckoning import Fix
from sog.captain.skills.broadsides import BySide, broadsides, over_three_turns
from sog.captain.skills.effort import effort_for
from sog.captain.skills.guesswork import Guesswork
from sog.captain.skills.harm import Harm, prize
from sog.captain.skills.paths import MOVES, Numbers, Paths, fouls
from sog.kit.bases import SIDES, Side
from sog.rules.model.scenario import AMMO, Ammo
from sog.rules.model.ship import Ship

_FOULED = 0.1
"""Locked to an enemy, she has no more use for her seamanship."""
_BALL: Mapping[Side, Ammo] = dict.fromkeys(SIDES, "ball")
"""What an enemy is taken to have loaded."""


class Foresight:
    """For one fleet. It knows what `lookout` knows, and guesses the rest."""

    def __init__(self, lookout: Lookout, fleet: str) -> None:
        self._lookout, self._game = lookout, lookout.game
        self.effort = effort_for(lookout.game)
        self._guesswork = Guesswork(lookout.game, lookout.game.alliance_of(fleet))
        self._harms: dict[str, Harm] = {}

    def enemies(self, ship: Ship) -> list[Course]:
        """The ships that she may engage within three moves."""
        own = self._lookout.courses[ship.name]
        reach = self._game.kit.ruler.a + 2 * MOVES * own.reckoning.base.length
        near = self._lookout.nearest(ship, 1, self.effort.enemies, enemies=True)
        return [enemy for enemy in near if abs(enemy.fixes[1].at - own.fixes[1].at) < reach]

    def likely(self, enemy: Course) -> Paths:
        return self._guesswork.paths(enemy.ship)

    def exchange(self, ship: Ship, fixes: Sequence[Sequence[Fix]]) -> Numbers:
        """For each of her paths, the harm that she may expect to do, less that done to her."""
        game, base, ours = self._game, self._game.base(ship), Paths.of(fixes)
        given = over_three_turns(self.shots(ship, ours), self._ready(ship), patient=True)
        taken = np.zeros(given.shape)
        for enemy in self.enemies(ship):
            harm, theirs = self.harm_to(ship), self.likely(enemy)
            shots = broadsides(game, enemy.ship, theirs, ship, ours.crosswise(), harm, _BALL)
            taken += over_three_turns(shots, self._ready(enemy.ship), patient=False)
            taken += _FOULED * fouls(base, ours.crosswise(), enemy.reckoning.base, theirs)
        worth: Numbers = (given - taken).mean(axis=-1) - ours.trouble(game, base.length)
        return worth

    def shots(self, ship: Ship, ours: Paths, ammo: Ammo | None = None) -> BySide:
        """Each side's best shot, as loaded or with this: by her path, theirs and the move."""
        game = self._game
        best = dict.fromkeys(SIDES, np.zeros((len(ours.at), self.effort.samples, MOVES)))
        loads = {side: ammo or self._load(ship, side) for side in SIDES}
        for enemy in self.enemies(ship):
            target, theirs = enemy.ship, self.likely(enemy)
            harm, keen = self.harm_to(target), prize(game, ship, target)
            shots = broadsides(game, ship, ours.crosswise(), target, theirs, harm, loads)
            best = {side: np.maximum(best[side], keen * shots[side]) for side in SIDES}
        return best

    def harm_to(self, ship: Ship) -> Harm:
        if ship.name not in self._harms:
            self._harms[ship.name] = Harm(self._game, ship)
        return self._harms[ship.name]

    def _load(self, ship: Ship, side: Side) -> Ammo:
        charge = self._game.secrets_of(ship).charges.get(side)
        if charge == "loading":
            return "double"
        return next((ammo for ammo in AMMO if ammo == charge), "ball")

    def _ready(self, ship: Ship) -> set[Side]:
        """The sides that can fire this turn. A fort's one battery stands for both."""
        charges = self._game.secrets_of(ship).charges
        loaded = {side for side in ship.sides if ship.guns[side] == "loaded"}
        if ship.is_fort and loaded:
            return set(SIDES)
        return {side for side in loaded if charges.get(side) != "loading"}
