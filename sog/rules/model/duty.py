"""What a ship is told to do when the captain sails her."""

from typing import Literal, NamedTuple, get_args

DutyKind = Literal["engage", "escape", "hold", "attack", "escort"]
DUTY_KINDS: tuple[DutyKind, ...] = get_args(DutyKind)
NAME_A_SHIP: tuple[DutyKind, ...] = ("attack", "escort")


class Duty(NamedTuple):
    kind: DutyKind
    ship: str = ""

    def __str__(self) -> str:
        """As it is typed and saved."""
        return f"{self.kind}:{self.ship}" if self.ship else self.kind


def duty_from(saved: str | None) -> Duty | None:
    word, _, ship = (saved or "").partition(":")
    return next((Duty(kind, ship) for kind in DUTY_KINDS if kind == word), None)


def kept_among(saved: str | None, ships: set[str]) -> str | None:
    """A duty lapses with the ship that it names."""
    duty = duty_from(saved)
    return saved if duty and (not duty.ship or duty.ship in ships) else None
