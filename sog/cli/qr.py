"""A QR code in text. A scanner wants dark on light, whatever the terminal's own colours."""

import os
import sys
from collections.abc import Iterable
from itertools import groupby, zip_longest

import click

from sog.cli.output import say
from sog.cli.streams import as_written

Modules = list[list[bool]]
"""Rows from the top, true where the code is dark."""

_HALVES = " ▄▀█"
_BLACK, _WHITE = 16, 231  # Themes change the first sixteen colours, but not these.


def show_code(matrix: Iterable[Iterable[int]]) -> None:
    dark = [[bool(module) for module in row] for row in matrix]
    if not sys.stdout.isatty():
        say("\n".join(_inked(dark)))
    elif os.environ.get("NO_COLOR"):
        light = [[not module for module in row] for row in dark]
        say("\n".join(["On a light background:", *_inked(dark)]))
        say("\n".join(["On a dark background:", *_inked(light)]))
    elif _has_blocks():
        for line in _inked(dark):
            say(line, fg=_BLACK, bg=_WHITE)
    else:
        for row in dark:
            click.echo("".join(_painted(is_dark, len(list(run))) for is_dark, run in groupby(row)))


def _has_blocks() -> bool:
    return as_written(_HALVES) == _HALVES


def _inked(ink: Modules) -> list[str]:
    """A character is twice as tall as it is wide: it holds two modules, or half of one."""
    if not _has_blocks():
        # Inkier than #, which scanners miss more often.
        return ["".join("@@" if module else "  " for module in row) for row in ink]
    return [
        "".join(_HALVES[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip_longest(ink[::2], ink[1::2], fillvalue=ink[-1])
    ]


def _painted(is_dark: bool, modules: int) -> str:
    return click.style("  " * modules, bg=_BLACK if is_dark else _WHITE)
