"""A mistake is named only where the name is proved, however the code is written."""

import pytest

from judge import judge_one, load_problem
from judge.feedback.known_mistakes import answer_of
from judge.grading.runner import CaseRunner
from judge.grading.submission import Submission
from judge.problem.cases import Mistake
from tests.conftest import require_libraries
from tests.sources import MATCHES, solution


def changed(problem, *texts):
    """The reference, with each text replaced by the next."""
    source = problem.text("reference.py")
    for old, new in zip(texts[::2], texts[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def knowing(name, source, sandbox):
    """The problem, with this source as its only typical mistake."""
    problem = load_problem(name)
    calls = CaseRunner(problem, Submission.of(source).units(), sandbox).run_together(problem.probes)
    problem.mistakes = [Mistake("known", "A hint.", list(map(answer_of, calls)))]
    return problem


def test_a_constant_proves_no_mistake(sandbox):
    source = solution("return 1.0")
    assert judge_one(knowing("micro_f1", source, sandbox), source, sandbox).mistake is None


@pytest.mark.parametrize("fault", [(" - np.mean(points, axis=0)", ""), ("[::-1]", "")])
def test_a_known_mistake_is_named_whichever_free_signs_it_has(fault, sandbox):
    source = changed(load_problem("pca"), *fault)
    flipped = source.replace("return vectors", "return (-vectors)")
    assert judge_one(knowing("pca", source, sandbox), flipped, sandbox).mistake == "known"


def test_a_free_sign_is_no_evidence_of_a_mistake(sandbox):
    pca, flip = load_problem("pca"), ("return vectors", "return (-vectors)")
    known, other = (changed(pca, *flip, "- 1)", f"- 1) * {by}") for by in (1.0001, 1.0002))
    assert judge_one(knowing("pca", known, sandbox), other, sandbox).mistake != "known"


def test_a_mistake_with_ties_is_named_behind_an_unstable_sort(sandbox):
    source = """
import numpy as np
def roc_auc(y_true, y_score):
    labels = np.array(y_true)[np.argsort(np.negative(y_score), kind="heapsort")]
    pairs = labels.sum() * (1 - labels).sum()
    return round(float(labels.cumsum()[labels == 0].sum() / pairs), 4)
"""
    report = judge_one(load_problem("roc_auc"), source, sandbox)
    assert report.mistake == "ties_in_input_order"
    assert report.hint.startswith("In solution.py, line 4, argsort leaves ties in any order.")


@pytest.mark.parametrize(
    ("name", "texts", "mistake"),
    [
        ("subset_accuracy", ("set(truth) == set(guess)", "truth.sort() == guess.sort()"),
         "sort_returns_none"),
        ("pairwise_distances", (".sum(axis=2)", ".sum(axis=2) - 2.0**-50"),
         "negative_under_the_root"),
        ("subset_accuracy", ("len(y_true)", "max(len(y_true), 3)"), "clipped"),
        ("subset_accuracy", ("len(y_true)", "min(2, len(y_true))"), "clipped"),
        ("subset_accuracy", ("    return", "    right = right or 1; return"),
         "zero_taken_for_missing"),
        ("spearman", ("def spearman(x: list[float], y: list[float]) -> float:",
         "def spearman(x, y):\n    x = [round(each) for each in x]"), "early_rounding"),
        ("torch_linear", ("x @ self", "x.float() @ self"), "float32"),
    ],
)  # fmt: skip
def test_a_repair_names_the_line_that_it_changed(name, texts, mistake, sandbox):
    problem = load_problem(name)
    require_libraries(sandbox, problem.spec.allowed_imports)
    problem.mistakes = []
    source = changed(problem, *texts)
    line = source[: source.index(texts[1]) + len(texts[1])].count("\n") + 1
    report = judge_one(problem, source, sandbox)
    assert (report.mistake, f"line {line}" in report.hint) == (mistake, True), report


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return round(hits / (len(y_true) + 0.05 / 5 + 0.01), 4)", None),
        ("return round(hits / (len(y_true) + 0.01), 4)", "with 1e-300 in its place"),
        ("return round(hits**2 / (hits + 0.01) / len(y_true), 4)", "with 1e-300 in its place"),
        ("return round(hits / (len(y_true) + 0.01) + (y_true == y_pred[:1]), 4)", None),
    ],
)
def test_an_epsilon_is_blamed_only_as_far_as_changing_it_helps(body, told, sandbox):
    problem = load_problem("micro_f1")
    problem.mistakes = []
    hint = judge_one(problem, solution(f"hits = {MATCHES}\n{body}"), sandbox).hint
    assert told in hint if told else hint is None


def test_a_threshold_is_not_blamed_for_the_test_that_it_is_part_of(sandbox):
    body = f"if {MATCHES} < 1e-9: return 0.5\nreturn round({MATCHES} / len(y_true), 4)"
    assert judge_one(load_problem("micro_f1"), solution(body), sandbox).mistake is None


def test_old_versions_of_an_answer_do_not_hide_the_line(micro_f1, sandbox):
    version = solution(f"return round({MATCHES} / (len(y_true) + 1e-4), 4)").strip()
    report = judge_one(micro_f1, "\n".join([version] * 9), sandbox)
    assert report.hint.startswith("In solution.py, line 18, the small constant")


def test_none_is_not_taken_for_a_missing_return_where_it_can_be_the_answer(sandbox):
    report = judge_one(load_problem("best_split"), "def best_split(*_): return None", sandbox)
    assert report.mistake != "no_return"
    assert "some inputs" in report.hint
