"""Running a job: which process makes each call, and when to stop."""

from collections.abc import Callable, Iterator

from judge.supervisor.child_factory import Child
from judge.supervisor.session import Allowance, Result, Session
from judge.supervisor.wire import TIMEOUTS, Job, Kind

_ENDS_THE_JOB = {Kind.INVALID, Kind.VIOLATION, Kind.OUT_OF_TOTAL}
_ANSWERS = {Kind.RETURNED, Kind.OVERSIZE}
_MAY_BE_LEFTOVERS = {Kind.RAISED, Kind.OUT_OF_MEMORY, Kind.CRASHED}


def run_job(job: Job, stored: list[bytes], new_child: Callable[[], Child]) -> Iterator[Result]:
    """One result for each call, in order, until the job ends early."""
    budget = job.budget
    cpu_left, wall_left, timeouts_left = budget.total_cpu, budget.total_wall, budget.timeouts
    harmless = _ANSWERS if job.confirm else _ANSWERS | {Kind.RAISED}
    session: Session | None = None
    for call in sorted(job.calls, key=lambda call: call.hidden):
        assert isinstance(call.arguments, int)
        allowance = Allowance(budget.cpu, budget.wall, cpu_left, wall_left)
        while True:
            was_used = session is not None
            session = session or Session(new_child(), job.program)
            result = session.call(call, stored[call.arguments], allowance)
            if job.isolate or result.kind not in harmless:
                session.end()
                session = None
            if not (job.confirm and was_used and result.kind in _MAY_BE_LEFTOVERS):
                break
        if call.hidden:
            body = result.body if result.kind is Kind.RETURNED else b""
            result = result._replace(output=b"", body=body)
        yield result
        cpu_left -= result.cpu
        wall_left -= result.wall
        timeouts_left -= result.kind in TIMEOUTS
        if result.kind in _ENDS_THE_JOB or not timeouts_left:
            break
    if session:
        session.end()
