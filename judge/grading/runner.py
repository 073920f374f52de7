"""Calling one submission on cases, and the verdict on each call."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.grading.compare import Difference, compare
from judge.grading.report import Verdict
from judge.grading.submission import Units
from judge.problem.cases import Case
from judge.problem.spec import Spec
from judge.sandbox.outcome import Outcome
from judge.sandbox.sandbox import Sandbox
from judge.supervisor.wire import TIMEOUTS, Budget, Call, Job, Kind, Program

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
class CaseRunner:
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

    def _judge(self, case: Case, outcome: Outcome) -> Judged:
        if outcome.kind is not Kind.RETURNED:
            return Judged(case, outcome, _VERDICTS[outcome.kind])
        if case.expected is None:
            return Judged(case, outcome, Verdict.NOT_JUDGED)
        difference = compare(outcome.value, case.expected, self.spec.result)
        verdict = Verdict.WRONG_ANSWER if difference else Verdict.ACCEPTED
        return Judged(case, outcome, verdict, difference)
