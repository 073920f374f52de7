"""The instructor's pages. A student's result is their best submission, the latest among equals."""

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import F, QuerySet, Window
from django.db.models.functions import Lower, RowNumber
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from judge.classroom.output.spreadsheet import Cell, csv_bytes
from judge.classroom.results import Row, hardest_cases, mistake_groups
from judge.text import count
from judge.web.models import SubmissionRecord
from judge.web.practice.reading import version_or_404
from judge.web.practice.submissions import history_page
from judge.web.problem_cache import problem_cache
from judge.web.queue import table

View = Callable[..., HttpResponse]


def for_instructors(view: View) -> View:
    @login_required
    @functools.wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not request.user.is_staff:
            raise PermissionDenied("This page is for instructors.")
        return view(request, **arguments)

    return guarded


@for_instructors
def overview(request: HttpRequest) -> HttpResponse:
    context = {
        "entries": problem_cache().entries().values(),
        "rows": _grid(),
        "unfinished": table.unfinished().count(),
    }
    return render(request, "class.html", context)


@for_instructors
def grades(request: HttpRequest) -> HttpResponse:
    rows: Iterable[list[Cell]] = (
        [student.username, solved, *(best and best["score"] for best in cells)]
        for student, solved, cells in _grid()
    )
    return _download("grades.csv", ["student", "solved", *problem_cache().entries()], rows)


@for_instructors
def student(request: HttpRequest, number: int) -> HttpResponse:
    return history_page(request, get_object_or_404(User, pk=number))


@for_instructors
def results(request: HttpRequest, name: str) -> HttpResponse:
    problem, rows = version_or_404(name).problem, _rows(name)
    context = {
        "problem": problem,
        "rows": rows,
        "solved": sum(row.report.score == 1 for row in rows),
        "students": _students().count(),
        "groups": mistake_groups(rows),
        "hardest": hardest_cases(rows)[:5],
        "unfinished": table.unfinished().filter(problem=name, scope="all").count(),
    }
    return render(request, "results.html", context)


@for_instructors
def problem_grades(request: HttpRequest, name: str) -> HttpResponse:
    version_or_404(name)
    rows = (
        [row.student, row.file, row.report.verdict, row.report.score, row.report.mistake]
        for row in _rows(name)
    )
    return _download(f"{name}.csv", ["student", "file", "verdict", "score", "mistake"], rows)


@require_POST
@for_instructors
def rejudge(request: HttpRequest, name: str) -> HttpResponse:
    version = version_or_404(name)
    version.problem.load_cases()  # a problem that is still broken is refused here
    number = table.rejudge(name, version.digest)
    messages.success(request, f"Rejudging {count(number, 'submission')}.")
    return redirect("results", name)


def _students() -> QuerySet[User]:
    return User.objects.filter(is_staff=False).order_by(Lower("username"))


def _best(**which: str) -> QuerySet[SubmissionRecord]:
    judged = SubmissionRecord.objects.filter(scope="all", student__is_staff=False, **which)
    rank = Window(
        RowNumber(),
        partition_by=["student", "problem"],
        order_by=[F("score").desc(nulls_last=True), F("created").desc()],
    )
    return judged.exclude(verdict="").alias(rank=rank).filter(rank=1)


def _grid() -> list[tuple[User, int, list[Any]]]:
    """Each student, how many problems they have solved, and their result for each problem."""
    found = _best().values("pk", "student", "problem", "score", "verdict")
    best = {(row["student"], row["problem"]): row for row in found}
    names, grid = problem_cache().entries(), []
    for student in _students():
        cells = [best.get((student.pk, name)) for name in names]
        grid.append((student, sum(cell["score"] == 1 for cell in cells if cell), cells))
    return grid


def _rows(name: str) -> list[Row]:
    """A row's file is the address of its submission."""
    rows = [
        Row(submission.student.username, submission.get_absolute_url(), submission.report)
        for submission in _best(problem=name).select_related("student")
        if submission.report
    ]
    return sorted(rows, key=lambda row: row.student.lower())


def _download(file: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> HttpResponse:
    response = HttpResponse(csv_bytes(header, rows), "text/csv; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, file))
    return response
