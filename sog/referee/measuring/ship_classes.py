"""Copying a class's figures from a ship's printed log."""

from collections.abc import Iterator
from functools import partial

from sog.errors import NotUnderstood
from sog.files.writing.kit_file import Changes
from sog.kit.kit import Kit, ShipClass
from sog.language import listed
from sog.names import pick
from sog.referee.measuring.questions import Question, count, counts, plain


def questions(kit: Kit, printed: ShipClass) -> Iterator[Question]:
    def crew(musketry: list[int]) -> Changes:
        actions = [printed.actions[min(n, len(printed.actions) - 1)] for n in range(len(musketry))]
        return {"musketry": musketry} | (
            {"actions": actions} if len(actions) != len(printed.actions) else {}
        )

    for key, known in (("base", list(kit.bases)), ("deck", list(kit.decks))):
        choose = partial(pick, names=known, what=key, starts=True)
        yield plain(
            key, f"Her {key}: {listed(known, 'or')}", getattr(printed, key), choose
        )._replace(comment="")
    yield plain("burden", "Her burden", printed.burden, count)
    yield plain("veer", "Her veer", printed.veer, count)
    gunnery = ["/".join(map(str, box)) for box in printed.gunnery]
    yield plain("gunnery", "Gunnery for each hull box, as fore/centre/aft", gunnery, _gunnery)
    yield plain("musketry", "Musketry for each crew box", printed.musketry, counts)._replace(
        settle=crew
    )
    yield plain("actions", "Actions for each crew box", printed.actions, counts)


def _gunnery(typed: str) -> list[list[int]]:
    figures = counts(typed)
    if len(figures) % 3:
        raise NotUnderstood("Give three figures for each box, as in 4/6/4 3/5/4.")
    return [figures[n : n + 3] for n in range(0, len(figures), 3)]
