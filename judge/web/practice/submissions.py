"""Taking code in, and giving verdicts back."""

from collections.abc import Iterator
from concurrent.futures import Future
from datetime import datetime

from django.contrib.auth.decorators import login_required
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse

from judge.web.access import access
from judge.web.courses.points import standing
from judge.web.errors import log_in_first, refuse
from judge.web.guards import user_of
from judge.web.models import SubmissionRecord
from judge.web.practice import intake, uploads
from judge.web.queue import table, waiting

_SOMEONE_ELSE = "Someone else has logged in since this page was opened. Reload it."


def submit(request: HttpRequest, name: str) -> HttpResponseBase:
    if request.method != "POST":
        return redirect("../")
    with intake.turn() as received:
        if not request.user.is_authenticated:
            return log_in_first(request)
        try:
            [submission] = intake.take(request, _work(request, name, received), [name])
        except intake.Refusal as refusal:
            return refuse(request, refusal.status, "Not run", str(refusal))
        response = _verdict_when_ready(submission, status=202)
    table.queued.send(None)
    return response


def _work(request: HttpRequest, name: str, received: datetime) -> SubmissionRecord:
    student, fields, file = user_of(request), request.POST, request.FILES.get("file")
    if fields.get("student", student.username) != student.username:
        raise intake.Refusal(409, _SOMEONE_ELSE)
    access(request).version_or_404(name)
    scope = fields.get("scope", "all")
    wanted = fields.get("assignment", "")
    standings = intake.standings_at(request, name, wanted) if scope == "all" else []
    return SubmissionRecord(
        student=student,
        created=received,
        assignment=standings[0].assignment if standings else None,
        scope=scope,
        code=uploads.code_in(file) if file else fields.get("code", ""),
        own_input=fields.get("input", "") if scope == "input" else "",
    )


def verdict(request: HttpRequest, number: int) -> HttpResponseBase:
    if not request.user.is_authenticated:
        return log_in_first(request)
    return _verdict_when_ready(_visible(request, number), status=200)


def _verdict_when_ready(submission: SubmissionRecord, status: int) -> StreamingHttpResponse:
    """The headers go at once, as the receipt. A blank body means: ask `Location` again."""

    def body(future: Future[SubmissionRecord]) -> Iterator[str]:
        yield "\n"
        if done := waiting.wait(future):
            yield render_to_string("verdict.html", {"report": done.report})

    connection.close()
    headers = {"Location": reverse("verdict", args=[submission.pk]), "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(body(waiting.expect(submission)), status=status, headers=headers)


@login_required
def detail(request: HttpRequest, number: int) -> HttpResponse:
    submission = _visible(request, number)
    assignment = submission.assignment
    own = standing(assignment, submission.student_id) if assignment else None
    context = {
        "submission": submission,
        "entry": access(request).entries.get(submission.problem),
        "is_reviewed": submission.student != request.user,
        "is_too_late": own and own.is_closed_at(submission.created),
    }
    return render(request, "submission.html", context)


def _visible(request: HttpRequest, number: int) -> SubmissionRecord:
    submission = get_object_or_404(SubmissionRecord, pk=number)
    if submission.student_id != request.user.pk and not access(request).may_review(submission):
        raise Http404
    return submission
