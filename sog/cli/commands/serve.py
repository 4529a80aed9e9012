"""Starting the page."""

import click

from sog.cli.command import FILE, command, wants_json
from sog.cli.game_file import game_file, game_option, games_here, named_game
from sog.cli.output import say, say_json
from sog.cli.qr import show_code
from sog.extras import needing
from sog.language import tr

USUAL_PORT = 8074


@command("serve", "serve --game friday.sog --lan")
@game_option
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
def serve(game: str | None, port: int, lan: bool, host: str | None, kit: tuple[str, ...]) -> None:
    """Serve the game to phones and tablets, a link for each seat.

    With no game it opens on a bare table.
    """
    with needing("web"):
        import segno

        from sog.web.server import Server
    from sog.referee.seats.links import REFEREE, SPECTATOR
    from sog.referee.seats.served_game import ServedGame

    path = game_file(game) if named_game(game) or games_here() else None
    served = ServedGame(path, kit)
    server = Server(served, port, lan=lan, host=host)
    links = server.site.links()
    if wants_json():
        players = {seat.player: url for seat, url in links.items() if seat.player}
        say_json({"referee": links[REFEREE], "spectator": links[SPECTATOR], "players": players})
    else:
        show_code(segno.make_qr(links[REFEREE]).matrix_iter(border=2))
        own_kit = str(served.own_kit.path) if served.own_kit.exists else None
        _announce(links[REFEREE], path, own_kit, lan=lan)
    server.run()


def _announce(link: str, game: str | None, kit: str | None, *, lan: bool) -> None:
    say(tr("The referee's link: {link}", link=link), bold=True)
    if game:
        say(tr("Showing {file}. The other seats' links are on that page.", file=game))
    else:
        say(tr("Showing a bare table. The other seats' links are on that page."))
    if kit:
        say(tr("A bare table and a new battle use your kit, {file}.", file=kit))
    if lan:
        say(tr("Anyone on this network can read what is sent. Ctrl+C stops."), dim=True)
    else:
        say(tr("Add `--lan` for phones. Ctrl+C stops."), dim=True)
