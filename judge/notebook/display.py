"""Showing feedback: the terminal's own text, which a notebook gets as coloured HTML too."""

import io
import sys
import textwrap
from collections.abc import Callable

from rich.console import Console
from rich.style import Style
from rich.text import Text

from judge.feedback.plain_text import Paint
from judge.notebook import history

# Readable on a light page and on a dark one.
_COLOURS = {"good": "#1f9254", "partial": "#b07d12", "bad": "#dc4a40"}
_FRAME = (
    '<pre style="white-space: pre-wrap; line-height: 1.4; padding: 0.5em 0.9em; '
    'border-left: 3px solid #8888">{code}</pre>'
)
_NOTE_WIDTH = 80


def show(render: Callable[[Paint], str], note: str = "") -> None:
    ending = f"\n{textwrap.fill(note, _NOTE_WIDTH)}" if note else ""
    plain = render(lambda text, _: text) + ending
    if shell := history.shell():
        shell.display_pub.publish(
            {"text/plain": plain, "text/html": _html(render(_paint) + ending)}
        )
    else:
        # The script's output may be a pipe in one of Windows' code pages, which is its own affair.
        encoding = sys.stdout.encoding or "utf-8"
        print(plain.encode(encoding, "backslashreplace").decode(encoding) + "\n")


def _paint(text: str, role: str) -> str:
    return Style(color=_COLOURS.get(role), bold=True).render(text)


def _html(painted: str) -> str:
    console = Console(file=io.StringIO(), record=True, force_jupyter=False)
    console.print(Text.from_ansi(painted), soft_wrap=True, end="")
    return console.export_html(inline_styles=True, code_format=_FRAME)
