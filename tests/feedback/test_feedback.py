"""A wrong solution learns why."""

import json
import shlex
from fractions import Fraction

import pytest

from judge import judge_one, load_problem
from judge.grading.own_input import parse_input
from tests.sources import MATCHES, RIGHT, right_after, solution

PER_CLASS = """
scores, sizes = [], []
for label in np.union1d(y_true, y_pred):
    true, predicted = np.equal(y_true, label), np.equal(y_pred, label)
    tp = int((true & predicted).sum())
    p, r = tp / max(predicted.sum(), 1), tp / max(true.sum(), 1)
    scores.append(2 * p * r / (p + r) if tp else 0.0)
    sizes.append(true.sum())
"""
SHARE = f"share = {MATCHES} / len(y_true)\n"


def with_numpy(ending):
    return solution(PER_CLASS + ending, "import numpy as np")


@pytest.mark.parametrize(
    ("source", "mistake"),
    [
        (with_numpy("return round(np.mean(scores), 4)"), "macro_f1"),
        (with_numpy("return np.mean(scores)"), "macro_f1"),
        (with_numpy("return round(np.average(scores, weights=sizes), 4)"), "weighted_f1"),
        (solution(SHARE + "return round(2 * share / (1 + share), 4)"), "mismatches_counted_once"),
        (solution(SHARE + "return round(2 * share**2 / (2 * share + 1e-3), 4)"), "large_epsilon"),
        (solution(SHARE + "return round(2 * share**2 / (2 * share + 0.01), 4)"), "epsilon"),
        (solution(SHARE + "return round(2 * share**2 / (2 * share + 0.1), 4)"), "epsilon"),
        (solution(f"return round({MATCHES} / (len(y_true) + 1e-3), 4)"), "epsilon"),
        (solution(f"return round(2 * {MATCHES} / (2 * len(y_true) + 1e-3), 4)"), "epsilon"),
        (solution(f"return round({MATCHES} / (len(y_true) + 1e-4), 4)"), "epsilon"),
        (solution(SHARE + "return share"), "not_rounded"),
        (solution(SHARE + "return round(share, 2)"), "wrong_decimals"),
        (solution(SHARE + "return round(share, 6)"), "wrong_decimals"),
        (solution(SHARE + "return int(share * 1e4) / 1e4"), "truncated"),
        (solution(SHARE + "return round(100 * share, 2)"), "percent"),
        (solution(SHARE + "print(round(share, 4))"), "printed"),
        (solution(SHARE + "return str(round(share, 4))"), "wrong_type"),
        (solution(SHARE + "return round(round(share, 5), 4)"), "early_rounding"),
        (solution("return 0.0"), None),
        (solution("return 1.0"), None),
        (solution(SHARE + "return round(1 - share, 4)"), "complement"),
        (solution(SHARE + "return round(share**2, 4)"), "squared"),
        (solution(SHARE + "return round(share * 0.9, 4)"), "constant_factor"),
        (solution("return round(random.random(), 4)", "import random; random.seed(1)"), None),
    ],
    ids=lambda value: str(value)[-45:].strip(),
)
def test_a_mistake_is_named_by_behaviour_and_never_guessed(source, mistake, micro_f1, sandbox):
    report = judge_one(micro_f1, source, sandbox)
    assert (report.verdict, report.mistake) == ("wrong_answer", mistake)
    assert (report.hint is None) == (mistake is None)


@pytest.mark.parametrize(
    "hit",
    [
        "a is b",
        "a == b != 0",
        "a == b >= 0",
        "abs(a) == abs(b)",
        "a == b < 10",
        "a % 256 == b % 256",
        "a % 65536 == b % 65536",
        "hash(a) == hash(b)",
        "str(a)[0] == str(b)[0]",
        "bool(a) == bool(b)",
        "abs(a - b) <= 1e-6 * abs(a)",
    ],
)
def test_an_unlisted_mistake_gets_a_tiny_counterexample_that_reproduces(hit, micro_f1, sandbox):
    source = solution(RIGHT.replace("a == b", hit))
    example = judge_one(micro_f1, source, sandbox).counterexample
    y_true, y_pred = example.args.values()
    assert len(y_true) <= 5
    right = Fraction(sum(a == b for a, b in zip(y_true, y_pred, strict=True)), len(y_true))
    assert example.expected == float(round(right, 4)) != example.actual
    text = shlex.split(example.command)[-1]
    again = judge_one(micro_f1, source, sandbox, own_input=parse_input(micro_f1, text))
    assert (again.verdict, again.cases[0].actual) == ("wrong_answer", example.actual)


def test_the_counterexample_is_the_smallest_probe_that_fails(micro_f1, sandbox):
    sizes = [len(probe.args["y_true"]) for probe in micro_f1.probes]
    report = judge_one(micro_f1, right_after("if len(y_true) > 3: return 7.0"), sandbox)
    assert len(report.counterexample.args["y_true"]) == min(size for size in sizes if size > 3)


def test_a_transposed_matrix_is_named_and_its_first_difference_shown(sandbox):
    problem = load_problem("confusion_matrix")
    source = problem.text("reference.py") + (
        "right = confusion_matrix\nconfusion_matrix = lambda *args: list(zip(*right(*args)))"
    )
    report = judge_one(problem, source, sandbox)
    assert report.mistake == "transposed"
    assert report.counterexample.message.startswith("result[0][1] has the wrong value")


def test_a_traceback_shows_only_the_students_frames(micro_f1, sandbox):
    top = "import statistics\ndef helper():\n    return statistics.mean([])"
    report = judge_one(micro_f1, solution("return helper()", top), sandbox, samples_only=True)
    assert report.traceback.splitlines() == [
        "solution.py, line 5, in f1_micro",
        "    return helper()",
        "solution.py, line 3, in helper",
        "    return statistics.mean([])",
        "StatisticsError: mean requires at least one data point",
    ]


def test_the_search_ends_when_a_probe_hangs(micro_f1, sandbox):
    first = micro_f1.probes[0].args["y_true"]
    source = solution(f"while y_true == {first}: pass\nreturn 0.5")
    report = judge_one(micro_f1, source, sandbox)
    assert report.verdict == "wrong_answer"
    assert report.counterexample.args == micro_f1.samples[0].args


def test_samples_alone_never_read_as_a_full_pass(micro_f1, sandbox):
    report = judge_one(micro_f1, solution(), sandbox, samples_only=True)
    assert (report.headline, report.scope, report.score) == ("Samples passed", "samples", None)


def test_an_input_with_no_known_answer_is_shown_and_not_judged(micro_f1, sandbox):
    case = parse_input(micro_f1, json.dumps({"y_true": [41, 42], "y_pred": [41, 43]}))
    report = judge_one(micro_f1, right_after("print('hello')"), sandbox, own_input=case)
    assert (report.verdict, report.example.actual, report.example.output) == (
        "not_judged",
        0.5,
        "hello\n",
    )


def test_a_mistake_is_named_though_rounding_error_decides_some_of_its_answers(each_sandbox):
    """The eigenvectors of a null space are arbitrary, and each LAPACK gives its own."""
    problem = load_problem("pca")
    source = problem.text("reference.py").replace("vectors.T[", "vectors[")
    source = source.replace("eigh(covariance)", "eigh(covariance, 'U')")
    assert judge_one(problem, source, each_sandbox).mistake == "rows_for_columns"
