"""A sandboxed judge for "implement this ML function from scratch" exercises.

The names below are the Python API. Each is imported on first use, so that the command line and
the pytest plugin start quickly.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.batch import judge_each as judge_each
    from judge.batch import judge_many as judge_many
    from judge.errors import JudgeError as JudgeError
    from judge.feedback.plain_text import report_text as report_text
    from judge.grading.assignment_report import AssignmentReport as AssignmentReport
    from judge.grading.report import Report as Report
    from judge.grading.report import Verdict as Verdict
    from judge.grading.submission import Submission as Submission
    from judge.judging import judge_assignment as judge_assignment
    from judge.judging import judge_one as judge_one
    from judge.notebook.checking import check as check
    from judge.problem.folder import load_problem as load_problem
    from judge.problem.problem_set import load_assignment as load_assignment
    from judge.sandbox.choose import open_sandbox as open_sandbox

_HOMES = {
    "AssignmentReport": "grading.assignment_report",
    "JudgeError": "errors",
    "Report": "grading.report",
    "Submission": "grading.submission",
    "Verdict": "grading.report",
    "check": "notebook.checking",
    "judge_assignment": "judging",
    "judge_each": "batch",
    "judge_many": "batch",
    "judge_one": "judging",
    "load_assignment": "problem.problem_set",
    "load_problem": "problem.folder",
    "open_sandbox": "sandbox.choose",
    "report_text": "feedback.plain_text",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'judge' has no attribute {name!r}")
    return getattr(importlib.import_module(f"judge.{_HOMES[name]}"), name)
