"""The instructor's pages."""

import functools
from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from judge.classroom.results import Row, hardest_cases, mistake_groups
from judge.text import count
from judge.web.courses import exports
from judge.web.courses.gradebook import Gradebook
from judge.web.courses.marks import Stale
from judge.web.models import SubmissionRecord
from judge.web.practice.reading import version_or_404
from judge.web.practice.submissions import history_page
from judge.web.problem_cache import problem_cache
from judge.web.queue import table
from judge.web.served import move_marks

_HARDEST_CASES = 5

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
    book, entries = _class_gradebook(), problem_cache().entries()
    context = {
        "columns": [(name, entries.get(name)) for name in book.problems],
        "outdated": _outdated(book),
        "unfinished": table.unfinished().count(),
    }
    return render(request, "class.html", context | _staleness(book))


@for_instructors
def grades(request: HttpRequest) -> HttpResponse:
    return exports.class_csv(_class_gradebook())


@for_instructors
def student(request: HttpRequest, number: int) -> HttpResponse:
    return history_page(request, get_object_or_404(User, pk=number))


@for_instructors
def results(request: HttpRequest, name: str) -> HttpResponse:
    book, entries = _problem_gradebook(name), problem_cache().entries()
    best = book.best(name)
    rows = [
        Row(each.student.username, each.submission.get_absolute_url(), each.report)
        for each in best
        if each.report
    ]
    context = {
        "name": name,
        "entry": entries.get(name),
        "served": entries,
        "best": best,
        "solved": sum(mark.is_solved for mark in book.marks),
        "groups": mistake_groups(rows),
        "hardest": hardest_cases(rows)[:_HARDEST_CASES],
        "unfinished": table.unfinished().filter(problem=name, scope="all").count(),
    }
    return render(request, "results.html", context | _staleness(book))


@for_instructors
def problem_grades(request: HttpRequest, name: str) -> HttpResponse:
    return exports.problem_csv(_problem_gradebook(name), name)


@require_POST
@for_instructors
def rejudge(request: HttpRequest, name: str) -> HttpResponse:
    version = version_or_404(name)
    _ = version.problem.groups  # a problem whose cases are still broken is refused here
    _announce_rejudge(request, table.rejudge(name, version.digest))
    return redirect("results", name)


@require_POST
@for_instructors
def rejudge_outdated(request: HttpRequest) -> HttpResponse:
    names = _outdated(_class_gradebook())
    _announce_rejudge(request, sum(table.rejudge(n, problem_cache().digest(n)) for n in names))
    return redirect("class")


@require_POST
@for_instructors
def move(request: HttpRequest, name: str) -> HttpResponse:
    """For a folder that was renamed and edited, which the site cannot follow by itself."""
    _check_known(name)
    served, new = problem_cache().entries(), request.POST.get("to", "")
    if name in served or new not in served:
        raise PermissionDenied("Marks move only from a problem that is gone to one that is served.")
    move_marks(name, new)
    messages.success(request, f"The submissions to {name} now belong to {new}.")
    return redirect("results", new)


def _class_gradebook() -> Gradebook:
    return Gradebook(_students(), problem_cache().entries(), SubmissionRecord.objects.all())


def _problem_gradebook(name: str) -> Gradebook:
    _check_known(name)
    return Gradebook(_students(), [name], SubmissionRecord.objects.filter(problem=name))


def _students() -> list[User]:
    return list(User.objects.filter(is_staff=False))


def _check_known(name: str) -> None:
    is_served = name in problem_cache().entries()
    # PostgreSQL refuses to look for a null character.
    if not is_served and (
        "\0" in name or not SubmissionRecord.objects.filter(problem=name).exists()
    ):
        raise Http404


def _outdated(book: Gradebook) -> list[str]:
    served = problem_cache().entries()
    return [name for name in book.problems_with(Stale.OUTDATED) if name in served]


def _staleness(book: Gradebook) -> dict[str, Any]:
    reasons = [(why, book.stale[why], book.problems_with(why)) for why in Stale if book.stale[why]]
    return {"book": book, "stale": reasons, "stale_total": book.stale.total()}


def _announce_rejudge(request: HttpRequest, number: int) -> None:
    messages.success(request, f"Rejudging {count(number, 'submission')}.")
