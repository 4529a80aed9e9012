"""A ruling on the whole table says which ships it knows nothing of."""

from sog.language import some_of
from sog.referee.rulings.answers import Answer, Ruled
from sog.rules.model.game import Game

_FIX = "Give x, y and heading in the table's file or, in a game, use `place`."


def naming_the_unplaced(game: Game, ruled: Ruled[Answer]) -> Ruled[Answer]:
    unplaced = [ship.name for ship in game.fighting if not ship.pose]
    if not unplaced:
        return ruled
    caution = f"Left out, with no pose: {some_of(unplaced)}. {_FIX}"
    answer = ruled.answer.but(cautions=(*ruled.answer.cautions, caution))
    if len(unplaced) == len(game.fighting):
        answer = answer.but(summary="No ship has a pose, so nothing can be measured.")
    return Ruled(answer, lambda: ruled.scene().but(caption=answer.summary, notes=answer.notes))
