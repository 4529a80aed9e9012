"""A ruling on the whole table says which ships it knows nothing of."""

from sog.referee.rulings.answers import Answer, Ruled
from sog.rules.model.game import Game
from sog.wording.answers.table import how_to_place, left_out, nothing_placed


def naming_the_unplaced(game: Game, ruled: Ruled[Answer]) -> Ruled[Answer]:
    unplaced = [ship.name for ship in game.fighting if not ship.pose]
    if not unplaced:
        return ruled
    answer = ruled.answer.but(
        cautions=(*ruled.answer.cautions, left_out(unplaced)),
        advice=(*ruled.answer.advice, how_to_place()),
    )
    if len(unplaced) == len(game.fighting):
        answer = answer.but(summary=nothing_placed())
    return Ruled(answer, lambda: ruled.scene().but(caption=answer.summary, notes=answer.notes))
