"""The catalogue, lessons and problems. Reading needs no account."""

import json
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from judge.problem.catalogue import Track, next_lesson, prerequisites
from judge.problem.files import read_text
from judge.problem.folder import Problem
from judge.problem.statement import statement_markdown
from judge.web.models import SubmissionRecord, is_solved
from judge.web.problem_cache import ProblemVersion, problem_cache
from judge.web.queue import libraries

_RECENT = 20


def version_or_404(name: str) -> ProblemVersion:
    if name not in problem_cache().entries():
        raise Http404
    return problem_cache().version(name)


def catalogue(request: HttpRequest) -> HttpResponse:
    statuses = _statuses(request)
    known = problem_cache().tracks()
    tracks = [
        _with_statuses(track, statuses)
        | {"builds_on": [each.title for each in prerequisites(track, known)]}
        for track in known
    ]
    context = {
        "tracks": tracks,
        "total": sum(len(track["rows"]) for track in tracks),
        "solved": sum(track["solved"] for track in tracks),
    }
    return render(request, "catalogue.html", context)


def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    track = next((track for track in problem_cache().tracks() if track.slug == slug), None)
    if not (track and track.lesson):
        raise Http404
    context = {
        "text": read_text(track.lesson),
        "track": _with_statuses(track, _statuses(request)),
        "following": next_lesson(track, problem_cache().tracks()),
    }
    return render(request, "lesson.html", context)


def problem(request: HttpRequest, name: str) -> HttpResponse:
    found = version_or_404(name).problem
    if request.user.is_authenticated:
        libraries.ask_for(name)
    starter = found.starter
    latest = _own(request).filter(problem=name).order_by("created").values_list("code").last()
    entries = list(problem_cache().entries().values())
    following = dict(zip((entry.name for entry in entries), entries[1:], strict=False))
    context = {
        "track": next(
            (t for t in problem_cache().tracks() if name in (e.name for e in t.entries)), None
        ),
        "refusal": libraries.refusal(name, with_cause=request.user.is_staff),
        "following": following.get(name),
        "statement": statement_markdown(found),
        "theory": found.theory,
        "example_input": json.dumps(found.stored(found.samples[0].args)),
        "code": {"starter": starter, "latest": latest[0] if latest else starter},
    }
    return render(request, "problem.html", context | _progress(request, found))


def progress(request: HttpRequest, name: str) -> HttpResponse:
    """The part of the problem's page that a verdict changes."""
    return render(request, "progress.html", _progress(request, version_or_404(name).problem))


def _progress(request: HttpRequest, problem: Problem) -> dict[str, Any]:
    own = _own(request).filter(problem=problem.name)
    verdicts = own.values_list("verdict", flat=True).distinct()
    may_see_reference = request.user.is_staff or any(map(is_solved, verdicts))
    return {
        "problem": problem,
        "submissions": own.defer("code", "report_json").order_by("-created")[:_RECENT],
        "reference": problem.text("reference.py") if may_see_reference else None,
    }


def _own(request: HttpRequest) -> QuerySet[SubmissionRecord]:
    if not request.user.is_authenticated:
        return SubmissionRecord.objects.none()
    return SubmissionRecord.objects.filter(student=request.user, scope="all")


def _statuses(request: HttpRequest) -> dict[str, str]:
    verdicts = _own(request).values_list("problem", "verdict").distinct()
    solved = {name for name, verdict in verdicts if is_solved(verdict)}
    return {name: "solved" if name in solved else "tried" for name, _ in verdicts}


def _with_statuses(track: Track, statuses: dict[str, str]) -> dict[str, Any]:
    rows = [(entry, statuses.get(entry.name, "new")) for entry in track.entries]
    return track._asdict() | {"rows": rows, "solved": sum(s == "solved" for _, s in rows)}
