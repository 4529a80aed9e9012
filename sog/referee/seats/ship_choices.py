"""One ship's choices as her player sees them: cards as arrows, and a ghost where each ends."""

from collections.abc import Sequence

from sog.geometry.sight import End
from sog.geometry.stops import Stop
from sog.geometry.track import Track
from sog.kit.bases import Arc, Side
from sog.kit.cards import Card, Colour
from sog.picture import hulls, palette
from sog.picture.broadsides import shots_sketch
from sog.picture.charts import Sketch, chart
from sog.picture.manoeuvres import moves_sketch
from sog.picture.scene import Evidence
from sog.reasons import Reason, worded
from sog.record import Record
from sog.rules import legal, positions
from sog.rules.gunnery.shots import Aim
from sog.rules.legal import Choices
from sog.rules.model.game import Game
from sog.rules.model.scenario import Ammo
from sog.rules.model.ship import Action, Ship
from sog.rules.orders.turn.fire import ShotChoice
from sog.rules.orders.turn.plan import CardChoice
from sog.rules.phases.actions import with_sails_set
from sog.rules.sailing import moves
from sog.rules.sailing.cards import revealed
from sog.wording.phrases import chits_text


class Intent(Record):
    """A ship, and the plan that her player has touched so far."""

    ship: str
    cards: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()


class CardFace(Record):
    card: str
    colour: Colour
    veer: int
    turn: float
    why_not: str | None


class OfferedAction(Record):
    action: Action
    why_not: str | None


class OfferedShot(Record):
    target: str
    ammo: Ammo
    side: Side
    arc: Arc
    rake: End | None
    chits: str
    may_aim_high: bool


class ShipChoices(Record):
    cards: tuple[tuple[CardFace, ...], ...]
    """A row for each card that she has chosen and one for the next; or her red cards."""
    cards_wanted: int
    actions: tuple[OfferedAction, ...]
    action_limit: int
    boards: tuple[str, ...]
    tack: str | None
    """The red card that she will sail unless another is chosen."""
    sides_ready: tuple[Side, ...]
    shots: tuple[OfferedShot, ...]
    muskets: tuple[str, ...]
    sides_to_load: tuple[Side, ...]
    sides_unchosen: tuple[Side, ...]
    ammunition: tuple[Ammo, ...]
    evidence: Evidence


def choices_of(game: Game, ship: Ship, intent: Intent) -> ShipChoices:
    may = next(iter(legal.choices(game, [ship])), Choices(ship.name))
    rows, chosen = _rows(may, intent.cards)
    if may.tacks:
        rows, chosen = [[CardChoice(card) for card in may.tacks]], []
    sketch = _fire_sketch(game, ship, may)
    if rows and ship.pose:
        sketch = _ghosts(game, with_sails_set(ship, intent.actions), rows, chosen)
    secrets = game.secrets_of(ship)
    return ShipChoices(
        cards=tuple(tuple(_face(game, ship, choice) for choice in row) for row in rows),
        cards_wanted=may.cards_wanted,
        actions=tuple(OfferedAction(each.action, _why_not(each.why_not)) for each in may.actions),
        action_limit=may.action_limit,
        boards=may.boards,
        tack=str(secrets.tack or may.tacks[0]) if may.tacks else None,
        sides_ready=may.sides_ready,
        shots=tuple(map(_offered_shot, may.shots)),
        muskets=may.muskets,
        sides_to_load=may.sides_to_load,
        sides_unchosen=tuple(side for side in may.sides_to_load if side not in secrets.loads),
        ammunition=may.ammunition,
        evidence=Evidence.of(chart(game, sketch)),
    )


def _why_not(reason: Reason | None) -> str | None:
    return worded(reason) if reason else None


def _face(game: Game, ship: Ship, choice: CardChoice) -> CardFace:
    card = choice.card
    arrows = (game.deck(ship).arrow(card, key) for key in card.arrow_keys)
    turn = sum(bend.turn for bend in next(filter(None, arrows), ()))
    return CardFace(str(card), card.colour, card.veer, turn, _why_not(choice.why_not))


def _offered_shot(choice: ShotChoice) -> OfferedShot:
    shot = choice.shot
    chits = chits_text(shot.chits)
    return OfferedShot(
        choice.target, choice.ammo, shot.side, shot.arc, shot.rake, chits, choice.may_aim_high
    )


def _rows(may: Choices, typed: Sequence[str]) -> tuple[list[Sequence[CardChoice]], list[Card]]:
    """A row of cards for each that she has chosen, and one for the next."""
    rows, chosen, row = list[Sequence[CardChoice]](), list[Card](), may.cards
    while row:
        rows.append(row)
        wanted = typed[len(chosen) : len(chosen) + 1]
        choice = next((each for each in row if str(each.card) in wanted), None)
        if choice is None:
            break
        chosen.append(choice.card)
        row = choice.then
    return rows, chosen


def _ghosts(
    game: Game, ship: Ship, rows: Sequence[Sequence[CardChoice]], chosen: Sequence[Card]
) -> Sketch:
    """The cards already laid are sailed first, so the new ones fan out from where those end."""
    laid = game.secrets_of(ship).laid if game.phase == "planning" else ()
    ahead: list[tuple[Card, Track]] = []
    due = [revealed(game, ship, each) for each in laid]
    for card in (*due, *chosen[: len(rows) - 1]):
        ship, track = moves.after_card(game, ship, card)
        ahead.append((card, track))
    choices = [choice.card for choice in rows[-1] if not choice.why_not]
    fan = [(card, moves.after_card(game, ship, card)[1]) for card in choices]
    sketch = moves_sketch([(str(card), way, Stop(way.length)) for card, way in fan], ())
    ahead += [(card, way) for card, way in fan if card in chosen[len(rows) - 1 :]]
    for _, way in ahead:
        sketch.over += hulls.ghost(way.end, palette.INK)
        sketch.outline(way.end, palette.INK)
        sketch.focus += way.start.corners
    return sketch


def _fire_sketch(game: Game, ship: Ship, may: Choices) -> Sketch:
    if not ship.pose:
        return Sketch()
    firer, lines = positions.footprint(game, ship), []
    targets = {
        each.target: positions.footprint(game, game.ships[each.target]) for each in may.shots
    }
    for each in may.shots:
        aim = Aim(game, ship, each.ammo)
        views = aim.views(firer, targets[each.target], positions.shapes(game))
        lines.append((ship.name, each.target, aim.line_of(each.shot, views)))
    sketch = shots_sketch(lines, {ship.name: palette.ALARM})
    sketch.focus += [corner for base in (firer, *targets.values()) for corner in base.corners]
    return sketch
