"""The catalogue, lessons and problems. Reading needs no account."""

import json
import re
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from judge.problem import layout
from judge.problem.catalogue import Track, next_lesson, prerequisites
from judge.problem.files import read_text
from judge.problem.folder import Problem
from judge.problem.statement import statement_markdown
from judge.web.access import access, kept_for_assignments, may_become_practice
from judge.web.courses.points import standing
from judge.web.guards import user_of
from judge.web.models import UNFINISHED, SubmissionRecord, is_solved
from judge.web.practice.intake import standings_at
from judge.web.queue import libraries
from judge.web.served import former_names

_RECENT = 20


def catalogue(request: HttpRequest) -> HttpResponse:
    statuses, known = _statuses(request), access(request).tracks
    tracks = [_with_statuses(track, statuses) for track in known]
    for track, shown in zip(known, tracks, strict=True):
        shown["builds_on"] = [each.title for each in prerequisites(track, known)]
    opened = access(request).opened_assignments().select_related("course")
    own = (standing(each, user_of(request).pk) for each in opened.prefetch_related("problems"))
    context = {
        "tracks": tracks,
        "total": sum(len(track["rows"]) for track in tracks),
        "solved": sum(track["solved"] for track in tracks),
        "standings": [each for each in own if not each.is_closed],
    }
    return render(request, "catalogue.html", context)


def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    track = next((track for track in access(request).tracks if track.slug == slug), None)
    if not (track and track.lesson):
        raise Http404
    context = {
        "text": read_text(track.lesson),
        "track": _with_statuses(track, _statuses(request)),
        "following": next_lesson(track, access(request).tracks),
    }
    return render(request, "lesson.html", context)


def problem(request: HttpRequest, name: str) -> HttpResponse:
    seen = access(request)
    found = seen.version_or_404(name).problem
    if request.user.is_authenticated:
        libraries.ask_for(name)
    own, number = _own(request).filter(problem=name), request.GET.get("from", "")
    latest = own.order_by("created").last()
    opened = own.filter(pk=number).first() if re.fullmatch("[0-9]{1,18}", number) else None
    context = {
        "track": next(track for track in seen.tracks if seen.entries[name] in track.entries),
        "refusal": libraries.refusal(name, with_cause=request.user.is_staff),
        "may_become_practice": request.user.is_staff and may_become_practice(name),
        "is_kept": request.user.is_staff and name in kept_for_assignments(),
        "statement": statement_markdown(found),
        "theory": found.theory,
        "example_input": json.dumps(found.stored(found.samples[0].args)),
        "awaited": own.filter(state__in=UNFINISHED, verdict="").only("pk").last(),
        "code": {
            "starter": found.starter,
            "latest": latest.script if latest else found.starter,
            "opened": opened.script if opened else None,
            "formerNames": former_names(name),
        },
    }
    return render(request, "problem.html", context | _progress(request, found))


def progress(request: HttpRequest, name: str) -> HttpResponse:
    """The parts of the problem's page that a verdict changes."""
    found = access(request).version_or_404(name).problem
    return render(request, "progress.html", _progress(request, found) | {"is_alone": True})


def _progress(request: HttpRequest, problem: Problem) -> dict[str, Any]:
    seen, name = access(request), problem.name
    own = _own(request).filter(problem=name)
    has_solved = any(map(is_solved, own.values_list("verdict", flat=True).distinct()))
    is_teacher = seen.teaches_problem(name)
    is_withheld = not is_teacher and seen.is_reference_withheld(name)
    may_see_reference = not is_withheld and (is_teacher or request.user.is_staff or has_solved)
    standings = standings_at(request, name, request.GET.get("assignment", ""))
    current = standings[0] if standings else None
    order = list(seen.entries)
    if current and not current.is_closed:
        order = current.assignment.problem_names
    following = next((each for each in order[order.index(name) + 1 :] if each in seen.entries), "")
    return {
        "problem": problem,
        "following": seen.entries.get(following),
        "standing": current,
        "part": current.part(name) if current else None,
        "other_standings": [each for each in standings[1:] if not each.is_closed],
        "submissions": own.defer("code", "report_json").order_by("-created")[:_RECENT],
        "is_withheld": is_withheld,
        "reference": problem.text(layout.REFERENCE) if may_see_reference else None,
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
