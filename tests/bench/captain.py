"""How often the captain beats random legal play, and each skill the one below it."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.captain.duels import duel
from tests.captain.skill_duels import winner

TABLES = ({}, {"optional": "all"}, {"level": "standard"}, {"level": "basic"})


def report():
    with ProcessPoolExecutor() as pool:
        for edges, where in ((True, "on one mat"), (False, "in open sea")):
            wins = sum(pool.map(partial(duel, edges=edges, turns=150), range(100)))
            print(f"captain: {wins} of 100 duels won {where}")
        for skill, other in (("crack", "steady"), ("steady", "green")):
            for rules in TABLES:
                winners = pool.map(partial(winner, skill=skill, other=other, **rules), range(200))
                print(
                    f"captain: {skill} won {list(winners).count(skill)} of 200 against {other}",
                    rules,
                )
