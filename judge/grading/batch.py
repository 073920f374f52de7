"""Judging many submissions on all cores."""

import os
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from judge.grading.judging import judge_one
from judge.grading.report import Report
from judge.grading.submission import Submission
from judge.problem.folder import Problem
from judge.sandbox.pool import Pool
from judge.sandbox.sandbox import Sandbox

# Enough that one slow submission leaves no core idle, and few enough to bound memory.
_AHEAD = 256


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def judge_many(
    problem: Problem,
    submissions: Iterable[Submission | bytes | str],
    sandbox: Sandbox,
    jobs: int | None = None,
) -> Generator[Report, None, None]:
    """A report for each submission, in order, using `sandbox` and `jobs - 1` more like it."""
    jobs = jobs or available_cores()
    with ThreadPoolExecutor(jobs) as threads, Pool(sandbox, jobs) as pool:

        def judge(submission: Submission | bytes | str) -> Report:
            with pool.lease() as leased:
                return judge_one(problem, submission, leased)

        pending: deque[Future[Report]] = deque()
        try:
            for submission in submissions:
                pending.append(threads.submit(judge, submission))
                if len(pending) >= _AHEAD:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
