"""What the student reads about one call.

Every function for hidden cases builds its text from the problem alone.
"""

import math
import reprlib
from typing import Any

from judge.grading.compare import Difference
from judge.problem.cases import Case
from judge.problem.spec import Spec
from judge.problem.statement import as_asked
from judge.sandbox.outcome import Detail, Foreign, Outcome
from judge.supervisor.wire import Kind
from judge.text import count, printable, shorten

_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxdict = 24
_SHORT.maxstring = _SHORT.maxother = 80

_FAULTS = {
    "type": "The result has the wrong type, or is not a finite number.",
    "shape": "The result has the wrong shape.",
    "keys": "The result has the wrong keys.",
    "value": "The result has the wrong value.",
    "rounding": "The result is not rounded as asked.",
}


def show(value: Any) -> str:
    return shorten(printable(_SHORT.repr(value)), 1000)


def json_safe(value: Any) -> Any:
    match value:
        case list():
            return [json_safe(item) for item in value]
        case dict():
            return {str(key): json_safe(item) for key, item in value.items()}
        case float() if not math.isfinite(value):
            return repr(value)
        case Foreign():
            return repr(value)
    return value


def type_name(value: Any) -> str:
    match value:
        case None:
            return "None"
        case float() if not math.isfinite(value):
            return "NaN" if math.isnan(value) else "infinity"
        case Foreign():
            return printable(shorten(value.type, 80))
    return type(value).__name__


def describe_difference(difference: Difference, spec: Spec, hidden: bool) -> str:
    if hidden:
        return _FAULTS[difference.fault]
    subject = "result" + "".join(f"[{key!r}]" for key in difference.place)
    subject = subject if difference.place else "The result"
    expected, actual = as_asked(difference.expected, spec.result), difference.actual
    match difference.fault:
        case "type":
            value = (
                ""
                if actual is None or type(actual) is float is type(expected)
                else f" ({show(actual)})"
            )
            wanted = type_name(expected)
            return f"{subject} is {type_name(actual)}{value}, but should be of type {wanted}."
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


def describe_failure(outcome: Outcome, case: Case, spec: Spec) -> str:
    """For a call that did not return. The supervisor gives no detail of a hidden one."""
    limits = spec.limits
    sizes = ", ".join(f"{name} = {length:,}" for name, length in case.sizes.items())
    where = f" at input size {sizes}" if sizes else ""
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
