"""What the student is shown of one case."""

from functools import partial

from judge.feedback import wording
from judge.grading.report import CaseReport
from judge.grading.runner import Judged
from judge.problem.spec import Spec
from judge.problem.statement import as_asked
from judge.supervisor.wire import Kind
from judge.text import printable


def case_report(judged: Judged, spec: Spec) -> CaseReport:
    """Only this decides what is shown of a case."""
    case, outcome, verdict = judged.case, judged.outcome, judged.verdict
    message = ""
    if judged.difference:
        message = wording.describe_difference(judged.difference, spec, case.hidden)
    elif verdict.is_failure and not verdict.is_refusal:
        message = wording.describe_failure(outcome, case, spec)
    milliseconds = outcome.cpu_seconds * 1000
    report = partial(CaseReport, name=case.name, verdict=verdict, message=message)
    if case.hidden:
        # One digit, because a submission chooses its own time and could spell data with it.
        return report(hidden=True, time_ms=float(f"{max(milliseconds, 0.1):.1g}"))
    return report(
        hidden=False,
        time_ms=round(milliseconds, 1),
        args=case.args,
        expected=as_asked(case.expected, spec.result),
        actual=wording.json_safe(outcome.value),
        returned=wording.show(outcome.value) if outcome.kind is Kind.RETURNED else None,
        output=printable(outcome.output),
        traceback=wording.traceback_text(outcome.detail) if outcome.detail else "",
    )
