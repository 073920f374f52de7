"""Values as text. They need no type for it, since a wrong value has to be shown too."""

import itertools
import math
import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from judge.text import printable, shorten

_LONG_RUN = 8
_LONGEST_PERIOD = 6


@dataclass(frozen=True)
class Foreign:
    """A returned value of a type that no problem asks for."""

    type: str
    shown: str

    def __repr__(self) -> str:
        return self.shown


class _Short(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxdict = 24
        self.maxstring = self.maxother = 80

    def repr_ndarray(self, array: Any, level: int) -> str:
        if not array.size:
            return python_text(array)
        corner = array[(slice(self.maxlist + 1),) * array.ndim]
        return f"np.array({self.repr1(corner.tolist(), level)}{dtype_text(array)})"


_SHORT = _Short()


def show(value: Any) -> str:
    """As Python writes it, cut short and safe to print."""
    return shorten(printable(_SHORT.repr(value)), 1000)


def place_text(place: tuple[Any, ...]) -> str:
    return "".join([*map(str, place[:1]), *(f"[{show(key)}]" for key in place[1:])])


def python_text(value: Any, literal: Callable[[str | bytes], str] = repr) -> str:
    """An expression for the whole value, in which long runs are written as `[0] * 999`."""
    match value:
        case float() if not math.isfinite(value):
            return f"float('{value}')"
        case int() | float():
            return repr(value)
        case str() | bytes():
            return literal(value)
        case list():
            return _list_text([python_text(item, literal) for item in value])
        case tuple():
            texts = [python_text(item, literal) for item in value]
            return f"({', '.join(texts)}{',' * (len(value) == 1)})"
        case dict():
            pairs = ([python_text(half, literal) for half in pair] for pair in value.items())
            return "{" + ", ".join(map(": ".join, pairs)) + "}"
    if not hasattr(value, "dtype"):
        return repr(value)
    if not value.size:
        return f"np.zeros({value.shape}, dtype=np.{value.dtype})"
    return f"np.array({python_text(value.tolist())}{dtype_text(value)})"


def dtype_text(array: Any) -> str:
    return "" if array.dtype.name in ("float64", "int64", "bool") else f", dtype=np.{array.dtype}"


def _list_text(texts: list[str]) -> str:
    for period in range(2, min(_LONGEST_PERIOD, len(texts) // _LONG_RUN) + 1):
        repeats, rest = divmod(len(texts), period)
        if texts[period:] == texts[:-period] and len(set(texts[:period])) > 1:
            tail = f" + [{', '.join(texts[:rest])}]" if rest else ""
            return f"[{', '.join(texts[:period])}] * {repeats}{tail}"
    runs = [(text, len(list(run))) for text, run in itertools.groupby(texts)]
    terms = []
    for is_long, alike in itertools.groupby(runs, lambda run: run[1] >= _LONG_RUN):
        if is_long:
            terms += [f"[{text}] * {length}" for text, length in alike]
        else:
            terms.append(f"[{', '.join(text for text, length in alike for _ in range(length))}]")
    return " + ".join(terms) or "[]"


def json_safe(value: Any) -> Any:
    """As strict JSON can hold it, for people to read. It need not load as the same value."""
    match value:
        case list() | tuple():
            return [json_safe(item) for item in value]
        case dict():
            return {str(key): json_safe(item) for key, item in value.items()}
        case float() if not math.isfinite(value):
            return repr(value)
        case Foreign() | bytes():
            return repr(value)
    return json_safe(value.tolist()) if hasattr(value, "dtype") else value
