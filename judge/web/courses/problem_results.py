"""The page that shows how a class, or a course, did on one problem."""

import re
from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from judge.classroom.results import MistakeGroup, Row, hardest_cases, mistake_groups
from judge.grading.report import Report, Verdict
from judge.web.access import access
from judge.web.courses import rejudging
from judge.web.courses.gradebook import Gradebook
from judge.web.courses.listing import page_of
from judge.web.courses.marks import Stale, StaleCounts
from judge.web.courses.models import AssignmentRecord

_HARDEST_CASES = 5


def results_page(
    request: HttpRequest, name: str, book: Gradebook, assignment: AssignmentRecord | None = None
) -> HttpResponse:
    best, entries = book.best(name), access(request).entries
    rows = [Row(each.student.username, each.address, each.report) for each in best if each.report]
    stale = Counter((mark.stale, name) for mark in book.marks if mark.stale)
    context = {
        "name": name,
        "assignment": assignment,
        "entry": entries.get(name),
        "served": entries,
        "book": book,
        "submitted": len(best),
        "page": page_of(request, best, lambda each: each.student.username),
        "solved": sum(mark.is_solved for mark in book.marks),
        "copied": [each for each in best if each.mark.is_copied],
        "groups": _by_cause(rows),
        "hardest": hardest_cases(rows)[:_HARDEST_CASES],
        "unfinished": book.unfinished().count(),
        "rejudge": rejudging.progress(request),
        "stale_among": len(book.marks),
    }
    return render(request, "results.html", context | stale_context(stale, "score", "../"))


def _by_cause(rows: list[Row]) -> list[MistakeGroup]:
    """Failures that have no named mistake are told apart by what they raised or broke."""
    groups = []
    for group in mistake_groups(rows):
        causes: dict[str, list[Row]] = {}
        for row in group.rows:
            causes.setdefault("" if row.report.mistake else _cause(row.report), []).append(row)
        groups += [MistakeGroup(group.title, group.hint, alike) for alike in causes.values()]
    return sorted(groups, key=lambda group: (-len(group.rows), group.title))


def _cause(report: Report) -> str:
    """The message without the names and numbers, which are each student's own."""
    is_about_values = report.verdict is Verdict.WRONG_ANSWER
    return "" if is_about_values else re.sub(r"'[^']*'|\d+", "", report.message)


def stale_context(stale: StaleCounts, noun: str, problems_at: str) -> dict[str, Any]:
    """For stale.html. `problems_at` leads from the page to its problems' results."""
    reasons = []
    for why in Stale:
        if problems := {name: number for (each, name), number in stale.items() if each is why}:
            reasons.append((why, sum(problems.values()), sorted(problems)))
    return {
        "stale": reasons,
        "stale_total": stale.total(),
        "stale_noun": noun,
        "problems_at": problems_at,
    }
