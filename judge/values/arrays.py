"""NumPy arrays. Only a problem that has one imports this module, and with it NumPy."""

import base64
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from judge.supervisor.encoding import array_from
from judge.values.base import Dimension, Length, Source, Type, WrongType
from judge.values.comparison import Difference, Place, Rule, rounding_noise
from judge.values.scalars import Scalar

_MAX_READABLE = 100_000  # larger arrays are stored as bytes, which load far sooner
_BLOCK = 1 << 15
_GIVEN_KINDS = {"f": "iuf", "i": "iu", "b": "b"}


@dataclass(frozen=True)
class Array(Type):
    dtype: str
    element: Scalar
    shape: tuple[str | int, ...] = ()  # of any rank, where none is declared

    def __str__(self) -> str:
        return "np.ndarray"

    @property
    def children(self) -> Sequence[Type]:
        """What indexing gives."""
        return (_Row(self.dtype, self.element, self.shape[1:]),)

    def holds(self, kind: type[Type]) -> bool:
        return isinstance(self, kind) or isinstance(self.element, kind)

    @property
    def is_bounded(self) -> bool:
        return False

    @property
    def has_arrays(self) -> bool:
        return True

    def validate(self, value: Any, place: Place) -> Any:
        try:
            array = self.restore(value) if isinstance(value, dict) else np.asarray(value)
        except (LookupError, TypeError, ValueError):
            self.refuse(value, place, "an array, with rows of equal length")
        if array.size and array.dtype.kind not in _GIVEN_KINDS[np.dtype(self.dtype).kind]:
            self.refuse(value, place, f"an array of {self.dtype}")
        # An empty list cannot show the rest of its shape, but the declaration may.
        rest = self.shape[array.ndim :]
        if not array.size and all(isinstance(length, int) for length in rest):
            array = array.reshape(*array.shape, *rest)
        if array.ndim != (len(self.shape) or max(array.ndim, 1)):
            self.refuse(value, place, f"an array of shape ({', '.join(map(str, self.shape))})")
        with np.errstate(over="ignore"):
            array = array.astype(self.dtype, order="C")
        for index in self._suspects(array):
            where = map(int, np.unravel_index(index, array.shape))
            self.element.validate(array.flat[index], (*place, *where))
        return array

    def _suspects(self, array: Any) -> Sequence[int]:
        """If any element is out of bounds, one of these is."""
        if self.element.choices:
            return list(np.flatnonzero(~np.isin(array, self.element.choices))[:1])
        if self.element.domain.infinities:
            array = np.ma.masked_array(array, np.isinf(array))
        return [array.argmin(), array.argmax()] if array.size else []

    def lengths(self, value: Any, place: Place) -> Iterator[Length]:
        for axis, dimension in enumerate(self.shape):
            yield dimension, value.shape[axis], (*place, *[0] * axis)

    def store(self, value: Any) -> Any:
        if 0 < value.size <= _MAX_READABLE:
            return value.tolist()
        data = value.astype(value.dtype.newbyteorder("<")).tobytes()
        return {"shape": value.shape, "base64": base64.b64encode(data).decode()}

    def restore(self, stored: Any) -> Any:
        if not isinstance(stored, dict):
            return np.array(stored, self.dtype)
        data = bytearray(base64.b64decode(stored.get("base64", "")))
        return array_from(np.dtype(self.dtype).newbyteorder("<").str, stored["shape"], data)

    def pack(self, value: Any) -> Any:
        return Packed(value)

    def count(self, value: Any) -> int:
        return 1 + int(value.size)

    def map_floats(self, value: Any, change: Callable[[float], float]) -> Any:
        if value.dtype.kind != "f":
            return value
        return np.array(list(map(change, value.ravel().tolist())), value.dtype).reshape(value.shape)

    def receive(self, actual: Any, place: Place) -> Any:
        """Any integers will do for int64, and more precision than was asked for is harmless."""
        declared = np.dtype(self.dtype)
        if not (
            isinstance(actual, np.ndarray)
            and actual.dtype.kind.replace("u", "i") == declared.kind
            and (declared.kind != "f" or actual.itemsize >= declared.itemsize)
        ):
            raise WrongType(Difference("type", place, actual, wanted=str(self), dtype=self.dtype))
        if declared.kind == "f":
            is_legal = ~np.isnan(actual) if self.element.domain.infinities else np.isfinite(actual)
            if not is_legal.all():
                where = _first(~is_legal)
                self.element.receive(actual[where].item(), (*place, *where))
        return actual.astype(declared, copy=False) if declared.kind == "i" else actual

    def compare(self, actual: Any, exact: Any, rule: Rule, place: Place) -> Difference | None:
        if actual.shape != exact.shape:
            return Difference("shape", place, actual, exact)
        if rule.shapes_only or not _has_wrong_elements(actual, exact, rule):
            return None
        if rule.freedoms and actual.ndim > 1:
            return self.children[0].compare_all(actual, exact, rule, place)
        where = _first(_wrong_elements(actual, exact, rule))
        pair = actual[where].item(), exact[where].item()
        difference = self.element.compare(*pair, rule, (*place, *where))
        return difference or Difference("rounding", (*place, *where), *pair)

    def draw(self, source: Source) -> Any:
        return self.draw_nested(source, ())

    def draw_nested(self, source: Source, dimensions: Sequence[Dimension]) -> Any:
        shape = self.shape or (None,)
        if dimensions and any(map(source.varies, (*dimensions[1:], *shape))):
            return super().draw_nested(source, dimensions)
        block = source.block(self.element, (*dimensions, *shape)).astype(self.dtype)
        return _split(block, len(dimensions))

    def resize(self, value: Any, size: str, indexes: Sequence[int]) -> Any:
        for axis, dimension in enumerate(self.shape):
            if dimension == size:
                value = value.take(indexes, axis)
        return value


class _Row(Array):
    """A row of an array, or one element, for results that are free in their order or sign."""

    def compare(self, actual: Any, exact: Any, rule: Rule, place: Place) -> Difference | None:
        if actual.ndim:
            return super().compare(actual, exact, rule, place)
        return self.element.compare(actual.item(), exact.item(), rule, place)


def _has_wrong_elements(actual: Any, exact: Any, rule: Rule) -> bool:
    """Block by block, so that what is computed on the way stays in the processor's cache."""
    actual, exact = actual.ravel(), exact.ravel()
    blocks = (slice(start, start + _BLOCK) for start in range(0, len(exact), _BLOCK))
    return any(_wrong_elements(actual[block], exact[block], rule).any() for block in blocks)


def _wrong_elements(actual: Any, exact: Any, rule: Rule) -> Any:
    """A mask of the elements that break the rule, in arrays of one shape."""
    wrong = actual != exact
    if exact.dtype.kind != "f" or not (wrong.any() or rule.decimals is not None):
        return wrong
    with np.errstate(invalid="ignore", over="ignore"):
        error = np.subtract(actual, exact, dtype=float)
        np.abs(error, out=error)
        wrong &= ~(error <= rule.least_margin)
        if wrong.any():
            margin = rule.absolute + rule.relative * np.maximum(rule.floor, abs(exact), dtype=float)
            wrong &= ~((error <= margin) & np.isfinite(exact))
        if rule.decimals is not None:
            wrong |= abs(actual - actual.round(rule.decimals)) > rounding_noise(actual)
    return wrong


def _first(mask: Any) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(mask.argmax(), mask.shape)))


def _split(block: Any, depth: int) -> Any:
    return [_split(part, depth - 1) for part in block] if depth else block.copy()


class Packed:
    """NumPy's own pickles may not load under the sandbox's version of it."""

    def __init__(self, array: Any) -> None:
        self._array = array

    def __reduce__(self) -> tuple[Any, ...]:
        array = self._array
        return array_from, (array.dtype.str, array.shape, bytearray(array.tobytes()))
