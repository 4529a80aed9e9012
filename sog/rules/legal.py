"""What each ship may do now. `todo`, completion, the page and random play all ask here."""

from collections.abc import Iterator

from sog.geometry.waters import Heap, Waters
from sog.kit.bases import SIDES, Side
from sog.kit.cards import Card
from sog.record import Record
from sog.rules import positions
from sog.rules.damage import tracks
from sog.rules.gunnery.batteries import battery
from sog.rules.gunnery.broadside import ammunition
from sog.rules.gunnery.shots import Aim, Shot
from sog.rules.model.game import Game
from sog.rules.model.scenario import Ammo
from sog.rules.model.ship import Action, Ship
from sog.rules.optional import aim_high, boarding
from sog.rules.orders import records
from sog.rules.phases import combat, movement, planning, reload
from sog.rules.sailing import cards


class CardChoice(Record):
    card: Card
    why_not: str | None = None
    then: tuple["CardChoice", ...] = ()
    """Her second card, on a turn when she plans two."""


class ActionChoice(Record):
    action: Action
    why_not: str | None = None


class ShotChoice(Record):
    target: str
    ammo: Ammo
    shot: Shot
    may_aim_high: bool


class Choices(Record):
    ship: str
    cards_wanted: int = 0
    cards: tuple[CardChoice, ...] = ()
    action_limit: int = 0
    actions: tuple[ActionChoice, ...] = ()
    boards: tuple[str, ...] = ()
    tacks: tuple[Card, ...] = ()
    sides_ready: tuple[Side, ...] = ()
    shots: tuple[ShotChoice, ...] = ()
    muskets: tuple[str, ...] = ()
    sides_to_load: tuple[Side, ...] = ()
    ammunition: tuple[Ammo, ...] = ()

    def hands(self) -> list[tuple[Card, ...]]:
        """Each way in which she may lay this turn's cards."""
        return _hands(self.cards)

    def as_orders(self) -> Iterator[records.Order]:
        """Every order that these choices allow. Plans vary their cards or one action at a time."""
        name, hands = self.ship, self.hands()
        if self.cards or self.actions:
            yield from (records.Plan(name, hand) for hand in hands)
        for choice in self.actions if self.action_limit else ():
            if not choice.why_not:
                yield records.Plan(name, hands[0], (choice.action,))
        yield from (records.Board(name, enemy) for enemy in self.boards)
        yield from (records.Tack(name, card) for card in self.tacks)
        for aim in self.shots:
            for high in {False, aim.may_aim_high}:
                yield records.Fire(name, aim.target, aim.shot.side, ammo=aim.ammo, high=high)
        yield from (records.Muskets(name, enemy) for enemy in self.muskets)
        for side in self.sides_to_load:
            yield from (records.Load(name, side, ammo) for ammo in self.ammunition)


def _hands(first: tuple[CardChoice, ...]) -> list[tuple[Card, ...]]:
    legal = (choice for choice in first if not choice.why_not)
    return [(choice.card, *rest) for choice in legal for rest in _hands(choice.then)] or [()]


def choices(game: Game, ships: list[Ship]) -> list[Choices]:
    if game.over:
        return []
    ships = [ship for ship in ships if ship.fighting]
    match game.phase:
        case "planning":
            return [_planning(game, ship) for ship in ships]
        case "actions":
            return [Choices(s.name, boards=tuple(boarding.within_reach(game, s))) for s in ships]
        case "movement":
            return [Choices(ship.name, tacks=tuple(movement.tacks(game, ship))) for ship in ships]
        case "combat":
            waters = positions.waters(game)
            return [_combat(game, ship, waters) for ship in ships]
        case "reload":
            return [_reload(game, ship) for ship in ships]


def _planning(game: Game, ship: Ship) -> Choices:
    wanted = planning.cards_wanted(game, ship)
    actions = []
    for action in planning.actions_in_play(game):
        objection = next(planning.action_objections(ship, [action]), None)
        actions.append(ActionChoice(action, objection and objection.reason))
    return Choices(
        ship.name,
        cards_wanted=wanted,
        cards=_cards(game, ship, cards.card_before(game, ship), wanted),
        action_limit=tracks.action_limit(ship) if actions else 0,
        actions=tuple(actions),
    )


def _cards(game: Game, ship: Ship, before: Card | None, wanted: int) -> tuple[CardChoice, ...]:
    if not wanted:
        return ()
    legal = cards.legal_cards(game, ship, before)
    return tuple(
        CardChoice(card, None, _cards(game, ship, card, wanted - 1))
        if card in legal
        else CardChoice(
            card,
            cards.mast_objection(game, ship, card)
            or cards.veer_objection(game, ship, card, before),
        )
        for card in game.deck(ship).cards(cards.colour_to_plan(ship))
    )


def _combat(game: Game, ship: Ship, waters: Waters) -> Choices:
    ready: dict[Ammo, dict[Side, bool]] = {}
    for ammo in ammunition(game.rules):
        for guns in (battery(game, ship, side, ammo) for side in SIDES):
            if not guns.objections:
                ready.setdefault(ammo, {})[guns.side] = guns.continuous
    try:
        shots = tuple(_shots(game, ship, ready, waters)) if ship.pose else ()
    except Heap:  # Poses that are only placeholders must not stop a game: shots can be called.
        shots = ()
    if game.rules.movement == "program":
        near = waters.near(positions.footprint(game, ship), game.kit.ruler.musketry)
        marks = [game.ships[shape.name] for shape in near if shape.name in game.ships]
    else:
        marks = game.fighting
    return Choices(
        ship.name,
        sides_ready=tuple(s for s in SIDES if any(s in sides for sides in ready.values())),
        shots=shots,
        muskets=tuple(
            mark.name
            for mark in marks
            if mark.fighting and not any(combat.musket_objections(game, ship, mark))
        ),
        ammunition=tuple(ready),
    )


def _shots(
    game: Game, ship: Ship, ready: dict[Ammo, dict[Side, bool]], waters: Waters
) -> Iterator[ShotChoice]:
    for ammo, sides in ready.items():
        high = aim_high.suits(game.rules, ammo)
        aims = {side: Aim(game, ship, ammo, continuous=half) for side, half in sides.items()}
        for target, views in Aim(game, ship, ammo).survey(waters):
            best = (aim.best(views, [side]) for side, aim in aims.items())
            yield from (ShotChoice(target.name, ammo, shot, high) for shot in best if shot)


def _reload(game: Game, ship: Ship) -> Choices:
    sides = tuple(side for side in SIDES if not any(reload.load_objections(game, ship, side)))
    return Choices(
        ship.name, sides_to_load=sides, ammunition=ammunition(game.rules) if sides else ()
    )
