"""Rule 7.6: a fire set in a ship alongside comes back aboard."""

from collections import Counter
from collections.abc import Mapping, Sequence

from sog.rules import positions
from sog.rules.damage import symbols
from sog.rules.engine.play import Play
from sog.rules.model import events
from sog.rules.model.log_change import LogChange
from sog.rules.model.ship import Broadside


def fires_back(play: Play, incoming: Mapping[str, Sequence[Broadside]]) -> Counter[str]:
    """How many fires each firer gets. An `extinguish` that had nothing to do cancels one."""
    game, fires = play.game, Counter[str]()
    if not game.rules.has("spreading_fire"):
        return fires
    for name, broadsides in incoming.items():
        for broadside in broadsides:
            if broadside.firer is None:
                continue
            count = symbols.on_chits(game.ships[name], broadside.chits, game.rules).count("fire")
            if count and game.ships[broadside.firer] in positions.alongside(game, game.ships[name]):
                play.emit(events.FireSpread(broadside.firer, name))
                fires[broadside.firer] += count
    for name in fires:
        if "extinguish" in play.ship(name).now.lapsed:
            play.emit(events.ActionDone(name, LogChange(), "extinguish"))
            fires[name] -= 1
    return fires
