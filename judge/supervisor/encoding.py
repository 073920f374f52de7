"""A returned value as JSON of bounded size.

Lists, tuples and arrays become lists. An object is always a tag: {"dict": [[key, value], ...]},
or {"foreign": [type name, repr]} for a value that no problem asks for.
"""

import json
import reprlib
import sys
from typing import Any

MAX_DEPTH = 16
_MAX_INTEGER_BITS = 4096
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class TooLarge(Exception):
    """The value is far larger, or more deeply nested, than any right answer."""


def encode(value: object, max_bytes: int) -> bytes:
    body = _encode(_Converter(max_bytes).plain(value, 0)).encode()
    if len(body) > max_bytes:
        raise TooLarge
    return body


class _Converter:
    def __init__(self, room: int) -> None:
        self._room = room
        self._numpy = sys.modules.get("numpy")

    def plain(self, value: Any, depth: int) -> object:
        kind = type(value)
        if value is None or kind is bool or issubclass(kind, float):
            return value  # JSON writes a subclass's true value, whatever its methods claim
        if issubclass(kind, int) and int.bit_length(value) <= _MAX_INTEGER_BITS:
            return value
        if issubclass(kind, str):
            self._spend(len(value), depth)
            return str.encode(value, errors="replace").decode()
        if issubclass(kind, list | tuple):
            self._spend(len(value), depth)
            if set(map(type, value)) <= {float}:
                return list(value)
            return [self.plain(item, depth + 1) for item in value]
        if issubclass(kind, dict):
            return {"dict": self.plain(list(value.items()), depth)}
        if self._numpy and issubclass(kind, self._numpy.ndarray | self._numpy.generic):
            return self._from_numpy(value, depth)
        return _foreign(kind, value)

    def _from_numpy(self, value: Any, depth: int) -> object:
        is_array = hasattr(value, "__len__")
        if is_array and value.ndim == 0:
            return _foreign(type(value), value)
        if value.dtype.kind not in "biuUO" and value.dtype != float:
            return _foreign(value.dtype.type, value)
        if value.size > self._room:
            raise TooLarge
        return self.plain(value.tolist(), depth)

    def _spend(self, items: int, depth: int) -> None:
        self._room -= items
        if self._room < 0 or depth > MAX_DEPTH:
            raise TooLarge


def _foreign(kind: type, value: object) -> object:
    prefix = "numpy." if kind.__module__ == "numpy" else ""
    try:
        shown = reprlib.repr(value)
    except Exception:
        shown = "..."
    texts = (prefix + kind.__name__, shown)
    return {"foreign": [text[:80].encode(errors="replace").decode() for text in texts]}
