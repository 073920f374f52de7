"""The arguments and results of the one call that a student is shown, laid out."""

import itertools
from dataclasses import replace
from typing import Any

from judge.grading.report import ShownValue
from judge.grading.runner import Judged
from judge.problem.cases import UNKNOWN, Case
from judge.problem.folder import Problem
from judge.problem.spec import Result
from judge.supervisor.wire import Kind
from judge.text import printable
from judge.values.comparison import RESULT, Place, is_sequence
from judge.values.differing import differing, part_at
from judge.values.layout import laid_out
from judge.values.marked import WIDTH, Highlighter, Line, digits_for
from judge.values.show import python_text, show

_MAX_ARGUMENT_TEXT = 1500
_MAX_ARGUMENT_LINES = 24
_CELLS_TOLD_APART = 50


def wrong_places(call: Judged, result: Result) -> list[Place]:
    difference = call.difference
    if not difference or difference.fault == "check":
        return []
    if call.case.expected is UNKNOWN or result.lacks_rule or set(result.up_to.values()) - {"sign"}:
        return [difference.place]  # other cells may differ from ours and still be right
    rule = result.rule if difference.fault == "rounding" else replace(result.rule, decimals=None)
    return list(differing(call.outcome.value, call.expected, rule, RESULT))


def shown_arguments(case: Case, prefix: str = "") -> list[ShownValue]:
    return [ShownValue.plain(prefix + name, _argument(value)) for name, value in case.args.items()]


def _argument(value: Any) -> str:
    """With every digit, since the last one may be the point."""
    text = python_text(value)
    if len(text) > _MAX_ARGUMENT_TEXT:
        return show(value)
    is_nested = isinstance(value, dict) or (is_sequence(value) and any(map(is_sequence, value)))
    if is_nested and " * " not in text:
        rows = laid_out("", value, WIDTH)
        text = rows if rows.count("\n") < _MAX_ARGUMENT_LINES else text
    return printable(text)


def shown_results(call: Judged, problem: Problem) -> list[ShownValue]:
    result, actual, difference = problem.spec.result, call.outcome.value, call.difference
    has_returned = call.outcome.kind is Kind.RETURNED
    marks = [] if problem.checker else wrong_places(call, result)
    focus = difference.place if difference else RESULT
    if difference and difference.fault == "keys" and marks:
        focus = marks[0]
    highlighter = Highlighter(set(marks), focus)
    shown = []
    # Where a checker judges, our own answer is only one of many, and helps only with the shape.
    is_one_of_many = problem.checker and (not difference or difference.fault == "check")
    if call.case.expected is not UNKNOWN and not is_one_of_many:
        expected = result.as_asked(call.expected)
        highlighter = replace(highlighter, digits=_digits(actual, expected, marks))
        missing = {place for place in marks if not _has(actual, place)}
        label = "for example" if problem.checker else "expected"
        shown.append(_result(label, "expected", expected, replace(highlighter, marks=missing)))
    if has_returned:
        shown.append(_result("returned", "returned", actual, highlighter))
    return shown


def _digits(actual: Any, expected: Any, marks: list[Place]) -> int:
    places = [at for at in marks[:_CELLS_TOLD_APART] if _has(actual, at) and _has(expected, at)]
    pairs = [(part_at(actual, at), part_at(expected, at)) for at in places]
    return digits_for([pair for pair in pairs if type(pair[0]) is float is type(pair[1])])


def _has(value: Any, place: Place) -> bool:
    try:
        part_at(value, place)
    except (LookupError, TypeError):
        return False
    return True


def _result(label: str, role: Any, value: Any, highlighter: Highlighter) -> ShownValue:
    if not (isinstance(value, dict) or is_sequence(value)):
        return ShownValue.plain(label, show(value), role)
    return ShownValue(label=label, role=role, lines=list(map(_joined, highlighter.lines(value))))


def _joined(line: Line) -> Line:
    runs = itertools.groupby(filter(lambda piece: piece[0], line), lambda piece: piece[1])
    return [("".join(text for text, _ in run), is_marked) for is_marked, run in runs]
