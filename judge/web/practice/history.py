"""A student's past submissions, a page at a time."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from judge.web.access import access
from judge.web.guards import user_of
from judge.web.models import SubmissionRecord

_PAGE_LENGTH = 50


@login_required
def own_history(request: HttpRequest) -> HttpResponse:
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
