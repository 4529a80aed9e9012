"""Rules 5.1 to 5.3: the track that a card gives a ship."""

from sog.geometry.track import Track
from sog.kit.cards import Card, Sails
from sog.reasons import Reason, because
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship
from sog.rules.optional import changing_wind
from sog.rules.positions import footprint
from sog.rules.sailing.cards import red_cards_fitting
from sog.rules.sailing.wind import BORDERS, Attitude, attitude


def attitude_of(game: Game, ship: Ship) -> Attitude:
    return attitude(game.base(ship).wind, footprint(game, ship).pose.heading, game.wind_from)


def why_standing(game: Game, ship: Ship) -> Reason | None:
    """Why she stays where she is this turn, if she does."""
    for grapple in game.grapples:
        if ship.name in grapple.pair and grapple.by == "entangled":
            return because("stands-entangled")
        if ship.name in grapple.pair:
            return because("stands-boarded")
    return because("stands-struck") if ship.sails == "struck" else None


def card_sailed(game: Game, ship: Ship, planned: Card) -> Card:
    """The planned card or, if she is taken aback, the red one nearest to it."""
    if planned.colour != "red" and attitude_of(game, ship) == "aback":
        return red_cards_fitting(game, ship, planned)[0]
    return planned


def leaves_her_aback(game: Game, ship: Ship, sailed: Card | None) -> bool:
    """Whether a red card next turn would be her second in a row. Standing still ends the row."""
    return sailed is not None and sailed.colour == "red" and not why_standing(game, ship)


def after_card(game: Game, ship: Ship, planned: Card) -> tuple[Ship, Track]:
    """Where a card would leave her in open water, and her way there."""
    card = card_sailed(game, ship, planned)
    track = track_of(game, ship, card)
    return ship.but(pose=track.end.pose, aback=leaves_her_aback(game, ship, card)), track


def track_of(game: Game, ship: Ship, card: Card) -> Track:
    """A blue or grey card lies at her bow. A red one moves her stern mark along its arc alone."""
    start, deck = footprint(game, ship), game.deck(ship)
    turn = deck[card.colour].swing(card.veer)
    if why_standing(game, ship):
        return Track(start, 0, 0, 0)
    if card.colour == "red":
        return Track(start, 0, -deck.red.second if ship.aback else deck.red.first, turn)
    suit = deck.blue if card.colour == "blue" else deck.grey
    arrows = suit.green if BORDERS[attitude_of(game, ship)] == "green" else suit.orange
    sails: Sails = changing_wind.arrow_for(ship.sails, game.wind.strength)
    return Track(start, start.base.length, getattr(arrows, sails), turn)
