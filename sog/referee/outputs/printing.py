"""Sheets to print at true size."""

from sog.kit.bases import MARKER_SIZE, MARKER_TILE
from sog.picture.fonts import stand_ins
from sog.picture.paper.printables import kit_pieces, marker_piece
from sog.picture.paper.sheets import pdf
from sog.rules.model.game import Game


def kit_sheet(game: Game) -> bytes:
    advice = (
        "Lay each real piece on its drawing. If they differ, `sog kit measure` corrects the kit."
    )
    return pdf("The kit at true size", advice, kit_pieces(game.kit))


def marker_sheet(game: Game) -> bytes:
    from sog.photo import markers

    pieces, written = [], stand_ins(list(game.ships))
    for number, name in markers.numbered(list(game.ships)).items():
        for_table = number < len(markers.CORNERS)
        sizes = (
            (markers.TABLE_MARKER, markers.TABLE_TILE) if for_table else (MARKER_SIZE, MARKER_TILE)
        )
        pieces.append(marker_piece(written.get(name, name), markers.cells(number), *sizes))
    advice = (
        "Cut along the grey lines. Lay the big ones flush in the mat's corners, and each small one "
        "on its base, with the grey arrow to her bow."
    )
    return pdf(f"Markers: {game.title or 'the table'}", advice, pieces)
