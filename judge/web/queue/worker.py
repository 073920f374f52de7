"""The sandboxes of one process, judging what is in the queue. The site and workers both use it."""

import contextlib
import functools
import logging
import queue
import threading
import time
import uuid
from typing import Self

from django.db import connection

from judge.classroom.intake.copies import Original
from judge.classroom.intake.similarity import code_of
from judge.errors import BoundsError, ProblemError, SandboxError
from judge.grading.own_input import parse_input
from judge.grading.report import Report, Verdict
from judge.grading.submission import Submission
from judge.judging import judge_one
from judge.problem import layout
from judge.problem.folder import Problem
from judge.sandbox.pool import SandboxPool
from judge.sandbox.sandbox import Sandbox
from judge.web.background import logging_faults, repeat
from judge.web.models import SubmissionRecord
from judge.web.problem_cache import problem_cache
from judge.web.queue import table
from judge.web.queue.libraries import WorkerLibraries

_HEARTBEAT_SECONDS = 1
_LONG_TURN_SECONDS = 1

log = logging.getLogger(__name__)
_original = functools.lru_cache(maxsize=256)(Original)


class Worker:
    def __init__(self, first: Sandbox, jobs: int) -> None:
        first.wait_until_ready()
        self.description = f"{jobs} {first.name} sandbox{'es' if jobs > 1 else ''}"
        self._pool = SandboxPool(first, jobs)
        with contextlib.ExitStack() as leases:
            for _ in range(jobs):
                leases.enter_context(self._pool.lease()).wait_until_ready()
        self._libraries = WorkerLibraries(first)
        if not self._libraries.builds_images:
            self._libraries.refresh()  # so that the first page knows already
        self._claims: set[uuid.UUID | None] = set()
        self._wake_ups: queue.Queue[None] = queue.Queue(jobs)
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        for _ in range(self._pool.size):
            repeat(self._work_when_woken, 0, self._stopping)
        repeat(self._heartbeat, _HEARTBEAT_SECONDS, self._stopping)
        repeat(self._libraries.refresh, _HEARTBEAT_SECONDS, self._stopping)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._pool.close()

    def stop(self) -> None:
        """Take no more work, and hand back what is being judged."""
        self._stopping.set()
        with logging_faults():
            table.release(self._claims.copy())

    def wake(self, **_: object) -> None:
        """Have an idle sandbox look for work."""
        with contextlib.suppress(queue.Full):
            self._wake_ups.put_nowait(None)

    def _work(self) -> None:
        """Judge in one sandbox until nothing more can be claimed."""
        with self._pool.lease() as sandbox, contextlib.closing(connection), logging_faults():
            while not self._stopping.is_set():
                sandbox.wait_until_ready()  # a host whose sandboxes cannot start claims nothing
                if not (submission := table.claim_next(self._libraries.may_claim)):
                    break
                self._claims.add(submission.claim)
                try:
                    self._take_turn(submission, sandbox)
                finally:
                    self._claims.discard(submission.claim)

    def _take_turn(self, submission: SubmissionRecord, sandbox: Sandbox) -> None:
        if failure := self._libraries.failure(submission.problem):
            table.finish(submission, _our_fault(submission, failure))
            return
        start = time.monotonic()
        try:
            report = _judge(submission, sandbox)
        except SandboxError:
            if self._stopping.is_set():
                return
            raise  # the claim lapses, and the submission is tried again
        if time.monotonic() - start > _LONG_TURN_SECONDS:
            table.send_to_back(submission.student_id)
        table.finish(submission, report)

    def _work_when_woken(self) -> None:
        self._wake_ups.get()
        self._work()

    def _heartbeat(self) -> None:
        table.renew(self._claims.copy())
        table.recover()
        if table.has_work():
            for _ in range(self._pool.size):
                self.wake()


def _judge(submission: SubmissionRecord, sandbox: Sandbox) -> Report:
    if submission.attempts > table.MAX_ATTEMPTS:
        return _our_fault(submission, f"Judging broke off {table.MAX_ATTEMPTS} times.")
    if not submission.version:
        return _our_fault(submission, "The site's copy of the problem is missing or broken.")
    try:
        # The files may have changed since the claim.
        problem, submission.version = problem_cache().version(submission.problem)
        sent = Submission.of(submission.code).shared_with(_names_beside(submission, problem))
        report = judge_one(
            problem,
            sent,
            sandbox,
            samples_only=submission.scope == "samples",
            own_input=parse_input(problem, submission.own_input) if submission.own_input else None,
        )
        if submission.scope == "all":
            reference = _original(problem.optional_text(layout.REFERENCE))
            submission.copies_reference = reference.is_copied_in(code_of(sent))
    except (ProblemError, BoundsError) as error:
        return _our_fault(submission, str(error))
    if report.verdict is Verdict.JUDGE_ERROR:
        raise SandboxError(report.message)
    return report


def _names_beside(submission: SubmissionRecord, problem: Problem) -> list[str]:
    """What the other problems of its assignment ask for, which the same file may answer."""
    names: list[str] = []
    for other in submission.assignment.problem_names if submission.assignment else ():
        with contextlib.suppress(ProblemError):  # its folder may be gone
            names += problem_cache().version(other).problem.spec.names
    return [name for name in names if name not in problem.spec.names]


def _our_fault(submission: SubmissionRecord, cause: str) -> Report:
    """The cause goes to the log alone, because it may quote a hidden case."""
    log.error("Submission %s to '%s' was not judged. %s", submission.pk, submission.problem, cause)
    advice = "Try again, or tell your instructor: the cause is in the server's log."
    if submission.scope == "all":
        advice = "Your submission is kept, and will be judged again by itself."
    return Report.of_our_fault(submission.problem, "", f"The judge could not finish. {advice}")
