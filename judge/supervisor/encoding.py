"""A returned value as bytes of bounded size: JSON, then a zero byte and the contents of arrays.

Lists and tuples become lists. An object is always a tag: {"dict": [[key, value], ...]},
{"array": [dtype, shape]}, {"bytes": length}, or {"foreign": [type name, repr]} for a value that no
problem asks for. Arrays and bytes follow the JSON in the order of their tags.
"""

import json
import math
import reprlib
import sys
from collections.abc import Sequence
from typing import Any

MAX_DEPTH = 16
DTYPES = frozenset({"|b1", "|i1", "<i2", "<i4", "<i8", "|u1", "<u2", "<u4", "<f2", "<f4", "<f8"})
_MAX_INTEGER_BITS = 4096
_PLAIN = {float, bool, type(None)}
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class TooLarge(Exception):
    """The value is far larger, or more deeply nested, than any right answer."""


def array_from(dtype: str, shape: Sequence[int], data: Any) -> Any:
    """An array over these bytes, which is writable if they are."""
    import numpy

    return numpy.frombuffer(data, dtype).reshape(shape)


def encode(value: object, max_bytes: int, keeps_arrays: bool) -> list[bytes]:
    """In parts, so that no array is copied."""
    if type(value) is float and math.isfinite(value):
        return [b"%r" % value]  # the commonest result, and twice as quick so
    converter = _Converter(max_bytes, keeps_arrays)
    parts = [_encode(converter.plain(value, 0)).encode()]
    if converter.contents:
        parts += [b"\0", *converter.contents]
    if sum(map(len, parts)) > max_bytes:
        raise TooLarge
    return parts


class _Converter:
    def __init__(self, room: int, keeps_arrays: bool) -> None:
        self.contents: list[Any] = []
        self._room, self._keeps_arrays = room, keeps_arrays

    def plain(self, value: Any, depth: int) -> object:
        kind = type(value)
        if value is None or kind is bool or issubclass(kind, float):
            return value  # JSON writes a subclass's true value, whatever its methods claim
        if issubclass(kind, int) and int.bit_length(value) <= _MAX_INTEGER_BITS:
            return value
        if issubclass(kind, str):
            self._spend(len(value), depth)
            return str.encode(value, errors="replace").decode()
        if issubclass(kind, (list, tuple)):
            # An item is charged as a short number, so that a huge list is refused before the work.
            self._spend(8 * len(value), depth)
            if _is_plain(value):
                return list(value)
            return [self.plain(item, depth + 1) for item in value]
        if issubclass(kind, dict):
            return {"dict": self.plain(list(value.items()), depth)}
        if issubclass(kind, (bytes, bytearray)):
            self._spend(len(value), depth)
            self.contents.append(bytes(value))
            return {"bytes": len(self.contents[-1])}
        if (torch := sys.modules.get("torch")) and issubclass(kind, torch.Tensor):
            return self.plain(value.numpy(force=True), depth)
        if (numpy := sys.modules.get("numpy")) and issubclass(kind, (numpy.ndarray, numpy.generic)):
            return self._from_numpy(value, numpy, depth)
        return _foreign(kind, value)

    def _from_numpy(self, value: Any, numpy: Any, depth: int) -> object:
        is_array = isinstance(value, numpy.ndarray)
        if is_array and value.ndim == 0:
            return _foreign(type(value), value)
        if value.size > self._room:
            raise TooLarge
        is_exact_as_list = value.dtype.kind in "biuUO" or value.dtype == float
        if is_array and (self._keeps_arrays or not is_exact_as_list):
            # The widest unsigned integers, and those in the other byte order, are seldom meant.
            dtype = "<i8" if value.dtype == "uint64" else value.dtype.newbyteorder("<").str
            if dtype in DTYPES:
                self._spend(value.nbytes, depth)
                self.contents.append(numpy.ascontiguousarray(value, dtype).reshape(-1).view("u1"))
                return {"array": [dtype, value.shape]}
        if not is_exact_as_list:
            return _foreign(value.dtype.type, value)
        return self.plain(value.tolist(), depth)

    def _spend(self, size: int, depth: int) -> None:
        self._room -= size
        if self._room < 0 or depth > MAX_DEPTH:
            raise TooLarge


def _is_plain(items: Any) -> bool:
    kinds = set(map(type, items))
    if kinds == {int}:
        return bool(max(max(items), -min(items)).bit_length() <= _MAX_INTEGER_BITS)
    return kinds <= _PLAIN


def _foreign(kind: type, value: object) -> object:
    prefix = "numpy." if kind.__module__ == "numpy" else ""
    try:
        shown = reprlib.repr(value)
    except Exception:
        shown = "..."
    texts = (prefix + kind.__name__, shown)
    return {"foreign": [text[:80].encode(errors="replace").decode() for text in texts]}
