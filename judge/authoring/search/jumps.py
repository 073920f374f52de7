"""Bisecting to the places where the answer jumps, as at a threshold or a tie.

An input just beside one tells an exact comparison from `isclose`, float32 or early rounding.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from judge.authoring.drawing.variations import Line, Variations
from judge.authoring.oracle import Oracle
from judge.problem.cases import Case
from judge.problem.spec import Result
from judge.values.comparison import flat

# How near to a jump a kept input is: far beyond a guard of 1e-8, and yet finer than float32.
_GAP, _RELATIVE_GAP = 1e-6, 2e-8
_FADED = 1 / 8  # of the first distance between the two answers: they are joined by a slope
_LINES_FOR_AN_ARGUMENT = 12
_MAX_HALVINGS = 60


@dataclass
class _Span:
    line: Line
    ends: list[tuple[float, Case]]  # two places on it, with different answers
    first_distance: float = 0

    @property
    def middle(self) -> float:
        return (self.ends[0][0] + self.ends[1][0]) / 2

    @property
    def gap(self) -> float:
        return max(_GAP, _RELATIVE_GAP * abs(self.middle))

    @property
    def is_narrow(self) -> bool:
        return abs(self.ends[0][0] - self.ends[1][0]) < self.gap / 4

    @property
    def distance(self) -> float:
        return _distance(self.ends[0][1], self.ends[1][1])

    def halve(self, middle: Case) -> None:
        """Keeps the half over which the answer changes more."""
        first, second = (_distance(case, middle) for _, case in self.ends)
        self.ends[first >= second] = (self.middle, middle)


def beside_jumps(
    known: Sequence[Case], lines: int, variations: Variations, oracle: Oracle, result: Result
) -> list[Case]:
    """Inputs on both sides of the jumps that lie on so many lines through known inputs."""

    def jumps(span: _Span) -> bool:
        first, second = (case.expected for _, case in span.ends)
        is_wrong = result.compare(result.as_asked(first), second)
        return bool(is_wrong) and span.distance >= _FADED * span.first_distance

    spans = [
        _Span(line, [(line.start, line.case), (line.end, end)])
        for line in variations.lines(known, lines)
        if (end := line.at(line.end))
    ]
    oracle.answer_by_reference([span.ends[1][1] for span in spans])
    for span in spans:
        span.first_distance = span.distance
    found: dict[str, list[_Span]] = {}
    for _ in range(_MAX_HALVINGS):
        spans = list(filter(jumps, spans))
        for span in spans:
            found.setdefault(span.line.argument, []).extend([span] * span.is_narrow)
        tried = [(s, case) for s in spans if not s.is_narrow and (case := s.line.at(s.middle))]
        oracle.answer_by_reference([case for _, case in tried])
        for span, case in tried:
            span.halve(case)
        spans = [span for span, _ in tried]
    return [
        case
        for alike in found.values()
        for span in _spread(alike)
        for side in (-1, 1)
        if (case := span.line.at(round(span.middle + side * span.gap, 7)))
    ]


def _spread(spans: list[_Span]) -> list[_Span]:
    """Some from each part of the range of magnitudes."""
    ordered = sorted(spans, key=lambda span: -abs(span.middle))
    return ordered[:: math.ceil(len(ordered) / _LINES_FOR_AN_ARGUMENT) or 1]


def _distance(first: Case, second: Case) -> float:
    """Between their answers. Anything but floats is either equal or 1 apart."""
    pairs = zip_longest(flat(first.expected), flat(second.expected))
    gaps = (abs(a - b) if type(a) is type(b) is float else 1 for a, b in pairs if a != b)
    return max((gap if gap < math.inf else 1 for gap in gaps), default=0)
