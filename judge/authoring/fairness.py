"""Dropping the drawn inputs on which sound methods may disagree."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from judge.authoring import solutions
from judge.authoring.mutants import guarded
from judge.authoring.oracle import Oracle, patient
from judge.authoring.solutions import Solution
from judge.grading.runner import CaseRunner, Judged
from judge.problem import layout
from judge.problem.cases import UNKNOWN, Case
from judge.problem.folder import Problem
from judge.sandbox.sandbox import Sandbox
from judge.values.comparison import RESULT, flat
from judge.values.scalars import Float

MAX_DECIMAL_RESULT = 1e6  # beyond it, fixed decimals are float noise
_NUDGE_BITS = 45  # far above rounding error, and so few that sums of nudged values stay exact
_EXACT_BITS = 24
_NOISE = 2e-15
_SAFETY = 10  # the margin must be so many times what noise does to the result
_NEARLY = 30  # results that are more than so many margins apart differ by more than noise
_MOST_VETOED = 0.25

_Change = Callable[[float], float]


def is_exact(number: float) -> bool:
    """Whether it is short in binary, like 3 or 0.25, so that adding such numbers loses nothing."""
    return not math.isfinite(number) or (math.frexp(number)[0] * 2**_EXACT_BITS).is_integer()


class Fairness:
    """`written` are the author's own cases. A guard that fails one is a mistake in this problem."""

    def __init__(
        self, problem: Problem, oracle: Oracle, written: Sequence[Case], sandbox: Sandbox
    ) -> None:
        self._problem, self._oracle = problem, oracle
        self._result = problem.spec.result
        self.dropped: Counter[str] = Counter()
        # Sound solutions, each with the reason for dropping an input that it fails.
        self._witnesses = [
            (each.runner(problem, sandbox), f"{each.file} differs")
            for each in solutions.accepted(problem)
        ]
        for source in guarded(problem.text(layout.REFERENCE)):
            runner = Solution(layout.REFERENCE, source.encode()).runner(problem, sandbox)
            if not self._failed_by(runner, written):
                self._witnesses.append((runner, "a guard of 1e-8 changes the answer"))

    def fair(self, cases: Sequence[Case], is_typical: bool = False) -> list[Case]:
        """Those to keep, with exact values. Only `is_typical` cases can discredit a witness."""
        self._oracle.answer(cases)
        kept = self._without(cases, self._unstable(cases), "the answer is unstable")
        doubted = self._failed_by(self._oracle.reference, kept)
        for judged in doubted:
            if len(doubted) > _MOST_VETOED * len(kept) > 10 or not self._is_near_miss(judged):
                self._oracle.blame(judged.case)
        kept = self._without(kept, [each.case for each in doubted], "the answer is unstable")
        for witness, reason in list(self._witnesses):
            vetoed = [judged.case for judged in self._failed_by(witness, kept)]
            if is_typical and len(vetoed) > _MOST_VETOED * len(kept):
                self._witnesses.remove((witness, reason))  # it is simply wrong
            else:
                kept = self._without(kept, vetoed, reason)
        return kept

    def _without(self, cases: Sequence[Case], dropped: Sequence[Case], reason: str) -> list[Case]:
        ids = set(map(id, dropped))
        self.dropped += Counter({reason: len(ids)})
        return [case for case in cases if id(case) not in ids]

    def _failed_by(self, runner: CaseRunner, cases: Sequence[Case]) -> list[Judged]:
        calls = runner.run_together(cases, patient(self._problem))
        return [call for call in calls if call.verdict.is_failure]

    def _is_near_miss(self, judged: Judged) -> bool:
        if not (judged.difference and judged.difference.fault == "value"):
            return False
        return self._is_within(judged.outcome.value, judged.case.expected)

    def _is_within(self, value: Any, exact: Any, margins: float = _NEARLY) -> bool:
        rule = self._result.rule.scaled(margins)
        return value is not UNKNOWN and not rule.compare(self._result.tree, value, exact, RESULT)

    def _unstable(self, cases: Sequence[Case]) -> list[Case]:
        """Each change is tried both ways, so that in one of them a tie breaks the other way."""
        unstable = [case for case in cases if self._is_too_large(case.expected)]
        if self._problem.checker:
            return unstable
        for sign in (1, -1):
            trials: dict[_Change, Callable[[Any, Any], bool]] = {
                _nudge(sign): self._is_within,
                _noise(sign): self._survives_noise,
            }
            for change, is_stable in trials.items():
                pairs = [
                    (case, other)
                    for case in cases
                    if (other := _changed(self._problem, case, change))
                ]
                values = self._oracle.attempts([other for _, other in pairs])
                for (case, _), value in zip(pairs, values, strict=True):
                    unstable += [] if is_stable(value, case.expected) else [case]
        return unstable

    def _is_too_large(self, exact: Any) -> bool:
        return self._result.decimals is not None and is_too_large_for_decimals(exact)

    def _survives_noise(self, value: Any, exact: Any) -> bool:
        if not self._is_within(value, exact, 1 / _SAFETY):
            return False
        decimals, rule = self._result.decimals, self._result.rule
        # Just beside a rounding tie, noise decides which way a sound solution rounds.
        return (
            decimals is None
            or bool(rule.freedoms)
            or all(
                rule.is_near(round(target + _SAFETY * (number - target), decimals), target)
                for number, target in zip(flat(value), flat(exact), strict=True)
                if type(target) is float and number != target
            )
        )


def is_too_large_for_decimals(exact: Any) -> bool:
    sizes = (abs(value) for value in flat(exact) if type(value) is float)
    return any(MAX_DECIMAL_RESULT < size < math.inf for size in sizes)


def nudged(problem: Problem, case: Case) -> Case:
    """With its floats changed in their last digits, and the same expected value."""
    return replace(_changed(problem, case, _nudge(1)) or case, expected=case.expected)


def _changed(problem: Problem, case: Case, change: _Change) -> Case | None:
    """Zeros and bounds stay, since a convention for them is there to be tested."""
    declared, args = problem.spec.arguments, case.args
    for name, value in args.items():
        if (argument := declared[name]).tree.holds(Float):
            fixed = (0, argument.min, argument.max, math.inf, -math.inf)
            args[name] = argument.tree.map_floats(
                value,
                lambda number: number if number in fixed else change(number),  # noqa: B023
            )
    changed = problem.case(args)
    return None if changed.packed == case.packed else changed


def _nudge(sign: int) -> _Change:
    """Equal and opposite values stay so, and only the ties that arithmetic makes are broken."""

    def change(number: float) -> float:
        fraction, exponent = math.frexp(abs(number))
        steps = (hash(fraction) + exponent) % 31 - 15 or 16  # x and 2x move differently
        return number + math.copysign(1, number) * math.ldexp(sign * steps, exponent - _NUDGE_BITS)

    return change


def _noise(sign: int) -> _Change:
    """What rounding does to each use of a value such as 0.1."""
    rng = Random(0)
    return lambda number: (
        number if is_exact(number) else number * (1 + sign * rng.uniform(-_NOISE, _NOISE))
    )
