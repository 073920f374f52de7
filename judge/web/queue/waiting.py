"""Requests that wait for a verdict. They hold a thread, but no database connection."""

import threading
import weakref
from concurrent.futures import Future

from django.dispatch import receiver

from judge.web.models import UNFINISHED, SubmissionRecord
from judge.web.queue import table

MAX_WAITING = 256
_MAX_WAIT_SECONDS = 20  # well within what proxies allow a silent response

_lock = threading.Lock()
_slots = threading.Semaphore(MAX_WAITING)
_awaited: weakref.WeakValueDictionary[int, Future[SubmissionRecord]] = weakref.WeakValueDictionary()


def expect(submission: SubmissionRecord) -> Future[SubmissionRecord]:
    future: Future[SubmissionRecord] = Future()
    if submission.state not in UNFINISHED:
        future.set_result(submission)
        return future
    with _lock:
        return _awaited.setdefault(submission.pk, future)


def wait(future: Future[SubmissionRecord]) -> SubmissionRecord | None:
    """None if it takes long, or if so many are waiting that pages would run out of threads."""
    has_slot = _slots.acquire(blocking=False)
    try:
        return future.result(_MAX_WAIT_SECONDS if has_slot else 0)
    except TimeoutError:
        return None
    finally:
        if has_slot:
            _slots.release()


@receiver(table.judged)
def deliver(submission: SubmissionRecord, **_: object) -> None:
    with _lock:
        future = _awaited.pop(submission.pk, None)
    if future:
        future.set_result(submission)


def collect() -> None:
    """Deliver what other processes have judged, in one query for all who wait."""
    with _lock:
        numbers = list(_awaited)
    if numbers:
        awaited = SubmissionRecord.objects.filter(pk__in=numbers)
        for submission in awaited.exclude(state__in=UNFINISHED):
            deliver(submission)


def end_all() -> None:
    """So that the server can stop. Browsers ask again."""
    with _lock:
        while _awaited:
            _awaited.popitem()[1].set_exception(TimeoutError())
