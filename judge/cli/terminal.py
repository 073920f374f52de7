"""Writing to a terminal or a pipe."""

import io
import os
import re
import shutil
import sys
import textwrap

import click

from judge.text import printable

_GLUE = "\0"  # no printable text holds it
_COLOURS = {"good": "green", "partial": "yellow", "bad": "red"}


def use_utf8() -> None:
    """Windows would write to a pipe or a file in a code page, which lacks most of mathematics."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")


def width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 100))


def paint(text: str, role: str) -> str:
    """`click.echo` drops the codes again when it is not writing to a terminal."""
    return text if os.environ.get("NO_COLOR") else click.style(text, _COLOURS.get(role), bold=True)


def say(text: str, indent: str = "") -> None:
    """Print a paragraph that may hold other people's text. Code in backticks stays on one line."""
    for line in printable(text).splitlines():
        room = width() - len(indent)
        line = re.sub("`[^`]+`", lambda code: code[0].replace(" ", _GLUE), line)
        wrapped = textwrap.fill(line, room, break_long_words=False, break_on_hyphens=False)
        click.echo(textwrap.indent(wrapped.replace(_GLUE, " "), indent))


def complain(text: str) -> None:
    click.echo(f"judge: {printable(text)}", err=True)
