"""Calling a submission again, with its code or its input changed, to see whether that helps."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from judge.errors import CheckerError
from judge.feedback.diagnosis import PROBE_BUDGET
from judge.feedback.known_mistakes import is_wrong
from judge.grading.report import LeftOut
from judge.grading.runner import CaseRunner, Judged
from judge.problem.cases import Case, Group

_SCREENED = 12  # failing calls that a change is tried on first
_MAX_CPU_SECONDS = 1.0  # for all experiments together


@dataclass
class Evidence:
    """Public calls of one submission, and the means to make more."""

    runner: CaseRunner
    calls: list[Judged]
    failing: list[Judged]  # those with the report's verdict, smallest first
    left_out: Sequence[LeftOut] = ()
    cpu_seconds: float = 0.0

    @property
    def is_out_of_time(self) -> bool:
        return self.cpu_seconds > _MAX_CPU_SECONDS

    @property
    def screened(self) -> list[Judged]:
        return self.failing[:: math.ceil(len(self.failing) / _SCREENED)]

    def run(self, cases: list[Case], runner: CaseRunner | None = None) -> list[Judged]:
        """Nothing, unless every call was made."""
        if self.is_out_of_time or not cases:
            return []
        try:
            [result] = (runner or self.runner).run([Group(tuple(cases))], PROBE_BUDGET)
        except CheckerError:
            return []  # on a result that the student's own code never gave
        self.cpu_seconds += result.cpu_seconds
        return result.calls if len(result.calls) == len(cases) else []

    def cured_by(
        self, runner: CaseRunner | None = None, change: Callable[[Case], Case] = lambda case: case
    ) -> list[Judged]:
        """The failing calls, if the change makes them all right and no right one wrong."""
        failing = set(map(id, self.failing))
        for calls in (self.screened, self.calls):
            again = self.run([change(call.case) for call in calls], runner)
            if not again or not all(
                self._is_right(new) if id(old) in failing else is_wrong(old) or not is_wrong(new)
                for old, new in zip(calls, again, strict=True)
            ):
                return []
        return self.failing

    def _is_right(self, call: Judged) -> bool:
        """Once rounded as asked. Without that, dropping the last rounding would hide an error."""
        if is_wrong(call) or call.difference is None:
            return not is_wrong(call)
        result = self.runner.problem.spec.result
        return not result.compare(result.as_asked(call.outcome.value), call.case.expected)
