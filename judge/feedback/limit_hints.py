"""Why a call ran out of time or memory."""

from judge.feedback.diagnosis import Diagnosis
from judge.feedback.matching import slow_mistake
from judge.grading.report import Verdict
from judge.grading.runner import CaseRunner, Judged
from judge.problem.folder import Problem
from judge.supervisor.wire import Kind
from judge.text import printable, shorten
from judge.values.comparison import flat

_LARGE_NUMBER = 10_000
_MAX_FILE_NAME = 80
_FEW_VALUES = 500
_INSTANT_SECONDS = 0.03  # no loop fills the memory sooner

_WAITS = Diagnosis("waits", "Your code sleeps, or waits for something that never comes.")
_TOO_SLOW = Diagnosis(
    "too_slow",
    "Small inputs finish, so the work grows too fast. Look for a pass over the data inside "
    "another one: `in`, .count() and .index() on a list are passes too.",
)
_TOO_LARGE = Diagnosis(
    "too_much_memory",
    "Small inputs fit, so the memory grows too fast. Look for a table with an entry for every "
    "pair of items, or for every number up to the largest, and keep only what you need.",
)


def limit_hint(
    call: Judged, runner: CaseRunner, cpu_seconds: float, others_pass: bool
) -> Diagnosis:
    """For a visible call. `cpu_seconds` is how long it ran."""
    if call.outcome.kind is Kind.OUT_OF_TOTAL:
        return Diagnosis(hint="Each call finishes, but they are too slow together.")
    if call.outcome.kind is Kind.OUT_OF_WALL:
        return _WAITS._replace(hint=f"{_WAITS.hint}{_place(call)}")
    values = flat(call.case.args)
    if len(values) > _FEW_VALUES:
        return _growth_hint(call, runner.problem) if others_pass else Diagnosis()
    largest = max((value for value in values if type(value) is int), key=abs, default=0)
    if others_pass and abs(largest) >= _LARGE_NUMBER:
        return Diagnosis(
            hint=f"The input is short, but holds a number as large as {largest:,}. Unless a loop "
            "never ends, the work grows with the values, as in range(max(labels)) or a table "
            f"with a row for each number. Use only the values that occur.{_place(call)}"
        )
    if call.verdict is Verdict.MEMORY_LIMIT and cpu_seconds < _INSTANT_SECONDS:
        hint = "Your code asks for a huge list or array at once, even for this small input."
        return Diagnosis("huge_allocation", f"{hint} Check its size.{_place(call)}")
    if not any(b"while" in unit.source for unit in runner.units):
        return Diagnosis(
            hint="Even this small input is too much. Look for a loop that never ends, such as one "
            f"over a list that it adds to, or for a huge range or array.{_place(call)}"
        )
    fills = ", and fills the memory" if call.verdict is Verdict.MEMORY_LIMIT else ""
    return Diagnosis(
        "endless_loop",
        f"Even this small input does not finish{fills}. Look for a loop that never ends: every "
        f"path through it must change what its condition tests.{_place(call)}",
    )


def _growth_hint(call: Judged, problem: Problem) -> Diagnosis:
    """For a large input. It uses nothing but the verdict, so the call may be a hidden one."""
    if call.verdict is Verdict.MEMORY_LIMIT:
        return _TOO_LARGE
    if call.outcome.kind is Kind.OUT_OF_WALL:
        return _WAITS
    if mistake := slow_mistake(problem.mistakes):
        # Time alone cannot show that this is the cause, so the hint does not claim it.
        hint = f"Small inputs finish, so the work grows too fast. The usual cause: {mistake.hint}"
        return Diagnosis(mistake.name, hint)
    return _TOO_SLOW


def hidden_limit_hint(call: Judged, problem: Problem) -> Diagnosis:
    if len(flat(call.case.args)) > _FEW_VALUES:
        return _growth_hint(call, problem)
    return Diagnosis(
        hint="That case is a short input. Look for a loop that may never end, or for work that "
        "grows with the values and not with how many there are."
    )


def _place(call: Judged) -> str:
    if not (call.outcome.detail and call.outcome.detail.frames):
        return ""
    frame = call.outcome.detail.frames[-1]
    return printable(
        f" It was stopped in {shorten(frame.file, _MAX_FILE_NAME)}, line {frame.line}."
    )
