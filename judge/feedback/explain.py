"""Why a submission failed. All of it comes from the public probes, in processes of their own."""

import json
import shlex
from typing import NamedTuple

from judge.feedback import error_hints
from judge.feedback.case_report import case_report
from judge.feedback.generic_mistakes import find_generic_mistake
from judge.feedback.known_mistakes import find_mistake, slow_mistake
from judge.grading.report import Counterexample, Verdict
from judge.grading.runner import CaseRunner, Judged, JudgedGroup
from judge.problem.cases import PROBES_NAME
from judge.problem.folder import Problem
from judge.supervisor.wire import Budget

PROBE_BUDGET = Budget(cpu=0.5, wall=1, total_cpu=2, total_wall=3, timeouts=1)
_MAX_SHOWN_BYTES = 2000
_MAX_CONFIRMATIONS = 3
_EXPLAINABLE = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
_NOT_FOUND = {
    Verdict.WRONG_ANSWER: "None of the judge's small inputs shows this. Go by the case's name, "
    "and try the extremes of the constraints with your own input.",
    Verdict.RUNTIME_ERROR: "None of the judge's small inputs shows this. For a traceback, try a "
    "large or extreme input of your own. Deep recursion is one cause.",
}


class Feedback(NamedTuple):
    mistake: str | None = None
    hint: str | None = None
    counterexample: Counterexample | None = None


def explain(
    problem: Problem, runner: CaseRunner, results: list[JudgedGroup], file: str
) -> Feedback:
    judged = [result.decisive for result in results]
    first = next(each for each in judged if each.verdict.is_failure)
    if first.verdict is Verdict.TIME_LIMIT:
        return _explain_time(problem, first)
    if first.verdict not in _EXPLAINABLE:
        return Feedback(hint="Keep running totals rather than building large lists or tables.")
    ran = (result.calls for result in results if result.group.name == PROBES_NAME)
    probed = next(ran, None) or runner.run_together(problem.probes, PROBE_BUDGET)
    visible = [each for each in judged if not each.case.hidden and each.verdict in _EXPLAINABLE]
    smallest = _smallest_failure(runner, probed, first.verdict) or next(iter(visible), None)
    if smallest is None:
        return Feedback(hint=_NOT_FOUND[first.verdict])
    arguments = json.dumps(problem.stored(smallest.case.args))
    counterexample = None
    if len(arguments) <= _MAX_SHOWN_BYTES:
        command = shlex.join(["judge", "run", problem.typed_name, file, "--input", arguments])
        counterexample = Counterexample(**dict(case_report(smallest, problem)), command=command)
    return Feedback(*_diagnose(problem, probed, smallest), counterexample)


def cure_for(judged: Judged, problem: Problem) -> tuple[str | None, str | None]:
    """The name and hint of a slip that this one visible call reveals."""
    if judged.difference and judged.difference.fault in ("type", "not_finite"):
        return error_hints.type_cure(judged.difference, judged.outcome, problem.spec)
    if judged.outcome.detail:
        return None, error_hints.exception_cure(judged.outcome.detail, problem.spec)
    return None, None


def _diagnose(
    problem: Problem, probed: list[Judged], smallest: Judged
) -> tuple[str | None, str | None]:
    if mistake := find_mistake(probed, problem.mistakes, problem.spec.result):
        return mistake.name, mistake.hint
    name, hint = cure_for(smallest, problem)
    if hint is None and smallest.verdict is Verdict.WRONG_ANSWER:
        return find_generic_mistake(probed, problem.spec.result) or (None, None)
    return name, hint


def _smallest_failure(runner: CaseRunner, probed: list[Judged], verdict: Verdict) -> Judged | None:
    """The first probe that also fails when run alone, as `--input` will run it."""
    failures = [each for each in probed if each.verdict in _EXPLAINABLE]
    failures.sort(key=lambda each: each.verdict is not verdict)
    for failure in failures[:_MAX_CONFIRMATIONS]:
        [alone] = runner.run_together([failure.case], PROBE_BUDGET)
        if alone.verdict in _EXPLAINABLE:
            return alone
    return None


def _explain_time(problem: Problem, first: Judged) -> Feedback:
    if not first.case.hidden:
        return Feedback(
            hint="Even a tiny input does not finish. Look for a loop that never ends, or a sleep."
        )
    is_large = len(first.case.packed) * 20 > max(len(case.packed) for case in problem.hidden)
    if not is_large:
        return Feedback(hint="A small input does not finish. Look for a loop that may never end.")
    if mistake := slow_mistake(problem.mistakes):
        return Feedback(mistake.name, mistake.hint)
    return Feedback(
        "too_slow",
        "Small inputs finish, so the work grows too fast. Look for a pass over the data inside "
        "another one: `in`, .count() and .index() on a list are passes too.",
    )
