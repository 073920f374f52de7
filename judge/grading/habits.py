"""Mistakes that any problem can have, recognised from answers across the probes."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from judge.grading.compare import Comparer, compare, is_rounded
from judge.grading.trial import Judged
from judge.problem.spec import Result
from judge.supervisor.wire import Kind

_NOISE = 1e-9


def find_habit(probed: list[Judged], result: Result) -> tuple[str, str] | None:
    """The name and hint of a habit that explains every answer, right or wrong."""
    returned = [judged for judged in probed if judged.outcome.kind is Kind.RETURNED]
    wrong = [judged.difference for judged in returned if judged.difference]
    if len(wrong) < 2:
        return None
    answers = [(judged.outcome.value, judged.case.expected) for judged in returned]
    if all(difference.fault == "rounding" for difference in wrong):
        return _unrounded(answers, result)
    if all(not compare(_transposed(actual), exact, result) for actual, exact in answers):
        return "transposed", "Your result is transposed: its rows are the expected columns."
    for name, hint, explains in _numeric_habits(result):
        comparer = Comparer(explains, result)
        if all(not comparer.differ(actual, exact) for actual, exact in answers):
            return name, hint
    return None


def _unrounded(answers: list[tuple[Any, Any]], result: Result) -> tuple[str, str]:
    asked = result.decimals or 0
    cure = f"The values are right. Finish with round(x, {asked})."
    for decimals in range(asked + 1, asked + 5):
        comparer = Comparer(lambda number, _, places=decimals: is_rounded(number, places), result)  # type: ignore[misc]
        if all(not comparer.differ(actual, exact) for actual, exact in answers):
            return "wrong_decimals", f"You round to {decimals} decimals, not {asked}. {cure}"
    return "not_rounded", f"Your results are not rounded to {asked} decimals. {cure}"


def _numeric_habits(result: Result) -> Iterator[tuple[str, str, Callable[[float, float], bool]]]:
    asked = result.decimals
    step = (result.tolerance or 0.0) if asked is None else 10.0**-asked

    def rounded_to(decimals: int) -> Callable[[float, float], bool]:
        reach = 0.5 * 10.0**-decimals + _NOISE
        return lambda number, exact: is_rounded(number, decimals) and abs(number - exact) <= reach

    def is_truncated(number: float, exact: float) -> bool:
        towards_zero = -_NOISE <= abs(exact) - abs(number) <= step + _NOISE and number * exact >= 0
        downwards = -_NOISE <= exact - number <= step + _NOISE
        return is_rounded(number, asked or 0) and (towards_zero or downwards)

    def is_percent(number: float, exact: float) -> bool:
        return abs(number - 100 * exact) <= max(100 * step, 0.5 if number.is_integer() else 0.05)

    def is_a_little_small(number: float, exact: float) -> bool:
        # Smaller everywhere, also where the answer is a round number, and never by much.
        shrunk = 0.8 * abs(exact) - step <= abs(number) <= abs(exact) + step / 2
        return shrunk and number * exact >= 0 and (number != exact or abs(exact) != 1)

    for decimals in range(9 if asked is None else asked):
        cure = "Do not round." if asked is None else f"Use round(x, {asked})."
        yield "wrong_decimals", f"You round to {decimals} decimals. {cure}", rounded_to(decimals)
    if asked is not None:
        hint = f"You cut off the digits after {asked} decimals. Round instead: round(x, {asked})."
        yield "truncated", hint, is_truncated
    yield "percent", "Your results are percentages. Do not multiply by 100.", is_percent
    yield (
        "too_small",
        "Your results are all a little too small. An epsilon added to a denominator does this: "
        "if you have one, test for zero instead.",
        is_a_little_small,
    )


def _transposed(value: Any) -> Any:
    if isinstance(value, list) and all(isinstance(row, list) for row in value):
        return [list(column) for column in zip(*value, strict=False)]
    return math.nan
