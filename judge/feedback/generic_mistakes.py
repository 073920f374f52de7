"""Mistakes that any problem can have, recognised from the answers to many public inputs."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from judge.feedback.diagnosis import Diagnosis
from judge.feedback.known_mistakes import is_wrong
from judge.feedback.number_patterns import number_patterns
from judge.feedback.parts import Pair, Pattern, pairs_by_part
from judge.feedback.shape_patterns import shape_patterns
from judge.grading.runner import Judged
from judge.problem.folder import Problem
from judge.problem.spec import Result
from judge.supervisor.wire import Kind
from judge.text import listed, printable
from judge.values.base import WrongType
from judge.values.comparison import RESULT, Place, flat, is_rounded, is_sequence
from judge.values.show import place_text

_MIN_WITNESSES = 2
_WITNESSES_FOR_A_MISS = 10  # a second slip, such as a wrong edge case, spoils a few answers
_MAX_SWAPPED_PARTS = 8


def find_generic_mistake(calls: list[Judged], problem: Problem) -> Diagnosis | None:
    result = problem.spec.result
    returned = [call for call in calls if call.outcome.kind is Kind.RETURNED]
    wrong = list(filter(is_wrong, returned))
    if not wrong:
        return _unrounded(returned, result)
    if problem.checker:
        return None  # the stored answers are not the only right ones
    if swapped := _swapped_parts(wrong, result):
        return swapped
    for place, pairs in pairs_by_part(returned, result.rule).items():
        # The hint must be about the part that the message names.
        if any(pair.is_wrong and _fails_in(pair.call, place) for pair in pairs):
            for pattern in _patterns(pairs, problem):
                witnesses = [call for call in _witnesses(pattern, pairs) if _fails_in(call, place)]
                if witnesses:
                    return Diagnosis(pattern.name, pattern.hint.format(_name(place)), witnesses)
    return None


def _patterns(pairs: list[Pair], problem: Problem) -> Iterator[Pattern]:
    yield from shape_patterns(problem.spec.result.rule)
    yield from number_patterns(pairs, problem)


def _fails_in(call: Judged, place: Place) -> bool:
    return call.difference is not None and call.difference.place[: len(place)] == place


def _name(place: Place) -> str:
    if place == RESULT:
        return "Your result"
    is_named = len(place) == 2 and type(place[1]) is str
    return f"`{printable(place[1]) if is_named else place_text(place)}`"


def _witnesses(pattern: Pattern, pairs: list[Pair]) -> list[Judged]:
    """The wrong calls that follow the pattern, if all calls do, or nearly all of many."""
    wrong = [pair for pair in pairs if pair.is_wrong]
    spare = 0 if pattern.is_loose else len(wrong) // _WITNESSES_FOR_A_MISS
    seen = []
    for pair in itertools.chain(wrong, (pair for pair in pairs if not pair.is_wrong)):
        if not pattern.holds(pair):
            spare -= 1
            if spare < 0:
                return []
        elif pair.is_wrong:
            seen.append(pair)
    # A constant result follows many patterns by chance.
    answers = set()
    for pair in seen:
        answers.add((pair.ours.shape, *pair.ours.numbers))
        if len(answers) >= max(_MIN_WITNESSES, pattern.min_answers):
            return [pair.call for pair in seen]
    return []


def _swapped_parts(wrong: list[Judged], result: Result) -> Diagnosis | None:
    exact = wrong[0].case.expected
    if not isinstance(exact, tuple | dict) or len(exact) > _MAX_SWAPPED_PARTS:
        return None
    keys = list(exact) if isinstance(exact, dict) else range(len(exact))
    for pair in itertools.combinations(keys, 2):
        if len(wrong) >= _MIN_WITNESSES and all(_is_swapped(call, *pair, result) for call in wrong):
            names = listed(f"`{place_text((*RESULT, key))}`" for key in pair)
            hint = f"{names} are the right values in each other's place. Swap them."
            return Diagnosis("swapped_parts", hint, wrong)
    return None


def _is_swapped(call: Judged, first: Any, second: Any, result: Result) -> bool:
    value = call.outcome.value
    if not (isinstance(value, dict) or is_sequence(value)):
        return False
    swapped: Any = dict(value) if isinstance(value, dict) else list(value)
    try:
        swapped[first], swapped[second] = swapped[second], swapped[first]
        difference = result.compare(result.tree.receive(swapped, RESULT), call.case.expected)
    except (LookupError, TypeError, WrongType):
        return False
    return difference is None or difference.fault == "rounding"


def _unrounded(returned: list[Judged], result: Result) -> Diagnosis | None:
    if not (witnesses := [call for call in returned if call.difference]):
        return None
    asked = result.decimals or 0
    cure = f"The values are right. Finish with round(x, {asked})."
    values = flat([call.outcome.value for call in witnesses])
    numbers = [value for value in values if type(value) is float and math.isfinite(value)]
    for decimals in range(asked + 1, asked + 5):
        if len(set(numbers)) > _MIN_WITNESSES and all(is_rounded(n, decimals) for n in numbers):
            hint = f"You round to {decimals} decimals, not {asked}. {cure}"
            return Diagnosis("wrong_decimals", hint, witnesses)
    hint = f"Your results are not rounded to {asked} decimals. {cure}"
    return Diagnosis("not_rounded", hint, witnesses)
