"""Taking code in, and giving verdicts back."""

from collections.abc import Iterator
from concurrent.futures import Future
from datetime import datetime
from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db import connection
from django.db.models import QuerySet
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

_PAGE_LENGTH = 50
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
    set_in = intake.set_in(request, name, fields.get("assignment", "")) if scope == "all" else []
    return SubmissionRecord(
        student=student,
        created=received,
        assignment=set_in[0].assignment if set_in else None,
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
    closes = standing(assignment, submission.student_id).closes if assignment else None
    context = {
        "submission": submission,
        "entry": access(request).entries.get(submission.problem),
        "is_reviewed": submission.student != request.user,
        "is_too_late": closes and submission.created > closes,
    }
    return render(request, "submission.html", context)


@login_required
def history(request: HttpRequest) -> HttpResponse:
    return history_page(request, user_of(request), SubmissionRecord.objects.all())


def history_page(
    request: HttpRequest, student: User, among: QuerySet[SubmissionRecord]
) -> HttpResponse:
    return render(request, "history.html", history_context(request, student, among))


def history_context(
    request: HttpRequest, student: User, among: QuerySet[SubmissionRecord]
) -> dict[str, Any]:
    submissions = among.filter(student=student, scope="all").order_by("-created")
    pages = Paginator(submissions.defer("code", "report_json"), _PAGE_LENGTH)
    page, entries = pages.get_page(request.GET.get("page")), access(request).entries
    rows = [(submission, entries.get(submission.problem)) for submission in page]
    return {"student": student, "page": page, "rows": rows}


def _visible(request: HttpRequest, number: int) -> SubmissionRecord:
    submission = get_object_or_404(SubmissionRecord, pk=number)
    if submission.student_id != request.user.pk and not access(request).may_review(submission):
        raise Http404
    return submission
