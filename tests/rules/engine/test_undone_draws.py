from itertools import permutations

import pytest

from tests.support import battle

SHIPS = (
    "Anson British heavy 0,0,0",
    "Ajax British heavy 0,0,0",
    "Brave French heavy 0,0,0",
    "Cerf French heavy 0,0,0",
)
SHOTS = [("Anson", "Brave"), ("Brave", "Ajax"), ("Ajax", "Cerf")]


def in_combat(seed, file="game.sog"):
    game = battle(*SHIPS, file=file, seed=seed, movement="table", level="standard")
    game.next(to="combat")
    return game


def fire(game, shot):
    return game.fire(*shot, called="s,c,b,stern").drawn


@pytest.mark.parametrize("seed", range(3))
def test_undone_chits_come_again_in_every_sequence(seed):
    game = in_combat(seed)
    seen = {shot: fire(game, shot) for shot in SHOTS}
    for sequence in permutations(SHOTS):
        for _ in SHOTS:
            game.undo()
        assert {shot: fire(game, shot) for shot in sequence} == seen


@pytest.mark.parametrize("seed", range(3))
def test_a_new_draw_is_made_as_if_the_undone_one_had_stood(seed):
    plain, undone = in_combat(seed, "plain.sog"), in_combat(seed, "undone.sog")
    wanted = {shot: fire(plain, shot) for shot in SHOTS}
    fire(undone, SHOTS[0])
    undone.undo()
    assert {shot: fire(undone, shot) for shot in [*SHOTS[1:], SHOTS[0]]} == wanted


def test_typed_chits_do_not_come_again():
    game = in_combat(1)
    game.fire("Anson", "Brave", called="s,c,b", chits=2, drawn="0,0")
    game.undo()
    again = game.fire("Anson", "Brave", called="s,c,b", chits=2).drawn
    other = in_combat(1, "other.sog").fire("Anson", "Brave", called="s,c,b", chits=2).drawn
    assert again == other != ("0", "0")
