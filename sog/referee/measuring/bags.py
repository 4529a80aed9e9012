"""Counting the chits in a bag."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from sog.files.typed import numbers
from sog.files.typed.game_words import read_drawn
from sog.files.writing.kit_file import Changes
from sog.kit.chits import Bag, chit
from sog.referee.measuring.questions import Question, count, shown


def questions(bag: Bag) -> Iterator[Question]:
    contents = bag.contents()

    def holding(more: Mapping[str, int]) -> Changes:
        return {"chits": {face: n for face, n in {**contents, **more}.items() if n}}

    for face, copies in contents.items():
        read = partial(lambda face, typed: {face: count(typed)}, face)
        yield Question(f"chits.{face}", f"How many chits show {face}", shown(copies), read, holding)
    yield Question("chits.others", "Any others, as 2x7+leak 1x8, or none", "", _others, holding)


def _others(typed: str) -> dict[str, int]:
    found = {}
    for word in [] if typed.strip().lower() == "none" else typed.replace(",", " ").split():
        copies, face = ["1", *re.split("[x×*]", word, maxsplit=1)][-2:]
        found[str(chit(read_drawn([face or word])[0]))] = numbers.whole(copies, 0, 1000, "A count")
    return found
