"""Taking up a newly measured kit in the middle of a game."""

from sog.errors import NotUnderstood, Refusal
from sog.kit.kit import Kit
from sog.rules.damage.resolve import check_surrender
from sog.rules.engine.play import Play
from sog.rules.model import events
from sog.rules.model.game import Game
from sog.rules.orders.records import UseKit


def require_classes(game: Game, kit: Kit) -> None:
    for ship in game.ships.values():
        if ship.ship_class not in kit.classes:
            message = f"That kit lacks [class.{ship.ship_class}], which {ship.name} needs."
            raise NotUnderstood(message)


def take_up(play: Play, order: UseKit) -> None:
    game, kit = play.game, order.kit
    require_classes(game, kit)
    _require_cards(game, kit)
    if kit == game.kit:
        raise Refusal("The game is already played with that kit.", "same-kit")
    old = game.kit.parts()
    changed = tuple(heading for heading, part in kit.parts().items() if part != old.get(heading))
    fresh = {
        name: bag.contents(game.rules.sets)
        for name, bag in kit.bags.items()
        if bag.contents() != game.kit.bags[name].contents()
    }
    holds = {}
    for ship in game.ships.values():
        # A chit on a log comes out of the new bag too, if that has one like it.
        kept = [(bag, face) for bag, face in ship.chits_held if bag not in fresh]
        for bag, face in ship.chits_held:
            if bag in fresh and fresh[bag].get(face):
                fresh[bag][face] -= 1
                kept.append((bag, face))
        holds[ship.name] = tuple(kept)
    play.emit(events.KitChanged(kit, changed, game.bags | fresh, holds))
    check_surrender(play, game.ships)


def _require_cards(game: Game, kit: Kit) -> None:
    for ship in game.ships.values():
        secrets, deck = game.secrets_of(ship), kit.decks[kit.classes[ship.ship_class].deck]
        for card in (secrets.tack, *(laid.card for laid in secrets.to_sail)):
            if card and card not in deck.cards(card.colour):
                raise Refusal(
                    f"{ship.name} has laid a card that her new deck lacks. "
                    "Take the kit up once it has been sailed.",
                    "no-such-card",
                )
