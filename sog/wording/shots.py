"""What both a ruling and an order say of a measured shot."""

from collections.abc import Iterable

from sog.language import tr
from sog.rules.model.game import Game
from sog.rules.model.ship import Ship


def stale_poses(game: Game, ships: Iterable[Ship]) -> tuple[str, ...]:
    """With the models moved by hand, a pose is only as good as its age."""
    oldest = min((ship.posed_on for ship in ships), default=game.turn)
    sailed_since = oldest < game.turn or game.phase in ("combat", "reload")
    if game.rules.movement == "program" or not sailed_since:
        return ()
    if oldest == game.turn:
        return (tr("Measured from the last known poses, given this turn."),)
    caution = tr(
        "Measured from the last known poses, given on turn {then}, and it is turn {now}.",
        then=oldest,
        now=game.turn,
    )
    return (caution,)
