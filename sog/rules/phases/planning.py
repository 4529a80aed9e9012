"""Section 3: the turn opens, and each ship plans her cards and actions."""

from collections.abc import Iterator, Sequence

from sog.errors import Refusal, counted
from sog.kit.bases import SIDES
from sog.kit.cards import Card
from sog.language import some_of
from sog.rules.damage import tracks
from sog.rules.damage.resolve import feed_fires_and_leaks
from sog.rules.engine.play import Objection, Play
from sog.rules.model import events
from sog.rules.model.game import Game
from sog.rules.model.ship import ACTIONS, FIRE, RELOAD, Action, Laid, Ship
from sog.rules.model.switches import Option
from sog.rules.optional import changing_wind, entanglement
from sog.rules.orders.records import Plan
from sog.rules.phases import arrivals
from sog.rules.sailing import cards

_OPTION_FOR: dict[Action, Option] = {"grog": "grog", "board": "boarding"}


def open_turn(play: Play) -> None:
    play.emit(events.TurnOpened(play.game.turn + 1))
    arrivals.bring_on(play, list(play.game.ships.values()))
    changing_wind.blow(play)
    feed_fires_and_leaks(play)
    entanglement.draw_for_contacts(play)


def cards_wanted(game: Game, ship: Ship) -> int:
    """From standard up she keeps one card ahead, so she starts with two."""
    if game.rules.movement == "table":
        return 0
    return 2 if game.rules.at_least("standard") and not game.secrets_of(ship).laid else 1


def actions_in_play(game: Game) -> list[Action]:
    if not game.rules.at_least("advanced"):
        return []
    return [a for a in ACTIONS if a not in _OPTION_FOR or game.rules.has(_OPTION_FOR[a])]


def plan(play: Play, order: Plan) -> None:
    game, ship = play.game, play.fighting(order.ship)
    play.heed_phase("planning", "A plan")
    if order.actions:
        game.rules.require_level("advanced", "crew actions")
    for action in filter(_OPTION_FOR.__contains__, order.actions):
        game.rules.require(_OPTION_FOR[action])
    laid = _lay(play, ship, order.cards)
    play.heed(action_objections(ship, order.actions), secret_of=ship)
    actions = tuple(action for action in ACTIONS if action in order.actions)
    if game.phase == "planning":
        play.emit(events.Planned(ship.name, laid, actions))
    else:  # A late plan leaves her cards as they are unless it gives new ones.
        play.emit(events.Planned(ship.name, laid or game.secrets_of(ship).cards, actions))
        play.emit(events.ActionsRevealed(ship.name, actions))


def _lay(play: Play, ship: Ship, planned: Sequence[Card]) -> tuple[Laid, ...]:
    game = play.game
    wanted = 0 if game.phase in ("combat", "reload") else cards_wanted(game, ship)
    if planned and len(planned) != wanted:
        why = {0: ": the program has no move to make for her", 2: ": this turn's and the next"}
        raise Refusal(
            f"{ship.name} plans {counted(wanted, 'card')} now{why.get(wanted, '')} (rule 3.4).",
            "card-count",
        )
    laid, before = [], cards.card_before(game, ship)
    for card in planned:
        cards.require_in_deck(game, ship, card)
        if card.colour == "red":
            raise Refusal(
                "A red card is not planned: it replaces the card of a ship taken aback "
                "(rule 5.3). Plan a number, and use `tack` in the movement phase.",
                "wrong-colour",
            )
        if reason := cards.mast_objection(game, ship, card):
            play.heed([Objection("wrong-colour", reason)], secret_of=ship)
        if reason := cards.veer_objection(game, ship, card, before):
            reason += " Forced, it is sailed as a straight card."
            play.heed([Objection("veer", reason)], secret_of=ship)
        laid.append(Laid(card, illegal=reason is not None))
        before = card
    return tuple(laid)


def action_objections(ship: Ship, actions: Sequence[Action]) -> Iterator[Objection]:
    for action in dict.fromkeys(actions):
        if actions.count(action) > 1:
            yield Objection("action-twice", f"{action} can be planned once a turn (rule 3.7).")
        if action in ship.under_way:
            yield Objection("under-way", f"{ship.name} has {action} under way (rule 3.7).")
        if action in ship.used:
            yield Objection("used-up", f"{ship.name} has used {action}, which is once a game.")
    for side in SIDES:
        if FIRE[side] in actions and RELOAD[side] in actions:
            reason = f"One side cannot both fire and reload: drop one for {side} (rule 4.2)."
            yield Objection("fire-and-reload", reason)
    if len(actions) > (limit := tracks.action_limit(ship)):
        reason = f"{ship.name}'s crew can do {counted(limit, 'action')}, not {len(actions)}"
        yield Objection("too-many-actions", f"{reason} (rule 3.7).")


def lacks_cards(game: Game, ship: Ship) -> bool:
    return cards_wanted(game, ship) > len(game.secrets_of(ship).cards)


def resolve(play: Play) -> None:
    game = play.game
    if late := [ship for ship in game.fighting if lacks_cards(game, ship)]:
        names = some_of([ship.name for ship in late])
        reason = f"Turn {game.turn} still wants cards for {names}: use `plan` or `auto`."
        play.heed([Objection("plans-needed", f"{reason} Forced, they sail straight on.")])
    for ship in late:
        straight = (Laid(cards.straight(ship)),) * cards_wanted(game, ship)
        play.emit(events.Planned(ship.name, straight, game.secrets_of(ship).actions))
