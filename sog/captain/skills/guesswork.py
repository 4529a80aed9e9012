"""An enemy's likely cards: a crack captain stands on her deck, and asks what looked best."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np

from sog.captain.lookout import Lookout
from sog.captain.reckoning import Fix, Moves, Reckoning
from sog.captain.skills.effort import effort_for
from sog.captain.skills.paths import MOVES, Paths, spread
from sog.captain.steering.helm import Helm
from sog.kit.cards import Card
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship
from sog.rules.sailing import moves
from sog.rules.sailing.cards import straight

_DOUBT = (0.3, 0.5)
"""At her first move and her second, a card that looks worse by this much is e times less likely."""
_CAPRICE = 0.1
"""The chance that she lays any card at all."""
_ANYTHING = 3
"""How many cards, from hard a-port to hard a-starboard, stand for all."""

Odds = dict[Card, float]


class Guesswork:
    """It works from what lies open on the table, and never from a secret."""

    def __init__(self, view: Game, side: str) -> None:
        self._table, self._side = view.but(secrets={}), side
        self._effort = effort_for(view)
        self._samples: dict[str, Paths] = {}

    def paths(self, enemy: Ship) -> Paths:
        """A sample of her next moves, in which the likelier come the more often."""
        if enemy.name not in self._samples:
            chances, ways = zip(*self._ways(enemy), strict=True)
            count = self._effort.samples
            picked = np.searchsorted(np.cumsum(chances), (np.arange(count) + 0.5) / count)
            self._samples[enemy.name] = Paths.of([ways[n] for n in picked])
        return self._samples[enemy.name]

    def first_cards(self, enemy: Ship) -> Odds:
        """Of the card that she sails next, which is within her veer of the last that she showed."""
        lookout, last = self._as_she_expected, enemy.last_move
        shown = self._table.deck(enemy).find(last.planned) if last else None
        choices = lookout.reckoning(enemy).may_follow(shown)
        helm = Helm(lookout, enemy, lookout.next_ahead(enemy), has_laid=False)
        return _odds(helm.worths(1, choices, followed=False), _DOUBT[0])

    def _ways(self, enemy: Ship) -> Iterator[tuple[float, list[Fix]]]:
        own, start = self._as_it_is.courses[enemy.name].reckoning, self._start(enemy)
        if moves.why_standing(self._table, enemy):
            yield 1.0, [start] * MOVES
            return
        firsts = self.first_cards(enemy)
        likeliest = sorted(firsts, key=lambda card: -firsts[card])[: self._effort.pondered]
        for first, chance in firsts.items():
            one = own.after(start, first)
            if first in likeliest and chance > _CAPRICE:
                seconds = self._second_cards(enemy, first)
            else:
                seconds = _evenly(own.may_follow(first))
            for second, then in seconds.items():
                two = own.after(one, second)
                for third, last in _evenly(own.may_follow(second)).items():
                    yield chance * then * last, [one, two, own.after(two, third)]

    def _second_cards(self, enemy: Ship, first: Card) -> Odds:
        lookout = self._as_it_is
        choices = lookout.expect(enemy, [first]).reckoning.may_follow(first)
        worths = Helm(lookout, enemy, lookout.next_ahead(enemy)).worths(2, choices, followed=False)
        lookout.expect(enemy, [])
        return _odds(worths, _DOUBT[1])

    def _start(self, enemy: Ship) -> Fix:
        return self._as_it_is.courses[enemy.name].fixes[0]

    @cached_property
    def _as_it_is(self) -> Lookout:
        return Lookout(self._table)

    @cached_property
    def _as_she_expected(self) -> Lookout:
        """She laid that card before our last move, so she is taken to have had us stand on."""
        table = self._table
        if not (table.last_wind and table.rules.at_least("standard")):
            return self._as_it_is
        then, ships, known = table.but(wind=table.last_wind), dict(table.ships), Moves()
        for ship in table.fighting:
            if (move := ship.last_move) and table.alliance_of(ship.fleet) == self._side:
                own = Reckoning(then, ship, known)
                start = own.fix(move.start.centre, move.start.heading, False)
                ships[ship.name] = ship.but(pose=own.after(start, straight(then, ship)).pose)
        return Lookout(then.but(ships=ships))


def _odds(worths: Mapping[Card, float], doubt: float) -> Odds:
    best = max(worths.values())
    weights = {card: math.exp((worth - best) / doubt) for card, worth in worths.items()}
    share, anyhow = (1 - _CAPRICE) / sum(weights.values()), _CAPRICE / len(weights)
    return {card: weight * share + anyhow for card, weight in weights.items()}


def _evenly(choices: list[Card]) -> Odds:
    few = spread(choices, _ANYTHING)
    return dict.fromkeys(few, 1 / len(few))
