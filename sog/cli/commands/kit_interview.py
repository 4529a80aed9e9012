"""The questions of `sog kit measure`."""

import click

from sog.cli.output import say
from sog.cli.streams import as_written
from sog.errors import NotUnderstood
from sog.files.writing.kit_file import KitFile
from sog.language import tr, tr_later
from sog.names import pick, printable
from sog.referee.measuring.component import KINDS, MeasuredComponent, kit_file, names_of
from sog.referee.measuring.questions import Question

_WHICH = {
    "base": tr_later("Which base: {names}, or a new name?"),
    "class": tr_later("Which class: {names}, or a new name?"),
    "deck": tr_later("Which deck: {names}, or a new name?"),
    "bag": tr_later("Which bag: {names}?"),
}


def interview(named: str | None, kind: str | None, name: str | None) -> None:
    file = kit_file(named)
    say(
        tr("Lengths are millimetres, unless you add cm or in. Enter alone skips a question."),
        dim=True,
    )
    say(tr("Each answer is saved at once, in {file}.", file=file.path), dim=True)
    try:
        if kind:
            _measure(file, kind, name)
        else:
            _measure_whatever_is_chosen(file)
    except click.Abort:
        say("\n" + tr("Stopped. What you had entered is kept."))
    if file.path.exists():
        say(
            tr(
                "Use it with `--kit {file}`, or in a running game with `sog kit use {file}`.",
                file=file.path,
            )
        )


def _measure_whatever_is_chosen(file: KitFile) -> None:
    while chosen := _ask(tr("Measure what: {kinds}? (Enter ends)", kinds=", ".join(KINDS))):
        try:
            _measure(file, chosen, None)
        except NotUnderstood as fault:
            say(fault.message, fg="red")


def _measure(file: KitFile, typed: str, name: str | None) -> None:
    kind = pick(typed, KINDS, "component", starts=True)
    if kind != "ruler" and not name:
        name = _ask(tr(_WHICH[kind], names=", ".join(names_of(file.kit, kind))))
    component = MeasuredComponent(file, kind, name or "")
    table = component.heading
    title = tr("{table}, a new one", table=table) if component.is_new else table
    say(f"\n{title}", bold=True)
    if component.advice:
        say(component.advice)
    for question in component.walk():
        _put(component, question)
    if component.part.is_measured():
        outcome = tr("{table} is measured.", table=table)
    else:
        outcome = tr("{table} is still partly estimated.", table=table)
    say(f"{outcome}\n", bold=True)


def _put(component: MeasuredComponent, question: Question) -> None:
    while typed := _ask(_with_present_value(component, question)):
        try:
            component.answer(question.key, question.read(typed))
        except NotUnderstood as fault:
            say(" ".join([fault.message, tr("Measure again.")]), fg="red")
        else:
            component.file.save()
            return


def _with_present_value(component: MeasuredComponent, question: Question) -> str:
    if not question.present:
        return question.text
    if component.part.is_measured(question.key):
        return tr("{question} [measured {value}]", question=question.text, value=question.present)
    return tr("{question} [estimated {value}]", question=question.text, value=question.present)


def _ask(text: str) -> str:
    question = as_written(printable(text))
    return str(click.prompt(question, default="", show_default=False)).strip()
