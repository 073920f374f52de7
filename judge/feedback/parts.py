"""Results taken apart into blocks of numbers, so that lists and arrays are examined alike."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from judge.grading.runner import Judged
from judge.values.comparison import RESULT, Place, Rule, flat, is_sequence
from judge.values.differing import shape_of

Shape = tuple[int, ...]
_NUMBERS = {int, float, bool}
_MAX_INTEGER = 2**1000  # beyond this, arithmetic with floats can raise


@dataclass(slots=True)
class Block:
    shape: Shape
    numbers: list[Any]

    @classmethod
    def of(cls, value: Any) -> "Block | None":
        if type(value) is float:
            return cls((), [value])
        if isinstance(value, dict) or (shape := shape_of(value)) is None:
            return None
        numbers = flat(value)
        kinds = set(map(type, numbers))
        is_tame = kinds <= _NUMBERS and (int not in kinds or max(map(abs, numbers)) < _MAX_INTEGER)
        return cls(shape, numbers) if is_tame and len(numbers) == math.prod(shape) else None

    def transposed(self) -> "Block":
        """With the last two axes swapped."""
        *outer, rows, columns = self.shape
        numbers = [
            number
            for start in range(0, len(self.numbers), rows * columns or 1)
            for column in range(columns)
            for number in self.numbers[start + column : start + rows * columns : columns]
        ]
        return Block((*outer, columns, rows), numbers)

    def items(self) -> list[list[Any]]:
        """The numbers of each item along the first axis."""
        step = math.prod(self.shape[1:]) or 1
        return [self.numbers[at : at + step] for at in range(0, len(self.numbers), step)]


@dataclass(slots=True)
class Pair:
    """One part of one call's result, and what it should be."""

    call: Judged
    ours: Block
    exact: Block
    is_wrong: bool


class Pattern(NamedTuple):
    name: str
    hint: str  # with {} for the part
    holds: Callable[[Pair], bool]
    is_loose: bool = False  # so many answers fit it that none may be an exception
    min_answers: int = 0  # different ones


def are_near(ours: list[Any], targets: list[Any], rule: Rule, slack: float = 1.0) -> bool:
    """Whether the numbers are right, rounded or not. `slack` multiplies the rule's margin."""
    if len(ours) != len(targets):
        return False
    for number, target in zip(ours, targets, strict=True):
        if number != target and not (
            abs(number - target) <= slack * rule.margin(target) + 1e-12 * abs(target) < math.inf
        ):
            return False
    return True


def pairs_by_part(calls: list[Judged], rule: Rule) -> dict[Place, list[Pair]]:
    parts: dict[Place, list[Pair]] = {}
    for call in calls:
        for place, ours, theirs in _parts(call.outcome.value, call.expected):
            if (first := Block.of(ours)) and (second := Block.of(theirs)):
                is_wrong = bool(call.difference) and not (
                    first.shape == second.shape and are_near(first.numbers, second.numbers, rule)
                )
                parts.setdefault(place, []).append(Pair(call, first, second, is_wrong))
    return parts


def _parts(actual: Any, exact: Any, place: Place = RESULT) -> Iterator[tuple[Place, Any, Any]]:
    if isinstance(exact, dict) and isinstance(actual, dict):
        for key in exact:
            if key in actual:
                yield from _parts(actual[key], exact[key], (*place, key))
    elif isinstance(exact, tuple):
        if is_sequence(actual) and len(actual) == len(exact):
            for index, pair in enumerate(zip(actual, exact, strict=True)):
                yield from _parts(*pair, (*place, index))
    else:
        yield place, actual, exact
