"""Judging many submissions on all cores."""

import os
import sys
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial
from operator import length_hint
from typing import Self

from judge.errors import JudgeError
from judge.grading.report import Report, Verdict
from judge.grading.submission import Source, Submission
from judge.judging import judge_one
from judge.problem.folder import Problem
from judge.sandbox.pool import SandboxPool
from judge.sandbox.sandbox import Sandbox

# Enough that one slow submission leaves no core idle, and few enough to bound memory.
_AHEAD = 256
_AHEAD_FOR_A_JOB = 4  # where reports need not come in order
_AHEAD_BYTES = 32 << 20

_Record = Callable[[Report], None]


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def judge_many(
    problem: Problem, submissions: Iterable[Source], sandbox: Sandbox, jobs: int | None = None
) -> Generator[Report, None, None]:
    """A report for each submission, in order, using `sandbox` and `jobs - 1` more like it."""
    if isinstance(submissions, str | bytes):
        raise TypeError("judge_many takes a list of sources. For one source, use judge_one.")
    with _Jobs(sandbox, jobs, length_hint(submissions, sys.maxsize)) as running:
        for submission in submissions:
            running.add(problem, submission)
            while running.is_full(_AHEAD):
                yield running.take_oldest()
        while running.pending:
            yield running.take_oldest()


def judge_each(
    problem: Problem,
    submissions: Iterable[Source],
    sandbox: Sandbox,
    record: Callable[[int, Report], None],
    jobs: int | None = None,
) -> None:
    """Like `judge_many`, but calls `record(position, report)` the moment each is done.

    It is called on other threads, where Ctrl-C cannot come between a report and its recording.
    """
    pairs = ((problem, submission) for submission in submissions)
    judge_pairs(pairs, sandbox, record, jobs, length_hint(submissions, sys.maxsize))


def judge_pairs(
    pairs: Iterable[tuple[Problem, Source]],
    sandbox: Sandbox,
    record: Callable[[int, Report], None],
    jobs: int | None = None,
    expected: int = sys.maxsize,
) -> None:
    """Like `judge_each`, with a problem for each. No more jobs start than pairs are expected."""
    with _Jobs(sandbox, jobs, expected) as running:
        for position, (problem, submission) in enumerate(pairs):
            running.add(problem, submission, partial(record, position))
            while running.is_full(_AHEAD_FOR_A_JOB * running.jobs):
                running.drop_finished()
        while running.pending:
            running.drop_finished()


class _Jobs:
    """A thread and a sandbox for each job."""

    def __init__(self, sandbox: Sandbox, jobs: int | None, expected: int) -> None:
        if jobs is not None and jobs < 1:
            raise ValueError(f"jobs must be at least 1, not {jobs}.")
        self.jobs = max(1, min(jobs or available_cores(), expected))
        self.pending: dict[Future[Report], int] = {}  # with each one's size, oldest first
        self._sandbox = sandbox
        self._is_stopping = False
        self._threads = ThreadPoolExecutor(self.jobs)
        self._pool = SandboxPool(sandbox, self.jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        """Ctrl-C closes the caller's sandbox too: nothing else ends an endless loop at once."""
        self._is_stopping = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._close(kind is KeyboardInterrupt)
        self._threads.shutdown()
        self._close(kind is KeyboardInterrupt)  # a thread may have been restarting one just then

    def add(self, problem: Problem, submission: Source, record: _Record | None = None) -> None:
        _ = problem.groups  # read once, and not by every thread
        submission = Submission.of(submission)
        size = len(submission.source) + sum(map(len, submission.modules.values()))
        self.pending[self._threads.submit(self._judge, problem, submission, record)] = size

    def is_full(self, limit: int) -> bool:
        return len(self.pending) >= limit or sum(self.pending.values()) > _AHEAD_BYTES

    def take_oldest(self) -> Report:
        return self._take(next(iter(self.pending)))

    def drop_finished(self) -> None:
        # With a time-out, because on Windows Ctrl-C does not interrupt a wait.
        for future in wait(self.pending, 0.5, FIRST_COMPLETED).done:
            self._take(future)

    def _take(self, future: Future[Report]) -> Report:
        del self.pending[future]
        return future.result()

    def _judge(self, problem: Problem, submission: Submission, record: _Record | None) -> Report:
        with self._pool.lease() as sandbox:
            try:
                report = judge_one(problem, submission, sandbox)
            except JudgeError:
                raise
            except Exception as error:  # a bug of ours must not cost the others their verdicts
                cause = f"The judge failed on this submission with {type(error).__name__}."
                report = Report.of_our_fault(problem.name, sandbox.name, cause)
        was_cut_off = self._is_stopping and report.verdict is Verdict.JUDGE_ERROR
        if record and not was_cut_off:
            record(report)
        return report

    def _close(self, callers_too: bool) -> None:
        self._pool.close()
        if callers_too:
            self._sandbox.close()
