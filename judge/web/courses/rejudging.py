"""Judging submissions again, and saying what that changed."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from django.db.models import F, Max, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from judge.text import count
from judge.web.courses.marks import Stale, StaleCounts
from judge.web.courses.models import Rejudge
from judge.web.guards import user_of
from judge.web.models import UNFINISHED, State, SubmissionRecord
from judge.web.problem_cache import problem_cache
from judge.web.queue import table

_REPORTED_FOR = timedelta(days=1)


class Progress(NamedTuple):
    text: str
    is_finished: bool


def start(
    request: HttpRequest, submissions: QuerySet[SubmissionRecord], problems: Iterable[str]
) -> HttpResponse:
    """Leads up to the page with the button. Raises `ProblemError` if a problem is broken."""
    versions = {name: problem_cache().version(name) for name in problems}
    for version in versions.values():
        _ = version.problem.groups
    page = request.path.removesuffix("rejudge/")
    rejudge = Rejudge.objects.create(author=user_of(request), page=page)
    digests = {name: version.digest for name, version in versions.items()}
    table.rejudge(submissions, digests, rejudge)
    return redirect("../")


def outdated(stale: StaleCounts) -> list[str]:
    """The problems that have changed, less those that cannot be judged now."""
    return [name for why, name in stale if why is Stale.OUTDATED and problem_cache().digest(name)]


def progress(request: HttpRequest) -> Progress | None:
    """Of the last rejudge that this user started on this page."""
    recent = Rejudge.objects.filter(started__gt=timezone.now() - _REPORTED_FOR)
    if not (rejudge := recent.filter(author=user_of(request), page=request.path).last()):
        return None
    if rejudge.outcome:
        return Progress(rejudge.outcome, is_finished=True)
    submissions = SubmissionRecord.objects.filter(rejudge=rejudge)
    size = count(submissions.count(), "submission")
    if left := submissions.filter(state__in=UNFINISHED).count():
        return Progress(f"Rejudging {size}: {left:,} to go.", is_finished=False)
    best = submissions.values("student", "problem", "assignment").annotate(
        before=Max("score_before"), after=Max("score")
    )
    scores = sum(before != after for before, after in best.values_list("before", "after"))
    moved = submissions.filter(~Q(score=F("score_before")), score__isnull=False).count()
    outcome = f"Rejudged {size}: {count(scores, 'score')} changed."
    if moved != scores:
        outcome += f" That counts each student's best; {count(moved, 'submission')} changed."
    if failed := submissions.filter(state=State.FAILED).count():
        return Progress(f"{outcome} {failed:,} could not be judged yet.", is_finished=True)
    Rejudge.objects.filter(pk=rejudge.pk).update(outcome=outcome)
    return Progress(outcome, is_finished=True)
