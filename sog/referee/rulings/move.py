"""Where would a card take her, and how does she lie to the wind?"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from sog.columns import columns
from sog.errors import Refusal, counted
from sog.files.typed.numbers import compass_point
from sog.geometry.stops import Stop, passes, stop
from sog.geometry.track import Track
from sog.kit.cards import Card
from sog.language import listed
from sog.reasons import worded
from sog.referee.rulings import numbers_used
from sog.referee.rulings.answers import (
    MoveRuling,
    MovesRuling,
    Ruled,
    Ruling,
    ShipAttitude,
    WindRuling,
)
from sog.rules import positions
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship
from sog.rules.sailing import cards, moves
from sog.rules.sailing.wind import BORDERS, attitude, off_the_wind
from sog.wording.phrases import figure, mm, pose_text
from sog.wording.shots import stale_poses

if TYPE_CHECKING:
    from sog.picture.scene import Scene


class Trial(NamedTuple):
    ruling: MoveRuling
    track: Track
    stop: Stop
    remark: str


def try_card(game: Game, ship: Ship, card: Card) -> Trial:
    """Sail one card, the others standing still."""
    cards.require_in_deck(game, ship, card)
    lying = moves.attitude_of(game, ship)
    if card.colour == "red" and lying != "aback":
        raise Refusal(
            f"{ship.name} is {lying}, and a red card is only for a ship taken aback (rule 5.3). "
            "Give a plain number.",
            "not-aback",
        )
    sailed = moves.card_sailed(game, ship, card)
    track, touch = moves.track_of(game, ship, sailed), game.kit.tolerance.touch
    near = positions.waters(game).near(track.ground, 0) if track.length else []
    near = positions.obstacles(ship, near)
    halt = stop(track, near, touch, swept=game.rules.collision_test == "swept")
    end = track.pose(halt.run)
    passed = tuple(other.name for other in near if passes(track, other, touch, halt.run))
    leaves = track.length > 0 and positions.off_table(game, ship, end)
    remarks = [f"stopped by {listed(halt.stopped_by)}"] * bool(halt.stopped_by)
    remarks += [f"passing through {listed(passed)}"] * bool(passed) + ["off the table"] * leaves
    outcome = ", ".join([f"ends at {pose_text(end)}", *remarks])
    if standing := moves.why_standing(game, ship):
        outcome = f"stays where she is: {worded(standing)} (rule 5.1)"
    evidence = [f"{lying} ({BORDERS[lying]}) under {ship.sails} sails; {_arrow_text(track)}"]
    if halt.stopped_by:
        evidence.append(f"she gets {mm(halt.run)} of {mm(track.length)} (rule 5.4)")
    aback = f" is taken aback, sails {sailed} and" if sailed != card else ""
    ruling = MoveRuling(
        ship=ship.name,
        card=str(card),
        sailed=str(sailed),
        attitude=lying,
        x=figure(end.x),
        y=figure(end.y),
        heading=figure(end.heading) % 360,
        stopped_by=halt.stopped_by,
        passes_through=passed,
        leaves_table=leaves,
        summary=f"On card {card}, {ship.name}{aback} {outcome}.",
        evidence=tuple(evidence),
        cautions=(*_wind_cautions(game, [ship]), *stale_poses(game, [ship])),
        estimated=game.kit.estimated(
            *numbers_used.bases([ship], "length", "width", "wind"),
            (f"deck.{ship.printed.deck}", sailed.colour),
        ),
    )
    return Trial(ruling, track, halt, outcome if sailed == card else f"as {sailed}, {outcome}")


def rule_on_move(game: Game, ship: Ship, card: Card) -> Ruled[MoveRuling]:
    trial = try_card(game, ship, card)
    return Ruled(trial.ruling, lambda: _scene(game, [trial], trial.ruling))


def rule_on_moves(game: Game, ship: Ship) -> Ruled[MovesRuling]:
    legal = cards.legal_cards(game, ship, cards.card_before(game, ship))
    trials = [try_card(game, ship, card) for card in legal]
    first = trials[0].ruling
    ruling = MovesRuling(
        moves=tuple(trial.ruling for trial in trials),
        summary=f"{ship.name} is {first.attitude}, with {counted(len(legal), 'card')} to choose.",
        evidence=columns((trial.ruling.card, trial.remark) for trial in trials),
        cautions=first.cautions,
        estimated=first.estimated,
    )
    distinct = list({trial.ruling.sailed: trial for trial in trials}.values())
    return Ruled(ruling, lambda: _scene(game, distinct, ruling))


def rule_on_wind(game: Game, ships: Sequence[Ship]) -> Ruled[WindRuling]:
    found = [_attitude(game, ship) for ship in ships]
    summary = f"The wind is from {compass_point(game.wind_from)}"
    if game.wind.strength != "normal":
        summary += f", and {game.wind.strength}"
    if len(found) == 1:
        summary = f"{found[0].name} is {found[0].attitude} ({found[0].colour}). {summary}"
    ruling = WindRuling(
        wind_from=game.wind_from,
        ships=tuple(found),
        summary=f"{summary}.",
        evidence=columns(
            (her.name, her.attitude, her.colour, f"{her.off_wind_deg:g}° off the wind")
            for her in found
        ),
        cautions=(*_wind_cautions(game, ships), *stale_poses(game, ships)),
        estimated=game.kit.estimated(*numbers_used.bases(ships, "wind")),
    )

    def scene() -> "Scene":
        from sog.picture.charts import chart
        from sog.picture.manoeuvres import wind_sketch

        lying = [(positions.footprint(game, game.ships[her.name]), her.attitude) for her in found]
        return chart(game, wind_sketch(lying, game.wind_from), ruling.summary, ruling.notes)

    return Ruled(ruling, scene)


def _attitude(game: Game, ship: Ship) -> ShipAttitude:
    heading, error = (
        positions.footprint(game, ship).pose.heading,
        positions.doubt(game, ship).degrees,
    )
    now, *nudged = (
        attitude(game.base(ship).wind, heading + turn, game.wind_from)
        for turn in (0, error, -error)
    )
    otherwise = next((other for other in nudged if other != now), None)
    angle = figure(off_the_wind(heading, game.wind_from), 1)
    return ShipAttitude(ship.name, now, BORDERS[now], angle, otherwise is not None, otherwise)


def _wind_cautions(game: Game, ships: Sequence[Ship]) -> list[str]:
    return [
        f"Close call: within {positions.doubt(game, ship).degrees:.2g}° of her heading, "
        f"{ship.name} would be {otherwise}."
        for ship in ships
        if (otherwise := _attitude(game, ship).otherwise)
    ]


def _arrow_text(track: Track) -> str:
    way = "astern" if track.arrow < 0 else "long"
    turn = f"{abs(track.turn):g}° to {'starboard' if track.turn > 0 else 'port'}"
    return f"the arrow is {mm(abs(track.arrow))} {way}, {turn if track.turn else 'straight'}"


def _scene(game: Game, trials: Sequence[Trial], ruling: Ruling) -> "Scene":
    from sog.picture.charts import chart
    from sog.picture.manoeuvres import moves_sketch

    moves = [(trial.ruling.sailed, trial.track, trial.stop) for trial in trials]
    return chart(game, moves_sketch(moves, positions.shapes(game)), ruling.summary, ruling.notes)
