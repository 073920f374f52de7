import ast
import copy
import random
from pathlib import Path

import numpy as np
import pytest

from judge.authoring.mutants import guarded, mutants, prelude

LAYER = """\
import numpy as np


def layer(x: np.ndarray, w: np.ndarray, gain: np.ndarray) -> np.ndarray:
    if x.shape[1] != w.shape[1]:
        raise ValueError("The shapes do not match.")
    z = np.maximum(x @ w.T, -50) * gain
    z = z / np.sqrt(z.var(axis=0) + 1e-12)
    e = np.exp(z - np.max(z, axis=1, keepdims=True))
    return np.log(e / e.sum(axis=1, keepdims=True)), z.argmax(1), np.swapaxes(x, 0, 1)
"""
OPTIMISER = """\
import numpy as np


class Momentum:
    def __init__(self, start, rate=0.1):
        self.weights = start.copy()
        self.rate = rate
        self.velocity = np.zeros_like(start)
        self.last = 0.0

    def step(self, gradient, shadow):
        self.velocity += gradient
        self.last = self.rate * self.velocity
        self.weights -= self.last
        shadow -= self.last
        return np.argsort(gradient, kind="stable"), (gradient > 0).any()
"""
METRIC = """\
from math import floor


def metric(labels: list[int], scores: list[float]) -> tuple[float, list[int], int, int]:
    order = sorted(range(len(scores)), key=scores.__getitem__)
    hits = sum(label == 1 for label in labels)
    spread = max(scores) - min(scores)
    ties = sum(score == scores[0] for score in scores)
    if spread == 0:
        return 0.0, order, hits, ties
    return sum(scores) / spread, order, hits, ties + floor(spread)
"""
REFERENCES = sorted((Path(__file__).parents[2] / "problems").glob("*/reference.py"))


def use_layer(module):
    rng = np.random.default_rng(0)
    for scale in (1.0, 1e-4, 1e4):
        yield module["layer"](*(scale * rng.normal(size=(3, 3)) for _ in range(3)))
    yield module["layer"](100 + rng.normal(size=(3, 3)), rng.normal(size=(3, 3)), np.ones((3, 3)))
    yield module["layer"](rng.normal(size=(150, 3)), rng.normal(size=(150, 3)), np.ones((150, 150)))
    with pytest.raises(ValueError) as caught:
        module["layer"](np.ones((2, 3)), np.ones((2, 2)), np.ones((2, 2)))
    yield "do not match" in str(caught.value)


def use_optimiser(module):
    start, shadow = np.linspace(-1, 1, 40), np.zeros(40)
    optimiser = module["Momentum"](start)
    for gradient in (np.arange(40) % 3 - 1.0, np.linspace(-2, 3, 40)):
        yield optimiser.step(gradient, shadow)
    yield optimiser.weights, start, shadow


def use_metric(module):
    for scores in ([0.123456789, -2000.5, 0.123456789], [1.0, 1.0 + 1e-9, 1.0], [3e9, 0.5, 1.0]):
        yield module["metric"]([1, -1, 1], scores)
    yield module["metric"]([1] * 40_000, [0.5] + [0.25] * 39_999)


USES = {LAYER: use_layer, OPTIMISER: use_optimiser, METRIC: use_metric}


def plain(value):
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value


def results(source, use):
    """Lazily, so that a mutant is run no further than its first difference."""
    module = {}
    exec(source, module)
    return (repr(plain(result)) for result in use(module))


KINDS = {
    LAYER: [
        "z.var(axis=1)",
        "z.var()",
        "z.argmax()",
        "e.sum(axis=1, keepdims=False)",
        "np.maximum(x @ w, -50)",
        "z.argmax(1), x)",
        "x * w.T",
        "-50) @ gain",
        "np.minimum(",
        "np.min(z",
        "z.argmin(1)",
        "e.mean(axis=1",
        "z.var(axis=0, ddof=1)",
        "without: raise ValueError",
        "_as_float32(",
        "_as_int(",
        "_rounded(",
        "_at_most(",
        "_at_least(",
        "_absolute(",
        "np.exp(_within(",
        "keepdims=True) + 0.0001)",
        "1e-12 + 1e-06)",
        "keepdims=True) + 1e-06), z.argmax",
        "_first(x, 100)",
    ],
    OPTIMISER: [
        "self.weights = start\n",
        "self.velocity = gradient",
        "self.last += self.rate",
        "shadow = shadow - self.last",
        "np.argsort(gradient, kind='stable')[..., ::-1]",
        "np.argsort(-gradient, kind='stable')[..., ::-1]",
        "(gradient > 0).all()",
        "np.ones_like(start)",
    ],
    METRIC: [
        "key=scores.__getitem__, reverse=True",
        "sorted([*range(len(scores))][::-1]",
        "order = [*range(len(scores))]",
        "ceil(spread)",
        "fmean(scores)",
        "_is_close(score, scores[0])",
        "_zero_below(spread, 1e-06) == 0",
        "labels = _absolute(labels)",
        "scores = _as_float32(scores)",
        "scores = _rounded(scores, 6)",
        "scores = _distinct(scores)",
        "scores = _without_rare(scores, 10000)",
        "_first(labels, 10000)",
        "for label in labels)), 8)",
        "for label in labels)), 16)",
    ],
}


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(
    ("source", "text"),
    [pytest.param(source, text, id=text) for source, texts in KINDS.items() for text in texts],
)
def test_each_kind_of_mutant_gives_a_wrong_answer_without_crashing(source, text):
    use = USES[source]

    def is_wrong(mutant):
        pairs = zip(results(source, use), results(mutant.source, use), strict=True)
        return any(expected != got for expected, got in pairs)

    assert any(is_wrong(each) for each in mutants(source) if text in each.change + "\n")


def test_a_stable_sort_is_made_unstable():
    # What an unstable sort does with ties depends on the processor.
    assert any("(np.argsort(gradient), " in each.change for each in mutants(OPTIMISER))


def test_tensor_code_gets_the_options_that_tensors_have():
    source = (
        "import torch\n"
        "def f(x, dim):\n"
        "    y = x.detach().transpose(0, 1)\n"
        "    return y.var(dim=dim, keepdim=True), y.argsort(stable=True)\n"
    )
    text = "\n".join(each.change for each in mutants(source))
    for expected in [
        "y = x.transpose(0, 1)",
        "y = x.detach()\n",
        "y.var(),",
        "y.var(keepdim=True, dim=0)",
        "keepdim=False",
        "correction=0",
        "y.argsort())",
        "descending=True",
        "(-y).argsort(stable=True).flip(-1)",
    ]:
        assert expected in text
    assert "ddof" not in text


def test_slips_are_marked_and_lines_are_those_that_the_author_wrote():
    found = {each.change: each for each in mutants(METRIC)}
    assert found["if spread != 0:"][::3] == (9, False)
    assert found["without: spread = max(scores) - min(scores)"][::3] == (7, False)
    assert found["if _zero_below(spread, 0.0001) == 0:"][::3] == (9, True)


def test_slips_bring_in_no_library():
    for mutant in mutants(METRIC):
        assert "numpy" not in mutant.source
        assert "torch" not in mutant.source
        assert not mutant.is_slip or mutant.source.count("import ") == 1


AWKWARD = '''\
"""A docstring
of two lines."""
from __future__ import annotations
import functools
@functools.cache
def f(x: "float", *rest, scale=2, **options):
    """Another
    one."""
    def inner(): return max(*rest, x); pass
    if x > 1: y = 1 / x
    elif x < 0:
        y = (z := x *
             scale)
    else:
        raise ValueError(f"{x / 2:.2f}")
    match y:
        case 0: return sorted(*rest, key=abs)
    return f"{y / x}\\n", lambda: inner() / y
'''


@pytest.mark.parametrize(
    "source",
    [LAYER, OPTIMISER, METRIC, AWKWARD, *(path.read_text() for path in REFERENCES[::5])],
    ids=lambda source: source.split("def ")[1].partition("(")[0],
)
def test_mutants_compile_differ_and_are_the_same_each_time(source):
    found = mutants(source)
    trees = [ast.parse(text) for text in [source, *(each.source for each in found)]]
    for tree in trees:
        compile(tree, "mutant.py", "exec")
    assert len({ast.dump(tree) for tree in trees}) == len(trees) > 1
    assert mutants(source) == found


def test_a_long_reference_is_thinned_over_all_its_lines_and_kinds():
    steps = [f"    x = np.exp(x @ w.T / {n + 2}).sum(axis=0) - w" for n in range(40)]
    found = mutants("\n".join(["import numpy as np", "def f(x, w):", *steps, "    return x"]))
    assert 200 < len(found) <= 250
    for is_slip in (False, True):
        assert {each.line for each in found if each.is_slip == is_slip} >= set(range(3, 43))
    for text in ("x * w.T", "x @ w /", ".mean(", ".sum()", "_as_float32", "_first"):
        assert any(text in each.change for each in found)


SLIPS = [
    (prelude._as_float32, (), [0.1, 2.0], [float(np.float32(0.1)), 2.0]),
    (prelude._as_float32, (), [1e300, 1e-300], [float("inf"), 0.0]),
    (prelude._as_int, (), [-1.7, 2.9], [-1.0, 2.0]),
    (prelude._rounded, (2,), [0.126, 3.0], [0.13, 3.0]),
    (prelude._at_most, (10,), [11.5, -20.0], [10.0, -20.0]),
    (prelude._at_least, (-10,), [11, -20], [11, -10]),
    (prelude._within, (10,), [11.5, -20.0], [10.0, -10.0]),
    (prelude._absolute, (), [-1.5, 2.0], [1.5, 2.0]),
    (prelude._zero_below, (1e-6,), [1e-7, -0.5], [0.0, -0.5]),
    (prelude._wrapped, (8,), [127, 128], [127, -128]),
    (prelude._first, (2,), [[1, 2, 3]] * 3, [[1, 2]] * 2),
    (prelude._distinct, (), [3, 1, 3], [3, 1]),
    (prelude._without_rare, (4,), [7, 2, 2, 2], [2, 2, 2, 2]),
]


@pytest.mark.filterwarnings("ignore:overflow")
@pytest.mark.parametrize("library", ["list", "numpy", "torch"])
def test_slips_treat_lists_arrays_and_tensors_alike(library):
    def make(values):
        if library == "torch":
            return pytest.importorskip("torch").from_numpy(np.array(values))
        return np.array(values) if library == "numpy" else copy.deepcopy(values)

    def listed(value):
        return value if library == "list" else value.tolist()

    for slip, numbers, given, expected in SLIPS:
        value, harmless = make(given), make(expected)
        assert listed(slip(value, *numbers)) == expected
        assert listed(value) == given
        assert slip(harmless, *numbers) is harmless
    assert listed(prelude._is_far(make([1.0]), make([1.000001]))) in (False, [False])
    assert listed(prelude._is_far(make([1.0]), make([1.001]))) in (True, [True])


def test_slips_reach_into_containers_and_leave_other_values_alone():
    assert prelude._absolute({"a": ([-1.5], "b", None)}) == {"a": ([1.5], "b", None)}
    for slip, numbers, _, _ in SLIPS:
        for value in ("aaaa", None, True, {1, 2}, len):
            assert slip(value, *numbers) is value


def test_each_division_is_guarded_alone_and_all_together():
    source = "def f(a, b):\n    a /= b\n    return a / (b / a) / 2 + a // b + int(a / b)"
    assert [text.split("\n    ")[1:] for text in guarded(source)] == [
        ["a /= b + 1e-08", "return a / (b / (a + 1e-08) + 1e-08) / 2 + a // b + int(a / b)"],
        ["a /= b + 1e-08", "return a / (b / a) / 2 + a // b + int(a / b)"],
        ["a /= b", "return a / (b / a + 1e-08) / 2 + a // b + int(a / b)"],
        ["a /= b", "return a / (b / (a + 1e-08)) / 2 + a // b + int(a / b)"],
    ]


@pytest.mark.parametrize(("divisions", "variants"), [(0, 0), (1, 1), (2, 3), (20, 8)])
def test_guards_are_few_and_tell_only_on_tiny_denominators(divisions, variants):
    found = guarded("def f(x):\n    return 0" + " + 1 / x" * divisions)
    assert len(found) == variants
    rng = random.Random(0)
    for source in found:
        module = {}
        exec(source, module)
        for x in (rng.uniform(0.1, 100) for _ in range(20)):
            assert module["f"](x) == pytest.approx(divisions / x)
        assert module["f"](1e-9) != pytest.approx(divisions / 1e-9)
