"""Exit statuses."""

from collections.abc import Collection
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.grading.report import Verdict

OK = 0
FAILED = 1  # the solution, or the problem that was verified
ERROR = 2  # the judge could not do its job
INTERRUPTED = 130


def of_run(verdicts: "Collection[Verdict]") -> int:
    from judge.grading.report import Verdict

    if Verdict.JUDGE_ERROR in verdicts:
        return ERROR
    return FAILED if any(verdict.is_failure for verdict in verdicts) else OK


def of_grading(verdicts: "Collection[Verdict]") -> int:
    """A student's failure is not the command's."""
    from judge.grading.report import Verdict

    if Verdict.NOT_JUDGED in verdicts:
        return INTERRUPTED
    return ERROR if Verdict.JUDGE_ERROR in verdicts else OK
