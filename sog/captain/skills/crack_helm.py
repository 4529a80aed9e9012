"""A crack captain's sails and card, chosen together once the enemy is near."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from sog.captain.lookout import Course, Lookout, cards_before_her
from sog.captain.mission import is_her_quarry, is_running
from sog.captain.reckoning import Fix, Reckoning
from sog.captain.skills.foresight import Foresight
from sog.captain.skills.paths import MOVES, branches
from sog.captain.steering.hazards import Hazards
from sog.kit.cards import Card
from sog.rules.damage import tracks
from sog.rules.model.ship import Action, Ship
from sog.rules.phases.actions import has_work, with_sails_set
from sog.rules.sailing import moves
from sog.rules.sailing.cards import card_before

# In the units of `Harm`.
_WRECKED = 8.0
_CORNERED = 0.6
_EMBAYED = 0.2
_FOULS_FRIEND = 0.4
_STOPS_THE_LINE = 0.2
_CROWDS_FRIEND = 0.1
_A_RULER_AWAY = 0.03
_A_RULER_BEHIND = 0.4
"""An enemy who is running will not come back for her."""
_AN_ACTION = 0.01
_WHIM = 0.02


class Manoeuvre(NamedTuple):
    sail_change: tuple[Action, ...]
    card: Card
    fixes: Sequence[Fix]


class CrackHelm:
    def __init__(self, lookout: Lookout, foresight: Foresight, ship: Ship) -> None:
        self._lookout, self._foresight, self._ship = lookout, foresight, ship
        self._game, self._course = lookout.game, lookout.courses[ship.name]
        near = lookout.nearest(ship, 1, 16)
        self._hazards = Hazards(self._game, self._course.reckoning, self._course.fixes[0], near)
        self._danger_on = cache(self._reckon_leg)  # Many paths begin alike.

    def best(self, whim: Callable[[Card], float]) -> Manoeuvre | None:
        """None if she is not under way. There must be an enemy to outguess."""
        if moves.why_standing(self._game, self._ship):
            return None
        options = list(self._options())
        exchanges = self._foresight.exchange(self._ship, [option.fixes for option in options])
        enemy = self._her_enemy()
        mark, ruler = self._foresight.likely(enemy).at[:, -1].mean(), self._game.kit.ruler
        a_ruler_away = _A_RULER_BEHIND if is_running(self._game, enemy.ship) else _A_RULER_AWAY
        hopes = [
            exchange
            - a_ruler_away * abs(option.fixes[-1].at - mark) / ruler.a
            - _AN_ACTION * len(option.sail_change)
            + _WHIM * whim(option.card)
            for option, exchange in zip(options, exchanges, strict=True)
        ]
        best, most = None, float("-inf")
        # Danger is dear to reckon and only takes away, so the most hopeful are tried first.
        for hope, option in sorted(zip(hopes, options, strict=True), key=lambda pair: -pair[0]):
            if hope <= most:
                break
            if (worth := hope - self._danger(option)) > most:
                best, most = option, worth
        return best

    def _her_enemy(self) -> Course:
        """The nearest of her quarry, or else the nearest."""
        near = self._foresight.enemies(self._ship)
        quarry = (each for each in near if is_her_quarry(self._game, self._ship, each.ship))
        return next(quarry, near[0])

    def _options(self) -> Iterator[Manoeuvre]:
        laid = cards_before_her(self._game, self._ship)
        for change in self._sail_changes():
            own = self._lookout.reckoning(with_sails_set(self._ship, change))
            path = [self._course.fixes[0]]
            for card in laid:
                path.append(own.after(path[-1], card))
            yield from self._from(own, path, change)

    def _from(
        self, own: Reckoning, path: Sequence[Fix], change: tuple[Action, ...]
    ) -> Iterator[Manoeuvre]:
        widths = [self._foresight.effort.own_cards] * (MOVES - len(path))
        for card in own.may_follow(card_before(self._game, self._ship)):
            for branch in branches(own, [*path, own.after(path[-1], card)], card, widths):
                yield Manoeuvre(change, card, branch[1:])

    def _sail_changes(self) -> Iterator[tuple[Action, ...]]:
        yield ()
        ship = self._ship
        if self._game.rules.at_least("advanced") and tracks.action_limit(ship) > 2:
            if has_work(ship, "raise-sail"):
                yield ("raise-sail",)
            if ship.sails in ("full", "battle"):
                yield ("lower-sail",)

    def _danger(self, option: Manoeuvre) -> float:
        hazards, legs = self._hazards, pairwise([self._course.fixes[0], *option.fixes])
        danger = sum(self._danger_on(*leg, move) / move for move, leg in enumerate(legs, 1))
        if not hazards.has_sea_room(option.fixes[-1], option.card):
            danger += _CORNERED
        if hazards.is_embayed(option.fixes[-1], option.card):
            danger += _EMBAYED
        return danger

    def _reckon_leg(self, start: Fix, end: Fix, move: int) -> float:
        hazards = self._hazards
        danger = _CROWDS_FRIEND * hazards.crowding(end, move)
        if hazards.is_lost(end) or hazards.is_aground(start, end):
            danger += _WRECKED
        met = hazards.fouled(end, move)
        if met and (self._game.friends(met.ship, self._ship) or not met.ship.fighting):
            danger += _FOULS_FRIEND
        elif met and hazards.is_in_company(end):
            danger += _STOPS_THE_LINE
        return danger
