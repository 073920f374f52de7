"""Every place where a result differs from the right one, where a verdict needs only the first."""

import math
from collections.abc import Iterator
from typing import Any

from judge.values.comparison import Place, Rule, is_rounded, is_sequence


def differing(actual: Any, exact: Any, rule: Rule, place: Place) -> Iterator[Place]:
    """Wrong scalars, and keys that only one side has. Items without a partner are not listed."""
    if isinstance(actual, dict) and isinstance(exact, dict):
        for key in exact | actual:
            if key in actual and key in exact:
                yield from differing(actual[key], exact[key], rule, (*place, key))
            else:
                yield (*place, key)
    elif is_sequence(actual) and is_sequence(exact):
        if len(actual) == len(exact):
            for index, pair in enumerate(zip(as_list(actual), as_list(exact), strict=True)):
                yield from differing(*pair, rule, (*place, index))
    elif not (is_sequence(actual) or is_sequence(exact) or _is_right(actual, exact, rule)):
        yield place


def _is_right(actual: Any, exact: Any, rule: Rule) -> bool:
    if type(actual) is float is type(exact):
        is_round = rule.decimals is None or is_rounded(actual, rule.decimals)
        return rule.is_near(actual, exact) and is_round
    return type(actual) is type(exact) and bool(actual == exact)


def error_of(actual: Any, exact: Any) -> float:
    """How far apart two scalars are. Those that cannot be subtracted are infinitely far."""
    if type(actual) is type(exact) and actual == exact:
        return 0.0
    try:
        error = float(abs(actual - exact))
    except (TypeError, OverflowError):
        return math.inf
    return math.inf if math.isnan(error) else error


def as_list(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def part_at(value: Any, place: Place) -> Any:
    """Raises `LookupError` or `TypeError` if the value has no such place."""
    for key in place[1:]:
        value = value[key]
    return value.item() if getattr(value, "ndim", None) == 0 else value


def shape_of(value: Any) -> tuple[int, ...] | None:
    """As NumPy would give it. None where rows differ in length."""
    if hasattr(value, "shape"):
        return tuple(value.shape)
    if not isinstance(value, list | tuple):
        return ()
    if value and set(map(type, value)) <= {int, float, bool, str}:
        return (len(value),)
    inner = set(map(shape_of, value)) or {()}
    rest = inner.pop()
    return None if inner or rest is None else (len(value), *rest)
