"""Running a job: which process makes each call, what is told of it, and when to stop."""

from collections.abc import Callable, Iterator

from judge.supervisor.child_factory import Child
from judge.supervisor.session import Message, Session
from judge.supervisor.stopwatch import Stopwatch
from judge.supervisor.wire import ANSWERS, CPU_SECONDS, OUTCOMES, REFUSALS, TIMEOUTS, Job, Kind

_ENDS_THE_JOB = REFUSALS | {Kind.OUT_OF_TOTAL}


def run_job(job: Job, stored: list[bytes], new_child: Callable[[], Child]) -> Iterator[Message]:
    """The batches in the order given, each followed by BATCH_DONE, until the job ends early.

    One process makes every call, and no call is made twice. Only when that process has crashed or
    met a limit do the remaining batches get another.
    """
    stopwatch = Stopwatch(job.budget)
    session: Session | None = None
    has_seen_hidden = has_answered = False
    timeouts = 0.0
    for batch in job.batches:
        if session and has_seen_hidden and not batch.hidden:
            session.end()
            session = None  # even what it abandoned could tell of the hidden arguments
        if not session or session.has_ended:
            session = Session(new_child, session.program if session else job.program, stopwatch)
        has_seen_hidden = batch.hidden
        request = stored[batch.request] if isinstance(batch.request, int) else batch.request
        cpu_before = stopwatch.cpu
        for kind, body in session.run(request, batch.calls):
            if not batch.hidden or kind is Kind.RETURNED:
                yield kind, body
            elif kind in OUTCOMES:
                yield kind, b""
        yield Kind.BATCH_DONE, CPU_SECONDS.pack(stopwatch.cpu - cpu_before)
        has_answered |= kind in ANSWERS
        # A loop that fills the memory wastes time too.
        timeouts += stopwatch.share_of_call if kind is Kind.OUT_OF_MEMORY else kind in TIMEOUTS
        is_hopeless = timeouts >= (job.budget.timeouts if has_answered else 1)
        if is_hopeless or kind in _ENDS_THE_JOB or not session.is_loaded:
            break
    if session:
        session.end()
