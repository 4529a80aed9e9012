"""Section 6: broadsides are drawn as they are fired and land together; then the muskets."""

from collections.abc import Iterable, Iterator

from sog.geometry.contact import gap
from sog.kit.bases import SIDES
from sog.language import listed
from sog.rules import positions
from sog.rules.damage import tracks
from sog.rules.damage.resolve import Blow, deal
from sog.rules.engine.play import Objection, Play
from sog.rules.gunnery.batteries import action_missing, friendly_fire
from sog.rules.gunnery.broadside import in_musket_range, require_ammo
from sog.rules.gunnery.choose_shot import lay
from sog.rules.model import events
from sog.rules.model.game import Game
from sog.rules.model.ship import FIRE, Action, Broadside, Ship
from sog.rules.optional import aim_high, continuous_fire, spreading_fire
from sog.rules.orders.records import Fire, Muskets


def fire(play: Play, order: Fire) -> None:
    game, ship, target = play.game, play.fighting(order.ship), play.fighting(order.target)
    play.heed_phase("combat", "A broadside")
    if order.ammo:
        require_ammo(game.rules, order.ammo)
    guns, _, shot, range_mm, objections = lay(game, order)
    if order.high:
        aim_high.require(game.rules, guns.ammo)
    play.heed([*friendly_fire(ship, target), *objections])
    cause = f"{ship.name}'s broadside"
    drawn = {bag: play.draw(bag, count, target.name, cause) for bag, count in shot.chits.items()}
    chits = (
        aim_high.aloft(play, drawn, target.name, cause) if order.high else sum(drawn.values(), ())
    )
    given, at_once = order.gunnery is not None, game.phase != "combat"
    play.emit(
        events.Fired(
            ship.name, target.name, guns.ammo, shot, chits, range_mm, given, order.high, at_once
        )
    )
    if ship.guns[shot.side] == "loaded":
        play.emit(events.GunsSet(ship.name, shot.side, "spent"))
    if at_once:
        _land(play, {target.name: (Broadside(ship.name, chits),)})


def muskets(play: Play, order: Muskets) -> None:
    ship, target = play.fighting(order.ship), play.fighting(order.target)
    play.heed_phase("combat", "Musketry")
    play.heed(musket_objections(play.game, ship, target))
    at_once = play.game.phase != "combat"
    play.emit(events.VolleyDeclared(ship.name, target.name, order.chits, at_once))
    if at_once:
        _volleys(play, [play.ship(ship.name)])


def musket_objections(game: Game, ship: Ship, target: Ship) -> Iterator[Objection]:
    yield from friendly_fire(ship, target)
    yield from action_missing(game, ship, "muskets")
    if volley := ship.now.volley:
        reason = f"{ship.name}'s muskets are on {volley.target}: one enemy a turn (rule 6.7)."
        yield Objection("already-fired", reason)
    if game.rules.movement == "program":
        apart = gap(positions.footprint(game, ship), positions.footprint(game, target))
        if not in_musket_range(game, apart):
            reach = f"muskets reach {game.kit.ruler.musketry:g} (rule 2.9)"
            yield Objection("out-of-range", f"{target.name} is {apart:.1f} mm off, and {reach}.")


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
    _land(play, {ship.name: ship.now.incoming for ship in play.game.fighting if ship.now.incoming})
    declared = [ship for ship in play.game.fighting if _has_volley_to_draw(ship)]
    _volleys(play, declared)


def _has_volley_to_draw(ship: Ship) -> bool:
    return ship.now.volley is not None and not ship.now.volley.at_once


def _land(play: Play, incoming: dict[str, tuple[Broadside, ...]]) -> None:
    blows = {}
    for name, broadsides in incoming.items():
        firers = dict.fromkeys(broadside.firer for broadside in broadsides)
        chits = [face for broadside in broadsides for face in broadside.chits]
        cause = f"the guns of {listed(firers)}"
        blows[name] = Blow(chits, cause, play.ship(broadsides[-1].firer).fleet)
    deal(play, blows, spreading_fire.fires_back(play, incoming))


def _volleys(play: Play, firers: Iterable[Ship]) -> None:
    """All at once, with the crews that the broadsides have left."""
    aimed: dict[str, list[tuple[Ship, int]]] = {}
    for ship in firers:
        if volley := ship.now.volley:
            count = tracks.musketry(ship) if volley.chits is None else volley.chits
            aimed.setdefault(volley.target, []).append((ship, count))
    blows = {}
    for target in play.game.fighting:
        if volleys := aimed.get(target.name):
            chits = [
                face
                for ship, count in volleys
                for face in play.draw("E", count, target.name, f"{ship.name}'s muskets")
            ]
            cause = f"the muskets of {listed(ship.name for ship, _ in volleys)}"
            blows[target.name] = Blow(chits, cause, volleys[-1][0].fleet)
    deal(play, blows)
