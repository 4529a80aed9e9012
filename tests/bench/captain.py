"""How often the captain beats random legal play, and each skill the one below it."""

from sog import simulate
from tests.captain.duels import duel
from tests.captain.skill_duels import winner


def report():
    for edges, where in ((True, "on one mat"), (False, "in open sea")):
        wins = sum(duel(seed, edges=edges, turns=150) for seed in range(100))
        print(f"captain: {wins} of 100 duels won {where}")
    for skill, other in (("crack", "steady"), ("steady", "green")):
        wins = sum(winner(seed, skill, other) == skill for seed in range(200))
        print(f"captain: {skill} won {wins} of 200 duels against {other}")
    found = simulate("trafalgar", games=20, turns=300, seed=1, rules={"optional": "all"})
    print(f"captain, with every option: {found}")
