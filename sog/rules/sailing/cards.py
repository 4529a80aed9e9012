"""Rules 3.4 to 3.6 and 5.3: which cards a ship may plan, and which red card fits."""

from sog.errors import Refusal
from sog.kit.cards import STRAIGHT, Card, Colour
from sog.language import listed
from sog.rules.damage import tracks
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship


def colour_to_plan(ship: Ship) -> Colour:
    return "grey" if ship.masts else "blue"


def straight(ship: Ship) -> Card:
    return Card(colour_to_plan(ship), STRAIGHT)


def require_in_deck(game: Game, ship: Ship, card: Card) -> None:
    veers = game.deck(ship)[card.colour].veers
    if card.veer not in veers:
        raise Refusal(
            f"{ship.name}'s deck has no {card.colour} {card.veer}: "
            f"its {card.colour} cards run from {veers[0]} to {veers[-1]}.",
            "no-such-card",
        )


def cards_left(game: Game, ship: Ship) -> list[Card]:
    """The cards that her masts leave her."""
    deck = game.deck(ship)
    cards = deck.cards(colour_to_plan(ship))
    return [card for card in cards if ship.masts < 2 or card.veer in deck.grey.two_masts]


def card_before(game: Game, ship: Ship) -> Card | None:
    laid = game.secrets_of(ship).laid
    return laid[-1].card if laid else None


def legal_cards(game: Game, ship: Ship, before: Card | None) -> list[Card]:
    """Those within her veer of the card before or, if there are none, the nearest."""
    hand = cards_left(game, ship)
    if before is None or not game.rules.at_least("standard"):
        return hand
    limit = max(tracks.veer(ship), min(abs(card.veer - before.veer) for card in hand))
    return [card for card in hand if abs(card.veer - before.veer) <= limit]


def mast_objection(game: Game, ship: Ship, card: Card) -> str | None:
    hand = cards_left(game, ship)
    if card in hand:
        return None
    masts = ("her masts standing", "a broken mast", "two broken masts")[min(ship.masts, 2)]
    return f"With {masts}, {ship.name} plans {listed(hand, 'or')}, not {card} (rule 3.6)."


def veer_objection(game: Game, ship: Ship, card: Card, before: Card | None) -> str | None:
    legal = legal_cards(game, ship, before)
    if before is None or not game.rules.at_least("standard") or card in legal:
        return None
    if abs(card.veer - before.veer) <= tracks.veer(ship):
        return None
    return (
        f"{ship.name} has veer {tracks.veer(ship)}, so after card {before.veer} she may plan "
        f"{listed(legal, 'or')}, not {card} (rule 3.5)."
    )


def red_cards_fitting(game: Game, ship: Ship, planned: Card) -> list[Card]:
    """The red cards from straight to the planned number, the nearest to it first."""
    low, high = sorted((STRAIGHT, planned.veer))
    fitting = [card for card in game.deck(ship).cards("red") if low <= card.veer <= high]
    return sorted(fitting, key=lambda card: abs(card.veer - planned.veer))
