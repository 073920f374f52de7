"""What the student reads about a call that did not return.

For a hidden case, the text is built from the problem alone.
"""

from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.sandbox.outcome import Detail, Outcome
from judge.supervisor.wire import TIMEOUTS, Kind
from judge.text import printable, shorten

_MAX_CAUSE = 80
_MAX_LINE = 400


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
            cause = f" ({printable(shorten(detail.message, _MAX_CAUSE))})" if detail else ""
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
    return printable("\n".join(shorten(line, _MAX_LINE) for line in lines))


def _exception_line(detail: Detail) -> str:
    return printable(shorten(": ".join(filter(None, (detail.type, detail.message))), _MAX_LINE))
