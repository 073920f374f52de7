"""Recognising one of a problem's own typical mistakes, by behaviour alone."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from judge.feedback.known_mistakes import (
    MIN_DIGITS,
    Answer,
    answer_of,
    is_wrong,
    scalars_of,
    stored_scalar,
)
from judge.grading.runner import Judged
from judge.problem.cases import Mistake
from judge.problem.spec import Result
from judge.supervisor.wire import Kind
from judge.values.comparison import flat, is_rounded
from judge.values.scalars import Float

_MIN_AGREEMENT = 0.95
_MIN_EVIDENCE = 3
_MIN_AGREEMENT_BESIDE_A_SLIP = 0.93
_MIN_ANSWERS_BESIDE_A_SLIP = 6


def find_mistake(
    probed: list[Judged], mistakes: list[Mistake], result: Result
) -> tuple[Mistake | None, list[Judged]]:
    """The mistake that gives the same wrong answers, and the probes on which it was seen."""
    calls = list(map(_Call, probed))
    noise = _coarse_rounding(probed, result)
    best: tuple[Mistake | None, list[Judged]] = (None, [])
    best_score = 0.0
    for mistake in mistakes:
        score, seen = _agreement(calls, mistake.answers, result, noise)
        if score > best_score:
            best_score, best = score, (mistake, seen)
    return best


def slow_mistake(mistakes: list[Mistake]) -> Mistake | None:
    """The mistake that is right on every probe, and so can only be too slow."""
    return next((mistake for mistake in mistakes if not any(mistake.answers)), None)


class _Call:
    def __init__(self, judged: Judged) -> None:
        self.judged, self.is_wrong = judged, is_wrong(judged)
        is_nan = judged.difference is not None and judged.difference.fault == "not_finite"
        self.has_no_answer = is_nan or judged.outcome.kind is not Kind.RETURNED

    @cached_property
    def scalars(self) -> list[Any]:
        return scalars_of(self.judged.outcome.value)


def _agreement(
    calls: list[_Call], theirs: list[Answer], result: Result, noise: float
) -> tuple[float, list[Judged]]:
    """How well a mistake explains the calls, which is 0 unless it is proved, and on which ones.

    Code that is wrong in other places too has a second slip. It then takes many different answers,
    each clearly wrong and yet the mistake's own, to rule out chance.
    """
    may_give_none = any(call.has_no_answer for call in calls) and any(
        map(_is_no_answer, filter(None, theirs))
    )
    spare_misses = (1 - _MIN_AGREEMENT_BESIDE_A_SLIP) * sum(map(bool, theirs))
    tried: list[tuple[_Call, Answer, bool]] = []
    shared: list[_Call] = []  # where both are right
    raised = elsewhere = 0
    for call, answer in zip(calls, theirs, strict=False):
        if call.has_no_answer and not may_give_none:
            raised += 1  # as after an unguarded division, which says nothing of the formula
        elif answer:
            is_alike = call.is_wrong and _gives(call, answer, result, noise)
            tried.append((call, answer, is_alike))
            spare_misses -= not is_alike
            if spare_misses < 0:
                return 0.0, []
        elif call.is_wrong:
            elsewhere += 1
        else:
            shared.append(call)
    alike = [call for call, _, is_alike in tried if is_alike]
    if len(alike) < _MIN_EVIDENCE or _is_constant(alike + shared):
        return 0.0, []
    seen = [call.judged for call in alike]
    # Counting each answer once keeps `return 0.0` from matching a mistake that mostly gives 0.0.
    by_answer: dict[str, list[bool]] = defaultdict(list)
    for _, answer, is_alike in tried:
        by_answer[repr(answer)].append(is_alike)
    of_answers = sum(sum(group) / len(group) for group in by_answer.values()) / len(by_answer)
    share = len(seen) / (len(tried) + elsewhere)
    if min(share, of_answers) >= _MIN_AGREEMENT and raised <= len(seen) and not noise:
        return 1 + min(share, of_answers), seen
    clear = {
        repr(answer)
        for call, answer, is_alike in tried
        if is_alike and _is_clearly_wrong(call, result, noise)
    }
    if of_answers >= _MIN_AGREEMENT_BESIDE_A_SLIP and len(clear) >= _MIN_ANSWERS_BESIDE_A_SLIP:
        return share, seen
    return 0.0, []


def _is_constant(calls: list[_Call]) -> bool:
    """Any number of mistakes give one value whatever the input, so it proves none of them."""
    first = calls[0].scalars
    return bool(first) and all(call.scalars == first for call in calls)


def _is_no_answer(answer: Answer) -> bool:
    if "value" in answer:
        return any(scalar in ("nan", "inf", "-inf") for scalar in flat(answer["value"]))
    return "raises" in answer or answer.get("fault") == "not_finite"


def _coarse_rounding(probed: list[Judged], result: Result) -> float:
    """How far the results may be off because they are rounded to fewer decimals than asked."""
    if not result.tree.holds(Float):
        return 0.0

    def are_rounded(values: Iterable[Any], decimals: int) -> bool:
        numbers = (each for value in values for each in flat(value) if type(each) is float)
        return all(is_rounded(each, decimals) for each in numbers if math.isfinite(each))

    for decimals in range(2, min(MIN_DIGITS + 1, round(-math.log10(result.step or 1)))):
        if are_rounded((call.outcome.value for call in probed), decimals):
            is_coarse = not are_rounded((call.outcome.value for call in probed), decimals - 1)
            is_asked = are_rounded((call.case.expected for call in probed), decimals)
            return 0.5 * 10.0**-decimals if is_coarse and not is_asked else 0.0
    return 0.0


def _is_clearly_wrong(call: _Call, result: Result, noise: float) -> bool:
    exact = scalars_of(call.judged.expected)
    return len(exact) != len(call.scalars) or not all(
        _is_alike(ours, theirs, result, 3 * (noise + result.rule.least_margin))
        for ours, theirs in zip(call.scalars, exact, strict=True)
    )


def _gives(call: _Call, answer: Answer, result: Result, noise: float) -> bool:
    if "value" in answer:  # version 1 stored the whole result
        whole = scalars_of(answer["value"])
        answer = {"size": len(whole), "at": list(enumerate(whole))}
    difference = call.judged.difference
    if "size" not in answer or difference is None:
        return answer_of(call.judged) == answer
    ours = call.scalars
    return (
        len(ours) == answer["size"]
        and answer.get("fault") in (None, difference.fault)
        and all(_is_alike(ours[index], theirs, result, noise) for index, theirs in answer["at"])
    )


def _is_alike(ours: Any, theirs: Any, result: Result, noise: float) -> bool:
    if type(ours) is float is type(theirs):
        is_sign_free = "sign" in result.up_to.values()
        error = abs(abs(ours) - abs(theirs) if is_sign_free else ours - theirs)
        lost = 10.0 ** (1 - MIN_DIGITS) * abs(theirs)
        return error <= 2.02 * result.rule.margin(theirs) + lost + noise
    return bool(stored_scalar(ours) == stored_scalar(theirs))
