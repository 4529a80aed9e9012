"""One ship's choices as her player sees them: cards as arrows, and a ghost where each ends."""

from collections.abc import Sequence

from sog.geometry.stops import Stop
from sog.geometry.track import Track
from sog.kit.cards import Card
from sog.picture import hulls, palette
from sog.picture.broadsides import shots_sketch
from sog.picture.charts import Sketch, chart
from sog.picture.manoeuvres import moves_sketch
from sog.picture.scene import Evidence
from sog.record import Record
from sog.rules import legal, positions
from sog.rules.gunnery.shots import Aim
from sog.rules.legal import CardChoice, Choices
from sog.rules.model.game import Game
from sog.rules.model.ship import Action, Ship
from sog.rules.phases.actions import with_sails_set
from sog.rules.phases.movement import revealed
from sog.rules.sailing import moves
from sog.wording.phrases import chits_text


class Intent(Record):
    """A ship, and the plan that her player has touched so far."""

    ship: str
    cards: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()


class CardFace(Record):
    card: str
    turn: float
    why_not: str | None


def helm(game: Game, ship: Ship, intent: Intent) -> dict[str, object]:
    may = next(iter(legal.choices(game, [ship])), Choices(ship.name))
    rows, chosen = _rows(may, intent.cards)
    if may.tacks:
        rows, chosen = [[CardChoice(card) for card in may.tacks]], []
    sketch = _fire_sketch(game, ship, may)
    if rows and ship.pose:
        sketch = _ghosts(game, with_sails_set(ship, intent.actions), rows, chosen)
    deck = game.deck(ship)
    return {
        "cards": [
            [CardFace(str(c.card), deck[c.card.colour].swing(c.card.veer), c.why_not) for c in row]
            for row in rows
        ],
        "may": may.but(cards=()),
        "chits": [chits_text(choice.shot.chits) for choice in may.shots],
        "evidence": Evidence.of(chart(game, sketch)),
    }


def _rows(may: Choices, typed: Sequence[str]) -> tuple[list[Sequence[CardChoice]], list[Card]]:
    """A row of cards for each that she has chosen, and one for the next."""
    rows, chosen, row = list[Sequence[CardChoice]](), list[Card](), may.cards
    while row:
        rows.append(row)
        wanted = typed[len(chosen) : len(chosen) + 1]
        choice = next((each for each in row if str(each.card) in wanted), None)
        chosen += [choice.card] if choice else []
        row = choice.then if choice else ()
    return rows, chosen


def _ghosts(
    game: Game, ship: Ship, rows: Sequence[Sequence[CardChoice]], chosen: Sequence[Card]
) -> Sketch:
    """The cards already laid are sailed first, so the new ones fan out from where those end."""
    laid = game.secrets_of(ship).laid if game.phase == "planning" else ()
    ahead: list[tuple[Card, Track]] = []
    for card in (*map(revealed, laid), *chosen[: len(rows) - 1]):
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
