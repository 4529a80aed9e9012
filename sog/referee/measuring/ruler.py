"""Measuring the ruler: where each band ends."""

from collections.abc import Iterator

from sog.files.writing.kit_file import Changes
from sog.kit.kit import Ruler
from sog.referee.measuring.questions import Question, plain


def questions(ruler: Ruler) -> Iterator[Question]:
    def far_end(a: float) -> Changes:
        return {"a": a} | ({"b": a} if a < ruler.b and not ruler.is_measured("b") else {})

    yield plain("a", "Where the A band ends", ruler.a)._replace(settle=far_end)
    yield plain("b", "Where the B band ends", ruler.b)
    yield plain("chain", "Where chain shot ends", ruler.chain)
    yield plain("grape", "Where grape shot ends", ruler.grape)
    yield plain("musketry", "Musket range, the shortest measure", ruler.musketry)
