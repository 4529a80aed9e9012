from pathlib import Path

import pytest

from tests.random_play.game import RandomGame


@pytest.mark.parametrize("seed", range(10))
def test_random_legal_play_keeps_every_promise(seed):
    path = Path(f"random-{seed}.sog").absolute()
    print(f"The game is saved in {path}")
    assert RandomGame(seed, path).play()["orders"]


def test_sail_agrees_with_the_movement_phase_on_a_deck_of_37_cards():
    assert RandomGame(23, Path("cards.sog").absolute()).play()["moves foreseen"] > 5


def test_a_random_game_of_logs_gives_each_of_its_orders():
    tally = RandomGame(28, Path("logs.sog").absolute()).play()
    assert all(tally[event] for event in ("Took", "Amended", "Fired", "ActionDone"))
    assert not tally["PhaseOpened"]
