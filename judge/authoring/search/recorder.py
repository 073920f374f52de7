"""The text of this file runs in the sandbox, around a reference whose every step calls `_step`.

It names no array library, since a problem may not allow one.
"""

import math
import pickle
from collections.abc import Callable
from typing import Any

_MAX_STEPS = 10_000  # in one call: a count, unlike a time limit, gives the same cases everywhere
_LEAST = 1e-7  # nearer to zero, a guard that sound solutions use would show

# For each step, the highest value, the lowest, and the nearest to zero, each as a power of ten.
_Scores = dict[int, float]
_Clip = tuple[int, float]  # a position in the scores, and the score to stay below


def _numbers(value: Any) -> list[float]:
    if type(value) in (int, float):
        return [value]
    if hasattr(value, "tolist") and any(kind in str(value.dtype) for kind in ("int", "float")):
        return list(value.reshape(-1).tolist())
    return []


def _scores(seen: dict[int, list[float]]) -> _Scores:
    scores = {}
    for step, numbers in seen.items():
        if usable := [number for number in set(numbers) if _LEAST <= abs(number) < 1e300]:
            for offset, size in enumerate((max(usable), -min(usable), 1 / min(map(abs, usable)))):
                if size > 1:
                    scores[3 * step + offset] = math.log10(size)
    return scores


def _clipped(value: Any, offset: int, score: float) -> Any:
    if not (numbers := _numbers(value)):
        return value
    if offset == 2:
        return value * (1 + (abs(value) < 10**-score))
    limit = type(numbers[0])(10**score)
    if hasattr(value, "clip"):
        return value.clip(min=-limit) if offset else value.clip(max=limit)
    return max(value, -limit) if offset else min(value, limit)


def _recorded(call: Callable[..., Any]) -> Callable[..., Any]:
    """Gives the scores of a call or, with a clip, its result."""

    def run(solution: Any, packed: bytes, clip: _Clip | None) -> Any:
        seen: dict[int, list[float]] = {}
        budget = iter(range(_MAX_STEPS))

        def record(step: int, value: Any) -> Any:
            next(budget)
            if clip is None:
                seen.setdefault(step, []).extend(_numbers(value))
            elif step == clip[0] // 3:
                return _clipped(value, clip[0] % 3, clip[1])
            return value

        solution._step = record
        result = call(solution, *pickle.loads(packed))
        return result if clip else [number for pair in _scores(seen).items() for number in pair]

    return run
