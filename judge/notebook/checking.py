"""`check`, which judges the code that the running notebook or script holds."""

import atexit
import functools
import sys
from pathlib import Path

from judge.errors import JudgeError, SandboxError
from judge.feedback.assignment_text import answer_text, assignment_text
from judge.grading.assignment_report import AssignmentReport
from judge.grading.report import Report
from judge.grading.submission import Submission
from judge.judging import judge_assignment, judge_one
from judge.notebook import history
from judge.notebook.display import show
from judge.problem import layout
from judge.problem.catalogue import find_problem, is_assignment_file
from judge.problem.folder import Problem
from judge.problem.problem_set import load_assignment
from judge.sandbox.choose import open_sandbox
from judge.sandbox.sandbox import Sandbox

_UNCONFINED = (
    "Your code ran unconfined, with no sandbox, as it does in this notebook. Grading also keeps it "
    "from files, the network and other processes."
)
_WIDTH = 88

_warm: dict[str, Sandbox] = {}  # by the name that it was asked for under


class _AlreadyShown:
    def _ipython_display_(self) -> None:
        """IPython calls this for the last value of a cell, and would show the report twice."""


class _Checked(_AlreadyShown, Report):
    pass


class _CheckedAssignment(_AlreadyShown, AssignmentReport):
    pass


def check(problem: str | Path, *, sandbox: str = "auto") -> Report | AssignmentReport:
    """Judge the cells that have run so far, or the running script, and show the feedback.

    `problem` is a bundled problem's name, a problem's folder or an assignment file.
    """
    submission = _running_code()
    try:
        if is_assignment_file(problem):
            total = judge_assignment(load_assignment(problem), submission, _sandbox(sandbox))
            show(functools.partial(assignment_text, total, _WIDTH), _note(total.problems[0]))
            return _CheckedAssignment.model_construct(**dict(total))
        report = judge_one(_problem(problem), submission, _sandbox(sandbox))
    except KeyboardInterrupt:
        _close_sandboxes()  # the code may still be running in one
        raise KeyboardInterrupt from None  # without the judge's own frames
    except JudgeError as error:
        raise error.with_traceback(None) from None
    if report.counterexample and history.shell():
        # Its command names a saved file, and there may be none.
        report.counterexample = report.counterexample.model_copy(update={"input": ""})
    show(functools.partial(answer_text, report, _WIDTH), _note(report))
    return _Checked.model_construct(**dict(report))


def _running_code() -> Submission:
    if shell := history.shell():
        return Submission(history.as_notebook(shell), "notebook.ipynb").with_modules_in(Path.cwd())
    if script := getattr(sys.modules["__main__"], "__file__", None):
        return Submission.read(script, with_modules=True)
    raise JudgeError("check needs a notebook, IPython or a script. For a file, use judge run.")


def _problem(name: str | Path) -> Problem:
    is_own_folder = name == Path.cwd().name and Path(layout.SPEC).is_file()
    folder = find_problem("." if is_own_folder else name)
    files = (folder / file for file in layout.JUDGED)
    return _loaded(folder, tuple(file.stat().st_mtime_ns for file in files if file.exists()))


@functools.lru_cache(maxsize=16)
def _loaded(folder: Path, _version: tuple[int, ...]) -> Problem:
    return Problem(folder)


def _sandbox(name: str) -> Sandbox:
    if name not in _warm:
        try:
            _warm[name] = _started(name)
        except SandboxError:
            if name != "auto":
                raise
            _warm[name] = _started("none")  # the student has run this very code already
    return _warm[name]


def _started(name: str) -> Sandbox:
    sandbox = open_sandbox(name)
    sandbox.wait_until_ready()
    return sandbox


def _note(report: Report) -> str:
    return _UNCONFINED if report.sandbox == "none" else ""


@atexit.register
def _close_sandboxes() -> None:
    while _warm:
        _warm.popitem()[1].close()
