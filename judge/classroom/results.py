"""A class's results: a row for each answer, a grade for each student, and what rows share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from judge.classroom.intake.handin import Student
from judge.feedback.assignment_text import feedback_text
from judge.grading.assignment_report import AssignmentReport
from judge.grading.report import Report, Verdict


@dataclass(frozen=True, slots=True)
class Row:
    """One student's answer to one problem."""

    student: str
    file: str
    report: Report
    copies_reference: bool = False
    inside: str = ""  # the path within `file`, if that is a zip
    late: bool = False


class Grade(NamedTuple):
    """What a learning platform is told."""

    student: Student
    score: float | None  # the share of full marks
    feedback: str = ""


@dataclass(frozen=True, slots=True)
class StudentResult:
    """All of one student's answers."""

    student: Student
    rows: list[Row]  # one for each problem
    total: AssignmentReport | None = None  # None for a problem that is set by itself
    submitted: datetime | None = None

    @property
    def score(self) -> float | None:
        return (self.total or self.rows[0].report).score

    @property
    def feedback(self) -> str:
        return feedback_text(self.total or self.rows[0].report)

    @property
    def grade(self) -> Grade:
        return Grade(self.student, self.score, self.feedback)

    @property
    def late(self) -> bool:
        return self.rows[0].late

    @property
    def solved(self) -> int:
        return sum(row.report.verdict is Verdict.ACCEPTED for row in self.rows)

    @property
    def copied(self) -> list[str]:
        """The problems whose reference solution is among the student's code."""
        return [row.report.problem for row in self.rows if row.copies_reference]

    @property
    def files(self) -> list[str]:
        judged = (f"{row.file}: {row.inside}" if row.inside else row.file for row in self.rows)
        return list(dict.fromkeys(judged))


@dataclass(frozen=True)
class MistakeGroup:
    title: str
    hint: str | None  # the one that most of the group were given
    rows: list[Row]

    @property
    def typical_message(self) -> str:
        """What most of the group were told went wrong."""
        return Counter(row.report.message for row in self.rows).most_common(1)[0][0]


@dataclass(frozen=True)
class CaseTally:
    name: str
    hidden: bool
    failed: int
    ran: int


def mistake_groups(rows: Iterable[Row]) -> list[MistakeGroup]:
    """The students who failed, by named mistake, else by hint, else by verdict. Largest first."""
    found: dict[tuple[str, str | None], list[Row]] = {}
    for row in rows:
        report = row.report
        if report.mistake:
            found.setdefault((report.mistake_title, None), []).append(row)
        elif report.verdict.is_failure and report.verdict is not Verdict.JUDGE_ERROR:
            found.setdefault((report.verdict.label, report.hint), []).append(row)
    groups = [
        MistakeGroup(title, Counter(row.report.hint for row in alike).most_common(1)[0][0], alike)
        for (title, _), alike in found.items()
    ]
    return sorted(groups, key=lambda group: (-len(group.rows), group.title))


def hardest_cases(rows: Iterable[Row]) -> list[CaseTally]:
    """The cases that anyone failed, the most often failed first."""
    ran: Counter[tuple[str, bool]] = Counter()
    failed: Counter[tuple[str, bool]] = Counter()
    for row in rows:
        # Code that was refused says nothing about a case.
        if not row.report.verdict.is_refusal:
            for case in row.report.cases:
                ran[case.name, case.hidden] += case.verdict is not Verdict.SKIPPED
                failed[case.name, case.hidden] += case.verdict.is_failure
    return [CaseTally(*case, number, ran[case]) for case, number in (+failed).most_common()]


def verdict_counts(rows: Iterable[Row]) -> dict[Verdict, int]:
    counts = Counter(row.report.verdict for row in rows)
    return {verdict: counts[verdict] for verdict in Verdict if counts[verdict]}


def scores(rows: Iterable[Row]) -> list[float]:
    return [row.report.score for row in rows if row.report.score is not None]


def percent(share: float | None) -> str:
    """Only a full score shows as 100%."""
    return "-" if share is None else f"{share if share == 1 else min(share, 0.99):.0%}"
