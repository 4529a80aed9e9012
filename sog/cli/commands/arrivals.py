"""Big battles: ships and players come and go, and the captain sails the rest."""

from collections.abc import Sequence
from typing import Any

import click

from sog.cli.command import FILE, command
from sog.cli.commands.orders import order
from sog.cli.output import progress_bar
from sog.referee.battle import Battle
from sog.referee.orders.reply import Reply
from sog.rules.model.scenario import MAX_TURN

ships_argument = click.argument("ships", nargs=-1, metavar="[SHIP]...")
fleet_option = click.option("--fleet", help="Every ship of this fleet.")


@command("join Bellona third-rate@100,600,E --fleet British --player Ann", "join squadron.csv")
@click.argument("name", type=FILE, metavar="NAME|FILE")
@click.argument("ship", required=False, metavar="[CLASS[@POSE]]")
@click.option("--fleet", help="Whose she is.")
@click.option("--player", help="Who sails her; else the fleet's name.")
@click.option("--arrives", metavar="TURN", help="Else now or, once planning is over, next turn.")
@order
def join(battle: Battle, **given: Any) -> Reply:
    """Add a ship, or every ship in a fleet list or a scenario."""
    return battle.join(**given)


@command("arrives Bellona 6")
@click.argument("ship")
@click.argument("turn")
@order
def arrives(battle: Battle, **given: Any) -> Reply:
    """Change the turn on which a waiting ship comes on."""
    return battle.arrives(**given)


@command("withdraw Bellona Vanguard")
@ships_argument
@fleet_option
@order
def withdraw(battle: Battle, ships: Sequence[str], **given: Any) -> Reply:
    """Take ships out of the battle. They are nobody's prize."""
    return battle.withdraw(*ships, **given)


@command("assign Bellona Vanguard --player Ann", "assign --fleet French --captain")
@ships_argument
@fleet_option
@click.option("--player", metavar="NAME", help="Who sails them from now on.")
@click.option(
    "--captain/--no-captain", default=None, help="From now on `next` gives their orders; or not."
)
@order
def assign(battle: Battle, ships: Sequence[str], **given: Any) -> Reply:
    """Hand ships to another player, or to the captain."""
    return battle.assign(*ships, **given)


@command("shift --east -300 --north 20cm")
@click.option("--east", default="0", metavar="MM", help="Negative is west.")
@click.option("--north", default="0", metavar="MM", help="Negative is south.")
@order
def shift(battle: Battle, **given: Any) -> Reply:
    """Slide every ship, wreck and island along the table together."""
    return battle.shift(**given)


@command("auto", "auto --fleet French", "auto --turns 100")
@ships_argument
@fleet_option
@click.option("--turns", type=click.IntRange(1, MAX_TURN), metavar="N", help="Play on for N turns.")
@order
def auto(battle: Battle, ships: Sequence[str], turns: int | None, **given: Any) -> Reply:
    """Let the captain give the orders that these ships, or all, still lack."""
    with progress_bar("Turns", turns or 0) as step:
        return battle.auto(*ships, turns=turns, progress=step, **given)
