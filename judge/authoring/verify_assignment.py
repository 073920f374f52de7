"""Proving that an assignment's problems fit in one notebook."""

from collections.abc import Iterator
from pathlib import Path

from judge.authoring.answer_sheet import Cell, notebook_sheet, notebook_text
from judge.authoring.finding import Finding, Verification
from judge.errors import ProblemError, SandboxError
from judge.grading.assignment_report import AssignmentReport
from judge.grading.report import Verdict
from judge.grading.submission import Submission
from judge.judging import judge_assignment, judge_one
from judge.problem import layout
from judge.problem.problem_set import NameClashError, ProblemSet, load_assignment
from judge.sandbox.sandbox import Sandbox
from judge.shell import command_line
from judge.text import count, points_text


def verify_assignment(file: Path, sandbox: Sandbox) -> Verification:
    try:
        problem_set = load_assignment(file)
    except NameClashError as error:
        finding = Finding(kind="name_clash", file=file.name, message=error.clash, cure=error.CURE)
        return Verification(problem=str(file), summary="two problems clash", findings=[finding])
    problems = problem_set.problems
    if handout := next((each for each in problems if each.is_handout), None):
        raise ProblemError(f"{handout.folder} is a handout. Verify the file that it came from.")
    references = notebook_text([Cell("code", each.text(layout.REFERENCE)) for each in problems])
    solved = _judge(problem_set, references, sandbox)
    blank = _judge(
        problem_set, notebook_sheet(problem_set, [each.name for each in problems]), sandbox
    )
    summary = (
        f"{count(len(problems), 'problem')}; the references get {points_text(solved.points)} of "
        f"{points_text(solved.max_points)} points, and the handout gets {points_text(blank.points)}"
    )
    findings = list(_findings(problem_set, solved, blank, sandbox))
    return Verification(problem=str(file), summary=summary, findings=findings)


def _judge(problem_set: ProblemSet, notebook: str, sandbox: Sandbox) -> AssignmentReport:
    submission = Submission(notebook.encode(), f"{problem_set.name}.ipynb")
    report = judge_assignment(problem_set, submission, sandbox)
    for each in report.problems:
        if each.verdict is Verdict.JUDGE_ERROR:
            raise SandboxError(f"{each.problem}: {each.message}")
    return report


def _findings(
    problem_set: ProblemSet, solved: AssignmentReport, blank: AssignmentReport, sandbox: Sandbox
) -> Iterator[Finding]:
    for problem, report, unsolved in zip(
        problem_set.problems, solved.problems, blank.breakdown, strict=True
    ):
        if report.verdict is not Verdict.ACCEPTED:
            alone = judge_one(problem, problem.folder / layout.REFERENCE, sandbox)
            verify = command_line("judge", "verify", problem.typed_name)
            cure = f"It fails alone too. Run `{verify}`."
            if alone.verdict is Verdict.ACCEPTED:
                cure = "It passes alone, so another reference reuses one of its names. Rename one."
            yield Finding(
                kind="solution_fails",
                file=f"{problem.name}/{layout.REFERENCE}",
                message=f"{report.verdict.label} among the other references. {report.message}",
                cure=cure,
            )
        if unsolved.points:
            yield Finding(
                kind="wrong_code_passes",
                file=f"{problem.name}/{layout.STARTER}",
                message=f"The untouched starter gets {points_text(unsolved.points)} points.",
                cure='Let it raise NotImplementedError, or set credit = "all" for this problem.',
            )
