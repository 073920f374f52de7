"""Calls that are right in a new process, and wrong after other calls."""

from collections.abc import Sequence

from judge.feedback.diagnosis import PROBE_BUDGET, Diagnosis
from judge.grading.runner import CaseRunner, Judged
from judge.problem.cases import Case, Group

# Code that draws random numbers can look stateful by chance, but seldom this many times running.
_REPEATS = 4
_STATE = Diagnosis(
    "keeps_state",
    "This call is right on its own, and fails after another: your code keeps something from one "
    "call to the next. Look for a list or dictionary as a default argument, a global or class "
    "variable that is never reset, or a cache whose key leaves out part of the input.",
)
_UNSTEADY = Diagnosis(
    "unsteady",
    "Your code failed on this input once, and passed when it was run again. Look for random "
    "numbers, the clock, or an array from np.empty that is read before it is filled.",
)


def call_after(runner: CaseRunner, earlier: Sequence[Case], case: Case) -> Judged | None:
    """In a new process, with its output and traceback. None if it was not reached."""
    groups = [Group(cases) for cases in (tuple(earlier), (case,)) if cases]
    results = runner.run(groups, PROBE_BUDGET)
    return results[-1].decisive if len(results) == len(groups) else None


def explain_state(
    runner: CaseRunner, history: list[Case], failed: Judged
) -> tuple[Judged, list[Case], Diagnosis]:
    """The call that fails, as few of the calls before it as make it fail, and why."""

    def failure_after(earlier: list[Case]) -> Judged | None:
        call = call_after(runner, earlier, failed.case)
        return call if call and call.verdict is failed.verdict else None

    earlier = next((each for each in ([failed.case], history) if failure_after(each)), [])
    while len(earlier) > 1:
        middle = len(earlier) // 2
        half = next(filter(failure_after, (earlier[:middle], earlier[middle:])), None)
        if half is None:
            break
        earlier = half
    call = None
    for _ in range(_REPEATS):
        if failure_after([]) or not (call := failure_after(earlier)):
            return failed, [], _UNSTEADY
    return call or failed, earlier, _STATE
