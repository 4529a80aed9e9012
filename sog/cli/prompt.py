"""The prompt of `sog play`."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from sog.cli.command import Session
from sog.cli.output import say, show
from sog.cli.root import COMMANDS, SECTIONS, perform, reported, sog
from sog.cli.typed_line import NOT_A_LINE, words_of
from sog.errors import SogError
from sog.kit.bases import ARCS, SIDES
from sog.names import fold, matches, pick
from sog.referee.battle import Battle
from sog.referee.views.todo import Task
from sog.rules.model.game import PHASES
from sog.rules.model.scenario import AMMO
from sog.rules.orders.records import Figures

_SHORT = {
    "n": "next", "f": "fire", "p": "plan", "m": "muskets", "l": "load",
    "s": "status", "t": "todo", "u": "undo", "q": "quit", "exit": "quit", "?": "help",
}  # fmt: skip
_NOT_HERE = (*NOT_A_LINE, *SECTIONS["Other games"].values())
_WORDS = [*(name for name in COMMANDS if name not in _NOT_HERE), "help", "quit"]


def converse(battle: Battle, as_json: bool) -> None:
    session, read = Session(str(battle.path)), _reader(battle)
    if not as_json:
        show(battle.todo(), as_json=False)
        say(
            "`help` lists the commands, Tab completes, and `quit` leaves. Every order is saved.",
            dim=True,
        )

    def obey(line: str) -> int:
        if words := words_of(line):
            name = _command(words[0])
            if name == "quit":
                raise EOFError
            if name == "help":
                return perform([*map(_command, words[1:2]), "--help"], session)
            if as_json:
                words.append("--json")
            return perform([name, *words[1:]], session)
        return 0

    while True:
        try:
            reported(partial(obey, read()), as_json)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _reader(battle: Battle) -> Callable[[], str]:
    if not sys.stdin.isatty():
        return input
    prompt = PromptSession[str](completer=Words(battle), complete_while_typing=False)

    def read() -> str:
        status = battle.status()
        return prompt.prompt([("bold", f"{status.turn} {status.phase}> ")])

    return read


def _command(typed: str) -> str:
    return _SHORT.get(typed.lower()) or pick(typed, _WORDS, "command", starts=True)


class Words(Completer):
    """Offers what the legal orders allow at this place in the line."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line, _, typed = document.text_before_cursor.rpartition(" ")
        typed = typed.rpartition(",")[2]
        try:
            offers = list(self._offers(words_of(line), typed))
        except SogError:
            return
        for word in offers:
            if fold(word).removeprefix("hms ").startswith(fold(typed)) or word.startswith(typed):
                yield Completion(f'"{word}"' if " " in word else word, -len(typed), word)

    def _offers(self, words: list[str], typed: str) -> Iterable[str]:
        if not words:
            return _WORDS
        name, given = _command(words[0]), words[1:]
        if typed.startswith("-"):
            command = sog.get_command(click.Context(sog), name)
            return [o for p in (command.params if command else ()) for o in p.opts if o[:2] == "--"]
        status = self._battle.status()
        ships = [ship.name for ship in status.ships]
        tasks = self._battle.todo(everyone=True).ships
        named = matches(given[0], ships, starts=True) if given else []
        task = next((task for task in tasks if [task.name] == named), None)
        after = {
            ("--do", "-d"): task.actions if task else (),
            ("--to", "-t"): PHASES,
            ("--ammo",): AMMO,
            ("--arc",): ARCS,
            ("--fleet",): [fleet.name for fleet in status.fleets],
            ("--player",): list(dict.fromkeys(ship.player for ship in status.ships)),
            ("--as", "-a"): (*SIDES, *ARCS) if name == "fire" else [f.name for f in status.fleets],
        }
        for flags, offers in after.items():
            if words[-1].lower() in flags:
                return offers
        if name == "set" and given:
            return [f"{figure}=" for figure in Figures.__struct_fields__]
        return (task and _for_her(name, task, len(given))) or ships


def _for_her(command: str, task: Task, given: int) -> Iterable[str]:
    offers: dict[str, Iterable[str]] = {
        "plan": task.cards,
        "tack": task.cards,
        "move": task.cards,
        "fire": task.targets,
        "board": task.targets,
        "muskets": task.muskets,
        "load": task.load if given == 1 else task.ammunition,
    }
    return offers.get(command, ())
