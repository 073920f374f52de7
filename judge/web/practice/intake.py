"""Taking work in: which assignment it is for, and whether it may be queued."""

import contextlib
import copy
import threading
from collections.abc import Iterable, Iterator
from datetime import datetime

from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

from judge.errors import BoundsError
from judge.text import count
from judge.web.access import access
from judge.web.accounts.throttle import Throttled
from judge.web.courses.points import Standing, standing
from judge.web.guards import user_of
from judge.web.models import SubmissionRecord
from judge.web.practice.limits import admit_submission, check_work
from judge.web.queue import libraries, table
from judge.web.served import record_if_new

# One at a time: that makes the limits exact, and a burst leaves room for pages and judging.
_one_at_a_time = threading.Lock()


class Refusal(Exception):
    """The message is for the student."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def standings_at(request: HttpRequest, problem: str, wanted: str) -> list[Standing]:
    """The student's assignments with this problem. Work goes to the first.

    That is the one whose number is `wanted`, or else the one that is due next. Work for one that
    has closed earns nothing, but is kept with it in case an extension follows. It is never chosen
    over an open one, whose limit on attempts it would undo.
    """
    if not access(request).attends:
        return []
    assignments = access(request).opened_assignments().filter(problems__problem=problem)
    own = [standing(each, user_of(request).pk) for each in assignments.select_related("course")]
    if still_open := [each for each in own if not each.is_closed]:
        choices = sorted(still_open, key=lambda each: each.is_overdue)
    else:
        choices = own[::-1]  # the one that was due last comes first
    return sorted(choices, key=lambda each: str(each.assignment.pk) != wanted)


@contextlib.contextmanager
def turn() -> Iterator[datetime]:
    """Gives the time of receipt, which is before any wait."""
    received = timezone.now()
    connection.close()  # those who wait must not use up the database's connections
    with _one_at_a_time:
        yield received


def take(
    request: HttpRequest, work: SubmissionRecord, problems: Iterable[str]
) -> list[SubmissionRecord]:
    """In a `turn`, queue the work for every problem, or raise `Refusal` and queue nothing."""
    submissions = []
    for name in problems:
        version = access(request).version_or_404(name)
        if message := libraries.refusal(name, with_cause=work.student.is_staff):
            raise Refusal(503, message)
        try:
            check_work(version.problem, work.scope, work.code, work.own_input)
        except BoundsError as error:
            raise Refusal(422, str(error)) from error
        if work.assignment:
            _require_attempt(standing(work.assignment, work.student_id), name, work.created)
        record_if_new(name)
        submissions.append(submission := copy.copy(work))
        submission.problem, submission.version = name, version.digest
    try:
        admit_submission(work.student)
    except Throttled as refusal:
        raise Refusal(429, str(refusal)) from refusal
    table.add(submissions)
    return submissions


def _require_attempt(own: Standing, problem: str, received: datetime) -> None:
    if not own.is_closed_at(received) and not own.has_attempts_left(problem):
        attempts = count(own.part(problem).attempts, "attempt")
        raise Refusal(403, f"You have used your {attempts} at {problem}. Run still works.")
