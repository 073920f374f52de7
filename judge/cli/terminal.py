"""Writing to a terminal or a pipe."""

import os
import shutil
import textwrap

import click

from judge.text import printable

INTERRUPTED = 130  # the exit status after Ctrl-C
_COLOURS = {"good": "green", "partial": "yellow", "bad": "red"}


def width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 100))


def paint(text: str, role: str) -> str:
    """`click.echo` drops the codes again when it is not writing to a terminal."""
    return text if os.environ.get("NO_COLOR") else click.style(text, _COLOURS.get(role), bold=True)


def say(text: str, indent: str = "") -> None:
    """Print a paragraph that may hold other people's text."""
    for line in printable(text).splitlines():
        room = width() - len(indent)
        wrapped = textwrap.fill(line, room, break_long_words=False, break_on_hyphens=False)
        click.echo(textwrap.indent(wrapped, indent))


def complain(text: str) -> None:
    click.echo(f"judge: {printable(text)}", err=True)
