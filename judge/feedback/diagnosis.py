"""What is found out about a failure."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.grading.report import Verdict
from judge.grading.runner import Judged
from judge.supervisor.wire import Budget

LIMITS = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)
# For runs that only explain a failure. They never change a verdict.
PROBE_BUDGET = Budget(cpu=0.5, wall=1, total_cpu=2, total_wall=3, timeouts=1)


class Diagnosis(NamedTuple):
    mistake: str | None = None  # a short name, the same for all who err alike
    hint: str | None = None
    witnesses: Sequence[Judged] = ()  # the failing calls that the hint is true of
