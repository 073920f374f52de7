"""Recognising one of a problem's own typical mistakes, by behaviour alone.

What a mistake does on a probe is stored as one of these, which are small whatever the result:

    {}                                      it is right
    {"raises": "KeyError"}                  the type is empty for a crash or a time-out
    {"check": "The rate is #, not #."}      the checker's sentence, without its numbers
    {"size": 12, "at": [[3, 0.25], ...]}    how many scalars it returns, and a few wrong ones,
                                            with a "fault" unless only values are wrong
"""

import math
import re
from collections import defaultdict
from typing import Any

from judge.grading.report import Verdict
from judge.grading.runner import Judged
from judge.problem.cases import Mistake
from judge.problem.spec import Result
from judge.supervisor.wire import Kind
from judge.text import shorten
from judge.values.comparison import flat
from judge.values.show import json_safe

Answer = dict[str, Any]

_MIN_AGREEMENT = 0.95
_MIN_EVIDENCE = 3
_MIN_DIGITS = 6
_MAX_TEXT = 120
_NUMBER = re.compile(r"-?\d[\d,]*(\.\d+)?(e[-+]?\d+)?")


def answer_of(judged: Judged) -> Answer:
    """What a call did, in the form that is stored for each mistake."""
    difference, outcome = judged.difference, judged.outcome
    if not _is_wrong(judged):
        return {}
    if outcome.kind is not Kind.RETURNED or difference is None:
        return {"raises": outcome.detail.type if outcome.detail else ""}
    if difference.fault == "check":
        return {"check": shorten(_NUMBER.sub("#", difference.wanted), _MAX_TEXT)}
    ours, exact = _scalars(outcome.value), _scalars(judged.case.expected)
    fault = {} if difference.fault == "value" else {"fault": difference.fault}
    return fault | {"size": len(ours), "at": _telling(ours, exact)}


def _is_wrong(judged: Judged) -> bool:
    is_unrounded = judged.difference and judged.difference.fault == "rounding"
    return judged.verdict is not Verdict.ACCEPTED and not is_unrounded


def _scalars(value: Any) -> list[Any]:
    """In an order that does not depend on how a dictionary was filled."""
    if isinstance(value, dict):
        keys = sorted(value, key=str)
        return [scalar for key in keys for scalar in (str(key), *_scalars(value[key]))]
    if isinstance(value, list | tuple) and not {dict, list, tuple}.isdisjoint(map(type, value)):
        return [scalar for item in value for scalar in _scalars(item)]
    return flat(value)


def _telling(ours: list[Any], exact: list[Any]) -> list[list[Any]]:
    """The worst scalar, and the first and last of those that are about as bad."""
    errors = [*map(_error, ours, exact), *[math.inf] * (len(ours) - len(exact))]
    worst = max(errors, default=0.0)
    bad = [index for index, error in enumerate(errors) if error >= worst / 10]
    chosen = sorted({bad[0], errors.index(worst), bad[-1]}) if bad else []
    return [[index, _stored(ours[index], errors[index])] for index in chosen]


def _error(ours: Any, exact: Any) -> float:
    if ours == exact:
        return 0.0
    are_numbers = type(ours) is float is type(exact) and math.isfinite(ours - exact)
    return abs(ours - exact) if are_numbers else math.inf


def _stored(scalar: Any, error: float = 0.0) -> Any:
    """A float keeps enough digits to show three of its error."""
    if type(scalar) is float and math.isfinite(scalar):
        hidden = math.log10(max(abs(scalar) / error, 1.0)) if error else 0.0
        return float(f"{scalar:.{max(_MIN_DIGITS, 4 + int(min(hidden, 13)))}g}")
    scalar = json_safe(scalar)
    return shorten(scalar, _MAX_TEXT) if isinstance(scalar, str) else scalar


def find_mistake(probed: list[Judged], mistakes: list[Mistake], result: Result) -> Mistake | None:
    """The mistake that gives the same wrong answers, and is wrong on the same probes."""
    scored = [(_agreement(probed, mistake.answers, result), mistake) for mistake in mistakes]
    score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
    return best if score >= _MIN_AGREEMENT else None


def slow_mistake(mistakes: list[Mistake]) -> Mistake | None:
    """The mistake that is right on every probe, and so can only be too slow."""
    return next((mistake for mistake in mistakes if not any(mistake.answers)), None)


def _agreement(probed: list[Judged], theirs: list[Answer], result: Result) -> float:
    """The lower of two shares: of the probes that either gets wrong, and of the mistake's answers.

    The second keeps `return 0.0` from matching a mistake that mostly returns 0.0.
    """
    may_raise = any("raises" in answer for answer in theirs)
    by_answer: dict[str, list[bool]] = defaultdict(list)
    raised = 0
    for our, their in zip(probed, theirs, strict=False):
        if our.outcome.kind is not Kind.RETURNED and not may_raise:
            raised += 1  # a second slip, such as an unguarded division, says nothing of the first
        elif _is_wrong(our) or their:
            by_answer[repr(their)].append(_is_wrong(our) and _gives(our, their, result))
    groups = by_answer.values()
    evidence = sum(map(len, groups))
    if evidence < max(_MIN_EVIDENCE, raised):
        return 0.0
    of_answers = sum(sum(group) / len(group) for group in groups) / len(groups)
    return min(sum(map(sum, groups)) / evidence, of_answers)


def _gives(judged: Judged, answer: Answer, result: Result) -> bool:
    if "value" in answer:  # version 1 stored the whole result
        whole = _scalars(answer["value"])
        answer = {"size": len(whole), "at": list(enumerate(whole))}
    if "size" not in answer or judged.difference is None:
        return answer_of(judged) == answer
    ours = _scalars(judged.outcome.value)
    return (
        len(ours) == answer["size"]
        and answer.get("fault") in (None, judged.difference.fault)
        and all(_is_alike(ours[index], theirs, result) for index, theirs in answer["at"])
    )


def _is_alike(ours: Any, theirs: Any, result: Result) -> bool:
    if type(ours) is float is type(theirs):
        lost = 10.0 ** (1 - _MIN_DIGITS) * abs(theirs)
        return abs(ours - theirs) <= 2.02 * result.rule.margin(theirs) + lost
    return bool(_stored(ours) == _stored(theirs))
