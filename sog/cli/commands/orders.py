"""The orders of a turn."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from sog.cli.asking import can_ask, with_chits
from sog.cli.battle_file import open_battle
from sog.cli.command import (
    FILE,
    Callback,
    command,
    conditions_options,
    force_option,
    options,
    settings,
)
from sog.cli.game_file import game_option, games_here, named_game
from sog.cli.output import say
from sog.errors import counted
from sog.names import lookalike
from sog.referee.battle import Battle
from sog.referee.orders.reply import Reply


def order(callback: Callable[..., Reply]) -> Callback:
    """Give the callback the game in hand, `force` and `drawn`, asking for chits as needed."""

    @options(
        force_option,
        click.option(
            "--drawn", default="", metavar="CHITS", help="What came out of the real bags."
        ),
        game_option,
    )
    @wraps(callback)
    def give(game: str | None, drawn: str, **given: Any) -> Reply:
        battle = open_battle(game)
        return with_chits(lambda faces: callback(battle, drawn=faces, **given), drawn)

    return give


@command("new starter", "new club.toml --game friday.sog --rule movement=table --rule chits=table")
@click.argument("scenario", type=FILE)
@click.option("--game", type=FILE, help="The file to save it in; else named after the scenario.")
@click.option("--seed", type=int, help="The same seed and orders give the same game.")
@conditions_options
def new(scenario: str, game: str | None, rule: Sequence[str], **given: Any) -> Reply:
    """Start a game from a scenario file or an example."""
    path = named_game(game) or f"{Path(scenario).stem}.sog"
    battle = Battle.new(scenario, path, rules=settings(rule, "level=standard"), **given)
    status = battle.status()
    fleets = ", ".join(f"{each.name} {counted(each.ships, 'ship')}" for each in status.fleets)
    begun = f"Started {path}: {fleets or 'no ships yet'}; wind from {status.wind.bearing:g}°."
    others = set(games_here()) - {path} and not named_game(None)
    hint = [f"Other games are here, so add --game {path} to orders, or use `sog play --game`."]
    names = [fleet.name for fleet in sorted(status.fleets, key=lambda fleet: -fleet.ships)]
    slips = [
        f"{name} is a fleet of its own, and an enemy of {meant}. Is it misspelt?"
        for n, name in enumerate(names[:20])
        if (meant := lookalike(name, names[:n]))
    ]
    happened = (begun, *slips, *hint * bool(others))
    wanted = battle.todo().lines(12)
    return Reply(status.turn, status.phase, None, happened, wanted, battle.cautions)


@command("plan Defence 5 7 --do fire-starboard,muskets", "plan Def 6 --do fp,rs")
@click.argument("ship")
@click.argument("cards", nargs=-1, metavar="[CARD [CARD]]")
@click.option("-d", "--do", multiple=True, metavar="ACTION,...", help="Her crew's actions.")
@order
def plan(battle: Battle, ship: str, cards: Sequence[str], **given: Any) -> Reply:
    """Plan a ship's cards and actions. Planning again replaces both.

    \b
    The actions, with their short forms:
      fire-port fp     fire-starboard fs     muskets m     raise-sail up
      reload-port rp   reload-starboard rs   pump p        lower-sail down
      repair-hull rh   repair-leak rl        extinguish e  grog g
      repair-mast rm   repair-rudder rr      board b
    """
    return battle.plan(ship, *cards, **given)


@command("board Defence Genereux")
@click.argument("ship")
@click.argument("target")
@order
def board(battle: Battle, **given: Any) -> Reply:
    """Name the enemy that a ship boards, if several are in contact."""
    return battle.board(**given)


@command("tack Defence red-4")
@click.argument("ship")
@click.argument("card")
@order
def tack(battle: Battle, **given: Any) -> Reply:
    """Choose the red card of a ship taken aback."""
    return battle.tack(**given)


@command(
    "fire Defence Genereux",
    "fire Defence Genereux --as starboard,centre,B,stern --chits 5",
    "fire Def Gen -a s,c,b --drawn 3,0,2u,crew,4+leak,1",
)
@click.argument("ship")
@click.argument("target")
@click.option("--arc", help="fore, centre or aft, with a side if you like. Else the best.")
@click.option("--rake/--no-rake", default=True, help="Decline a rake with --no-rake.")
@click.option("--ammo", help="What a face-down or continuously firing side fires.")
@click.option("--high", is_flag=True, help="Aim high.")
@click.option(
    "-a", "--as", "called", metavar="SIDE,ARC,BAND[,bow|stern]", help="As measured at the table."
)
@click.option("-c", "--chits", metavar="N", help="Her gunnery, from the real log.")
@order
def fire(battle: Battle, **given: Any) -> Reply:
    """Fire a broadside. Its chits land when the phase ends."""
    return battle.fire(**given)


@command("muskets Terpsichore Courageuse")
@click.argument("ship")
@click.argument("target")
@click.option("-c", "--chits", metavar="N", help="Her musketry, from the real log.")
@order
def muskets(battle: Battle, **given: Any) -> Reply:
    """Declare musketry. It is drawn after the broadsides land."""
    return battle.muskets(**given)


@command("load Defence starboard grape", "load Def p hidden")
@click.argument("ship")
@click.argument("side")
@click.argument("ammo")
@order
def load(battle: Battle, **given: Any) -> Reply:
    """Choose what an empty side loads.

    AMMO is ball, chain, grape or double; or hidden, if the counter lies face down.
    """
    return battle.load(**given)


@command("next", "next --to combat", name="next")
@click.option("-t", "--to", metavar="PHASE", help="Go on until this phase opens.")
@click.option("--first", default="", metavar="SHIP,...", help="Who moves first in a collision.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask about what is forfeited.")
@order
def next_phase(battle: Battle, yes: bool, drawn: list[str], **given: Any) -> Reply:
    """Resolve this phase and open the next."""
    if not (yes or drawn) and can_ask() and (forfeits := battle.forfeits(**given)):
        say("\n".join(forfeits), fg="yellow")
        click.confirm("Go on?", default=True, abort=True)
    return battle.next(drawn=drawn, **given)
