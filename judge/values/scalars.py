"""The leaves of the type tree."""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from judge.values.base import Dimension, Domain, Length, Source, Type, WrongType
from judge.values.comparison import Difference, Place, Rule, is_rounded
from judge.values.packing import packed_integers


@dataclass(frozen=True)
class Scalar(Type):
    python_type: ClassVar[type]
    domain: Domain = Domain()  # noqa: RUF009 (it is frozen)

    def __str__(self) -> str:
        return self.python_type.__name__

    @property
    def choices(self) -> list[Any]:
        return [choice for choice in self.domain.choices if type(choice) is self.python_type]

    def validate(self, value: Any, place: Place) -> Any:
        value = value.item() if getattr(value, "ndim", None) == 0 else value
        if type(value) is not self.python_type:
            self.refuse(value, place, f"of type {self}")
        if self.choices and value not in self.choices:
            self.refuse(value, place, f"one of {', '.join(map(repr, self.choices))}")
        return value

    def pack_all(self, items: list[Any]) -> Any:
        return items

    def receive(self, actual: Any, place: Place) -> Any:
        return actual if type(actual) is self.python_type else self.reject(actual, place)

    def receive_all(self, items: Sequence[Any], place: Place) -> list[Any]:
        return list(items) if self._are_plain(items) else super().receive_all(items, place)

    def compare(self, actual: Any, exact: Any, rule: Rule, place: Place) -> Difference | None:
        if actual == exact or rule.shapes_only:
            return None
        return Difference("value", place, actual, exact)

    def compare_all(
        self, actual: Sequence[Any], exact: Sequence[Any], rule: Rule, place: Place
    ) -> Difference | None:
        if rule.shapes_only or self._are_plainly_right(actual, exact, rule):
            return None
        return super().compare_all(actual, exact, rule, place)

    def draw(self, source: Source) -> Any:
        return self.draw_nested(source, ())

    def draw_nested(self, source: Source, dimensions: Sequence[Dimension]) -> Any:
        if any(map(source.varies, dimensions[1:])):
            return super().draw_nested(source, dimensions)
        return source.block(self, dimensions).tolist()

    # Shortcuts for long lists, in which no Python code runs for each item.

    def _are_plain(self, items: Sequence[Any]) -> bool:
        return set(map(type, items)) <= {self.python_type}

    def _are_plainly_right(self, actual: Sequence[Any], exact: Sequence[Any], rule: Rule) -> bool:
        return actual == exact


class Bool(Scalar):
    python_type = bool


class Nothing(Scalar):
    python_type = type(None)

    def __str__(self) -> str:
        return "None"

    def draw_nested(self, source: Source, dimensions: Sequence[Dimension]) -> Any:
        return Type.draw_nested(self, source, dimensions) if dimensions else None


class Number(Scalar):
    def validate(self, value: Any, place: Place) -> Any:
        value = super().validate(value, place)
        low, high = self.domain.min, self.domain.max
        if value != value or abs(value) == math.inf:
            if value != value or not self.domain.infinities:
                self.refuse(value, place, "a finite number")
        elif low is not None and value < low:
            self.refuse(value, place, f"at least {low:,}")
        elif high is not None and value > high:
            self.refuse(value, place, f"at most {high:,}")
        return value

    def validate_all(self, items: Sequence[Any], place: Place) -> list[Any]:
        low, high = self.domain.min, self.domain.max
        is_plainly_valid = (
            items
            and self._are_plain(items)
            and (low is None or min(items) >= low)
            and (high is None or max(items) <= high)
            and (not self.choices or set(items) <= set(self.choices))
        )
        return list(items) if is_plainly_valid else super().validate_all(items, place)


class Int(Number):
    python_type = int

    def pack_all(self, items: list[int]) -> Any:
        return packed_integers(items)


class Float(Number):
    python_type = float

    def validate(self, value: Any, place: Place) -> Any:
        value = value.item() if getattr(value, "ndim", None) == 0 else value
        is_whole = type(value) is int and value.bit_length() < 1024  # or it has no float
        return super().validate(float(value) if is_whole else value, place)

    def map_floats(self, value: float, change: Callable[[float], float]) -> float:
        return change(value)

    def receive(self, actual: Any, place: Place) -> Any:
        if type(actual) is not float:
            self.reject(actual, place)
        if not (math.isfinite(actual) or (self.domain.infinities and actual == actual)):
            raise WrongType(Difference("not_finite", place, actual, wanted=str(self)))
        return actual

    def compare(self, actual: Any, exact: Any, rule: Rule, place: Place) -> Difference | None:
        if rule.shapes_only:
            return None
        if not rule.is_near(actual, exact):
            return Difference("value", place, actual, exact)
        if rule.decimals is not None and not is_rounded(actual, rule.decimals):
            return Difference("rounding", place, actual, exact)
        return None

    def _are_plain(self, items: Sequence[Any]) -> bool:
        return super()._are_plain(items) and math.isfinite(sum(items))

    def _are_plainly_right(self, actual: Sequence[Any], exact: Sequence[Any], rule: Rule) -> bool:
        errors = map(abs, map(operator.sub, actual, exact))
        return all(map(rule.least_margin.__ge__, errors)) and (
            rule.decimals is None or _are_rounded(actual, rule.decimals)
        )


def _are_rounded(numbers: Sequence[float], decimals: int) -> bool:
    """Quicker than `round` with decimals. It may miss a rounded number, but takes no other."""
    scale = 10.0**decimals
    return [round(number * scale) / scale for number in numbers] == numbers


@dataclass(frozen=True)
class Text(Scalar):
    python_type = str
    size: Dimension = None

    @property
    def is_bounded(self) -> bool:
        return False

    def lengths(self, value: Any, place: Place) -> Iterator[Length]:
        if self.size is not None:
            yield self.size, len(value), place

    def count(self, value: Any) -> int:
        return 1 + len(value)


class Bytes(Text):
    """Stored, and typed as JSON, as {"hex": "..."}."""

    python_type = bytes  # type: ignore[assignment]

    def validate(self, value: Any, place: Place) -> Any:
        try:
            return value if type(value) is bytes else self.restore(value)
        except (LookupError, TypeError, ValueError):
            self.refuse(value, place, 'bytes, such as b"ab" or {"hex": "6162"}')

    def store(self, value: bytes) -> Any:
        return {"hex": value.hex()}

    def restore(self, stored: Any) -> bytes:
        return bytes.fromhex(stored["hex"])
