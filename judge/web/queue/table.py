"""The queue, which is the submissions table.

A submission waits, is claimed, and is done. A claim lapses when its holder's heartbeat stops, and
only the current claim may store a verdict, so judging twice is harmless. A student's submissions
run one at a time. Signals only save waiting: whatever they miss, the next look at the table finds.
One that the judge fails on goes back in line when its problem changes, or else after a pause.
"""

import contextlib
import functools
import logging
import threading
import uuid
from collections.abc import Callable, Collection, Mapping
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Case, F, Q, QuerySet, When
from django.db.models.functions import Now
from django.dispatch import Signal
from django.utils import timezone

from judge.grading.report import Report, Verdict
from judge.web import stored_report
from judge.web.courses.models import Rejudge
from judge.web.models import UNFINISHED, State, SubmissionRecord
from judge.web.problem_cache import problem_cache

LEASE = timedelta(seconds=6)
MAX_ATTEMPTS = 5
_FIRST_PAUSE = timedelta(seconds=10)
_MAX_DOUBLINGS = 12  # of that pause, which makes about half a day

queued = Signal()
judged = Signal()  # with `submission`

log = logging.getLogger(__name__)
# SQLite has one writer, and makes the others sleep and retry. A lock hands over at once.
_writing = threading.Lock()
_waiting = SubmissionRecord.objects.filter(state=State.WAITING)
_running = SubmissionRecord.objects.filter(state=State.RUNNING)
_failed = SubmissionRecord.objects.filter(state=State.FAILED)
_line = _waiting.exclude(student__in=_running.values("student")).order_by(
    "is_rejudge", "in_line_since"
)


def add(submissions: list[SubmissionRecord]) -> None:
    """When this returns, they are on disk."""
    with _writing:
        SubmissionRecord.objects.bulk_create(submissions)


def claim_next(may_claim: Callable[[str], bool]) -> SubmissionRecord | None:
    """The first in line whose student has nothing running, and whose problem is the same here."""
    line = _line
    with _writing:
        while submission := next(iter(line[:1]), None):
            if submission.version not in ("", problem_cache().digest(submission.problem)):
                _warn_of_other_version(submission.problem, submission.version)
                line = line.exclude(problem=submission.problem, version=submission.version)
            elif not may_claim(submission.problem):
                line = line.exclude(problem=submission.problem)
            elif _claim(submission):
                return submission
    return None


def _claim(submission: SubmissionRecord) -> bool:
    """False if another process was quicker, to this submission or to another of the student's."""
    submission.claim = uuid.uuid4()
    submission.attempts += 1
    with contextlib.suppress(IntegrityError):
        return (
            _waiting.filter(pk=submission.pk, version=submission.version).update(
                state=State.RUNNING,
                claim=submission.claim,
                attempts=submission.attempts,
                heartbeat=Now(),  # the database's clock, since hosts may disagree
            )
            == 1
        )
    return False


@functools.cache  # once is enough
def _warn_of_other_version(problem: str, _version: str) -> None:
    if settings.JUDGE.broker_url:  # else this is the site, which is about to follow an edit
        log.warning("Not judging '%s': this copy differs from the site's. Copy it again.", problem)


def finish(submission: SubmissionRecord, report: Report) -> None:
    fields: dict[str, object] = {"state": State.DONE, "version": submission.version, "failures": 0}
    is_our_fault = report.verdict is Verdict.JUDGE_ERROR
    if not (is_our_fault and submission.verdict):  # our fault never takes a verdict away
        fields |= stored_report.result_fields(report)
        fields["copies_reference"] = submission.copies_reference
    if is_our_fault and submission.scope == "all":
        pause = _FIRST_PAUSE * 2 ** min(submission.failures, _MAX_DOUBLINGS)
        fields |= {
            "state": State.FAILED,
            "failures": submission.failures + 1,
            "in_line_since": timezone.now() + pause,
        }
    with _writing:
        is_ours = SubmissionRecord.objects.filter(pk=submission.pk, claim=submission.claim).update(
            claim=None, **fields
        )
    if is_ours:
        vars(submission).update(fields)
        judged.send(None, submission=submission)


def send_to_back(student_id: int) -> None:
    with _writing:
        _waiting.filter(student=student_id).update(in_line_since=timezone.now())


def renew(claims: Collection[uuid.UUID | None]) -> None:
    if claims:
        _running.filter(claim__in=claims).update(heartbeat=Now())


def recover() -> None:
    """Put back in line whatever a dead process was judging."""
    lapsed = _running.filter(heartbeat__lt=Now() - LEASE)
    if lapsed.exists():  # an idle site writes nothing
        lapsed.update(state=State.WAITING, claim=None)


def release(claims: Collection[uuid.UUID | None]) -> None:
    _running.filter(claim__in=claims).update(
        state=State.WAITING, claim=None, attempts=F("attempts") - 1
    )


def has_work() -> bool:
    return _line.exists()


def waiting_problems() -> set[str]:
    return set(_waiting.values_list("problem", flat=True).distinct())


def follow_edits() -> None:
    """Make what is waiting ask for the site's current copy of its problem."""
    for problem, version in _waiting.values_list("problem", "version").distinct():
        if version != (current := problem_cache().digest(problem)):
            _waiting.filter(problem=problem).update(version=current)


def retry_failed() -> None:
    """Each retry is a single attempt, since the submission may be what brings the judge down."""
    again = {"state": State.WAITING, "is_rejudge": True, "attempts": MAX_ATTEMPTS - 1}
    now = timezone.now()
    for problem in set(_failed.values_list("problem", flat=True)):
        if current := problem_cache().digest(problem):
            due = _failed.filter(~Q(version=current) | Q(in_line_since__lte=now), problem=problem)
            if due.exists():
                with _writing:
                    due.update(version=current, in_line_since=now, **again)
                queued.send(None)


def rejudge(
    submissions: QuerySet[SubmissionRecord], versions: Mapping[str, str], record: Rejudge
) -> None:
    """Judge those to these problems again, behind new work."""
    fresh = {"state": State.WAITING, "claim": None, "attempts": 0, "failures": 0}
    with _writing, transaction.atomic():
        for problem, version in versions.items():
            submissions.filter(problem=problem, scope="all").update(
                version=version,
                is_rejudge=Case(When(verdict="", then=F("is_rejudge")), default=True),
                rejudge=record,
                score_before=F("score"),
                **fresh,
            )
    queued.send(None)


def unfinished() -> QuerySet[SubmissionRecord]:
    return SubmissionRecord.objects.filter(state__in=UNFINISHED)
