"""Recognising one of a problem's own typical mistakes, by behaviour alone."""

from collections import defaultdict
from typing import Any

from judge.grading.report import Verdict
from judge.grading.runner import Judged
from judge.problem.cases import Mistake
from judge.problem.spec import Result
from judge.supervisor.wire import Kind
from judge.values.comparison import flat
from judge.values.show import json_safe

_MIN_AGREEMENT = 0.95
_MIN_EVIDENCE = 3


def answer_of(judged: Judged) -> dict[str, Any]:
    """What a call did, in the form that is stored for each mistake."""
    is_unrounded = judged.difference and judged.difference.fault == "rounding"
    if judged.verdict is Verdict.ACCEPTED or is_unrounded:
        return {}
    if judged.outcome.kind is Kind.RETURNED:
        return {"value": json_safe(judged.outcome.value)}
    return {"raises": judged.outcome.detail.type if judged.outcome.detail else ""}


def find_mistake(probed: list[Judged], mistakes: list[Mistake], result: Result) -> Mistake | None:
    """The mistake that gives the same wrong answers, and is wrong on the same probes."""
    answers = [answer_of(judged) for judged in probed]
    scored = [(_agreement(answers, mistake.answers, result), mistake) for mistake in mistakes]
    score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
    return best if score >= _MIN_AGREEMENT else None


def slow_mistake(mistakes: list[Mistake]) -> Mistake | None:
    """The mistake that is right on every probe, and so can only be too slow."""
    return next((mistake for mistake in mistakes if not any(mistake.answers)), None)


def _agreement(ours: list[dict[str, Any]], theirs: list[dict[str, Any]], result: Result) -> float:
    """The lower of two shares: of the probes that either gets wrong, and of the mistake's answers.

    The second keeps `return 0.0` from matching a mistake that mostly returns 0.0.
    """
    may_raise = any("raises" in answer for answer in theirs)
    by_answer: dict[str, list[bool]] = defaultdict(list)
    raised = 0
    for our, their in zip(ours, theirs, strict=False):
        if "raises" in our and not may_raise:
            raised += 1  # a second slip, such as an unguarded division, says nothing of the first
        elif our or their:
            by_answer[repr(their)].append(bool(our and their) and _same(our, their, result))
    groups = by_answer.values()
    evidence = sum(map(len, groups))
    if evidence < max(_MIN_EVIDENCE, raised):
        return 0.0
    of_answers = sum(sum(group) / len(group) for group in groups) / len(groups)
    return min(sum(map(sum, groups)) / evidence, of_answers)


def _same(ours: dict[str, Any], theirs: dict[str, Any], result: Result) -> bool:
    if ours == theirs or "raises" in ours or "raises" in theirs:
        return ours == theirs
    first, second = flat(ours["value"]), flat(theirs["value"])
    return len(first) == len(second) and all(
        abs(a - b) <= 1.01 * result.step + 1e-9 * abs(b) if type(a) is float is type(b) else a == b
        for a, b in zip(first, second, strict=True)
    )
