"""The components that need no angles: the ruler, a ship's log and a bag."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from sog.errors import NotUnderstood
from sog.files.typed import numbers
from sog.files.typed.game_words import read_drawn
from sog.files.writing.kit_file import Changes
from sog.kit.chits import Bag, chit
from sog.kit.kit import Kit, Ruler, ShipClass
from sog.language import listed
from sog.names import pick
from sog.referee.measuring.questions import Question, count, counts, plain, shown


def ruler_questions(ruler: Ruler) -> Iterator[Question]:
    def far_end(a: float) -> Changes:
        return {"a": a} | ({"b": a} if a < ruler.b and not ruler.is_measured("b") else {})

    yield plain("a", "Where the A band ends", ruler.a)._replace(settle=far_end)
    yield plain("b", "Where the B band ends", ruler.b)
    yield plain("chain", "Where chain shot ends", ruler.chain)
    yield plain("grape", "Where grape shot ends", ruler.grape)
    yield plain("musketry", "Musket range, the shortest measure", ruler.musketry)


def log_questions(kit: Kit, log: ShipClass) -> Iterator[Question]:
    def crew(musketry: list[int]) -> Changes:
        actions = [log.actions[min(n, len(log.actions) - 1)] for n in range(len(musketry))]
        return {"musketry": musketry} | (
            {"actions": actions} if len(actions) != len(log.actions) else {}
        )

    for key, known in (("base", list(kit.bases)), ("deck", list(kit.decks))):
        choose = partial(pick, names=known, what=key, starts=True)
        yield plain(key, f"Her {key}: {listed(known, 'or')}", getattr(log, key), choose)._replace(
            comment=""
        )
    yield plain("burden", "Her burden", log.burden, count)
    yield plain("veer", "Her veer", log.veer, count)
    gunnery = ["/".join(map(str, box)) for box in log.gunnery]
    yield plain("gunnery", "Gunnery for each hull box, as fore/centre/aft", gunnery, _gunnery)
    yield plain("musketry", "Musketry for each crew box", log.musketry, counts)._replace(
        settle=crew
    )
    yield plain("actions", "Actions for each crew box", log.actions, counts)


def bag_questions(bag: Bag) -> Iterator[Question]:
    contents = bag.contents()

    def holding(more: Mapping[str, int]) -> Changes:
        return {"chits": {face: n for face, n in {**contents, **more}.items() if n}}

    for face, copies in contents.items():
        read = partial(lambda face, typed: {face: count(typed)}, face)
        yield Question(f"chits.{face}", f"How many chits show {face}", shown(copies), read, holding)
    yield Question("chits.others", "Any others, as 2x7+leak 1x8, or none", "", _others, holding)


def _gunnery(typed: str) -> list[list[int]]:
    figures = counts(typed)
    if len(figures) % 3:
        raise NotUnderstood("Give three figures for each box, as in 4/6/4 3/5/4.")
    return [figures[n : n + 3] for n in range(0, len(figures), 3)]


def _others(typed: str) -> dict[str, int]:
    found = {}
    for word in [] if typed.strip().lower() == "none" else typed.replace(",", " ").split():
        copies, face = ["1", *re.split("[x×*]", word, maxsplit=1)][-2:]
        found[str(chit(read_drawn([face or word])[0]))] = numbers.whole(copies, 0, 1000, "A count")
    return found
