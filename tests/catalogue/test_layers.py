"""Classes, callables, randomness and `no_loops`, as students meet them in bundled problems."""

import pytest

from judge import judge_one, load_problem

DENSE = """
class Dense:
    def __init__(self, weights, bias):
        self.w, self.b = weights, bias
    def forward(self, x):
        {keep}
        return x @ self.w + self.b
    def backward(self, g):
        self.dweights, self.dbias = {dweights}, g.sum(0)
        return g @ self.w.T
"""
GRADIENT_CHECK = """
def gradient_check(f, x, a, h):
    steps = h * np.eye(x.size).reshape(-1, *x.shape)
    g = np.reshape([{slope} for e in steps], x.shape)
    return g, (abs(a - g) / np.maximum(abs(a), abs(g)).clip(1)).max()
"""
DROPOUT = """
def dropout(x, p, training):
    if not training or p == 1:
        return x * (not training)
    return {}
"""
DISTANCES = """
def pairwise_distances(x, y):
    def row(point): return np.linalg.norm(y - point, axis=1)
    return {}
"""
IMPORTS = "import random\nimport numpy as np\n"


@pytest.fixture
def judged(sandbox):
    return lambda name, source: judge_one(load_problem(name), IMPORTS + source, sandbox)


@pytest.mark.parametrize(
    ("keep", "dweights", "verdict"),
    [
        ("self.cache = {'xt': x.T.copy()}", "self.cache['xt'] @ g", "accepted"),
        ("self._pull = lambda g: x.T @ g", "self._pull(g)", "accepted"),
        ("self.x = x", "g.T @ self.x", "wrong_answer"),
        ("self.x = x", "self.x.T @ g / len(g)", "wrong_answer"),
    ],
)
def test_a_layer_is_judged_by_its_gradients_whatever_it_caches(judged, keep, dweights, verdict):
    assert judged("dense", DENSE.format(keep=keep, dweights=dweights)).verdict == verdict


@pytest.mark.parametrize(
    ("slope", "verdict"),
    [
        ("(f(x + e) - f(x - e)) / (2 * h)", "accepted"),
        ("(f(x + e) - f(x)) / h", "wrong_answer"),
        ("(f(x + h) - f(x - h)) / (2 * h)", "wrong_answer"),
    ],
)
def test_a_solution_can_call_the_function_that_it_is_given(judged, slope, verdict):
    assert judged("gradient_check", GRADIENT_CHECK.format(slope=slope)).verdict == verdict


@pytest.mark.parametrize(
    "kept",
    [
        "np.random.rand(*x.shape) > p",
        "np.random.default_rng().random(x.shape) < 1 - p",
        "np.random.binomial(1, 1 - p, x.shape)",
        "[[random.random() >= p for _ in row] for row in x]",
    ],
)
def test_dropout_passes_with_any_sound_way_of_drawing(judged, kept):
    assert judged("dropout", DROPOUT.format(f"x * ({kept}) / (1 - p)")).verdict == "accepted"


@pytest.mark.parametrize(
    "output",
    [
        "x",
        "x / (1 - p)",
        "x * (np.random.rand(*x.shape) > p)",
        "x * (np.random.rand(*x.shape) < p) / (1 - p)",
        "x * (np.random.rand(*x.shape) > 0.9 * p) / (1 - p)",
        "x * (np.random.rand(len(x), 1) > p) / (1 - p)",
        "x * (np.random.default_rng(7).random(x.shape) > p) / (1 - p)",
        "x * (np.random.permutation(x.size).reshape(x.shape) >= round(p * x.size)) / (1 - p)",
    ],
)
def test_dropout_fails_with_a_wrong_rate_no_scaling_or_linked_draws(judged, output):
    assert judged("dropout", DROPOUT.format(output)).verdict == "wrong_answer"


@pytest.mark.parametrize(
    "distances",
    [
        "np.linalg.norm(x[:, None] - y, axis=-1)",
        "abs(-2 * x @ y.T + (y * y).sum(1) + np.einsum('ij,ij->i', x, x)[:, None]) ** 0.5",
    ],
)
def test_distances_pass_by_broadcasting_or_by_a_matrix_product(judged, distances):
    assert judged("pairwise_distances", DISTANCES.format(distances)).verdict == "accepted"


@pytest.mark.parametrize(
    "loop",
    [
        "np.array([row(point) for point in x])",
        "np.array(list(map(row, x)))",
        "np.vectorize(row, signature='(d)->(m)')(x)",
        "np.apply_along_axis(row, 1, x)",
        "np.vstack([row(x[0]), pairwise_distances(x[1:], y)]) if len(x) else y.T[:0]",
    ],
)
def test_distances_by_a_loop_in_disguise_are_refused_with_its_line(judged, loop):
    report = judged("pairwise_distances", DISTANCES.format(loop))
    assert report.verdict == "rule_violation"
    assert "line 6)" in report.message
