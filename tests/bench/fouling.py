"""Collisions between friends at Trafalgar. It is run as a script, so that any commit can be."""

import sys

from sog.captain.in_command import play_turn
from sog.files.scenarios import read_scenario
from sog.rules.engine.chance import Seeded
from sog.rules.engine.play import Play
from sog.rules.engine.setup import set_out
from sog.rules.model.events import Collided

TURNS = 30


def between_friends(seed):
    scenario, kit, _ = read_scenario("trafalgar", None)
    game, count = set_out(scenario, kit), 0
    while not game.over and game.turn <= TURNS:
        play = Play(game, Seeded(seed))
        play_turn(play, game.ships, seed)
        for event in play.events:
            if isinstance(event, Collided):
                one, other = (game.ships[name] for name in event.pair)
                count += one.fighting and other.fighting and game.friends(one, other)
        game = play.game
    return count


if __name__ == "__main__":
    for seed in sys.argv[1:]:
        print(between_friends(int(seed)), flush=True)
