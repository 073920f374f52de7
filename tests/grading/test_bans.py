"""A ban holds under every name for the student, and not at all for libraries and the driver."""

import json
import re
from types import BuiltinFunctionType

import pytest

from judge import judge_one
from judge.supervisor.aliases import places_of
from tests.conftest import require_libraries
from tests.sandbox.test_libraries import TORCH, product, solve
from tests.small_problems import make_problem

BANNED = {
    "torch": [
        "torch.softmax",
        "torch.nn.LayerNorm",
        "torch.nn.functional.cross_entropy",
        "torch.vstack",
    ],
    "numpy": [
        "numpy.cumsum",
        "numpy.ndarray.var",
        "numpy.linalg.svd",
        "builtins.sorted",
        "numpy.around",
    ],
    "scipy": ["scipy.special.logsumexp"],
    "pandas": ["pandas.Series.rank", "pandas.get_dummies"],
}
TOPS = {
    "torch": TORCH + "t = torch.ones(2, 2)\n",
    "numpy": "import numpy as np\n",
    "scipy": "import scipy\n",
    "pandas": "import pandas as pd\n",
}


@pytest.fixture
def judged(each_sandbox, tmp_path):
    def judge(library, body, rest="", driver=""):
        require_libraries(each_sandbox, [library])
        rules = f'allowed_imports = ["{library}"]\nbanned = {json.dumps(BANNED[library])}'
        problem = make_problem(tmp_path, rules, product, driver)
        source = solve(body, TOPS[library]) + rest
        return judge_one(problem, source, each_sandbox, samples_only=True)

    return judge


REFUSED = {
    "torch.softmax": [
        "torch.softmax(t, 0)",
        "F.softmax(t, 0)",
        "t.softmax(0)",
        "torch.Tensor.softmax(t, 0)",
        "nn.Parameter(t).softmax(0)",
        "getattr(t, 'soft' + 'max')(0)",
        "torch.special.softmax(t, 0)",
        "torch._softmax(t, 0, False)",
        "torch._VF.softmax(t, 0)",
        "torch._C._VariableFunctions.softmax(t, 0)",
        "torch.ops.aten.softmax(t, 0)",
        "torch.ops.aten.softmax.int(t, 0)",
        "torch.ops.aten._softmax.default(t, 0, False)",
        "nn.Softmax(0)(t)",
        "from torch.nn.functional import softmax as f; f(t, 0)",
        "torch.vmap(torch.softmax, (0, None))(t, 0)",
        "import functools; torch.vmap(functools.partial(F.softmax, dim=0))(t)",
    ],
    "torch.nn.LayerNorm": [
        "nn.LayerNorm(2)",
        "nn.modules.normalization.LayerNorm(2)",
        "F.layer_norm(t, (2,))",
        "torch.native_layer_norm(t, (2,), None, None, 1e-5)",
        "class Mine(nn.LayerNorm): pass\nMine(2)",
    ],
    "torch.nn.functional.cross_entropy": ["nn.CrossEntropyLoss()"],
    "torch.vstack": ["torch.row_stack([t, t])"],
    "numpy.around": ["np.round(x)"],
    "numpy.cumsum": [
        "np.apply_along_axis(np.cumsum, 0, x)",
        "vars(np)['cumsum'](x)",
        "eval('np.cumsum(x)')",
    ],
    "numpy.ndarray.var": ["x.var()", "np.ndarray.var(x)"],
    "scipy.special.logsumexp": ["from scipy.special import logsumexp; logsumexp(x)"],
    "pandas.Series.rank": ["pd.DataFrame(x)[0].rank()", "pd.DataFrame(x).apply(pd.Series.rank)"],
}


@pytest.mark.parametrize(
    ("name", "body"), [(name, body) for name, bodies in REFUSED.items() for body in bodies]
)
def test_each_spelling_is_refused_with_its_line(name, body, judged):
    library = name.partition(".")[0]
    report = judged(library, body)
    line = TOPS[library].count("\n") + 3 + body.count("\n")
    assert report.message == f"This problem bans {name} (solution.py, line {line})."


def test_every_alias_in_pytorchs_docs_shares_its_ban():
    torch = pytest.importorskip("torch")
    found = [
        (owner, name, alias[1])
        for owner in (torch, torch.special, torch.linalg)
        for name, value in vars(owner).items()
        if isinstance(value, BuiltinFunctionType)
        and (alias := re.search(r"Alias (?:for|of) :func:`(torch[\w.]+)", value.__doc__ or ""))
    ]
    assert len(found) > 50
    assert [name for owner, name, real in found if (owner, name) not in places_of(real)] == []


def test_a_built_in_can_be_banned(judged):
    assert "bans builtins.sorted" in judged("numpy", "sorted(x[0])").message


@pytest.mark.parametrize(
    ("library", "body"),
    [
        ("torch", "F.gumbel_softmax(t), t.log_softmax(0), nn.TransformerEncoderLayer(2, 1)(t)"),
        ("torch", "assert not isinstance(t, nn.LayerNorm); nn.LayerNorm | None"),
        ("torch", "from torch import softmax; softmax = torch.exp; softmax(t)"),
        ("torch", "class LayerNorm(nn.Module):\n    softmax = abs\nLayerNorm().softmax(t)"),
        ("numpy", "np.var(x), np.linalg.pinv(x), np.unique(x), x.cumsum()"),
        ("numpy", "np.random.default_rng().multivariate_normal([0], [[1]])"),
        ("scipy", "scipy.stats.gaussian_kde(x[:, 0]).logpdf(0), scipy.special.log_softmax(x)"),
        ("pandas", "pd.DataFrame(x).rank(), pd.crosstab(x[:, 0], x[:, 1])"),
    ],
)
def test_libraries_may_use_what_is_banned(library, body, judged):
    report = judged(library, body)
    assert report.verdict == "accepted", report.message


def test_the_driver_may_use_it_and_hand_it_over(judged):
    driver = f"""{TORCH}
def run(solution, x, y):
    solution.given = [torch.softmax, nn.LayerNorm(2)]
    torch.ones(2).softmax(0)
    return solution.solve(x, y)"""
    report = judged("torch", "given[0](t, 0), given[1](t)", driver=driver)
    assert report.verdict == "accepted", report.message


def test_scratch_work_may_compare_with_it(judged):
    scratch = "expected = torch.softmax(t, 0)\nprint(torch.allclose(solve(t, t), expected))"
    assert judged("torch", "pass", scratch).verdict == "accepted"
