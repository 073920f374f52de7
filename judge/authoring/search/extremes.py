"""Climbing towards the inputs on which each step of the reference is most extreme.

A clip, a floor, a sentinel or a narrow type shows only there, wherever its threshold lies. An
extreme counts only if the result depends on it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from judge.authoring.drawing.variations import Variations
from judge.authoring.fairness import Fairness
from judge.authoring.oracle import Oracle
from judge.authoring.search.tracing import Goal, Tracer
from judge.problem.cases import UNKNOWN, Case
from judge.values.comparison import flat

_ROUNDS = 12
_PATIENCE = 3  # rounds without progress
_PROGRESS = 0.1  # in powers of ten, like the next
_CLIP_BELOW = 0.15
_TRIED_FOR_A_GOAL = 3
_KEPT_VALUES = 6000  # arguments and results together
_CASE_COST = 20  # in values


class _Best(NamedTuple):
    score: float
    case: Case


class Climb:
    def __init__(
        self, tracer: Tracer, variations: Variations, oracle: Oracle, fairness: Fairness
    ) -> None:
        self._tracer, self._variations = tracer, variations
        self._oracle, self._fairness = oracle, fairness
        self._best: dict[Goal, _Best] = {}

    def beyond(self, known: Sequence[Case], width: int) -> list[Case]:
        """Fair cases that go further than the known ones. A round tries `width` inputs."""
        self._offer(known, are_fair=True)
        start, idle = dict(self._best), 0
        for _ in range(_ROUNDS if start else 0):
            parents = [best.case for best in self._best.values()]
            idle = 0 if self._offer(self._variations.of(parents, width)) else idle + 1
            if idle == _PATIENCE:
                break
        return self._worthiest(start)

    def _offer(self, cases: Sequence[Case], are_fair: bool = False) -> bool:
        """Whether any of them is a new best."""
        claims = self._claims(cases)
        unanswered = {id(case): case for _, (_, case) in claims if case.expected is UNKNOWN}
        self._oracle.answer_by_reference(list(unanswered.values()))
        clips = [(case, (goal, score - _CLIP_BELOW)) for goal, (score, case) in claims]
        winners: dict[Goal, _Best] = {}
        for (goal, best), is_shown in zip(claims, self._tracer.shows(clips), strict=True):
            if is_shown:
                winners.setdefault(goal, best)
        distinct = list({id(case): case for _, case in winners.values()}.values())
        fair = set(map(id, distinct if are_fair else self._fairness.fair(distinct)))
        self._best |= {goal: best for goal, best in winners.items() if id(best.case) in fair}
        return bool(fair)

    def _claims(self, cases: Sequence[Case]) -> list[tuple[Goal, _Best]]:
        """For each goal, a few of the cases that would improve on it, the best first."""
        better: dict[Goal, list[_Best]] = {}
        for case, scores in zip(cases, self._tracer.scores(cases), strict=True):
            for goal, score in scores.items():
                if score > (self._best[goal].score if goal in self._best else 0) + _PROGRESS:
                    better.setdefault(goal, []).append(_Best(score, case))
        claims = []
        for goal, found in better.items():
            found.sort(key=lambda each: (-round(each.score, 1), len(each.case.packed)))
            # The very best may not show, so lesser ones are tried too.
            stride = max(1, len(found) // _TRIED_FOR_A_GOAL)
            claims += [(goal, each) for each in found[::stride][:_TRIED_FOR_A_GOAL]]
        return claims

    def _worthiest(self, start: dict[Goal, _Best]) -> list[Case]:
        """Those that gain the most for their size."""
        cases = {id(case): case for _, case in self._best.values()}
        sizes = {key: len(flat(c.args, c.expected)) + _CASE_COST for key, c in cases.items()}
        gains: Counter[int] = Counter()
        for goal, best in self._best.items():
            gains[id(best.case)] += best is not start.get(goal)
        kept, room = [], _KEPT_VALUES
        for key in sorted(+gains, key=lambda key: sizes[key] / gains[key]):
            if sizes[key] <= room:
                kept.append(cases[key])
                room -= sizes[key]
        return kept
