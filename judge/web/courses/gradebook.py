"""Students by problems, with their marks."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.urls import reverse

from judge.grading.report import Report
from judge.web import stored_report
from judge.web.accounts.names import alphabetical
from judge.web.courses.marks import Mark, Stale, marks_of
from judge.web.models import UNFINISHED, SubmissionRecord


class GradebookLine(NamedTuple):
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
    address: str
    report: Report | None


def by_name(students: Iterable[User]) -> list[User]:
    return sorted(students, key=lambda student: (alphabetical(student.username), student.pk))


class Gradebook:
    def __init__(
        self,
        students: Iterable[User],
        problems: Iterable[str],
        submissions: QuerySet[SubmissionRecord],
    ) -> None:
        """Any other problem for which these students have a mark follows `problems`."""
        ordered, self._submissions = by_name(students), submissions
        marks, self._numbers = marks_of(submissions), {student.pk for student in ordered}
        marked = sorted({problem for student, problem in marks if student in self._numbers})
        self.problems = list(dict.fromkeys([*problems, *marked]))
        self.lines = [
            GradebookLine(student, {name: marks.get((student.pk, name)) for name in self.problems})
            for student in ordered
        ]
        self.marks = [mark for line in self.lines for mark in line.marks.values() if mark]

    def best(self, problem: str) -> list[Best]:
        """The submission that counts, of each student who has one."""
        found = [(line.student, mark) for line in self.lines if (mark := line.marks[problem])]
        counted = SubmissionRecord.objects.filter(pk__in=[mark.submission for _, mark in found])
        texts = dict(counted.exclude(report_json="").values_list("pk", "report_json"))
        load = functools.cache(stored_report.load)  # students who did alike have the same report
        reports, folder = {pk: load(text) for pk, text in texts.items()}, reverse("history")
        return [
            Best(student, mark, f"{folder}{mark.submission}/", reports.get(mark.submission))
            for student, mark in found
        ]

    def unfinished(self) -> QuerySet[SubmissionRecord]:
        own = self._submissions.filter(scope="all", student__in=self._numbers)
        return own.filter(state__in=UNFINISHED)
