"""The search finds the rare inputs that show a threshold, wherever a solution has put it."""

import ast

import pytest

from judge import judge_one
from judge.authoring.search.tracing import Tracer, traced
from tests.problems import built_problem, write_problem

RATIO = """
    function = "f"
    sizes = { n = { min = 1, max = 40 } }
    arguments.x = { type = "list[float]", shape = ["n"], min = -50, max = 50 }
    arguments.y = { type = "list[float]", shape = ["n"], min = -50, max = 50 }
    arguments.radius = { type = "float", min = 1, max = 9 }
    result = { type = "tuple[float, int]", tolerance = 1e-6 }
"""
REFERENCE = """
def f(x, y, radius):
    score = sum(a * b for a, b in zip(x, y)) / radius
    return score, sum(abs(a - b) < radius for a, b in zip(x, y))
"""


@pytest.fixture(scope="module")
def problem(tmp_path_factory, sandbox):
    return built_problem(
        tmp_path_factory.mktemp("search") / "p", sandbox, RATIO, reference=REFERENCE
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("return score,", "return min(score, 50_000.0),"),
        ("return score,", "return max(score, -50_000.0),"),
        ("< radius", "< radius + 3e-6"),
        ("< radius", "< radius - 3e-6"),
    ],
)
def test_a_far_clip_or_a_near_tolerance_fails_a_probe(old, new, problem, sandbox):
    report = judge_one(problem, REFERENCE.replace(old, new), sandbox)
    assert (report.verdict, bool(report.counterexample)) == ("wrong_answer", True)


@pytest.mark.parametrize(
    ("old", "new"), [("/ radius", "/ (radius + 1e-8)"), ("< radius", "< radius - 1e-12")]
)
def test_a_guard_still_passes(old, new, problem, sandbox):
    assert judge_one(problem, REFERENCE.replace(old, new), sandbox).verdict == "accepted"


def test_an_extreme_counts_only_if_the_result_depends_on_it(tmp_path, sandbox):
    spec = """
        function = "f"
        arguments = { x = { type = "float" }, weight = { type = "float" } }
        result = { type = "float", tolerance = 1e-6 }
    """
    reference = "def f(x, weight): return x * x * weight"
    problem = write_problem(tmp_path / "p", spec, reference=reference)
    cases = [problem.case({"x": 100.0, "weight": weight}, 1e4 * weight) for weight in (0.5, 0.0)]
    tracer = Tracer(problem, sandbox)
    scores = tracer.scores(cases)
    [square] = [goal for goal, score in scores[0].items() if score == 4]
    assert scores[1][square] == 4
    assert tracer.shows([(case, (square, 3.0)) for case in cases]) == [True, False]


def test_tracing_keeps_what_a_program_does():
    source = (
        '"""A docstring."""\nfrom __future__ import annotations\n'
        "from math import sqrt\nROOT = sqrt(4) + 1\n"
        "class Sum:\n"
        "    def __init__(self): super().__init__(); self.total = 0\n"
        "    def add(self, counts, key):\n"
        "        counts[key] += 1; self.total += counts[key] * ROOT\n"
        "        return self.total\n"
        "result = Sum().add({'a': 1}, 'a')"
    )
    exec(compile(ast.parse(traced(source)), "traced", "exec"), namespace := {})
    assert namespace["result"] == 6
