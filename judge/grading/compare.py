"""Whether a returned value is right and, if not, where and how it first differs."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from judge.problem.spec import Result, path_steps

Place = tuple[Any, ...]
Fault = Literal["type", "shape", "keys", "value", "rounding"]


@dataclass(frozen=True)
class Difference:
    fault: Fault
    place: Place  # the indexes and keys that lead to it
    expected: Any
    actual: Any


def is_rounded(number: float, decimals: int) -> bool:
    return abs(number - round(number, decimals)) <= 4 * math.ulp(max(1.0, abs(number)))


def compare(actual: Any, exact: Any, result: Result) -> Difference | None:
    """The first difference, except that a lack of rounding counts only if all else is right."""

    # Both neighbours of a tie are half a step away, give or take float noise.
    fixed, relative = (0.0, result.step) if result.decimals is None else (result.step / 2, 1e-12)

    def is_near(number: float, target: float) -> bool:
        return abs(number - target) <= fixed + relative * max(1.0, abs(target))

    comparer = Comparer(is_near, result, always_near=fixed + relative)
    if difference := comparer.differ(actual, exact):
        return difference
    return None if result.decimals is None else _unrounded(actual, result.decimals, ())


def _unrounded(value: Any, decimals: int, place: Place) -> Difference | None:
    if type(value) is float:
        rounded = round(value, decimals)
        if value == rounded or is_rounded(value, decimals):
            return None
        return Difference("rounding", place, rounded, value)
    if isinstance(value, list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if difference := _unrounded(item, decimals, (*place, key)):
                return difference
    return None


class Comparer:
    """Compares nested values, given what it means for two floats to be near."""

    def __init__(
        self, is_near: Callable[[float, float], bool], result: Result, always_near: float = 0.0
    ) -> None:
        self._is_near = is_near
        self._always_near = always_near
        self._freedoms = [
            (path_steps(pattern), freedom) for pattern, freedom in result.up_to.items()
        ]

    def differ(self, actual: Any, exact: Any, place: Place = ()) -> Difference | None:
        difference = self._differ_as_given(actual, exact, place)
        if not difference:
            return None
        match self._freedom(place):
            case "sign" if not self._differ_as_given(actual, _negated(exact), place):
                return None
            case "order" if difference.place != place and isinstance(exact, list | tuple):
                return self._differ_in_any_order(actual, exact, place)
            case "relabelling" if difference.place != place and _is_labelling(exact):
                return _differ_as_partitions(actual, exact, place)
        return difference

    def _freedom(self, place: Place) -> str | None:
        for steps, freedom in self._freedoms:
            if len(steps) == len(place) and all(
                step in ("*", str(key)) for step, key in zip(steps, place, strict=True)
            ):
                return freedom
        return None

    def _differ_as_given(self, actual: Any, exact: Any, place: Place) -> Difference | None:
        kind: Any = list if isinstance(exact, tuple) else type(exact)
        if type(actual) is not kind or (kind is float and not math.isfinite(actual)):
            return Difference("type", place, exact, actual)
        if kind is list:
            if len(actual) != len(exact):
                return Difference("shape", place, exact, actual)
            if self._are_plainly_near(actual, exact):
                return None
            keys: Any = range(len(exact))
        elif kind is dict:
            if {(type(key), key) for key in actual} != {(type(key), key) for key in exact}:
                return Difference("keys", place, exact, actual)
            keys = exact
        else:
            is_right = self._is_near(actual, exact) if kind is float else actual == exact
            return None if is_right else Difference("value", place, exact, actual)
        for key in keys:
            if difference := self.differ(actual[key], exact[key], (*place, key)):
                return difference
        return None

    def _are_plainly_near(self, actual: list[Any], exact: Sequence[Any]) -> bool:
        """A shortcut for long lists of floats, in which no Python code runs for each item."""
        if not (self._always_near and set(map(type, actual)) == {float} == set(map(type, exact))):
            return False
        return all(map(self._always_near.__ge__, map(abs, map(operator.sub, actual, exact))))

    def _differ_in_any_order(
        self, actual: list[Any], exact: Sequence[Any], place: Place
    ) -> Difference | None:
        """Sorting pairs most items. The few whose rank was changed by rounding are searched."""

        def fits(index: int, target: Any) -> bool:
            return not self.differ(actual[index], target, (*place, index))

        indexes = sorted(range(len(actual)), key=lambda index: _rank(actual[index]))
        pairs = zip(indexes, sorted(exact, key=_rank), strict=True)
        unpaired = [pair for pair in pairs if not fits(*pair)]
        targets = [target for _, target in unpaired]
        for index, own_target in unpaired:
            found = next((at for at, target in enumerate(targets) if fits(index, target)), None)
            if found is None:
                return self.differ(actual[index], own_target, (*place, index)) or Difference(
                    "value", place, exact, actual
                )
            del targets[found]
        return None


def _rank(value: Any) -> tuple[Any, ...]:
    """A sort key for any value that a submission can return."""
    match value:
        case int() | float():
            return (0, value)
        case list() | tuple():
            return (1, [_rank(item) for item in value])
        case dict():
            return (2, sorted((str(key), _rank(item)) for key, item in value.items()))
    return (3, str(value))


def _negated(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_negated(item) for item in value]
    return -value if type(value) in (int, float) else value


def _is_labelling(value: Any) -> bool:
    return isinstance(value, list | tuple) and set(map(type, value)) <= {int, str}


def _differ_as_partitions(
    actual: list[Any], exact: Sequence[Any], place: Place
) -> Difference | None:
    renamed: dict[str, str] = {}
    original: dict[str, str] = {}
    for index, (label, target) in enumerate(zip(actual, exact, strict=True)):
        if type(label) is not type(target):
            return Difference("type", (*place, index), target, label)
        ours, theirs = str(label), str(target)
        if renamed.setdefault(theirs, ours) != ours or original.setdefault(ours, theirs) != theirs:
            return Difference("value", place, exact, actual)
    return None
