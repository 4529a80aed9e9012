"""The referee's hand: the table is the truth."""

from collections.abc import Sequence
from typing import Any

import click

from sog.cli.battle_file import open_battle
from sog.cli.command import command, settings
from sog.cli.commands.orders import order
from sog.cli.game_file import game_option
from sog.referee.battle import Battle
from sog.referee.orders.reply import Reply


@command("place Defence 310,295,10", "place Genereux tape:starboard,165,89,165,89 --from Defence")
@click.argument("ship")
@click.argument("pose")
@click.option("--from", "origin", metavar="SHIP", help="The ship that a tape was read from.")
@order
def place(battle: Battle, **given: Any) -> Reply:
    """Put a ship where the model really is."""
    return battle.place(**given)


@command("hit Genereux 3,0,2u,crew,4+leak")
@click.argument("ship")
@click.argument("chits", nargs=-1, required=True)
@order
def hit(battle: Battle, **given: Any) -> Reply:
    """Put chits on a ship's log at once."""
    return battle.hit(**given)


@command("contact Defence Terpsichore --collided")
@click.argument("one", metavar="A")
@click.argument("other", metavar="B")
@click.option("--collided", is_flag=True, help="They collided: draw its damage now.")
@click.option("--parted", is_flag=True, help="They are no longer in contact.")
@order
def contact(battle: Battle, **given: Any) -> Reply:
    """Say that two bases are in contact, or have parted."""
    return battle.contact(**given)


@command(
    "set wind=NE strength=light",
    "set Defence fires=0 port=ball",
    "set Defence hull_boxes=12 gunnery=3,5,4",
    name="set",
)
@click.argument("words", nargs=-1, required=True, metavar="[SHIP] NAME=VALUE...")
@order
def set_figures(battle: Battle, words: Sequence[str], **given: Any) -> Reply:
    """Set the wind, or correct a ship's log.

    \b
    Her state:   state, sails, port, starboard, untrained, aback, used
    Her damage:  hull_lost, crew_lost, fires, leaks, masts, sail_hits, rudder
    Her print:   hull_boxes, crew_boxes, burden, veer, and for the box that she
                 now reads, gunnery, musketry, actions
    """
    named = "=" not in words[0][1:]
    figures = settings(words[named:], "fires=0")
    return battle.set(words[0] if named else None, figures, **given)


@command("end British", "end")
@click.argument("winner", required=False, metavar="[FLEET]")
@order
def end(battle: Battle, **given: Any) -> Reply:
    """End the game with a winner, or as a draw."""
    return battle.end(**given)


@command("undo")
@game_option
def undo(game: str | None) -> Reply:
    """Take back the last order. The same chits will come again."""
    return open_battle(game).undo()


@command("redo")
@game_option
def redo(game: str | None) -> Reply:
    """Give the last undone order again."""
    return open_battle(game).redo()
