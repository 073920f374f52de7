"""What the student is shown of a case. Only this module decides that."""

from functools import partial

from judge.feedback import wording
from judge.feedback.differences import describe_difference
from judge.grading.report import CaseReport, Verdict
from judge.grading.runner import Judged, JudgedGroup
from judge.problem.cases import UNKNOWN
from judge.problem.folder import Problem
from judge.supervisor.wire import MAX_OUTPUT_BYTES, Kind
from judge.text import printable
from judge.values.show import show


def group_report(result: JudgedGroup, problem: Problem) -> CaseReport:
    group, judged = result.group, result.decisive
    milliseconds = result.cpu_seconds * 1000
    if group.hidden:
        # One digit, because a submission chooses its own time and could spell data with it.
        return case_report(judged, problem, float(f"{max(milliseconds, 0.1):.1g}"))
    if len(group.cases) > 1 and judged.verdict is Verdict.ACCEPTED:
        time_ms = round(milliseconds, 1)
        return CaseReport(name=group.name, hidden=False, verdict=judged.verdict, time_ms=time_ms)
    return case_report(judged, problem, round(milliseconds, 1))


def case_report(judged: Judged, problem: Problem, time_ms: float = 0.0) -> CaseReport:
    case, outcome, verdict = judged.case, judged.outcome, judged.verdict
    result = problem.spec.result
    message = ""
    if judged.difference:
        message = describe_difference(judged, judged.difference, problem)
    elif verdict.is_failure and not verdict.is_refusal:
        message = wording.describe_failure(outcome, case, problem)
    report = partial(CaseReport, name=case.name, verdict=verdict, message=message, time_ms=time_ms)
    if case.hidden:
        return report(hidden=True)
    is_known = case.expected is not UNKNOWN
    return report(
        hidden=False,
        args=case.args,
        expected=result.as_asked(judged.expected) if is_known else None,
        actual=outcome.value,
        returned=show(outcome.value) if outcome.kind is Kind.RETURNED else None,
        output=printable(outcome.output.decode(errors="replace")),
        output_cut=len(outcome.output) >= MAX_OUTPUT_BYTES,
        traceback=wording.traceback_text(outcome.detail) if outcome.detail else "",
    )
