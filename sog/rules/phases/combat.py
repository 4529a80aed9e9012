"""Section 6: broadsides are drawn as they are fired and land together; then the muskets."""

from collections.abc import Iterable

from sog.kit.bases import SIDES
from sog.reasons import because
from sog.rules.damage import tracks
from sog.rules.damage.resolve import Blow, deal
from sog.rules.engine.play import Play
from sog.rules.model import events
from sog.rules.model.game import Game
from sog.rules.model.ship import FIRE, Action, Broadside, Ship
from sog.rules.optional import continuous_fire, spreading_fire


def unused_actions(game: Game, ship: Ship) -> list[Action]:
    """The fire that she planned, could still give, and has not."""
    ready = [
        side
        for side in SIDES
        if ship.guns[side] == "loaded" or continuous_fire.applies(ship, side, game.rules)
    ]
    unused: list[Action] = [FIRE[side] for side in ready if side not in ship.now.fired]
    if not ship.now.volley:
        unused.append("muskets")
    return [action for action in unused if action in ship.now.actions]


def resolve(play: Play) -> None:
    for ship in play.game.fighting:
        for action in unused_actions(play.game, ship):
            play.emit(events.Forfeited(ship.name, action))
    land(play, {ship.name: ship.now.incoming for ship in play.game.fighting if ship.now.incoming})
    declared = [ship for ship in play.game.fighting if _has_volley_to_draw(ship)]
    draw_volleys(play, declared)


def _has_volley_to_draw(ship: Ship) -> bool:
    return ship.now.volley is not None and not ship.now.volley.at_once


def land(play: Play, incoming: dict[str, tuple[Broadside, ...]]) -> None:
    blows = {}
    for name, broadsides in incoming.items():
        firers = dict.fromkeys(broadside.firer for broadside in broadsides)
        chits = [face for broadside in broadsides for face in broadside.chits]
        cause = because("guns-of", ships=tuple(firers))
        blows[name] = Blow(chits, cause, play.ship(broadsides[-1].firer).fleet)
    deal(play, blows, spreading_fire.fires_back(play, incoming))


def draw_volleys(play: Play, firers: Iterable[Ship]) -> None:
    """All at once, with the crews that the broadsides have left."""
    aimed: dict[str, list[tuple[Ship, int]]] = {}
    for ship in firers:
        if volley := ship.now.volley:
            count = tracks.musketry(ship) if volley.chits is None else volley.chits
            aimed.setdefault(volley.target, []).append((ship, count))
    blows = {}
    for target in play.game.fighting:
        if volleys := aimed.get(target.name):
            chits: list[str] = []
            for ship, count in volleys:
                purpose = because("muskets-of", ships=(ship.name,))
                chits += play.draw("E", count, target.name, purpose)
            cause = because("muskets-of", ships=tuple(ship.name for ship, _ in volleys))
            blows[target.name] = Blow(chits, cause, volleys[-1][0].fleet)
    deal(play, blows)
