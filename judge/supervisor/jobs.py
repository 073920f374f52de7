"""Running a job: which process makes each call, what is told of it, and when to stop."""

import functools
from collections.abc import Callable, Iterator

from judge.supervisor.child_factory import Child
from judge.supervisor.session import Message, Session
from judge.supervisor.stopwatch import Stopwatch
from judge.supervisor.wire import (
    ANSWERS,
    CPU_SECONDS,
    OUTCOMES,
    REFUSALS,
    TIMEOUTS,
    Job,
    Kind,
    Program,
)

_ENDS_THE_JOB = REFUSALS | {Kind.OUT_OF_TOTAL}


@functools.lru_cache(maxsize=1)
def _abandoned_in(program: Program) -> list[int]:
    """Feedback takes several jobs, and only the first should wait for scratch work that hangs.

    What is abandoned while hidden arguments are in the process could tell of them, and is not kept.
    """
    return []


def run_job(job: Job, stored: list[bytes], new_child: Callable[[], Child]) -> Iterator[Message]:
    """The batches in the order given, each followed by BATCH_DONE, until the job ends early.

    One process makes every call, and no call is made twice. Only when that process has crashed or
    met a limit do the remaining batches get another.
    """
    stopwatch = Stopwatch(job.budget)
    abandoned = _abandoned_in(job.program._replace(max_result_bytes=0))
    session: Session | None = None
    has_seen_hidden = has_answered = False
    timeouts = 0.0
    for batch in job.batches:
        if session and has_seen_hidden and not batch.hidden:
            session.end()
        if not session or session.has_ended:
            program = job.program._replace(abandoned=tuple(abandoned))
            session = Session(new_child, program, stopwatch)
        has_seen_hidden = batch.hidden
        request = stored[batch.request] if isinstance(batch.request, int) else batch.request
        cpu_before = stopwatch.cpu
        for kind, body in session.run(request, batch.calls):
            if not batch.hidden or kind is Kind.RETURNED:
                yield kind, body
            elif kind in OUTCOMES:
                yield kind, b""
        if not batch.hidden:
            abandoned[:] = session.program.abandoned
        yield Kind.BATCH_DONE, CPU_SECONDS.pack(stopwatch.cpu - cpu_before)
        has_answered |= kind in ANSWERS
        if kind in TIMEOUTS:
            timeouts += 1
        elif kind is Kind.OUT_OF_MEMORY:  # a loop that fills the memory wastes time too
            timeouts += stopwatch.share_of_call
        is_hopeless = timeouts >= (job.budget.timeouts if has_answered else 1)
        if is_hopeless or kind in _ENDS_THE_JOB or not session.is_loaded:
            break
    if session:
        session.end()
