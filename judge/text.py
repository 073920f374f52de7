"""Other people's text, made safe to show."""

import re
from collections.abc import Iterable

# Terminal controls, and the marks that reorder the text around them.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Spell out control characters, so that they are seen and not obeyed."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last


def points_text(points: float | None) -> str:
    return "-" if points is None else f"{round(points, 4):.10g}"
