"""Trying wrong solutions on cases, until one of the cases catches them."""

import hashlib
import pickle
from collections.abc import Iterable, Sequence

from judge.authoring.mutants import Mutant
from judge.authoring.oracle import patient
from judge.authoring.solutions import Solution
from judge.errors import CheckerError
from judge.grading.report import Verdict
from judge.grading.runner import CaseRunner
from judge.problem.cases import Case, Group
from judge.problem.folder import Problem
from judge.sandbox.sandbox import Sandbox

_FIRST_STRIDE, _SECOND_STRIDE = 61, 6
_LARGEST = 8
_QUICK_SECONDS = 0.3  # an endless loop on a tiny input need not be waited for in full


def in_stages(samples: Sequence[Case], probes: Sequence[Case]) -> list[Group]:
    """Most mutants die at once, so a few mixed cases come first, then more, then the rest."""
    first = [*samples, *probes[-1::-_FIRST_STRIDE]]
    second = probes[::_SECOND_STRIDE]
    rest = [case for at, case in enumerate(probes) if at % _SECOND_STRIDE]
    return [*as_group(first), *as_group(second), *as_group(rest)]


def by_size(cases: Sequence[Case]) -> list[Group]:
    """The largest come last, in a group of their own."""
    ordered = sorted(cases, key=plain_bytes)
    return [*as_group(ordered[:-_LARGEST]), *as_group(ordered[-_LARGEST:])]


def plain_bytes(case: Case) -> int:
    """How large its input is. Packed, a long run of one item is small."""
    return len(pickle.dumps(case.args))


def as_group(cases: Sequence[Case]) -> list[Group]:
    return [Group(tuple(cases))] if cases else []


def digest(mutant: Mutant) -> str:
    """Its name in the case files. It stays the same under any version of Python."""
    code = "".join(character for character in mutant.source if character not in " \n()'\"")
    return hashlib.sha256(code.encode()).hexdigest()[:10]


class Suspect:
    """A solution that should be wrong."""

    def __init__(self, runner: CaseRunner, may_be_slow: bool = False) -> None:
        self._runner, self._may_be_slow = runner, may_be_slow

    @classmethod
    def of(cls, mutant: Mutant, problem: Problem, sandbox: Sandbox) -> "Suspect":
        """An inserted slip slows the code down, and a time-out would prove nothing about it."""
        runner = Solution("mutant.py", mutant.source.encode()).runner(problem, sandbox)
        return cls(runner, mutant.is_slip)

    def failures(self, stages: Iterable[Group], are_small: bool = False) -> list[Case]:
        """The cases that it fails in the first stage where it fails any."""
        budget = patient(self._runner.problem)._replace(timeouts=1)
        if are_small:
            budget = budget._replace(cpu=min(budget.cpu, _QUICK_SECONDS))
        for stage in stages:
            try:
                [result] = self._runner.run([stage], budget)
            except CheckerError:
                return list(stage.cases[:1])  # a checker that fails gives no pass
            failed = [
                call.case
                for call in result.calls
                if call.verdict.is_failure
                and not (self._may_be_slow and call.verdict is Verdict.TIME_LIMIT)
            ]
            if failed:
                return failed
        return []
