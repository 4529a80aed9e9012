"""The orders that a fleet's ships still lack in this phase."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from hashlib import blake2b

from sog.captain import crew, models
from sog.captain.anchorage import anchor_work, spring
from sog.captain.helm import Helm
from sog.captain.kedge import warp_off
from sog.captain.lookout import Lookout, cards_before_her
from sog.captain.mission import mission_of
from sog.captain.sail_setting import sail_change
from sog.captain.skills import crack_crew, green
from sog.captain.skills.crack_gunnery import CrackGunnery
from sog.captain.skills.crack_helm import CrackHelm
from sog.captain.skills.foresight import Foresight
from sog.geometry.contact import gap
from sog.kit.cards import Card
from sog.rules import legal, positions
from sog.rules.damage import tracks
from sog.rules.gunnery.broadside import in_musket_range
from sog.rules.gunnery.choose_shot import SideAndArc
from sog.rules.gunnery.shots import Aim
from sog.rules.legal import Choices
from sog.rules.model.game import Game
from sog.rules.model.ship import Action, Ship
from sog.rules.optional.boarding import must_name
from sog.rules.orders.declaration import Order
from sog.rules.orders.turn.board import Board
from sog.rules.orders.turn.fire import Fire, ShotChoice
from sog.rules.orders.turn.load import Load
from sog.rules.orders.turn.muskets import Muskets
from sog.rules.orders.turn.plan import Plan
from sog.rules.orders.turn.tack import Tack
from sog.rules.phases import planning
from sog.rules.phases.actions import with_sails_set
from sog.rules.sailing.cards import card_before, revealed

_WHIM = 0.25
"""Enough to settle near ties differently each turn, so that two ships never circle for ever."""


def outstanding(view: Game, ships: Sequence[Ship], temper: int = 0) -> list[Order]:
    """`view` holds only their fleet's secrets. Another `temper` is another captain."""
    if view.phase == "planning":
        unplanned = [ship for ship in ships if _lacks_plan(view, ship)]
        if unplanned and view.rules.movement == "table":
            return list(models.plans(view, unplanned, partial(_plans, temper=temper)))
        return list(_plans(view, unplanned, temper)) if unplanned else []
    choices = legal.choices(view, list(ships))
    if view.phase == "movement":
        warps = {may.ship: _warp(view, view.ships[may.ship], may.warp) for may in choices}
        sailing = [may for may in choices if not warps[may.ship]]
        return [*filter(None, warps.values()), *_tacks(view, sailing)]
    crack = CrackGunnery(view)
    return [order for may in choices for order in _the_rest(view, may, crack)]


def _warp(view: Game, ship: Ship, most: int) -> Order | None:
    return spring(view, ship, most) if ship.anchored else warp_off(view, ship, most)


def _plans(view: Game, ships: Sequence[Ship], temper: int) -> Iterator[Plan]:
    return _Council(view, temper).plans(ships)


def _lacks_plan(view: Game, ship: Ship) -> bool:
    if ship.is_fort:
        return False
    has_work = planning.actions_in_play(view) or anchor_work(view, ship)
    wants_actions = bool(has_work) and not view.secrets_of(ship).planned
    return wants_actions or planning.lacks_cards(view, ship) or models.lacks_cards(view, ship)


class _Council:
    """A fleet's plans, each made knowing those before it."""

    def __init__(self, view: Game, temper: int) -> None:
        self._view, self._temper, self._lookout = view, temper, Lookout(view)
        self._foresight = Foresight(self._lookout)

    def plans(self, ships: Sequence[Ship]) -> Iterator[Plan]:
        leaders = {ship.name: self._leader_of(ship) for ship in ships}
        followed = set(leaders.values())
        for ship in sorted(ships, key=lambda ship: _place_in_line(ship.name, leaders)):
            leader = leaders[ship.name]
            yield self._crack_plan(ship) or self._plan(ship, leader, ship.name in followed)

    def _crack_plan(self, ship: Ship) -> Plan | None:
        """Until she comes to grips, a crack captain sails as a steady one does."""
        view, lookout = self._view, self._lookout
        if view.skill_of(ship) != "crack" or view.secrets_of(ship).planned:
            return None
        has_other_work = mission_of(view, ship).kind != "engage" or anchor_work(view, ship)
        if has_other_work or planning.cards_wanted(view, ship) != 1:
            return None
        best = CrackHelm(lookout, self._foresight, ship).best(partial(self._whim, ship))
        if best is None:
            return None
        sailing = with_sails_set(ship, best.sail_change)
        lookout.expect(sailing, [*cards_before_her(view, ship), best.card])
        return Plan(ship.name, (best.card,), self._duties(ship, best.sail_change))

    def _leader_of(self, ship: Ship) -> str | None:
        """She keeps the line only behind a ship on the same errand."""
        view, ahead = self._view, self._lookout.next_ahead(ship)
        if ahead and mission_of(view, ship) == mission_of(view, view.ships[ahead]):
            return ahead
        return None

    def _plan(self, ship: Ship, leader: str | None, followed: bool) -> Plan:
        view, lookout, secrets = self._view, self._lookout, self._view.secrets_of(ship)
        given = secrets.actions
        if not secrets.planned:
            given = anchor_work(view, ship) or sail_change(lookout, ship, leader)
        sailing, before = with_sails_set(ship, given), card_before(view, ship)
        cards = [revealed(view, ship, laid) for laid in secrets.laid]
        for _ in range(planning.cards_wanted(view, ship)):
            choices = lookout.expect(sailing, cards).reckoning.may_follow(before)
            helm = Helm(lookout, ship, leader)
            before = helm.best(len(cards) + 1, choices, partial(self._whim, ship), followed)
            cards.append(before)
        lookout.expect(sailing, cards)
        actions = secrets.actions if secrets.planned else self._duties(ship, given)
        return Plan(ship.name, tuple(cards[len(secrets.laid) :]), actions)

    def _duties(self, ship: Ship, first: Sequence[Action]) -> tuple[Action, ...]:
        view, skill = self._view, self._view.skill_of(ship)
        duties: Iterable[Action] = crew.duties(self._lookout, ship)
        if skill == "green":
            duties = green.duties(view, duties)
        elif skill == "crack" and view.rules.movement == "program":
            duties = crack_crew.duties(self._lookout, self._foresight, ship)
        return tuple(crew.allowed(view, ship, [*first, *duties]))

    def _whim(self, ship: Ship, card: Card) -> float:
        key = f"{self._temper} {self._view.turn} {ship.name} {card}"
        most = _WHIM * (green.WHIM if self._view.skill_of(ship) == "green" else 1)
        return most * blake2b(key.encode(), digest_size=1).digest()[0] / 255


def _place_in_line(name: str, leaders: dict[str, str | None]) -> int:
    """How many ships lead her. A line may have closed into a ring."""
    ahead: set[str] = set()
    while (leader := leaders.get(name)) and leader not in ahead:
        ahead.add(leader)
        name = leader
    return len(ahead)


def _tacks(view: Game, choices: Sequence[Choices]) -> Iterator[Tack]:
    if aback := [may for may in choices if may.tacks and not view.secrets[may.ship].tack]:
        lookout = Lookout(view)
        for may in aback:
            ship = view.ships[may.ship]
            red = Helm(lookout, ship, None).best_tack(may.tacks, cards_before_her(view, ship)[1:2])
            yield Tack(ship.name, red)


def _the_rest(view: Game, may: Choices, crack: CrackGunnery) -> Iterator[Order]:
    ship = view.ships[may.ship]
    is_crack = view.skill_of(ship) == "crack"

    def weakest(names: Sequence[str]) -> str:
        return min(names, key=lambda name: crew.crew_left(view.ships[name]))

    if must_name(ship, may.boards):
        yield Board(ship.name, weakest(may.boards))
    for side in ship.sides:
        shots = [choice for choice in may.shots if choice.shot.side == side]
        if shots and is_crack:
            if fire := crack.fire(ship, side, shots):
                yield fire
        elif shots:
            best = max(shots, key=lambda choice: _promise(view, ship, choice))
            yield Fire(ship.name, best.target, SideAndArc(side), ammo=best.ammo)
    if marks := [name for name in may.muskets if _within_musket_shot(view, ship, view.ships[name])]:
        yield Muskets(ship.name, weakest(marks))
    for side in may.sides_to_load:
        if side not in view.secrets_of(ship).loads:
            yield Load(ship.name, side, crack.charge(ship, side, may) if is_crack else "ball")


def _promise(view: Game, ship: Ship, choice: ShotChoice) -> tuple[bool, float]:
    """Ball if there is a choice; then the heaviest shot, and by preference on the weakest ship."""
    target = view.ships[choice.target]
    hurt = tracks.hull_lost(target, view.rules) / len(target.printed.gunnery)
    return choice.ammo == "ball", Aim(view, ship, choice.ammo).worth(choice.shot) * (1 + hurt / 2)


def _within_musket_shot(view: Game, ship: Ship, other: Ship) -> bool:
    """With the models moved by hand the rules check no range, so the captain does."""
    if not (ship.pose and other.pose):
        return positions.meet(view, ship, other)
    return in_musket_range(
        view, gap(positions.footprint(view, ship), positions.footprint(view, other))
    )
