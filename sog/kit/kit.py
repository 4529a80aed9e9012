"""The whole kit."""

from typing import Annotated, Literal

from msgspec import Meta, field

from sog.errors import quoted
from sog.kit.bases import Base
from sog.kit.chits import Bag, BagName, Copies, check_size
from sog.kit.decks import Deck
from sog.kit.part import Part
from sog.language import listed, tr
from sog.record import DEGREES, MM, Length, Name, Record

MAX_BOXES = 30
MAX_BURDEN = 20
MAX_RATING = 50

Rating = Annotated[int, Meta(ge=0, le=MAX_RATING)]
Gunnery = tuple[Rating, Rating, Rating]
Boxes = Meta(min_length=1, max_length=MAX_BOXES)
Use = str | tuple[str, ...]
"""A whole table by its heading, or a heading and the keys used."""


class Ruler(Part):
    """Where each band ends. Musketry is measured between the bases, the rest from a dot."""

    a: Length
    b: Length
    chain: Length
    grape: Length
    musketry: Length

    def __post_init__(self) -> None:
        if self.b > self.a:
            raise ValueError(
                tr("B is the nearer band: make b ({b:g}) at most a ({a:g}).", b=self.b, a=self.a)
            )


class Tolerance(Record):
    """`touch` decides contact; `position` and `heading` are the measuring error."""

    touch: Annotated[float, Meta(ge=0, le=10, extra=MM)]
    position: Annotated[float, Meta(ge=0, le=100, extra=MM)]
    heading: Annotated[float, Meta(ge=0, le=45, extra=DEGREES)]


class ShipClass(Part):
    """A ship's printed log: `gunnery` for each hull box, the other two for each crew box."""

    base: Name
    deck: Name
    burden: Annotated[int, Meta(ge=1, le=MAX_BURDEN)]
    veer: Annotated[int, Meta(ge=0, le=10)]
    gunnery: Annotated[tuple[Gunnery, ...], Boxes]
    musketry: Annotated[tuple[Rating, ...], Boxes]
    actions: Annotated[tuple[Rating, ...], Boxes]

    def __post_init__(self) -> None:
        if len(self.musketry) != len(self.actions):
            raise ValueError(
                tr(
                    "musketry has {musketry} numbers and actions {actions}: "
                    "give each one number for every crew box.",
                    musketry=len(self.musketry),
                    actions=len(self.actions),
                )
            )


class WindBags(Part):
    shift: Annotated[float, Meta(ge=0, le=180, extra=DEGREES)]
    direction: dict[Literal["steady", "veer", "back"], Copies]
    strength: dict[Literal["steady", "rise", "drop"], Copies]

    def __post_init__(self) -> None:
        check_size(list(self.direction.values()), "direction")
        check_size(list(self.strength.values()), "strength")


class Kit(Record):
    default_class: Name
    ruler: Ruler
    tolerance: Tolerance
    bases: dict[Name, Base] = field(name="base")
    classes: dict[Name, ShipClass] = field(name="class")
    decks: dict[Name, Deck] = field(name="deck")
    wind: WindBags
    bags: dict[BagName, Bag] = field(name="bag")

    def __post_init__(self) -> None:
        wanted = [("default_class", self.default_class, list(self.classes))]
        for name, printed in self.classes.items():
            wanted.append((f"class.{name}.base", printed.base, list(self.bases)))
            wanted.append((f"class.{name}.deck", printed.deck, list(self.decks)))
        for key, name, known in wanted:
            if name not in known:
                raise ValueError(
                    tr(
                        "{key} is {typed}: use {names}.",
                        key=key,
                        typed=quoted(name),
                        names=listed(known, "or"),
                    )
                )

    def parts(self) -> dict[str, Part]:
        """Every table that has a source, by its heading in a kit file."""
        return {
            "ruler": self.ruler,
            **{f"base.{name}": base for name, base in self.bases.items()},
            **{f"class.{name}": printed for name, printed in self.classes.items()},
            **{f"deck.{name}": deck for name, deck in self.decks.items()},
            "wind": self.wind,
            **{f"bag.{name}": bag for name, bag in self.bags.items()},
        }

    def estimated(self, *uses: Use) -> tuple[str, ...]:
        """The tables in which any of these numbers has not been measured."""
        parts = self.parts()
        guessed = []
        for use in uses:
            heading, *keys = (use,) if isinstance(use, str) else use
            if heading not in guessed and not parts[heading].is_measured(*keys):
                guessed.append(heading)
        return tuple(guessed)
