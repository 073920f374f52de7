"""Ways in which wrong numbers can follow from the right ones."""

import math
import operator
import struct
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from judge.feedback.parts import Pair, Pattern, are_near
from judge.problem.folder import Problem
from judge.problem.spec import Result
from judge.values.comparison import is_rounded

_NOISE = 1e-9
_FLOAT32_ERROR = 1e-4
_FLOAT32_MAX = 3e38
_MIN_CLIPPED_VALUES = 10
_MAX_SLACK = 10
_MIN_SCALING = 0.02  # a factor nearer to 1 is more likely a small error of another kind


def number_patterns(pairs: list[Pair], problem: Problem) -> Iterator[Pattern]:
    result = problem.spec.result

    def mapped(change: Callable[[Any], Any], slack: float = 1.0) -> Callable[[Pair], bool]:
        def holds(pair: Pair) -> bool:
            targets = [change(n) if math.isfinite(n) else n for n in pair.exact.numbers]
            return pair.ours.shape == pair.exact.shape and are_near(
                pair.ours.numbers, targets, result.rule, slack
            )

        return holds

    yield Pattern(
        "negated", "{} has the wrong sign: it is the right one negated.", mapped(operator.neg)
    )
    for cut in (math.floor, math.trunc):
        yield Pattern(
            "integer_division",
            "{} is the right one without its fractions. Divide with / and not //, and do not "
            "store floats in an integer array.",
            mapped(cut, 0.0),
            min_answers=4,
        )
    yield from _precision_patterns(result)
    yield from _factor_patterns(pairs, problem)
    for name, hint, change in (
        ("complement", "is 1 minus the right one.", lambda n: 1 - n),
        ("one_too_large", "is too large by exactly 1. Do you count from 1?", lambda n: n + 1),
        ("one_too_small", "is too small by exactly 1.", lambda n: n - 1),
        ("squared", "is the square of the right one. Is a root missing?", lambda n: n * n),
        ("square_root", "is the square root of the right one.", lambda n: abs(n) ** 0.5),
        ("absolute", "is the right one without its sign. It may be negative.", abs),
    ):
        yield Pattern(name, f"{{}} {hint}", mapped(change), min_answers=4)
    yield from _clip_patterns(pairs, mapped)


def _precision_patterns(result: Result) -> Iterator[Pattern]:
    asked, step = result.decimals, result.step

    def each(test: Callable[[float, float], bool], pair: Pair) -> bool:
        return pair.ours.shape == pair.exact.shape and all(
            test(ours, exact) if type(ours) is float and math.isfinite(ours) else ours == exact
            for ours, exact in zip(pair.ours.numbers, pair.exact.numbers, strict=True)
        )

    def is_rounded_to(decimals: int, ours: float, exact: float) -> bool:
        return abs(ours - exact) <= 0.5 * 10.0**-decimals + _NOISE and is_rounded(ours, decimals)

    def is_truncated(ours: float, exact: float) -> bool:
        if float(exact).is_integer():
            return ours == exact  # 0.9999 for 1 comes from an epsilon
        towards_zero = -_NOISE <= abs(exact) - abs(ours) <= step + _NOISE and ours * exact >= 0
        downwards = -_NOISE <= exact - ours <= step + _NOISE
        return (towards_zero or downwards) and is_rounded(ours, asked or 0)

    def is_percent(ours: float, exact: float) -> bool:
        return abs(ours - 100 * exact) <= max(100 * step, 0.5 if ours.is_integer() else 0.05)

    def is_float32(pair: Pair) -> bool:
        reach = _FLOAT32_ERROR * max(map(abs, [1.0, *pair.exact.numbers]))
        return each(lambda ours, exact: _fits_float32(ours) and abs(ours - exact) <= reach, pair)

    for decimals in range(9 if asked is None else asked):
        cure = "Do not round." if asked is None else f"Use round(x, {asked})."
        holds = partial(each, partial(is_rounded_to, decimals))
        hint = f"{{}} is rounded to {decimals} decimals. {cure}"
        yield Pattern("wrong_decimals", hint, holds, is_loose=True, min_answers=3)
    if asked is not None:
        hint = f"{{}} is cut off after {asked} decimals. Round instead: round(x, {asked})."
        yield Pattern("truncated", hint, partial(each, is_truncated), is_loose=True)
    hint = "{} has only the 7 digits of float32. Use float64 wherever you name a dtype."
    yield Pattern("float32", hint, is_float32, is_loose=True, min_answers=3)
    hint = "{} is a percentage. Do not multiply by 100."
    yield Pattern("percent", hint, partial(each, is_percent), min_answers=3)


def _fits_float32(number: float) -> bool:
    return abs(number) < _FLOAT32_MAX and struct.unpack("f", struct.pack("f", number)) == (number,)


def _factor_patterns(pairs: list[Pair], problem: Problem) -> Iterator[Pattern]:
    rule = problem.spec.result.rule
    sizes: dict[int, dict[str, int]] = {}

    def scaled(factor_of: Callable[[Pair], float], pair: Pair) -> bool:
        if pair.ours.shape != pair.exact.shape:
            return False
        try:
            factor = factor_of(pair)
        except (KeyError, ZeroDivisionError):
            return not pair.is_wrong or not all(map(math.isfinite, pair.ours.numbers))
        targets = [factor * number for number in pair.exact.numbers]
        # The result may have been rounded before it was scaled, and again after.
        return are_near(pair.ours.numbers, targets, rule, 1 + min(abs(factor), _MAX_SLACK))

    def by_size(name: str, formula: Callable[[int], float], pair: Pair) -> float:
        if id(pair) not in sizes:
            sizes[id(pair)] = problem.bounds.measure(pair.call.case.args)
        return float(formula(sizes[id(pair)][name]))

    if (factor := _likeliest_factor(pairs)) and abs(abs(factor) - 1) > _MIN_SCALING:
        hint = f"{{}} is always {factor:.4g} times the right one. Look for a constant, or the "
        hint += "base of a logarithm, that is missing or should not be there."
        yield Pattern("constant_factor", hint, partial(scaled, lambda _: factor), min_answers=3)
    for size in problem.spec.sizes:
        for name, hint, formula in _SIZE_FACTORS:
            holds = partial(scaled, partial(by_size, size, formula))
            yield Pattern(name, "{} " + hint.format(n=size), holds, min_answers=3)


_SIZE_FACTORS: tuple[tuple[str, str, Callable[[int], float]], ...] = (
    ("size_factor", "is {n} times the right one. Divide by {n}: a mean, not a sum.", lambda n: n),
    ("size_factor", "is the right one divided by {n}. Leave that division out.", lambda n: 1 / n),
    ("size_factor", "is sqrt({n}) times the right one. Divide by that.", math.sqrt),
    ("size_factor", "is the right one divided by sqrt({n}).", lambda n: 1 / math.sqrt(n)),
    *(
        (
            "n_against_n_minus_1",
            f"is {text} times the right one: you use one of {{n}} and {{n}} - 1 where the "
            "statement uses the other. In NumPy, ddof chooses between them.",
            formula,
        )
        for text, formula in (
            ("{n} / ({n} - 1)", lambda n: n / (n - 1)),
            ("({n} - 1) / {n}", lambda n: (n - 1) / n),
            ("sqrt({n} / ({n} - 1))", lambda n: math.sqrt(n / (n - 1))),
            ("sqrt(({n} - 1) / {n})", lambda n: math.sqrt((n - 1) / n)),
        )
    ),
)


def _wrong_numbers(pairs: list[Pair]) -> list[tuple[Any, Any]]:
    """Finite numbers of the wrong blocks, each beside the right one."""
    return [
        (ours, exact)
        for pair in pairs
        if pair.is_wrong and pair.ours.shape == pair.exact.shape
        for ours, exact in zip(pair.ours.numbers, pair.exact.numbers, strict=True)
        if math.isfinite(ours) and math.isfinite(exact)
    ]


def _likeliest_factor(pairs: list[Pair]) -> float:
    """The median ratio of the larger half of the numbers, which rounding disturbs least."""
    numbers = sorted((each for each in _wrong_numbers(pairs) if each[1]), key=lambda n: abs(n[1]))
    ratios = sorted(ours / exact for ours, exact in numbers[len(numbers) // 2 :])
    return float(ratios[len(ratios) // 2]) if ratios else 0.0


def _clip_patterns(pairs: list[Pair], mapped: Callable[..., Any]) -> Iterator[Pattern]:
    ours = [number for pair in pairs for number in pair.ours.numbers if math.isfinite(number)]
    if len(set(ours)) > _MIN_CLIPPED_VALUES:
        low, high = min(ours), max(ours)
        hint = f"{{}} is clipped: it is right only from {low:g} to {high:g}. Do not limit it."
        yield Pattern("clipped", hint, mapped(lambda n: min(max(n, low), high)), is_loose=True)
