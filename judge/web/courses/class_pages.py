"""Class: an instructor's students by every problem, assigned or not."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from judge.web.access import access, may_become_practice
from judge.web.courses import exports, rejudging
from judge.web.courses.gradebook import Gradebook, by_name
from judge.web.courses.listing import page_of
from judge.web.courses.marks import StaleCounts, stale_marks, stale_submissions
from judge.web.courses.models import AssignedProblemRecord
from judge.web.courses.problem_results import results_page, stale_context
from judge.web.guards import action, for_instructors
from judge.web.models import ProblemRecord, SubmissionRecord
from judge.web.practice.history import history_page
from judge.web.problem_cache import problem_cache
from judge.web.queue import table
from judge.web.served import move_marks, record_if_new


@for_instructors
def overview(request: HttpRequest) -> HttpResponse:
    seen = access(request)
    students = by_name(seen.class_students().only("username"))
    page, problems = page_of(request, students, lambda each: each.username), _columns(request)
    # Naming the problems lets the database answer from an index alone.
    shown = seen.class_submissions().filter(student__in=page.object_list, problem__in=problems)
    stale = _stale(request)
    context = {
        "size": len(students),
        "page": page,
        "book": Gradebook(page, problems, shown),
        "columns": [(name, seen.entries.get(name)) for name in problems],
        "outdated": rejudging.outdated(stale),
        "unfinished": table.unfinished().count(),
        "rejudge": rejudging.progress(request),
    }
    return render(request, "class.html", context | stale_context(stale, "score", "problems/"))


@for_instructors
def grades(request: HttpRequest, kind: str) -> HttpResponse:
    seen = access(request)
    book = Gradebook(seen.class_students(), seen.entries, seen.class_submissions())
    return exports.class_table(book).download(kind)


@for_instructors
def student(request: HttpRequest, number: int) -> HttpResponse:
    found = get_object_or_404(access(request).class_students(), pk=number)
    return history_page(request, found, access(request).class_submissions())


@for_instructors
def results(request: HttpRequest, name: str) -> HttpResponse:
    return results_page(request, name, _problem_gradebook(request, name))


@for_instructors
def problem_grades(request: HttpRequest, name: str, kind: str) -> HttpResponse:
    return exports.problem_table(_problem_gradebook(request, name), name).download(kind)


@action
@for_instructors
def rejudge(request: HttpRequest, name: str) -> HttpResponse:
    access(request).version_or_404(name)
    return rejudging.start(request, _submissions(request), [name])


@action
@for_instructors
def rejudge_outdated(request: HttpRequest) -> HttpResponse:
    return rejudging.start(request, _submissions(request), rejudging.outdated(_stale(request)))


@action
@for_instructors
def move(request: HttpRequest, name: str) -> HttpResponse:
    """For a folder that was renamed and edited, which the site cannot follow by itself."""
    _check_known(request, name)
    seen, new = access(request), request.POST.get("to", "")
    if name in problem_cache().entries() or new not in seen.entries:
        raise PermissionDenied("Marks move only from a problem that is gone to one that is served.")
    assigned = AssignedProblemRecord.objects.filter(problem=name)
    if assigned.exclude(assignment__course__in=seen.teaches).exists():
        raise PermissionDenied("Another course assigns this problem too. Put its folder back.")
    if assigned.filter(assignment__problems__problem=new).exists():
        raise PermissionDenied("An assignment lists both problems. Take one out of it first.")
    move_marks(name, new)
    messages.success(request, f"The submissions to {name} now belong to {new}.")
    return redirect("results", new)


@action
@for_instructors
def set_practice(request: HttpRequest, name: str) -> HttpResponse:
    access(request).version_or_404(name)
    if not may_become_practice(name):
        raise PermissionDenied("Only an unassigned problem of your own in --problems has a choice.")
    record_if_new(name)
    ProblemRecord.objects.filter(name=name).update(is_for_practice="open" in request.POST)
    return redirect("problem", name)


def _submissions(request: HttpRequest) -> QuerySet[SubmissionRecord]:
    seen = access(request)
    return seen.class_submissions().filter(student__in=seen.class_students().values("pk"))


def _columns(request: HttpRequest) -> list[str]:
    """A problem that is gone keeps its column while it has marks."""
    served = list(access(request).entries)
    gone = ProblemRecord.objects.exclude(name__in=served).values_list("name", flat=True)
    marked = _submissions(request).filter(scope="all")
    return served + sorted(name for name in gone if marked.filter(problem=name).exists())


def _stale(request: HttpRequest) -> StaleCounts:
    doubtful = {name for _, name in stale_submissions(SubmissionRecord.objects.filter(scope="all"))}
    seen = access(request)
    students = set(seen.class_students().values_list("pk", flat=True))
    return stale_marks(seen.class_submissions(), doubtful, students)


def _problem_gradebook(request: HttpRequest, name: str) -> Gradebook:
    _check_known(request, name)
    seen = access(request)
    return Gradebook(seen.class_students(), [name], seen.class_submissions().filter(problem=name))


def _check_known(request: HttpRequest, name: str) -> None:
    # PostgreSQL refuses to look for a null character.
    if name not in access(request).entries and (
        "\0" in name or not _submissions(request).filter(problem=name).exists()
    ):
        raise Http404
