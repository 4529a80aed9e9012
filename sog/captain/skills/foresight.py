"""Weighing a ship's own paths against all those that her enemies are likely to take."""

from collections.abc import Sequence

import numpy as np

from sog.captain.lookout import Course, Lookout
from sog.captain.reckoning import Fix
from sog.captain.skills.broadsides import BySide, broadsides, over_three_turns
from sog.captain.skills.harm import Harm
from sog.captain.skills.paths import MOVES, Numbers, Paths, branches
from sog.rules.model.ship import Ship
from sog.rules.sailing import moves
from sog.rules.sailing.cards import straight

_HER_CARDS = (7, 5, 3)
"""How many of an enemy's cards are tried at each move."""
_SAMPLES = 32
_DOUBT = 0.08
"""A path that is worse for her by this much harm is e times less likely."""
_A_RULER_AWAY = 0.08
_CAUTION = 1.0
_ENEMIES = 2


class Foresight:
    """It knows what `lookout` knows: an enemy's cards are judged by what they would gain her."""

    def __init__(self, lookout: Lookout) -> None:
        self._lookout, self._game = lookout, lookout.game
        self._likely: dict[str, Paths] = {}
        self._harms: dict[str, Harm] = {}

    def enemies(self, ship: Ship) -> list[Course]:
        """The ships that she may engage within three moves."""
        own = self._lookout.courses[ship.name]
        reach = self._game.kit.ruler.a + 2 * MOVES * own.reckoning.base.length
        near = self._lookout.nearest(ship, 1, _ENEMIES, enemies=True)
        return [
            enemy
            for enemy in near
            if abs(enemy.fixes[1].at - own.fixes[1].at) < reach and not enemy.ship.is_fort
        ]

    def exchange(self, ship: Ship, fixes: Sequence[Sequence[Fix]]) -> Numbers:
        """For each of her paths, the harm that she may expect to do, less that done to her."""
        ours = Paths.of(fixes)
        given = over_three_turns(self.shots(ship, ours), ship.guns, patient=True).mean(axis=-1)
        taken = np.zeros(len(fixes))
        for enemy in self.enemies(ship):
            shots = self._fire(enemy.ship, self.likely(enemy), ship, ours.crosswise())
            taken += over_three_turns(shots, enemy.ship.guns, patient=False).mean(axis=-1)
        trouble = ours.trouble(self._game, self._game.base(ship).length)
        worth: Numbers = given - _CAUTION * taken - trouble
        return worth

    def shots(self, ship: Ship, ours: Paths) -> BySide:
        """Her best shot from each side: by her path, the enemy's, and the move."""
        nothing = np.zeros((len(ours.at), _SAMPLES, MOVES))
        best: BySide = {"port": nothing, "starboard": nothing}
        for enemy in self.enemies(ship):
            shots = self._fire(ship, ours.crosswise(), enemy.ship, self.likely(enemy))
            best = {side: np.maximum(best[side], shots[side]) for side in best}
        return best

    def likely(self, enemy: Course) -> Paths:
        """A sample of her paths, in which the better for her come the more often."""
        name = enemy.ship.name
        if name not in self._likely:
            paths = self._open_to(enemy)
            gain = self._gain(enemy, paths)
            odds = np.cumsum(np.exp((gain - gain.max()) / _DOUBT))
            evenly = (np.arange(_SAMPLES) + 0.5) / _SAMPLES * odds[-1]
            self._likely[name] = paths.only(np.searchsorted(odds, evenly))
        return self._likely[name]

    def harm_to(self, ship: Ship) -> Harm:
        if ship.name not in self._harms:
            self._harms[ship.name] = Harm(self._game, ship)
        return self._harms[ship.name]

    def _open_to(self, enemy: Course) -> Paths:
        if moves.why_standing(self._game, enemy.ship):
            return Paths.of([enemy.fixes[1:]])
        found = branches(enemy.reckoning, enemy.fixes[:1], None, _HER_CARDS)
        return Paths.of([path[1:] for path in found])

    def _gain(self, enemy: Course, paths: Paths) -> Numbers:
        """She cannot see our cards either, so she is taken to expect us to stand on."""
        gain = -paths.trouble(self._game, enemy.reckoning.base.length)
        for mark in self._lookout.nearest(enemy.ship, 0, 1, enemies=True):
            ours, ruler = self._standing_on(mark), self._game.kit.ruler
            shots = self._fire(enemy.ship, paths, mark.ship, ours)
            gain += over_three_turns(shots, enemy.ship.guns, patient=True)
            away = np.maximum(abs(paths.at - ours.at) - ruler.b, 0) / ruler.a
            gain -= _A_RULER_AWAY * away.sum(axis=-1)
        return gain

    def _standing_on(self, course: Course) -> Paths:
        path, card = [course.fixes[0]], straight(self._game, course.ship)
        stands = moves.why_standing(self._game, course.ship)
        for _ in range(MOVES):
            path.append(path[-1] if stands else course.reckoning.after(path[-1], card))
        return Paths.of([path[1:]])

    def _fire(self, firer: Ship, ours: Paths, target: Ship, theirs: Paths) -> BySide:
        return broadsides(self._game, firer, ours, target, theirs, self.harm_to(target))
