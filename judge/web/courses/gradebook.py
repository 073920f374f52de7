"""Students by problems, with their marks."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db.models import QuerySet

from judge.grading.report import Report
from judge.web.accounts.names import fold
from judge.web.courses.marks import Mark, Stale, marks_of
from judge.web.models import SubmissionRecord


class Line(NamedTuple):
    student: User
    marks: dict[str, Mark | None]  # for each of the gradebook's problems, in order

    @property
    def solved(self) -> int:
        return sum(mark.is_solved for mark in self.marks.values() if mark)

    @property
    def stale(self) -> dict[str, Stale]:
        return {name: mark.stale for name, mark in self.marks.items() if mark and mark.stale}


class Best(NamedTuple):
    student: User
    mark: Mark
    submission: SubmissionRecord

    @property
    def report(self) -> Report | None:
        return self.submission.report


class Gradebook:
    def __init__(
        self,
        students: Iterable[User],
        problems: Iterable[str],
        submissions: QuerySet[SubmissionRecord],
    ) -> None:
        """Any other problem for which these students have a mark follows `problems`."""
        ordered = sorted(students, key=lambda student: (fold(student.username), student.pk))
        marks, numbers = marks_of(submissions), {student.pk for student in ordered}
        marked = sorted({problem for student, problem in marks if student in numbers})
        self.problems = list(dict.fromkeys([*problems, *marked]))
        self.lines = [
            Line(student, {name: marks.get((student.pk, name)) for name in self.problems})
            for student in ordered
        ]
        self.marks = [mark for line in self.lines for mark in line.marks.values() if mark]
        self.stale = Counter(mark.stale for mark in self.marks if mark.stale)

    def best(self, problem: str) -> list[Best]:
        """The submission that counts, of each student who has one."""
        found = [(line.student, mark) for line in self.lines if (mark := line.marks[problem])]
        numbers = [mark.submission for _, mark in found]
        submissions = SubmissionRecord.objects.defer("code").in_bulk(numbers)
        return [Best(student, mark, submissions[mark.submission]) for student, mark in found]

    def problems_with(self, reason: Stale) -> list[str]:
        found = {name for line in self.lines for name, why in line.stale.items() if why is reason}
        return [name for name in self.problems if name in found]
