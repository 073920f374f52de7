"""Running a problem's check.py, in a confined process that no student's code has been in."""

import pickle
from collections.abc import Sequence
from typing import Any

from judge.errors import CheckerError
from judge.problem import layout
from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.sandbox.outcome import Outcome
from judge.sandbox.sandbox import Sandbox
from judge.supervisor.units import Unit
from judge.supervisor.wire import PICKLE_PROTOCOL, TIMEOUTS, Batch, Job, Kind, Program
from judge.text import printable, shorten

_MAX_SENTENCE = 1000


def check_results(
    problem: Problem, results: Sequence[tuple[Case, Any]], sandbox: Sandbox
) -> list[str | None]:
    """For each result, None or what is wrong with it. Raises `CheckerError`."""
    if not results:
        return []
    outcomes = _run(problem, results, sandbox)
    for (case, _), outcome in zip(results, outcomes, strict=False):
        if outcome.kind is not Kind.RETURNED or not isinstance(outcome.value, str | None):
            raise CheckerError(_cause(case, outcome), problem.folder / layout.CHECKER)
    return [
        None if each.value is None else printable(shorten(each.value, _MAX_SENTENCE))
        for each in outcomes
    ]


def _run(problem: Problem, results: Sequence[tuple[Case, Any]], sandbox: Sandbox) -> list[Outcome]:
    spec = problem.spec
    calls = []
    for case, result in results:
        arguments = problem.bounds.with_defaults(case.args).items()
        packed = (spec.arguments[name].tree.pack(value) for name, value in arguments)
        calls.append(pickle.dumps((spec.result.tree.pack(result), *packed), PICKLE_PROTOCOL))
    units = (Unit(layout.CHECKER, problem.checker.encode()),)
    job = Job(
        Program(units, ("check",), has_arrays=spec.has_arrays, is_seeded=True),
        (Batch.of(calls, hidden=False),),
        spec.limits.budget,
        spec.limits.memory_mb,
        tuple(dict.fromkeys([*spec.allowed_imports, "numpy"])),
    )
    [batch] = sandbox.run(job, lambda *_: _MAX_SENTENCE, is_reused=False)
    return batch.outcomes


def _cause(case: Case, outcome: Outcome) -> str:
    """An exception's message may quote the case, so for a hidden one only its type is told."""
    what = "ended without returning"
    if outcome.kind is Kind.RETURNED:
        what = "returned neither None nor a sentence"
    elif outcome.kind in TIMEOUTS:
        what = "ran out of time"
    elif outcome.kind is Kind.INVALID:
        what = "does not compile, or lacks a function `check`,"
    elif outcome.detail and outcome.detail.type:
        message = "" if case.hidden else f" ({outcome.detail.message})"
        what = f"raised {outcome.detail.type}{message}"
    return printable(f"it {what} on the case '{case.name}'.")
