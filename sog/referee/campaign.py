"""Starting a scenario from a saved battle, if that battle can be carried over."""

from pathlib import Path
from typing import NamedTuple

from sog.errors import NotUnderstood, quoted
from sog.kit.kit import Kit
from sog.language import some_of, tr
from sog.referee.open_game import OpenGame
from sog.rules.campaign import carry_over
from sog.rules.model.scenario import Scenario
from sog.wording.answers.campaign import carried_over


class Sequel(NamedTuple):
    scenario: Scenario
    carried: tuple[str, ...]
    """What was carried over, in sentences."""


def sequel_to(last_file: str | Path | None, scenario: Scenario, kit: Kit, repair: int) -> Sequel:
    if last_file is None:
        if repair:
            text = tr("A repair needs a battle to carry over. Name its file too.")
            raise NotUnderstood(text, "bad-value")
        return Sequel(scenario, ())
    if not isinstance(repair, int) or repair < 0:
        text = tr("A repair is a number of boxes, 0 or more; {typed} is not.", typed=quoted(repair))
        raise NotUnderstood(text, "bad-value")
    last = OpenGame(Path(last_file)).now()
    if not last.over:
        text = tr(
            "{file} is not over, so it cannot be carried over. Play it out, or end it first.",
            file=last_file,
        )
        raise NotUnderstood(text, "not-over")
    carried = carry_over(scenario, kit, last, repair)
    if not (carried.veterans or carried.left_out):
        text = tr(
            "{file} shares no ship with the new battle. Give a ship the name that she had there: "
            "{ships}.",
            file=last_file,
            ships=some_of(list(last.ships), "or"),
        )
        raise NotUnderstood(text, "no-shared-ship")
    return Sequel(carried.scenario, carried_over(carried))
