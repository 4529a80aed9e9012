"""The questions of `sog kit measure`."""

import click

from sog.cli.output import say
from sog.cli.streams import as_written
from sog.errors import NotUnderstood
from sog.files.writing.kit_file import KitFile
from sog.names import pick, printable
from sog.referee.measuring.component import KINDS, MeasuredComponent, kit_file, names_of
from sog.referee.measuring.questions import Question


def interview(named: str | None, kind: str | None, name: str | None) -> None:
    file = kit_file(named)
    say("Lengths are millimetres, unless you add cm or in. Enter alone skips a question.", dim=True)
    say(f"Each answer is saved at once, in {file.path}.", dim=True)
    try:
        if kind:
            _measure(file, kind, name)
        while not kind and (chosen := _ask(f"Measure what: {', '.join(KINDS)}? (Enter ends)")):
            try:
                _measure(file, chosen, None)
            except NotUnderstood as fault:
                say(fault.message, fg="red")
    except click.Abort:
        say("\nStopped. What you had entered is kept.")
    if file.path.exists():
        say(f"Use it with --kit {file.path}, or in a running game with `sog kit use {file.path}`.")


def _measure(file: KitFile, typed: str, name: str | None) -> None:
    kind = pick(typed, KINDS, "component", starts=True)
    if kind != "ruler" and not name:
        new = "" if kind == "bag" else ", or a new name"
        name = _ask(f"Which {kind}: {', '.join(names_of(file.kit, kind))}{new}?")
    measuring = MeasuredComponent(file, kind, name or "")
    say(f"\n{measuring.heading}{', a new one' * measuring.is_new}", bold=True)
    if measuring.advice:
        say(measuring.advice)
    for question in measuring.walk():
        _put(measuring, question)
    whole = measuring.part.is_measured()
    say(f"{measuring.heading} is {'measured' if whole else 'still partly estimated'}.\n", bold=True)


def _put(measuring: MeasuredComponent, question: Question) -> None:
    standing = "measured" if measuring.part.is_measured(question.key) else "estimated"
    present = f" [{standing} {question.present}]" if question.present else ""
    while typed := _ask(question.text + present):
        try:
            measuring.answer(question.key, question.read(typed))
        except NotUnderstood as fault:
            say(f"{fault.message} Measure again.", fg="red")
        else:
            measuring.file.save()
            return


def _ask(text: str) -> str:
    question = as_written(printable(text))
    return str(click.prompt(question, default="", show_default=False)).strip()
