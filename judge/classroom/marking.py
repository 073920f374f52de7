"""Judging a class, and keeping no more of each report than its outputs need."""

from collections.abc import Callable, Iterator

from judge.batch import judge_pairs
from judge.classroom.intake.candidates import Location, SentFiles
from judge.classroom.intake.copies import Original
from judge.classroom.intake.handin import Handin, Student
from judge.classroom.intake.selection import NoAnswer, select_files
from judge.classroom.results import Row, StudentResult
from judge.errors import JudgeError
from judge.grading.assignment_report import AssignmentReport
from judge.grading.report import CaseReport, Report, Verdict
from judge.grading.submission import Submission
from judge.problem import layout
from judge.problem.assignment import days_late
from judge.problem.folder import Problem
from judge.problem.problem_set import ProblemSet
from judge.sandbox.sandbox import Sandbox

_Key = tuple[int, str]  # a hand-in's number, and a problem's name


def require_gradable(problem: Problem) -> None:
    """Read all that grading needs now, so that a broken problem stops it before it starts."""
    if problem.is_handout:
        raise JudgeError(
            f"{problem.folder} is a student handout, which has no hidden cases to grade with. "
            "Name the problem folder that it was exported from."
        )
    _ = problem.hidden, problem.probes, problem.mistakes, problem.starter


class Marking:
    """`results` is whole at any moment, so an interrupted `run` loses nothing that had finished."""

    def __init__(self, problem_set: ProblemSet, handins: list[Handin], sandbox: Sandbox) -> None:
        self._set, self._handins, self._sandbox = problem_set, handins, sandbox
        self._references = {
            problem.name: Original(problem.optional_text(layout.REFERENCE))
            for problem in problem_set.problems
        }
        self._locations: dict[_Key, Location] = {}
        self._copies: set[_Key] = set()
        self._reports: dict[_Key, Report] = {}
        self._bare_cases: dict[tuple[str, bool, Verdict], CaseReport] = {}

    @property
    def size(self) -> int:
        """The number of answers to judge."""
        return len(self._handins) * len(self._set.problems)

    def run(self, jobs: int | None = None, advance: Callable[[], None] = lambda: None) -> None:
        """`advance` is called, on any thread, as each answer is done."""
        keys: list[_Key] = []  # of each submission

        def submissions() -> Iterator[tuple[Problem, Submission]]:
            for number, handin in enumerate(self._handins):
                for problem, answer in select_files(self._set, SentFiles(handin.entries)):
                    key = (number, problem.name)
                    self._locations[key] = answer.location
                    if isinstance(answer, NoAnswer):
                        self._reports[key] = answer.report(problem, self._sandbox.name)
                        advance()
                        continue
                    if self._references[problem.name].is_copied_in(answer.code):
                        self._copies.add(key)
                    keys.append(key)
                    yield problem, answer.submission

        def record(position: int, report: Report) -> None:
            self._reports[keys[position]] = self._kept(report)
            advance()

        judge_pairs(submissions(), self._sandbox, record, jobs, self.size)

    def results(self) -> list[StudentResult]:
        """In the order of the roster's students."""
        assignment, results = self._set.assignment, []
        for number, handin in enumerate(self._handins):
            submitted = handin.submitted
            if submitted and not submitted.tzinfo:
                # The instructor who downloaded the times also wrote the due date.
                submitted = assignment.due and submitted.replace(tzinfo=assignment.due.tzinfo)
            late = handin.late or days_late(assignment.due, submitted) > 0
            for student in handin.students:
                rows = [self._row(number, problem, student, late) for problem in self._set.problems]
                total = AssignmentReport.of(assignment, [row.report for row in rows], submitted)
                results.append(
                    StudentResult(student, rows, total if self._set.file else None, submitted)
                )
        return results

    def _row(self, number: int, problem: Problem, student: Student, late: bool) -> Row:
        key, entries = (number, problem.name), self._handins[number].entries
        if not (location := self._locations.get(key)):
            files = [entry for entry in entries if entry.kind != "folder"] or entries
            location = Location(files[0].name if files else "")
        report = self._reports.get(key) or Report(
            problem=problem.name,
            verdict=Verdict.NOT_JUDGED,
            score=None,
            sandbox=self._sandbox.name,
            message="Grading was stopped before this submission was judged.",
        )
        return Row(student.name, location.file, report, key in self._copies, location.inside, late)

    def _kept(self, report: Report) -> Report:
        """The report less its unshown details. Bare cases are shared by the whole class."""
        no_values = {"args": None, "expected": None, "actual": None}  # `shown` has them as text
        printed = report.printed
        cases = [
            case.model_copy(update=no_values) if case is printed else self._bare(case)
            for case in report.cases
        ]
        if example := report.counterexample:
            # The student's command must not name a folder on the instructor's machine.
            example = example.for_problem(report.problem).model_copy(update=no_values)
        return report.model_copy(update={"cases": cases, "counterexample": example})

    def _bare(self, case: CaseReport) -> CaseReport:
        key = (case.name, case.hidden, case.verdict)
        if key not in self._bare_cases:
            bare = CaseReport(name=case.name, hidden=case.hidden, verdict=case.verdict)
            self._bare_cases[key] = bare
        return self._bare_cases[key]
