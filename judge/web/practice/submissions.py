"""Taking code in, and giving verdicts back."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_POST

from judge.errors import BoundsError
from judge.web.accounts.throttle import Throttled
from judge.web.errors import refuse
from judge.web.models import SubmissionRecord
from judge.web.practice.limits import admit_submission, check_work
from judge.web.practice.reading import version_or_404
from judge.web.problem_cache import problem_cache
from judge.web.queue import libraries, table, waiting

_PAGE_LENGTH = 50
_LOG_IN = "You are logged out. Log in again: your code is kept in this browser."
_SOMEONE_ELSE = "Someone else has logged in since this page was opened. Reload it."

# One at a time: that makes the limits exact, and a burst leaves room for pages and judging.
_intake = threading.Lock()


@require_POST
def submit(request: HttpRequest, name: str) -> HttpResponseBase:
    with _intake:
        if not request.user.is_authenticated:
            return refuse(request, 401, "Log in", _LOG_IN)
        if request.POST.get("student", request.user.username) != request.user.username:
            return refuse(request, 409, "Not run", _SOMEONE_ELSE)
        version = version_or_404(name)
        if message := libraries.refusal(name, with_cause=request.user.is_staff):
            return refuse(request, 503, "Not run", message)
        scope, code = request.POST.get("scope", "all"), request.POST.get("code", "")
        own_input = request.POST.get("input", "") if scope == "input" else ""
        try:
            admit_submission(request.user)
            check_work(version.problem, scope, code, own_input)
        except Throttled as refusal:
            return refuse(request, 429, "Not so fast", str(refusal))
        except BoundsError as error:
            return refuse(request, 422, "Not run", str(error))
        submission = SubmissionRecord(
            student=request.user,
            problem=name,
            version=version.digest,
            scope=scope,
            code=code,
            own_input=own_input,
        )
        table.add(submission)
        response = _verdict_when_ready(submission, status=202)
    table.queued.send(None)
    return response


def verdict(request: HttpRequest, number: int) -> HttpResponseBase:
    if not request.user.is_authenticated:
        return refuse(request, 401, "Log in", _LOG_IN)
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
    entry = problem_cache().entries().get(submission.problem)
    return render(request, "submission.html", {"submission": submission, "entry": entry})


@login_required
def history(request: HttpRequest) -> HttpResponse:
    assert request.user.is_authenticated
    return history_page(request, request.user)


def history_page(request: HttpRequest, student: User) -> HttpResponse:
    submissions = SubmissionRecord.objects.filter(student=student, scope="all").order_by("-created")
    pages = Paginator(submissions.defer("code", "report_json"), _PAGE_LENGTH)
    page, entries = pages.get_page(request.GET.get("page")), problem_cache().entries()
    rows = [(submission, entries.get(submission.problem)) for submission in page]
    return render(request, "history.html", {"student": student, "page": page, "rows": rows})


def _visible(request: HttpRequest, number: int) -> SubmissionRecord:
    owner = {} if request.user.is_staff else {"student": request.user}
    return get_object_or_404(SubmissionRecord, pk=number, **owner)
