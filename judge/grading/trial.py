"""Calling one submission on cases, and the verdict on each call."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from judge.grading import wording
from judge.grading.compare import Difference, compare
from judge.grading.report import CaseReport, Verdict
from judge.grading.submission import Units
from judge.problem.cases import Case
from judge.problem.spec import Spec
from judge.problem.statement import as_asked
from judge.sandbox.outcome import Outcome
from judge.sandbox.sandbox import Sandbox
from judge.supervisor.wire import TIMEOUTS, Budget, Call, Job, Kind, Program
from judge.text import printable

_VERDICTS = {
    Kind.RAISED: Verdict.RUNTIME_ERROR,
    Kind.CRASHED: Verdict.RUNTIME_ERROR,
    Kind.OUT_OF_MEMORY: Verdict.MEMORY_LIMIT,
    Kind.OVERSIZE: Verdict.WRONG_ANSWER,
    Kind.INVALID: Verdict.INVALID_SUBMISSION,
    Kind.VIOLATION: Verdict.RULE_VIOLATION,
    **dict.fromkeys(TIMEOUTS, Verdict.TIME_LIMIT),
}


@dataclass(slots=True)
class Judged:
    case: Case
    outcome: Outcome
    verdict: Verdict
    difference: Difference | None = None


@dataclass(frozen=True)
class Trial:
    spec: Spec
    units: Units
    sandbox: Sandbox

    @property
    def budget(self) -> Budget:
        limits = self.spec.limits
        per_case = (limits.cpu_seconds, limits.wall_seconds)
        return Budget(*per_case, limits.total_cpu_seconds, limits.total_wall_seconds)

    def run(
        self,
        cases: Sequence[Case],
        budget: Budget | None = None,
        isolate: bool = False,
        confirm: bool = True,
    ) -> list[Judged]:
        """Visible cases must come first. The list is shorter if the job ended early."""
        job = Job(
            Program(self.units, self.spec.function, tuple(self.spec.banned)),
            tuple(Call(case.packed, case.hidden, case.max_result_bytes) for case in cases),
            budget or self.budget,
            self.spec.limits.memory_mb,
            tuple(self.spec.allowed_imports),
            isolate,
            confirm,
        )
        return list(map(self._judge, cases, self.sandbox.run(job)))

    def report(self, judged: Judged) -> CaseReport:
        """Only this decides what is shown of a case."""
        case, outcome, verdict = judged.case, judged.outcome, judged.verdict
        message = ""
        if judged.difference:
            message = wording.describe_difference(judged.difference, self.spec, case.hidden)
        elif verdict.is_failure and not verdict.is_refusal:
            message = wording.describe_failure(outcome, case, self.spec)
        milliseconds = outcome.cpu_seconds * 1000
        report = partial(CaseReport, name=case.name, verdict=verdict, message=message)
        if case.hidden:
            # One digit, because a submission chooses its own time and could spell data with it.
            return report(hidden=True, time_ms=float(f"{max(milliseconds, 0.1):.1g}"))
        return report(
            hidden=False,
            time_ms=round(milliseconds, 1),
            args=case.args,
            expected=as_asked(case.expected, self.spec.result),
            actual=wording.json_safe(outcome.value),
            returned=wording.show(outcome.value) if outcome.kind is Kind.RETURNED else None,
            output=printable(outcome.output),
            traceback=wording.traceback_text(outcome.detail) if outcome.detail else "",
        )

    def _judge(self, case: Case, outcome: Outcome) -> Judged:
        if outcome.kind is not Kind.RETURNED:
            return Judged(case, outcome, _VERDICTS[outcome.kind])
        if case.expected is None:
            return Judged(case, outcome, Verdict.NOT_JUDGED)
        difference = compare(outcome.value, case.expected, self.spec.result)
        verdict = Verdict.WRONG_ANSWER if difference else Verdict.ACCEPTED
        return Judged(case, outcome, verdict, difference)
