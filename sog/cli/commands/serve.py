"""Starting the page."""

from typing import TYPE_CHECKING

import click

from sog.cli.command import FILE, command, wants_json
from sog.cli.game_file import game_option, named_game
from sog.cli.output import say, say_json
from sog.cli.qr import show_code
from sog.extras import needing
from sog.language import tr

if TYPE_CHECKING:
    from sog.referee.seats.shelf.shelf import Shelf

USUAL_PORT = 8074


@command("serve", "serve --game friday.sog --lan", "serve --folder club --lan")
@game_option
@click.option(
    "--folder", type=FILE, default=".", metavar="DIR", help="Where the battles are; else here."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=USUAL_PORT, help="0 picks a free one."
)
@click.option("--lan", is_flag=True, help="Let phones on this network in. It is not encrypted.")
@click.option("--host", metavar="NAME", help="The address for the links, if --lan guesses wrong.")
@click.option(
    "--kit",
    type=FILE,
    multiple=True,
    help="For a bare table or a new battle; else SOG_KIT, else my-kit.toml. Edits go to the last.",
)
def serve(
    game: str | None, folder: str, port: int, lan: bool, host: str | None, kit: tuple[str, ...]
) -> None:
    """Serve a folder's battles to phones and tablets, a link for each seat.

    The organiser's link lists them all. With no game in hand, the referee's opens a bare table.
    """
    with needing("web"):
        import segno

        from sog.web.server import Server
    from sog.referee.seats.links import REFEREE, SPECTATOR
    from sog.referee.seats.shelf.shelf import Shelf

    shelf = Shelf(folder, named_game(game), kit)
    server = Server(shelf, port, lan=lan, host=host)
    links, organiser = server.site.links(), server.site.organiser.link()
    if wants_json():
        players = {seat.player: url for seat, url in links.items() if seat.player}
        seats = {"referee": links[REFEREE], "spectator": links[SPECTATOR], "players": players}
        say_json(seats | {"organiser": organiser})
    else:
        # With battles to choose from, the phone that scans the code is the organiser's.
        referee = None if shelf.in_hand.battle is None and shelf.look() else links[REFEREE]
        show_code(segno.make_qr(referee or organiser).matrix_iter(border=2))
        _announce(shelf, referee, organiser, lan=lan)
    server.run()


def _announce(shelf: "Shelf", referee: str | None, organiser: str, *, lan: bool) -> None:
    if referee:
        say(tr("The referee's link: {link}", link=referee), bold=True)
        if battle := shelf.in_hand.battle:
            say(tr("Showing {file}. The other seats' links are on that page.", file=battle.path))
        else:
            say(tr("Showing a bare table. The other seats' links are on that page."))
    say(tr("The organiser's link: {link}", link=organiser), bold=not referee)
    say(tr("It opens every battle in {folder}.", folder=shelf.folder.resolve()))
    if shelf.own_kit.exists:
        say(tr("A bare table and a new battle use your kit, {file}.", file=shelf.own_kit.path))
    if lan:
        say(tr("Anyone on this network can read what is sent. Ctrl+C stops."), dim=True)
    else:
        say(tr("Add `--lan` for phones. Ctrl+C stops."), dim=True)
