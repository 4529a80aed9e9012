"""What was carried over from the last battle."""

from sog.language import some_of, tr, tr_count, tr_later
from sog.rules.campaign import CarriedOver, Veteran

_LEFT_OUT = {
    "sunk": tr_later("{ship} sank, and is left out."),
    "exploded": tr_later("{ship} exploded, and is left out."),
    "surrendered": tr_later("{ship} surrendered and has no captor here, so she is left out."),
}


def carried_over(carried: CarriedOver) -> tuple[str, ...]:
    lines = [line for veteran in carried.veterans for line in _changes(veteran)]
    lines += [tr(_LEFT_OUT[loss], ship=name) for name, loss in carried.left_out.items()]
    if sound := [each.name for each in carried.veterans if not (each.hull_lost or each.crew_lost)]:
        lines.append(
            tr_count(
                "{ships} starts undamaged.",
                "{ships} start undamaged.",
                len(sound),
                ships=some_of(sound),
            )
        )
    if carried.absent:
        lines.append(
            tr_count(
                "{ships} is not in this battle.",
                "{ships} are not in this battle.",
                len(carried.absent),
                ships=some_of(carried.absent),
            )
        )
    for number in carried.void_objectives:
        lines.append(tr("Objective {number} has no ships left, and is dropped.", number=number))
    return tuple(lines)


def _changes(veteran: Veteran) -> list[str]:
    lines = []
    if veteran.captor:
        lines.append(
            tr("{ship} is a prize, and sails for {fleet}.", ship=veteran.name, fleet=veteran.captor)
        )
    if veteran.hull_lost or veteran.crew_lost:
        lines.append(
            tr(
                "{ship} starts with boxes lost: hull {hull}, crew {crew}.",
                ship=veteran.name,
                hull=veteran.hull_lost,
                crew=veteran.crew_lost,
            )
        )
    return lines
