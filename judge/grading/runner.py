"""Calling one submission on groups of cases, and the verdict on each call."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from judge.grading.checker import check_results
from judge.grading.report import Verdict
from judge.grading.submission import Units
from judge.problem.cases import UNKNOWN, Case, Group
from judge.problem.folder import Problem
from judge.sandbox.outcome import Outcome
from judge.sandbox.sandbox import Sandbox
from judge.supervisor import wire
from judge.supervisor.wire import TIMEOUTS, Batch, Budget, Job, Kind, Program
from judge.values.base import WrongType
from judge.values.comparison import RESULT, Difference, Rule

_VERDICTS = {
    Kind.RAISED: Verdict.RUNTIME_ERROR,
    Kind.CRASHED: Verdict.RUNTIME_ERROR,
    Kind.OUT_OF_MEMORY: Verdict.MEMORY_LIMIT,
    Kind.OVERSIZE: Verdict.WRONG_ANSWER,
    Kind.INVALID: Verdict.INVALID_SUBMISSION,
    Kind.VIOLATION: Verdict.RULE_VIOLATION,
    **dict.fromkeys(TIMEOUTS, Verdict.TIME_LIMIT),
}
_VALUES_IF_UNKNOWN = 500_000
_EXACT = Rule()
_SHAPES_ONLY = Rule(shapes_only=True)


@dataclass(slots=True)
class Judged:
    """One call. Where it returned the declared type, its outcome's value is of that type."""

    case: Case
    outcome: Outcome
    verdict: Verdict
    difference: Difference | None = None
    rule: Rule = _EXACT

    @property
    def expected(self) -> Any:
        """The exact answer, with the student's own choice of each sign that is free."""
        return self.rule.facing(self.outcome.value, self.case.expected, RESULT)


@dataclass
class JudgedGroup:
    group: Group
    calls: list[Judged]  # up to the one that ended the process
    cpu_seconds: float
    load_note: bytes | None

    @cached_property
    def decisive(self) -> Judged:
        """The call that gives the group its verdict: a refusal, or else the first failure."""
        if self.calls[-1].verdict.is_refusal:
            return self.calls[-1]
        failures = (call for call in self.calls if call.verdict is not Verdict.ACCEPTED)
        return next(failures, self.calls[0])


@dataclass(frozen=True)
class CaseRunner:
    problem: Problem
    units: Units
    sandbox: Sandbox

    def run(self, groups: Sequence[Group], budget: Budget | None = None) -> list[JudgedGroup]:
        """In one process, if it lasts. The list is shorter if the job ended early."""
        job = self.job(tuple(group.batch for group in groups), budget)
        judged = []
        outcomes = self.sandbox.run(job, lambda at, call: self._values(groups[at].cases[call]))
        for at, batch in enumerate(outcomes):
            calls = list(map(self._judge, groups[at].cases, batch.outcomes))
            judged.append(JudgedGroup(groups[at], calls, batch.cpu_seconds, batch.load_note))
        self._check([call for group in judged for call in group.calls])
        return judged

    def judge(self, outcomes: Sequence[tuple[Case, Outcome]]) -> list[Judged]:
        """The verdicts that these outcomes would get."""
        calls = [self._judge(case, outcome) for case, outcome in outcomes]
        self._check(calls)
        return calls

    def run_together(self, cases: Sequence[Case], budget: Budget | None = None) -> list[Judged]:
        """The cases as one group, in a process of their own. One alone keeps its output."""
        return self.run([Group(tuple(cases))], budget)[0].calls if cases else []

    def job(self, batches: tuple[Batch, ...], budget: Budget | None = None) -> Job:
        spec = self.problem.spec
        budget = budget or spec.limits.budget
        return Job(self.program, batches, budget, spec.limits.memory_mb, (*spec.allowed_imports,))

    @property
    def program(self) -> Program:
        problem, spec = self.problem, self.problem.spec
        is_small = spec.result.tree.is_bounded
        return Program(
            self.units,
            tuple(spec.names),
            problem.driver,
            tuple(spec.banned),
            no_loops=spec.no_loops,
            has_arrays=spec.has_arrays,
            is_seeded=bool(problem.driver or problem.checker),
            max_result_bytes=wire.MAX_DETAIL_BYTES if is_small else wire.MAX_RESULT_BYTES,
        )

    def _values(self, case: Case) -> int:
        """How many values a right result has. This bounds what we read; no child is told it."""
        result = self.problem.spec.result
        if case.expected is UNKNOWN or result.any_shape:
            return _VALUES_IF_UNKNOWN
        return result.tree.count(case.expected)

    def _judge(self, case: Case, outcome: Outcome) -> Judged:
        if outcome.kind is not Kind.RETURNED:
            return Judged(case, outcome, _VERDICTS[outcome.kind])
        result, has_checker = self.problem.spec.result, self.problem.checker
        difference = None
        try:
            outcome.value = result.tree.receive(outcome.value, RESULT)
        except WrongType as wrong:
            difference = wrong.difference
        else:
            if case.expected is UNKNOWN:
                return Judged(case, outcome, Verdict.NOT_JUDGED)
            if not has_checker:
                difference = result.compare(outcome.value, case.expected)
            elif not result.any_shape:
                difference = result.tree.compare(outcome.value, case.expected, _SHAPES_ONLY, RESULT)
        if case.hidden and (difference or not has_checker):
            # Nothing will show these, and they may be large.
            outcome.value = None
            difference = difference and replace(difference, actual=None)
        verdict = Verdict.WRONG_ANSWER if difference else Verdict.ACCEPTED
        return Judged(case, outcome, verdict, difference, result.rule)

    def _check(self, calls: list[Judged]) -> None:
        """Results of the right type and shape have passed so far, and now face the checker."""
        if not self.problem.checker:
            return
        passed = [call for call in calls if call.verdict is Verdict.ACCEPTED]
        results = [(call.case, call.outcome.value) for call in passed]
        sentences = check_results(self.problem, results, self.sandbox)
        for call, sentence in zip(passed, sentences, strict=True):
            if sentence is not None:
                call.verdict = Verdict.WRONG_ANSWER
                call.difference = Difference("check", RESULT, call.outcome.value, sentence=sentence)
