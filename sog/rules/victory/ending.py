"""Rules 1.4 and 10.4: when a battle is over, and who has won it."""

from sog.rules.engine.play import Play
from sog.rules.model import events
from sog.rules.model.game import Game
from sog.rules.victory import objectives, points


def judge(play: Play, *, turn_is_over: bool = False) -> None:
    """End the battle, if it is decided."""
    game = play.game
    afloat = {game.alliance_of(ship.fleet) for ship in game.ships.values() if ship.in_the_game}
    if not game.scored:
        if len(afloat) < 2:
            play.emit(events.Ended(min(afloat, default=None)))
        return
    _note_objectives(play, game)
    out_of_time = turn_is_over and game.last_turn is not None and game.turn >= game.last_turn
    if len(afloat) < 2 or out_of_time or _outright_winners(game):
        end_by_score(play)


def end_by_score(play: Play, *, by_referee: bool = False) -> None:
    last = play.game.but(over=True)
    _note_objectives(play, last)
    scores, outright = points.scores(last), _outright_winners(last)
    best = max(scores.values(), default=0)
    leaders = outright if len(outright) == 1 else [side for side in scores if scores[side] == best]
    winner = leaders[0] if len(leaders) == 1 else None
    play.emit(events.Ended(winner, by_referee, scores, objectives.unjudged(last)))


def _outright_winners(game: Game) -> list[str]:
    winning = (objective for objective in objectives.met(game).values() if objective.wins)
    return list(dict.fromkeys(objectives.side_of(game, objective) for objective in winning))


def _note_objectives(play: Play, game: Game) -> None:
    """Once met, an objective stays met, whoever joins or changes sides afterwards."""
    for number, objective in objectives.met(game).items():
        if number not in game.settled:
            play.emit(events.ObjectiveSettled(number, objective, met=True))
