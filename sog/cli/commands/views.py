"""Looking at the game in hand."""

import click

from sog.cli.battle_file import open_battle
from sog.cli.command import command
from sog.cli.game_file import fleet_option, game_option


@command("status", "status Defence --as French")
@click.argument("ship", required=False)
@fleet_option
@game_option
def status(ship: str | None, fleet: str | None, game: str | None) -> object:
    """Show the score and the fleets, or one ship's log."""
    return open_battle(game).status(ship, fleet=fleet)


@command("todo")
@fleet_option
@game_option
def todo(fleet: str | None, game: str | None) -> object:
    """Show who still has to do what."""
    return open_battle(game).todo(fleet=fleet)


@command("log", "log --as British")
@fleet_option
@game_option
def log(fleet: str | None, game: str | None) -> object:
    """Tell the story of the battle, with every chit and overruling."""
    return open_battle(game).log(fleet=fleet)
