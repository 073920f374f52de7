"""When a returned value is right, and how a wrong one differs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from judge.values.base import Type

Place = tuple[Any, ...]  # a value's name, and the indexes and keys that lead to a part of it
RESULT: Place = ("result",)
Fault = Literal["type", "not_finite", "shape", "keys", "value", "rounding", "check"]
Freedom = Literal["sign", "order", "relabelling"]

_ROUNDING_ULPS = 4


@dataclass(frozen=True)
class Difference:
    fault: Fault
    place: Place
    actual: Any
    expected: Any = None
    wanted: str = ""  # the declared type, as an annotation
    dtype: str = ""  # where that is an array
    sentence: str = ""  # the checker's


def is_rounded(number: float, decimals: int) -> bool:
    rounded = round(number, decimals)
    noise = _ROUNDING_ULPS * math.ulp(max(1.0, abs(number)))
    return number == rounded or abs(number - rounded) <= noise


def rounding_noise(numbers: Any) -> Any:
    """What `is_rounded` allows, for an array."""
    import numpy as np

    return _ROUNDING_ULPS * np.spacing(np.maximum(1, abs(numbers)))


@dataclass(frozen=True)
class Rule:
    """A float may be off by `absolute + relative * max(floor, abs(exact))`."""

    absolute: float = 0.0
    relative: float = 0.0
    floor: float = 0.0
    decimals: int | None = None  # that every float must be rounded to
    freedoms: tuple[tuple[tuple[str, ...], Freedom], ...] = ()  # by path, where "*" is any step
    shapes_only: bool = False  # the values are a checker's to judge

    @property
    def least_margin(self) -> float:
        return self.absolute + self.relative * self.floor

    def scaled(self, margins: float) -> "Rule":
        """With so many times the margin, and no need to round."""
        absolute, relative = self.absolute * margins, self.relative * margins
        return replace(self, absolute=absolute, relative=relative, decimals=None)

    def margin(self, exact: float) -> float:
        return self.absolute + self.relative * max(self.floor, abs(exact))

    def is_near(self, number: float, exact: float) -> bool:
        return number == exact or abs(number - exact) <= self.margin(exact) < math.inf

    def compare(self, kind: "Type", actual: Any, exact: Any, place: Place) -> Difference | None:
        """`kind.compare`, with the freedom that the problem grants at this place."""
        difference = kind.compare(actual, exact, self, place)
        if not (difference and self.freedoms):
            return difference
        is_inside = difference.place != place and not isinstance(exact, dict)
        match self._freedom(place):
            case "sign":
                other = kind.compare(actual, _negated(exact), self, place)
                # Blame the sign that the solution chose, and not the one that we happen to store.
                return other if other is None or _dot(actual, exact) < 0 else difference
            case "order" if is_inside:
                return self._in_any_order(kind, actual, exact, place)
            case "relabelling" if is_inside and difference.fault == "value":
                pairs = set(zip(map(str, actual), map(str, exact), strict=True))
                is_renaming = len(pairs) == len(dict(pairs)) == len({label for _, label in pairs})
                return None if is_renaming else Difference("value", place, actual, exact)
        return difference

    def facing(self, actual: Any, exact: Any, place: Place) -> Any:
        """The right value, with each sign that is free as the solution chose it."""
        if not self.freedoms:
            return exact
        if self._freedom(place) == "sign":
            return _negated(exact) if _dot(actual, exact) < 0 else exact
        if isinstance(exact, dict) and isinstance(actual, dict):
            return {k: self.facing(actual.get(k), exact[k], (*place, k)) for k in exact}
        if not (is_sequence(actual) and is_sequence(exact) and len(actual) == len(exact)):
            return exact
        faced = [self.facing(actual[at], exact[at], (*place, at)) for at in range(len(exact))]
        if not hasattr(exact, "dtype"):
            return type(exact)(faced)
        array = exact.copy()
        array[: len(faced)] = faced or 0
        return array

    def _freedom(self, place: Place) -> Freedom | None:
        keys = place[1:]
        for steps, freedom in self.freedoms:
            if len(steps) == len(keys) and all(
                step in ("*", str(key)) for step, key in zip(steps, keys, strict=True)
            ):
                return freedom
        return None

    def _in_any_order(
        self, kind: "Type", actual: Sequence[Any], exact: Sequence[Any], place: Place
    ) -> Difference | None:
        """Sorting pairs most items. The few whose rank was changed by rounding are searched."""

        def differ(index: int, target: Any) -> Difference | None:
            item = kind.children[min(index, len(kind.children) - 1)]
            return self.compare(item, actual[index], target, (*place, index))

        indexes = sorted(range(len(actual)), key=lambda index: _rank(actual[index]))
        pairs = zip(indexes, sorted(exact, key=_rank), strict=True)
        unpaired = [pair for pair in pairs if differ(*pair)]
        targets = [target for _, target in unpaired]
        for index, own_target in unpaired:
            found = next((at for at, each in enumerate(targets) if not differ(index, each)), None)
            if found is None:
                return differ(index, own_target)
            del targets[found]
        return None


def is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0


def _rank(value: Any) -> tuple[Any, ...]:
    """A sort key for any value."""
    match value:
        case int() | float():
            return (0, value)
        case list() | tuple():
            return (1, [_rank(item) for item in value])
        case dict():
            return (2, sorted((str(key), _rank(item)) for key, item in value.items()))
    return _rank(value.tolist()) if hasattr(value, "tolist") else (3, str(value))


def _negated(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(map(_negated, value))
    return -value if type(value) in (int, float) or hasattr(value, "dtype") else value


def _dot(first: Any, second: Any) -> float:
    pairs = zip(flat(first), flat(second), strict=False)
    return float(sum(a * b for a, b in pairs if type(a) is float is type(b)))


def flat(*values: Any) -> list[Any]:
    """Every scalar in the values, however deeply nested."""
    scalars = []
    for value in values:
        items = list(value.values()) if isinstance(value, dict) else value
        if hasattr(items, "ravel"):
            scalars += items.ravel().tolist()
        elif not isinstance(items, list | tuple):
            scalars.append(items)
        elif set(map(type, items)) <= {int, float, str, bool}:
            scalars += items
        else:
            scalars += flat(*items)
    return scalars
