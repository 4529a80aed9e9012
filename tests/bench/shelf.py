"""Twenty battles of sixty ships on one server, idle and with 200 seats. It reads Linux's /proc."""

import json
import os
import subprocess
import threading
import time
from pathlib import Path

from sog import Battle
from tests.bench.commands import SOG
from tests.bench.page import follow
from tests.support import CASES, KIT_FILE
from tests.web.calls import call, news

BATTLES, PLAYERS = 20, 8


def report(folder):
    club = folder / "club"
    club.mkdir()
    head, *ships = (CASES / "melee.toml").read_text().split("[[ship]]")
    manned = (f'[[ship]]\nplayer = "P{n % PLAYERS}"{ship}' for n, ship in enumerate(ships))
    (club / "seats.toml").write_text("".join([head, *manned]))
    for n in range(BATTLES):
        Battle.new(club / "seats.toml", club / f"{n}.sog", seed=n, kit=KIT_FILE)
    command = [SOG, "serve", "--folder", club, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            organiser = json.loads(server.stdout.readline())["organiser"]
            links = [link for n in range(BATTLES) for link in seats_of(organiser, f"{n}.sog")]
            measure(server.pid, f"{BATTLES} battles open, nobody seated")
            seats = [threading.Thread(target=follow, args=[link], daemon=True) for link in links]
            for link, seat in zip(links, seats, strict=True):
                news(link)
                seat.start()
            measure(server.pid, f"{len(seats)} seats waiting for news")
            assert all(seat.is_alive() for seat in seats), "A seat was cut off."
        finally:
            server.terminate()


def seats_of(organiser, file):
    key = call(organiser, "open", {"file": file}).json["key"]
    referee = f"{organiser.partition('/shelf/')[0]}/seat/{key}/"
    return [each["url"] for each in call(referee, "links", {}).json["links"]]


def measure(pid, what, seconds=8):
    def worked():
        ticks = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    before = worked()
    time.sleep(seconds)
    share = (worked() - before) / seconds
    status = Path(f"/proc/{pid}/status").read_text()
    peak = int(status.partition("VmHWM:")[2].split()[0]) / 1000
    print(f"shelf: {what:<41} {peak:3.0f} MB at most, {share:.0%} of a core")
