"""Subtly wrong solutions for which no case or mistake was written: drawing has to catch them."""

import pytest

from judge import judge_one, load_problem
from judge.grading.own_input import parse_input
from judge.values.show import python_text
from tests.conftest import ROOT

FILES = sorted(ROOT.glob("tests/submissions/*/wrong_answer/*.py"))


@pytest.mark.parametrize(
    "path", [path for path in FILES if path.parts[-3] != "micro_f1"], ids=lambda path: path.stem
)
def test_it_is_rejected_with_an_input_that_shows_it(path, sandbox):
    problem = load_problem(path.parts[-3])
    report = judge_one(problem, path, sandbox)
    assert report.verdict == "wrong_answer"
    case = parse_input(problem, python_text(report.counterexample.args))
    assert judge_one(problem, path, sandbox, own_input=case).verdict == "wrong_answer"
