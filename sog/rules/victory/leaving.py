"""Rules 5.7 and 10.3: a ship that crosses an edge has escaped, or has only sailed off."""

from sog.reasons import because
from sog.rules import positions
from sog.rules.engine.play import Play
from sog.rules.model import events
from sog.rules.model.ship import Ship
from sog.rules.victory import objectives


def leave_if_off_the_table(play: Play, ship: Ship) -> None:
    game = play.game
    crossed = positions.edges_crossed(game, ship, positions.footprint(game, ship).pose)
    if not crossed:
        return
    edge = next((edge for edge in objectives.ways_out(game, ship) if edge in crossed), None)
    if edge:
        play.emit(events.Stopped(ship.name, "escaped", because("made-her-exit"), edge=edge))
    else:
        play.emit(events.Stopped(ship.name, "left", because("sailed-off")))
