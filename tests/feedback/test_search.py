"""The one input that is shown: after other calls, at a limit, or large."""

import shutil

import pytest

from judge import judge_one, load_problem, report_text
from judge.grading.own_input import parse_input
from judge.problem import layout
from judge.problem.case_files import write_files
from tests.sources import MATCHES, RIGHT, right_after, solution


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    """Micro-F1 with tight limits, and one recipe."""
    folder = tmp_path_factory.mktemp("problems") / "micro_f1"
    shutil.copytree(load_problem("micro_f1").folder, folder)
    with (folder / layout.SPEC).open("a") as spec:
        spec.write("\n[limits]\ncpu_seconds = 0.4\nmemory_mb = 128\n")
    problem = load_problem(folder)
    case = problem.case({"y_true": [1] + [0] * 29999, "y_pred": [0] * 30000}, 29999 / 30000, "rare")
    write_files({folder / layout.RECIPES: {"cases": [problem.record(case)]}})
    return load_problem(folder)


@pytest.mark.parametrize(
    "source",
    [
        "def f1_micro(a, b, hits=[]):\n    hits += [x == y for x, y in zip(a, b)]\n"
        "    return round(sum(hits) / len(hits), 4)",
        solution(f"return cache.setdefault(len(y_true), {RIGHT[7:]})", "cache = {}"),
        right_after("seen.append(1); assert len(seen) == 1", "seen = []"),
    ],
    ids=["default", "cache", "raises"],
)
def test_state_is_shown_by_two_calls_that_repeat_it(source, problem, sandbox):
    report = judge_one(problem, source, sandbox)
    example = report.counterexample
    assert (report.mistake, example.earlier_calls, example.input) == ("keeps_state", 1, "")
    first, second = example.python.splitlines()
    printed = []
    exec(f"{source}\n{second}", {"print": printed.append})
    assert printed == [example.expected]
    try:
        exec(f"{source}\n{first}\n{second}", {"print": printed.append})
    except AssertionError:
        assert report.verdict == "runtime_error"
    else:
        assert printed[-1] == example.actual != example.expected


def test_state_that_spoils_only_a_hidden_case_shows_nothing_of_it(problem, sandbox):
    # The only recipe has 30,000 labels.
    body = "if len(y_true) > 30_000: big.append(y_true); print(y_true)\nif big[1:]: return 0.123"
    report = judge_one(problem, right_after(body, "big = []"), sandbox)
    assert (report.verdict, report.counterexample, report.shown) == ("wrong_answer", None, [])
    assert "0.123" not in report.model_dump_json()


def test_message_values_and_output_are_of_one_input(problem, sandbox):
    report = judge_one(problem, solution("print(y_true)\nreturn len(y_true) + 0.5"), sandbox)
    example = report.counterexample
    assert f"it is {example.actual}, but should be {example.expected}" in report.message
    assert report.printed.output == f"{example.args['y_true']}\n"


@pytest.mark.parametrize("printing", ["print('x' * 5000)", "print('x\\n' * 30)"])
def test_output_that_is_cut_says_so(printing, problem, sandbox):
    report = judge_one(problem, solution(f"{printing}\nreturn 0.5"), sandbox)
    assert "The output is cut here" in report_text(report)


def test_a_loop_that_fills_the_memory_is_a_loop_that_never_ends(problem, sandbox):
    body = "kept, at = [], 0\nwhile at < len(y_true): kept.append([at] * 9)"
    report = judge_one(problem, solution(body), sandbox)
    assert (report.mistake, report.hint.endswith("solution.py, line 3.")) == ("endless_loop", True)


def test_work_that_grows_with_the_labels_gets_the_small_input(problem, sandbox):
    report = judge_one(problem, right_after("for _ in range(max(y_true + y_pred)): pass"), sandbox)
    assert report.verdict == "time_limit"
    assert len(report.counterexample.args["y_true"]) <= 5
    assert "grows with the values" in report.hint


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("if len(y_true) > 9999: return 0.5", "wrong_answer"),
        ("assert len(y_true) < 9999", "runtime_error"),
        ("[sum(a == b for b in y_true) for a in y_true]", "time_limit"),
    ],
)
def test_a_fault_of_large_inputs_gets_a_recipe_that_repeats_it(line, verdict, problem, sandbox):
    report = judge_one(problem, right_after(line), sandbox)
    example = report.counterexample
    assert example.input == "{'y_true': [1] + [0] * 29999, 'y_pred': [0] * 30000}"
    again = judge_one(
        problem, right_after(line), sandbox, own_input=parse_input(problem, example.input)
    )
    assert report.verdict == again.verdict == verdict
    assert len(report_text(report)) < 1500


def test_a_failure_to_load_says_so_and_offers_no_input(problem, sandbox):
    report = judge_one(problem, solution(f"return scale * {RIGHT[7:]}", "scale = 1 / 0"), sandbox)
    assert report.message.startswith("The file failed while loading")
    assert (report.counterexample, report.shown) == (None, [])
    assert "scale = 1 / 0" in report.traceback


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("return round(float(np.mean(y_true == y_pred)), 4)", "expects_arrays"),
        ("return round(sum(y_true == y_pred) / len(y_true), 4)", "expects_arrays"),
        (f"return round({MATCHES} / y_true.shape[0], 4)", "expects_arrays"),
        ("return [a == b for a, b in zip(y_true, y_pred)].mean()", None),
        ("return round(float(np.isclose(y_true, y_pred).mean()), 4)", "tolerance_for_equality"),
        ("return round(np.mean(np.float32(y_true) == np.float32(y_pred)), 4)", "float32"),
        (
            "a, b = np.int64([y_true, y_pred]).astype(np.int8)\nreturn np.mean(a == b).round(4)",
            "overflow",
        ),
        (f"return float({MATCHES} // len(y_true))", "integer_division"),
    ],
)
def test_a_hint_is_given_only_if_following_it_helps(body, mistake, problem, sandbox):
    report = judge_one(problem, solution(body, "import numpy as np"), sandbox)
    assert (report.verdict.is_failure, report.mistake) == (True, mistake)


@pytest.mark.parametrize(
    "ending",
    ["round(score, 2)", "round(score, 4) if y_true != y_pred else 0.9", "score + 0 / (score < 1)"],
)
def test_a_known_mistake_is_named_beside_a_second_slip(ending, problem, sandbox):
    body = f"""
        classes = set(y_true + y_pred)
        hits = [a for a, b in zip(y_true, y_pred) if a == b]
        score = sum(2 * hits.count(c) / (y_true + y_pred).count(c) for c in classes) / len(classes)
        return {ending}
    """
    assert judge_one(problem, solution(body), sandbox).mistake == "macro_f1"


KNN = """
import numpy as np
def knn_classify(train, labels, queries, k):
    found = []
    for query in queries:
        distances = ((np.array(train) - query) ** 2).sum(axis=1)
        votes = [labels[at] for at in np.argsort(distances, kind="stable")[:k]]
        found.append(max(sorted(set(votes)), key=votes.count))
    return found
"""


@pytest.mark.parametrize(
    ("right", "wrong", "mistake", "line"),
    [
        ('"stable"', '"heapsort"', "unstable_sort", 7),
        ("sorted(set(votes))", "set(votes)", "set_order", 8),
    ],
)
def test_an_order_that_is_left_to_chance_is_named_with_its_line(
    right, wrong, mistake, line, sandbox
):
    problem = load_problem("knn_classify")
    problem.mistakes = []
    report = judge_one(problem, KNN.replace(right, wrong), sandbox)
    assert report.mistake == mistake
    assert f"solution.py, line {line}," in report.hint
