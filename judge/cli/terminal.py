"""Writing to a terminal or a pipe."""

import os
import shutil
import textwrap

import typer

from judge.text import printable

_COLOURS = {"good": "green", "partial": "yellow", "bad": "red"}


def width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 100))


def paint(text: str, role: str) -> str:
    """`typer.echo` drops the codes again when it is not writing to a terminal."""
    return text if os.environ.get("NO_COLOR") else typer.style(text, _COLOURS.get(role), bold=True)


def say(text: str, indent: str = "") -> None:
    """Print a paragraph that may hold other people's text."""
    for line in printable(text).splitlines():
        room = width() - len(indent)
        wrapped = textwrap.fill(line, room, break_long_words=False, break_on_hyphens=False)
        typer.echo(textwrap.indent(wrapped, indent))


def complain(text: str) -> None:
    typer.echo(f"judge: {printable(text)}", err=True)
