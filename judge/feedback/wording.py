"""What the student reads about one call.

Every function for hidden cases builds its text from the problem alone.
"""

import math
from typing import Any

from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.problem.spec import Spec
from judge.sandbox.outcome import Detail, Outcome
from judge.supervisor.wire import TIMEOUTS, Kind
from judge.text import count, printable, shorten
from judge.values.comparison import Difference
from judge.values.show import Foreign, place_text, show

_FAULTS = {
    "type": "The result has the wrong type, or is not a finite number.",
    "not_finite": "The result has the wrong type, or is not a finite number.",
    "check": "The result is not a right answer.",
    "shape": "The result has the wrong shape.",
    "keys": "The result has the wrong keys.",
    "value": "The result has the wrong value.",
    "rounding": "The result is not rounded as asked.",
}


def type_name(value: Any) -> str:
    match value:
        case None:
            return "None"
        case float() if not math.isfinite(value):
            return "NaN" if math.isnan(value) else "infinity"
        case Foreign():
            return printable(shorten(value.type, 80))
    return f"an array of {value.dtype}" if hasattr(value, "dtype") else type(value).__name__


def describe_difference(difference: Difference, spec: Spec, hidden: bool) -> str:
    if hidden:
        return _FAULTS[difference.fault]
    subject = place_text(difference.place) if difference.place[1:] else "The result"
    expected, actual = difference.expected, difference.actual
    if type(expected) is float:
        expected = spec.result.rounded(expected)
    match difference.fault:
        case "check":
            return difference.wanted
        case "not_finite":
            return f"{subject} is {type_name(actual)}, but should be a finite number."
        case "type":
            value = "" if actual is None else f" ({show(actual)})"
            wanted = difference.wanted
            return f"{subject} is {type_name(actual)}{value}, but should be of type {wanted}."
        case "shape" if hasattr(actual, "shape"):
            return f"{subject} has the shape {actual.shape}, but should have {expected.shape}."
        case "shape":
            lengths = f"{count(len(actual), 'item')}, but should have {len(expected):,}"
            return f"{subject} has the wrong shape: it has {lengths}."
        case "keys":
            keys = f"{show(list(actual))}, but should have {show(list(expected))}"
            return f"{subject} has the keys {keys}."
        case "rounding":
            return (
                f"{subject} is {actual!r}, which is not rounded to {spec.result.decimals} decimals."
            )
    return f"{subject} has the wrong value: it is {show(actual)}, but should be {show(expected)}."


def describe_failure(outcome: Outcome, case: Case, problem: Problem) -> str:
    """For a call that did not return. The supervisor gives no detail of a hidden one."""
    limits, where = problem.spec.limits, ""
    if outcome.kind in TIMEOUTS or outcome.kind is Kind.OUT_OF_MEMORY:
        sizes = problem.bounds.measure(case.args).items()
        told = ", ".join(f"{name} = {length:,}" for name, length in sizes)
        where = f" at input size {told}" if told else ""
    detail = None if case.hidden else outcome.detail
    match outcome.kind:
        case Kind.OUT_OF_CPU:
            return f"Used over {limits.cpu_seconds:g} s of CPU time{where}."
        case Kind.OUT_OF_WALL:
            return f"Still sleeping or waiting after {limits.wall_seconds:g} s{where}."
        case Kind.OUT_OF_TOTAL:
            return f"Used up the time for all cases together{where}."
        case Kind.OUT_OF_MEMORY:
            return f"Used over {limits.memory_mb} MB of memory{where}."
        case Kind.OVERSIZE:
            return "The result has the wrong shape: it is far too large or too deeply nested."
        case Kind.CRASHED:
            cause = f" ({printable(shorten(detail.message, 80))})" if detail else ""
            return f"The process ended or broke off without returning{cause}."
    return _exception_line(detail) if detail else "An exception was raised."


def traceback_text(detail: Detail) -> str:
    lines = []
    for frame in detail.frames:
        function = f", in {frame.function}" if frame.function else ""
        lines.append(f"{frame.file}, line {frame.line}{function}")
        lines += [f"    {frame.code}"] if frame.code else []
    if lines and detail.type:
        lines.append(_exception_line(detail))
    return printable("\n".join(shorten(line, 400) for line in lines))


def _exception_line(detail: Detail) -> str:
    return printable(shorten(": ".join(filter(None, (detail.type, detail.message))), 400))
