"""Where the models really are."""

from typing import Annotated

from sog.geometry.pose import Whereabouts
from sog.language import tr_later
from sog.rules.engine.play import Play
from sog.rules.model import events
from sog.rules.optional import boarding
from sog.rules.orders.declaration import Argument, Declaration, Order


class Place(Order):
    """Put a ship where the model really is."""

    declared = Declaration(
        "place",
        tr_later("Place a ship"),
        ("place Defence 310,295,10", "place Genereux tape:starboard,165,89,165,89 --from Defence"),
    )

    ship: Annotated[str, Argument("ship", tr_later("Ship"))]
    pose: Annotated[Whereabouts, Argument("pose", tr_later("Pose"), example="300,200,45")]
    origin: Annotated[
        str | None,
        Argument(
            "ship",
            tr_later("Taped from"),
            "--from",
            "The ship that a tape was read from.",
            "SHIP",
            example=tr_later("No tape"),
        ),
    ] = None

    def carry_out(self, play: Play) -> None:
        PlaceAll({self.ship: self.pose}).carry_out(play)


class PlaceAll(Order):
    """Put several ships where a photograph or a drag has them, as one order."""

    declared = Declaration("place_all", tr_later("Confirm position"), ())

    positions: Annotated[dict[str, Whereabouts], Argument("positions", tr_later("Positions"))]

    def carry_out(self, play: Play) -> None:
        by_hand = play.game.rules.movement == "table"
        for name, (pose, doubt) in self.positions.items():
            play.emit(events.Placed(name, pose, doubt, keeps_contacts=by_hand))
        boarding.free_the_parted(play)
