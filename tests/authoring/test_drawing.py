"""Inputs drawn from the bounds: legal, varied, fair, and strong enough to catch wrong code."""

import json
import shutil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import judge_one, load_problem
from judge.authoring.build import build_problem
from judge.authoring.drawing.inputs import STYLES, Drawer
from judge.authoring.scaffold import new_problem
from judge.authoring.verify import verify_problem
from judge.errors import ProblemError
from judge.problem.bounds import Bounds
from judge.problem.spec import Spec
from judge.values.comparison import flat
from judge.values.recipes import read_recipe
from judge.values.show import python_text
from tests.problems import built_problem

LEAVES = ["int", "float", "bool", "str", "bytes", "array[float64]", "array[float32]"]
LEAVES += ["array[int64]", "array[bool]", "float | None", "array[float64] | None"]
TYPES = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: st.builds(
        str.format, st.sampled_from(["list[{}]", "dict[str, {}]", "dict[int, {}]"]), inner
    ),
    max_leaves=3,
) | st.builds("tuple[{}, {}]".format, st.sampled_from(LEAVES), st.sampled_from(LEAVES))
RANGES = [{}, {"min": 0, "max": 1}, {"min": 1}, {"max": -3}, {"min": -(10**9), "max": 10**9}]
RANGES += [{"min": 2, "max": 2}, {"infinities": True}]


@settings(max_examples=150)
@given(TYPES, st.sampled_from(RANGES), st.integers(0, 1), st.sampled_from(list(STYLES.values())))
def test_every_type_is_drawn_legal_and_survives_files_recipes_and_pickles(
    tmp_path_factory, type, limits, least, style
):
    depth = type.count("list") + type.count("dict") + type.count("array") * 2
    shape = [] if "tuple" in type else ["n", 2, "n + 1", "m", "m", "m"][:depth]
    spec = Spec.model_validate({
        "version": 2, "title": "", "function": "f", "result": {"type": "int"},
        "sizes": {"n": {"min": least, "max": 9}, "m": {"max": 3}},
        "arguments": {"x": {"type": type, "shape": shape, **limits}},
    })  # fmt: skip
    bounds, tree = Bounds(spec), spec.arguments["x"].tree
    drawer = Drawer(spec, Random(0), bounds.check)
    drawn = [args for _ in range(8) if (args := drawer.tiny(style))]
    assert len(drawn) >= 4
    for args in drawn:
        text = python_text(args)
        stored = json.loads(json.dumps(tree.store(args["x"])))
        assert python_text({"x": tree.restore(stored)}) == text
        assert python_text(bounds.check({"x": stored})) == text
        assert python_text(bounds.check(read_recipe(text))) == text


@pytest.fixture(scope="module")
def mae(tmp_path_factory, sandbox):
    folder = tmp_path_factory.mktemp("new") / "mae"
    new_problem(folder)
    assert len(list(folder.iterdir())) == 3
    return build_problem(load_problem(folder), sandbox).problem


def test_three_files_make_a_sound_problem(mae, sandbox):
    assert verify_problem(mae.folder, sandbox).findings == []
    assert len(mae.groups) < 20 < len(mae.hidden)


@pytest.mark.parametrize(
    "errors",
    [
        "np.abs(np.float32(a) - np.float32(b)).astype(float)",
        "np.abs(a - b).round(4)",
        "np.abs(a - b).clip(max=1500)",
        "np.abs(a - b)[:999]",
        "np.abs(a - b) * ~np.isclose(a, b)",
        "np.abs(a - b) * ((a - b).sum() != 0)",
        "np.abs(a - b) * (len(a) > 1)",
    ],
)
def test_a_wrong_solution_that_nobody_wrote_a_case_for_fails(errors, mae, sandbox):
    source = "import numpy as np\ndef mean_absolute_error(a, b):\n"
    source += "    a, b = np.array(a), np.array(b)\n    return ({}).mean()"
    assert judge_one(mae, source.format("np.abs(a - b)"), sandbox).verdict == "accepted"
    assert judge_one(mae, source.format(errors), sandbox).verdict == "wrong_answer"


def test_a_seed_changes_the_hidden_answers_and_no_public_file(mae, sandbox, tmp_path):
    copy = load_problem(shutil.copytree(mae.folder, tmp_path / "mae"))
    private = build_problem(copy, sandbox, seed=731).problem
    for file in ("samples.json", "probes.json.gz", "recipes.json.gz"):
        assert (copy.folder / "cases" / file).read_bytes() == (
            mae.folder / "cases" / file
        ).read_bytes()
    table = {len(case.args["y_true"]): case.expected for case in mae.hidden}
    source = f"def mean_absolute_error(a, b): return {table}.get(len(a), 0.0)"
    assert judge_one(private, source, sandbox).score < 0.15


def test_new_bounds_or_a_new_reference_ask_for_a_new_build(mae, sandbox, tmp_path):
    for file, old, new in (
        ("problem.toml", "max = 1_000 }\ny_pred", "max = 2_000 }\ny_pred"),
        ("reference.py", "    return", "    total = float(total)\n    return"),
    ):
        folder = shutil.copytree(mae.folder, tmp_path / file)
        (folder / file).write_text((folder / file).read_text().replace(old, new))
        [finding] = verify_problem(folder, sandbox).findings
        assert "judge build" in finding.cure


VALUES = """
    function = "f"
    sizes = { n = { min = 2, max = 30 } }
    arguments = { x = { type = "list[float]", shape = ["n"], min = %s, max = %s } }
"""
TOLERANT = 'result = { type = "float", tolerance = 1e-6 }\n'


def test_a_tie_that_arithmetic_makes_is_left_to_the_author(tmp_path, sandbox):
    reference = "def f(x):\n    return x[0] + x[0] > x[1]"
    spec = VALUES % (-9, 9) + 'result = { type = "bool" }'
    problem = built_problem(tmp_path / "p", sandbox, spec, reference=reference)
    pairs = [case.args["x"][:2] for case in (*problem.probes, *problem.hidden)]
    assert not [pair for pair in pairs if 2 * pair[0] == pair[1] != 0 and abs(pair[1]) < 9]
    assert [0.0, 0.0] in pairs


def test_a_mutant_that_differs_only_on_such_ties_needs_a_case_or_a_reason(tmp_path, sandbox):
    reference = "def f(x):\n    return x[0] > 1"
    spec = VALUES % (-9, 9) + 'result = { type = "bool" }'
    folder = built_problem(tmp_path / "p", sandbox, spec, reference=reference).folder
    [finding] = verify_problem(folder, sandbox).findings
    *_, example, mark = finding.cure.split("\n")
    assert (read_recipe(example)["x"][0], mark) == (1.0, '"return x[0] >= 1" = "..."')
    (folder / "equivalent_mutants.toml").write_text(f"[reasons]\n{mark}")
    assert verify_problem(folder, sandbox).findings[0].kind == "broken"
    reason = mark.replace("...", "The statement allows either.")
    (folder / "equivalent_mutants.toml").write_text(f"[reasons]\n{reason}")
    assert verify_problem(folder, sandbox).findings == []


def test_a_small_guard_in_a_denominator_passes_and_a_large_one_fails(tmp_path, sandbox):
    source = "def f(x):\n    return x[0] / (max(x){})"
    spec = VALUES % ("1e-6", 100) + TOLERANT
    problem = built_problem(tmp_path / "p", sandbox, spec, reference=source.format(""))
    assert judge_one(problem, source.format(" + 1e-8"), sandbox).verdict == "accepted"
    assert judge_one(problem, source.format(" + 1e-5"), sandbox).verdict == "wrong_answer"


def test_constraints_are_met_by_drawing_or_by_repair(tmp_path, sandbox):
    constraint = '[[constraints]]\ntext = "It sums to 7."\ncheck = "abs(sum(x) - 7.001) < 1e-9"'
    spec, reference = VALUES % (0, 8) + TOLERANT + constraint, "def f(x):\n    return max(x)"
    with pytest.raises(ProblemError, match="Define repair"):
        built_problem(tmp_path / "p", sandbox, spec, reference=reference)
    generate = """
        def repair(x):
            return ([7.001 * value / sum(x) for value in x],) if any(x) else None
        def promise(x):
            return x[0] != x[1]
        def hidden(rng):
            yield "large offsets", ([7, 0.001],)
    """
    problem = built_problem(tmp_path / "q", sandbox, spec, reference=reference, generate=generate)
    inputs = [flat(case.args) for case in (*problem.probes, *problem.hidden)]
    assert len(inputs) > 200
    assert all(sum(x) == pytest.approx(7.001) and x[0] != x[1] for x in inputs)
    assert verify_problem(problem.folder, sandbox).findings == []


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"reference": "def f(x): return 1 / x[0]"}, "reference.py: .*ZeroDivisionError"),
        (
            {"reference": "def f(x): return x[0]", "generate": "def oracle(x): return abs(x[0])"},
            "reference.py: it fails on a legal input.*the oracle",
        ),
    ],
)
def test_a_reference_that_fails_a_legal_input_is_shown_it(files, words, tmp_path, sandbox):
    with pytest.raises(ProblemError, match=words) as refusal:
        built_problem(tmp_path / "p", sandbox, VALUES % (-9, 9) + TOLERANT, **files)
    assert read_recipe(refusal.value.cause.split("\n")[1])["x"][0] <= 0
    assert not (tmp_path / "p/cases").exists()
