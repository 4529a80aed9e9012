"""Every kind of event happens in one game, is saved, applied and told."""

from typing import get_args

import msgspec

from sog.rules.engine.apply import apply
from sog.rules.model import events as e
from sog.wording.game import tell
from tests.support import KIT_FILE, battle, write

UNTOLD = {e.TurnOpened, e.PhaseOpened, e.GunsSet}
ONLY_TOLD = {e.CaptainOrdered, e.Forfeited, e.FireSpread, e.Overruled, e.SecretlyOverruled}


def eventful_game():
    game = battle(
        "Anson British heavy 300,300,0",
        "Brave French heavy 340,300,0",
        "Cerf French light 900,900,270",
        optional=["boarding", "aim_high", "spreading_fire"],
    )
    game.join("Dido", "light@1500,300,0", fleet="British", arrives=5)
    game.arrives("Dido", 1)
    game.assign("Dido", player="Ann")
    game.auto("Dido")
    game.set(None, {"wind": 271})
    game.shift(10, 0)
    game.hit("Cerf", "fire")
    game.set("Brave", {"port": "empty", "untrained": True})
    game.plan("Anson", 5, 5, do="board,fire-starboard,raise-sail")
    game.plan("Brave", 5, 5, do="muskets,reload-port,pump,fire-starboard")
    game.plan("Cerf", 5, 5, do="extinguish,pump,pump", force=True)
    game.next()
    game.board("Anson", "Brave")
    game.next(drawn=["0"] * 11)
    game.tack("Cerf", "red-5")
    game.next()
    game.fire("Anson", "Brave", high=True, chits=2, drawn="2u,1+fire,0")
    game.amend("Brave", 0, 1)
    game.muskets("Brave", "Anson")
    game.next()
    game.load("Brave", "port", "grape")
    game.next()
    game.contact("Anson", "Brave", parted=True)
    game.contact("Anson", "Dido", collided=True)
    game.place("Dido", "1000,300,0")
    game.use_kit(write("kit.toml", KIT_FILE.read_text() + "\n[base.large]\nheight = 7"))
    game.withdraw("Dido")
    game.next(force=True)
    game.end()
    return game


def game_of_logs():
    game = battle(file="logs.sog", paperwork="logs")
    game.take("Anson", "3")
    return game


def test_every_event_is_applied_and_told():
    changed, told = set(), set()
    for journal in (eventful_game()._journal, game_of_logs()._journal):
        game = journal.opening()
        for event in (event for entry in journal.entries() for event in entry.events):
            before, game = game, apply(game, event)
            if game != before:
                changed.add(type(event))
            if any(tell(event)):
                told.add(type(event))
        assert game == journal.state()
    every = set(get_args(e.Event))
    assert changed == every - ONLY_TOLD
    assert told == every - UNTOLD


def test_no_event_saves_a_sentence_and_no_story_shows_a_command():
    game = eventful_game()
    entries = game._journal.entries()
    saved = msgspec.json.encode([entry.events for entry in entries]).decode()
    assert " " not in saved
    story = str(game.log())
    assert "Overruled" in story and "`" not in story and "--" not in story
