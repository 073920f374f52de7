"""Feedback on arrays, named parts and checkers."""

import contextlib
import io
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import judge_one, load_problem, report_text
from judge.grading.own_input import parse_input
from judge.values.marked import WIDTH, Highlighter
from tests.feedback.problems import LAYER, UNIT, VARIANCE

DX = "self.x.T @ upstream / len(self.x)"


@pytest.mark.parametrize(
    ("right", "wrong", "mistake", "part"),
    [
        (DX, f"({DX}).T", "transposed", "dx"),
        (DX, f"-{DX}", "negated", "dx"),
        (DX, f"2 * {DX}", "constant_factor", "dx"),
        (DX, f"({DX}).ravel()", "flattened", "dx"),
        (DX, f"np.floor({DX})", "integer_division", "dx"),
        (DX, f"({DX}).astype('f').astype(float)", "float32", "dx"),
        (DX, f"({DX}).astype('f')", "float32", "dx"),
        (DX, f"({DX}).tolist()", "wrong_type", "dx"),
        (DX, f"np.clip({DX}, -2, 2)", "clipped", "dx"),
        (DX, f"np.sin({DX})", None, "dx"),
        (DX, "None", None, "dx"),
        (" / len(self.x)", "", "size_factor", "dx"),
        ("len(self.x)", "(len(self.x) - 1)", "n_against_n_minus_1", "dx"),
        (", keepdims=True", "", "missing_axis", "output"),
        ("axis=1", "axis=0", "wrong_axis", "output"),
        ("axis=0", "axis=1", "wrong_axis", "history"),
        ("np.cumsum(x, axis=0)", "np.array([x.sum(0)] * len(x))", "last_step_only", "history"),
    ],
)
def test_a_generic_mistake_is_named_in_its_part(right, wrong, mistake, part, layer, sandbox):
    report = judge_one(layer, LAYER.replace(right, wrong), sandbox)
    assert (report.verdict, report.mistake) == ("wrong_answer", mistake)
    assert f"are right; `{part}` is not. result['{part}']" in report.message


@pytest.mark.parametrize(
    ("wrong", "mistake"),
    [
        ("x.var(axis=0, ddof=1)", "n_against_n_minus_1"),
        ("x.var(axis=1)", "wrong_axis"),
        ("x.var(axis=0)[:, None]", "extra_axis"),
        ("x.std(axis=0)", "square_root"),
        ("x.var(axis=0) * len(x)", "size_factor"),
        ("x.var(axis=0)[::-1]", "reversed"),
        ("x.astype(np.float32).var(axis=0)", "float32"),
        ("x.astype(np.float32).astype(float).var(axis=0)", "float32"),
        ("x[-1] ** 2 / len(x)", "last_step_only"),
        ("np.zeros(x.shape[1])", None),
        ("np.full(x.shape[1], 1 / len(x))", None),
    ],
)
def test_lists_and_arrays_get_the_same_names(wrong, mistake, variance, sandbox):
    assert judge_one(variance, VARIANCE.replace("x.var(axis=0)", wrong), sandbox).mistake == mistake


def test_the_wrong_cell_is_counted_named_and_pointed_at(layer, sandbox):
    source = LAYER.replace(DX, f"{DX} + (np.arange(upstream.shape[1]) == 1)")
    report = judge_one(layer, source, sandbox)
    assert "result['dx'][0][1] has the wrong value" in report.message
    assert "float64 array of shape (2, 2), 2 of 4 elements differ" in report.message
    lines = report_text(report).splitlines()
    pointed = [
        "".join(above for above, below in zip(lines[at - 1], line, strict=False) if below == "^")
        for at, line in enumerate(lines)
        if "^" in line
    ]
    assert list(map(float, pointed)) == pytest.approx(report.example.actual["dx"][:, 1], 1e-5)


@given(st.lists(st.integers(1, 30), min_size=1, max_size=3), st.randoms())
def test_the_marked_cell_stays_in_view_however_large_the_array(shape, random):
    place = ("result", *(random.randrange(length) for length in shape))
    array = np.arange(np.prod(shape)).reshape(shape) / 7
    lines = Highlighter({place}, place, 6).lines(array)
    marked = [text for line in lines for text, is_marked in line if is_marked]
    assert list(map(float, marked)) == pytest.approx([array[place[1:]]], 1e-5)
    assert max(sum(len(text) for text, _ in line) for line in lines) <= WIDTH + 12


def test_a_counterexample_with_a_driver_runs_in_the_students_python(layer, sandbox):
    source = LAYER.replace(DX, f"np.sin({DX})")
    example = judge_one(layer, source, sandbox).counterexample
    printed = []
    exec(f"{source}\n{example.python}", {"print": printed.append})
    assert printed[0]["dx"] == pytest.approx(example.actual["dx"])
    again = judge_one(layer, source, sandbox, own_input=parse_input(layer, example.input))
    assert (again.verdict, again.message) == ("wrong_answer", example.message)


def test_a_checkers_sentence_is_shown_for_public_inputs_only(unit, sandbox):
    report = judge_one(unit, UNIT.replace("[0]", "[0] * 2"), sandbox)
    assert report.message == "Small input: The vector has the length 2.000, not 1."
    assert [value.role for value in report.shown] == ["argument", "returned"]
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(UNIT + report.counterexample.python, {})
    assert output.getvalue() == "[1.]\n"
    hidden = judge_one(unit, UNIT.replace("[0]", "[0] * (1 + (len(x) > 9))"), sandbox)
    assert hidden.verdict == "wrong_answer"
    assert "length" not in json.dumps(hidden.model_dump(mode="json"))


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [("[0]", "accepted"), ("[0] * 3", "wrong_answer"), ("[0, :1]", "wrong_answer")],
)
def test_a_checker_judges_an_input_of_the_students_own(ending, verdict, unit, sandbox):
    case = parse_input(unit, "{'x': np.array([[1, 2], [3, 4.5]])}")
    assert judge_one(unit, UNIT.replace("[0]", ending), sandbox, own_input=case).verdict == verdict


def wrapped(name, change):
    problem = load_problem(name)
    function = problem.spec.function
    ending = f"\nimport numpy as np\n_right = {function}\ndef {function}(*args):\n"
    return problem, f"{problem.text('reference.py')}{ending}    r = _right(*args)\n    {change}"


def test_a_free_sign_is_never_blamed(sandbox):
    problem, source = wrapped("pca", "r = -np.array(r[0]), r[1]; r[0][0, 1] += 0.1; return r")
    report = judge_one(problem, source, sandbox)
    assert "result[0][0][1] has the wrong value" in report.message
    example = report.counterexample
    assert example.expected[0][0][0] == pytest.approx(example.actual[0][0][0], abs=1e-5)
    assert sum(is_marked for line in report.shown[-1].lines for _, is_marked in line) == 1


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("pca", "return r[::-1]", "Swap them"),
        ("pca", "return r[0]", "must be 2 things"),
        ("pca", "return np.squeeze(r[0]), r[1]", "must have the shape (1, 2)"),
        ("softmax", "return np.array(r, np.float32)", "Use float64"),
        ("confusion_matrix", "return np.ravel(r)", "one flat list"),
        ("confusion_matrix", "return np.array(r, float)", "int"),
        ("kl_divergence", "return float('nan')", "0 * log(0)"),
    ],
)
def test_a_wrong_type_is_told_what_to_return(name, change, words, sandbox):
    assert words in judge_one(*wrapped(name, change), sandbox).hint
