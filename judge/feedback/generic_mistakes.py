"""Mistakes that any problem can have, recognised from answers across the probes."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from judge.grading.runner import Judged
from judge.problem.spec import Result
from judge.supervisor.wire import Kind
from judge.values.base import WrongType
from judge.values.comparison import RESULT, flat, is_rounded

_NOISE = 1e-9


def find_generic_mistake(probed: list[Judged], result: Result) -> tuple[str, str] | None:
    """The name and hint of a habit that explains every answer, right or wrong."""
    returned = [judged for judged in probed if judged.outcome.kind is Kind.RETURNED]
    wrong = [judged.difference for judged in returned if judged.difference]
    if len(wrong) < 2:
        return None
    answers = [(judged.outcome.value, judged.case.expected) for judged in returned]
    if all(difference.fault == "rounding" for difference in wrong):
        return _unrounded(answers, result)
    if all(_is_right(_transposed(actual), exact, result) for actual, exact in answers):
        return "transposed", "Your result is transposed: its rows are the expected columns."
    for name, hint, explains in _numeric_mistakes(result):
        if all(_holds_throughout(explains, actual, exact) for actual, exact in answers):
            return name, hint
    if all(difference.fault == "value" for difference in wrong) and _is_shrunk(answers, result):
        return (
            "too_small",
            "Your results are all a little too small, as when an epsilon is added to a "
            "denominator. If you add one, remove it and test for zero instead.",
        )
    return None


def _is_right(actual: Any, exact: Any, result: Result) -> bool:
    try:
        return not result.compare(result.tree.receive(actual, RESULT), exact)
    except WrongType:
        return False


def _holds_throughout(explains: Callable[[float, float], bool], actual: Any, exact: Any) -> bool:
    ours, theirs = flat(actual), flat(exact)
    return len(ours) == len(theirs) and all(
        explains(a, b) if type(a) is float is type(b) else a == b
        for a, b in zip(ours, theirs, strict=True)
    )


def _is_shrunk(answers: list[tuple[Any, Any]], result: Result) -> bool:
    """Often nearer to zero and never further, mostly by little, and not by one fixed factor."""
    pairs = [
        (ours, exact) for ours, exact in answers if type(ours) is type(exact) is float and exact
    ]
    smaller = [(ours, exact) for ours, exact in pairs if abs(ours) < abs(exact) - result.step / 2]
    if len(smaller) * 3 <= len(pairs) or result.decimals is None:
        return False
    if any(ours * exact < 0 or abs(ours) > abs(exact) + result.step for ours, exact in pairs):
        return False
    perfect = [ours for ours, exact in pairs if exact == 1]
    if perfect and min(perfect) == 1:
        return False  # an epsilon would spoil a perfect score too
    factor = sorted(ours / exact for ours, exact in pairs)[len(pairs) // 2]
    is_scaled = all(abs(ours - factor * exact) <= result.step for ours, exact in pairs)
    return factor > 0.85 and not is_scaled


def _unrounded(answers: list[tuple[Any, Any]], result: Result) -> tuple[str, str]:
    asked = result.decimals or 0
    cure = f"The values are right. Finish with round(x, {asked})."
    numbers = [value for value in flat([actual for actual, _ in answers]) if type(value) is float]
    for decimals in range(asked + 1, asked + 5):
        if all(is_rounded(number, decimals) for number in numbers):
            return "wrong_decimals", f"You round to {decimals} decimals, not {asked}. {cure}"
    return "not_rounded", f"Your results are not rounded to {asked} decimals. {cure}"


def _numeric_mistakes(result: Result) -> Iterator[tuple[str, str, Callable[[float, float], bool]]]:
    asked, step = result.decimals, result.step

    def rounded_to(decimals: int) -> Callable[[float, float], bool]:
        reach = 0.5 * 10.0**-decimals + _NOISE
        return lambda number, exact: is_rounded(number, decimals) and abs(number - exact) <= reach

    def is_truncated(number: float, exact: float) -> bool:
        towards_zero = -_NOISE <= abs(exact) - abs(number) <= step + _NOISE and number * exact >= 0
        downwards = -_NOISE <= exact - number <= step + _NOISE
        return is_rounded(number, asked or 0) and (towards_zero or downwards)

    def is_percent(number: float, exact: float) -> bool:
        return abs(number - 100 * exact) <= max(100 * step, 0.5 if number.is_integer() else 0.05)

    for decimals in range(9 if asked is None else asked):
        cure = "Do not round." if asked is None else f"Use round(x, {asked})."
        yield "wrong_decimals", f"You round to {decimals} decimals. {cure}", rounded_to(decimals)
    if asked is not None:
        hint = f"You cut off the digits after {asked} decimals. Round instead: round(x, {asked})."
        yield "truncated", hint, is_truncated
    yield "percent", "Your results are percentages. Do not multiply by 100.", is_percent


def _transposed(value: Any) -> Any:
    if isinstance(value, list) and all(isinstance(row, list) for row in value):
        return [list(column) for column in zip(*value, strict=False)]
    return math.nan
