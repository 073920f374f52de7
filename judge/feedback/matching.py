"""Recognising one of a problem's own typical mistakes, by behaviour alone."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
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
_MARGINS_APART = 2.02  # two results may each be a margin from the same exact value
_MARGINS_IF_CLEAR = 3


def find_mistake(
    probed: list[Judged], mistakes: list[Mistake], result: Result
) -> tuple[Mistake | None, list[Judged]]:
    """The mistake that gives the same wrong answers, and the probes on which it was seen."""
    calls = list(map(_Call, probed))
    noise = _coarse_rounding(probed, result)
    best: tuple[Mistake | None, list[Judged]] = (None, [])
    best_score = 0.0
    for mistake in mistakes:
        tally = _tally(calls, mistake.answers, result, noise)
        if (score := _score(tally, result, noise)) > best_score:
            best_score, best = score, (mistake, [call.judged for call, _ in tally.alike])
    return best


def slow_mistake(mistakes: list[Mistake]) -> Mistake | None:
    """The mistake that is right on every probe, and so can only be too slow."""
    return next((mistake for mistake in mistakes if not any(mistake.answers)), None)


def is_same_answer(judged: Judged, answer: Answer, result: Result) -> bool:
    return _gives(_Call(judged), answer, result, 0.0)


class _Call:
    def __init__(self, judged: Judged) -> None:
        self.judged, self.is_wrong = judged, is_wrong(judged)
        is_nan = judged.difference is not None and judged.difference.fault == "not_finite"
        self.has_no_answer = is_nan or judged.outcome.kind is not Kind.RETURNED

    @cached_property
    def scalars(self) -> list[Any]:
        return scalars_of(self.judged.outcome.value)


@dataclass
class _Tally:
    """The calls, sorted by how they compare with one mistake's answers."""

    alike: list[tuple[_Call, Answer]] = field(default_factory=list)  # wrong, as the mistake is
    missed: list[Answer] = field(default_factory=list)  # wrong answers that the code did not give
    both_right: list[_Call] = field(default_factory=list)
    wrong_elsewhere: int = 0
    unanswered: int = 0  # as after an unguarded division, which says nothing of the formula

    @property
    def share_of_calls(self) -> float:
        return len(self.alike) / (len(self.alike) + len(self.missed) + self.wrong_elsewhere)

    @property
    def share_of_answers(self) -> float:
        """Each counts once, or `return 0.0` would match a mistake that mostly gives 0.0."""
        given = Counter(repr(answer) for _, answer in self.alike)
        total = given + Counter(map(repr, self.missed))
        return sum(given[answer] / times for answer, times in total.items()) / len(total)


def _tally(calls: list[_Call], theirs: list[Answer], result: Result, noise: float) -> _Tally:
    """Empty as soon as too many answers differ, which is soon for most mistakes."""
    may_give_none = any(call.has_no_answer for call in calls) and any(
        map(_is_no_answer, filter(None, theirs))
    )
    most_misses = (1 - _MIN_AGREEMENT_BESIDE_A_SLIP) * sum(map(bool, theirs))
    tally = _Tally()
    for call, answer in zip(calls, theirs, strict=False):
        if call.has_no_answer and not may_give_none:
            tally.unanswered += 1
        elif answer and call.is_wrong and _gives(call, answer, result, noise):
            tally.alike.append((call, answer))
        elif call.is_wrong and answer.get("varies"):
            continue
        elif answer:
            tally.missed.append(answer)
            if len(tally.missed) > most_misses:
                return _Tally()
        elif call.is_wrong:
            tally.wrong_elsewhere += 1
        else:
            tally.both_right.append(call)
    return tally


def _score(tally: _Tally, result: Result, noise: float) -> float:
    """How well a mistake explains the calls: 0 unless it is proved, and over 1 if it is all.

    Code that is wrong in other places too has a second slip. It then takes many different answers,
    each clearly wrong and yet the mistake's own, to rule out chance.
    """
    alike = [call for call, _ in tally.alike]
    if len(alike) < _MIN_EVIDENCE or _is_constant(alike + tally.both_right):
        return 0.0
    of_calls, of_answers = tally.share_of_calls, tally.share_of_answers
    agreement = min(of_calls, of_answers)
    if agreement >= _MIN_AGREEMENT and tally.unanswered <= len(alike) and not noise:
        return 1 + agreement
    clear = {repr(answer) for call, answer in tally.alike if _is_clearly_wrong(call, result, noise)}
    if of_answers >= _MIN_AGREEMENT_BESIDE_A_SLIP and len(clear) >= _MIN_ANSWERS_BESIDE_A_SLIP:
        return of_calls
    return 0.0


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
        _is_alike(ours, theirs, result, _MARGINS_IF_CLEAR * (noise + result.rule.least_margin))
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
        return error <= _MARGINS_APART * result.rule.margin(theirs) + lost + noise
    return bool(stored_scalar(ours) == stored_scalar(theirs))
