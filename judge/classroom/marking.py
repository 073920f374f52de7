"""Judging a class, and keeping no more of each report than its outputs need."""

from collections.abc import Callable, Iterator

from judge.batch import available_cores, judge_each
from judge.classroom.intake.candidates import Location, SentFiles
from judge.classroom.intake.handin import Handin
from judge.classroom.intake.selection import NoAnswer, select_file
from judge.classroom.intake.similarity import Original
from judge.classroom.results import Row
from judge.errors import JudgeError
from judge.grading.report import CaseReport, Report, Verdict
from judge.grading.submission import Submission
from judge.problem.folder import Problem
from judge.sandbox.sandbox import Sandbox


def require_gradable(problem: Problem) -> None:
    """Read all that grading needs now, so that a broken problem stops it before it starts."""
    if problem.is_handout:
        raise JudgeError(
            f"{problem.folder} is a student handout, which has no hidden cases to grade with. "
            "Name the problem folder that it was exported from."
        )
    _ = problem.hidden, problem.probes, problem.mistakes, problem.starter


class Marking:
    """`rows` is whole at any moment, so an interrupted `run` loses nothing that had finished."""

    def __init__(self, problem: Problem, handins: list[Handin], sandbox: Sandbox) -> None:
        self._problem, self._handins, self._sandbox = problem, handins, sandbox
        has_reference = (problem.folder / "reference.py").is_file()
        self._reference = Original(problem.text("reference.py") if has_reference else "")
        self._locations: dict[int, Location] = {}
        self._copies: set[int] = set()
        self._reports: dict[int, Report] = {}
        self._bare_cases: dict[tuple[str, bool, Verdict], CaseReport] = {}

    def run(self, jobs: int | None = None, advance: Callable[[], None] = lambda: None) -> None:
        """`advance` is called, on any thread, as each hand-in is done."""
        numbers: list[int] = []  # of the hand-in that each submission came from

        def submissions() -> Iterator[Submission]:
            for number, handin in enumerate(self._handins):
                answer = select_file(self._problem, SentFiles(handin.entries))
                self._locations[number] = answer.location
                if isinstance(answer, NoAnswer):
                    self._reports[number] = answer.report(self._problem, self._sandbox.name)
                    advance()
                    continue
                if self._reference.is_copied_in(answer.code):
                    self._copies.add(number)
                numbers.append(number)
                yield answer.submission

        def record(position: int, report: Report) -> None:
            self._reports[numbers[position]] = self._kept(report)
            advance()

        jobs = min(jobs or available_cores(), len(self._handins))
        judge_each(self._problem, submissions(), self._sandbox, record, jobs)

    def rows(self) -> list[Row]:
        unfinished = Report(
            problem=self._problem.name,
            verdict=Verdict.NOT_JUDGED,
            score=None,
            sandbox=self._sandbox.name,
            message="Grading was stopped before this submission was judged.",
        )
        rows = []
        for number, handin in enumerate(self._handins):
            files = [entry for entry in handin.entries if entry.kind != "folder"] or handin.entries
            location = self._locations.get(number) or Location(files[0].name if files else "")
            rows += [
                Row(
                    student.name,
                    location.file,
                    self._reports.get(number, unfinished),
                    id=student.id,
                    email=student.email,
                    copies_reference=number in self._copies,
                    id_type=student.id_type,
                    inside=location.inside,
                    late=handin.late,
                )
                for student in handin.students
            ]
        return rows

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
            example = example.for_problem(self._problem.name).model_copy(update=no_values)
        return report.model_copy(update={"cases": cases, "counterexample": example})

    def _bare(self, case: CaseReport) -> CaseReport:
        key = (case.name, case.hidden, case.verdict)
        if key not in self._bare_cases:
            bare = CaseReport(name=case.name, hidden=case.hidden, verdict=case.verdict)
            self._bare_cases[key] = bare
        return self._bare_cases[key]
