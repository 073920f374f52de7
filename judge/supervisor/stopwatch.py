"""A child's time, measured from outside. Waiting for a core on a busy machine is free."""

import time

from judge.supervisor.child_factory import Child
from judge.supervisor.wire import Budget, Kind

TICK = 0.02
# The doubtful statements of a load share their patience. Once it is spent each still gets a moment,
# up to the maximum, so that slow scratch work does not take quick set-up down with it.
_PATIENCE_SECONDS, _MOMENT_SECONDS, _MAX_PATIENCE_SECONDS = 2.0, 0.2, 3.0


class Stopwatch:
    """Times one job, over all its processes. Wall time is CPU time plus sleep."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.cpu = self._asleep = 0.0
        self._attempted = self._attempted_at_load = self._attempt_ends_at = 0.0  # in seconds
        self.is_attempting = False  # a doubtful statement uses up patience, not the load's time
        self.start_call()

    def follow(self, child: Child) -> None:
        """Count this child's time from now on."""
        self._child = child
        self._reading = child.cpu_seconds()
        self._last_look = time.monotonic()

    def start_load(self) -> None:
        self.is_attempting, self._attempted_at_load = False, self._attempted

    def start_attempt(self, is_after_abandoned: bool) -> None:
        """The statement that was abandoned has spent the patience of those after it."""
        spent = self._attempted - self._attempted_at_load
        left = 0 if is_after_abandoned else _PATIENCE_SECONDS - spent
        allowed = min(max(left, _MOMENT_SECONDS), _MAX_PATIENCE_SECONDS - spent)
        self.is_attempting, self._attempt_ends_at = True, self._attempted + allowed

    def start_call(self) -> None:
        self._cpu_at_call, self._asleep_at_call = self.cpu, self._asleep

    def update(self) -> None:
        now, reading = time.monotonic(), self._child.cpu_seconds()
        cpu, asleep = reading - self._reading, 0.0
        self._reading = reading
        if now - self._last_look >= TICK:
            if not self._child.is_runnable():
                # Capped, because a long gap means that we were the ones kept waiting.
                asleep = min(now - self._last_look, 2 * TICK)
            self._last_look = now
        if self.is_attempting:
            self._attempted += cpu + asleep
            if self._attempted <= _MAX_PATIENCE_SECONDS:
                return  # one load's worth is not taken from the job's total either
            self._cpu_at_call += cpu
            self._asleep_at_call += asleep
        self.cpu += cpu
        self._asleep += asleep

    @property
    def share_of_call(self) -> float:
        """How much of its CPU time the current call has used."""
        return (self.cpu - self._cpu_at_call) / self._budget.cpu

    def expiry(self) -> Kind | None:
        budget, cpu = self._budget, self.cpu - self._cpu_at_call
        if cpu > budget.cpu or (self.is_attempting and self._attempted > self._attempt_ends_at):
            return Kind.OUT_OF_CPU
        if cpu + self._asleep - self._asleep_at_call > budget.wall:
            return Kind.OUT_OF_WALL
        if self.cpu > budget.total_cpu or self.cpu + self._asleep > budget.total_wall:
            return Kind.OUT_OF_TOTAL
        return None
