"""PyTorch, SciPy and pandas are there for the problems that allow them, and for no others."""

import textwrap

import numpy as np
import pytest

from judge import judge_one
from judge.errors import LibraryError, ProblemError
from judge.problem.statement import statement_markdown
from judge.sandbox import local
from tests.conftest import require_libraries, started
from tests.small_problems import make_problem
from tests.sources import right_after, solution

TORCH = "import torch\nimport torch.nn.functional as F\nfrom torch import nn\n"
BACKWARD = """import torch
def run(solution, x, y):
    x, y = torch.tensor(x, requires_grad=True), torch.tensor(y)
    solution.solve(x, y).backward(torch.ones(len(x), len(y), dtype=x.dtype))
    return x.grad
"""


def product(x, y):
    return x @ y.T


def gradient(x, y):
    return np.ones((len(x), len(y))) @ y


def solve(body, top=""):
    return f"{top}\ndef solve(x, y):\n{textwrap.indent(body, '    ')}\n    return x @ y.T\n"


@pytest.fixture
def allowing(each_sandbox, tmp_path):
    def make(library, oracle=product, driver="", rules=""):
        require_libraries(each_sandbox, [library])
        return make_problem(tmp_path, f'allowed_imports = ["{library}"]\n{rules}', oracle, driver)

    return make


def test_gradients_are_judged_like_any_value(allowing, each_sandbox):
    problem = allowing("torch", gradient, BACKWARD)
    assert judge_one(problem, solve("pass"), each_sandbox).verdict == "accepted"
    # The same values, and twice the gradient.
    doubled = solve("x = 2 * x - x.detach()")
    assert judge_one(problem, doubled, each_sandbox).verdict == "wrong_answer"
    assert "the standard library, NumPy and PyTorch" in statement_markdown(problem)


USES = {
    "torch": [
        "m = nn.Sequential(nn.Linear(3, 3), nn.BatchNorm1d(3), nn.Dropout()).train()",
        "o = torch.optim.AdamW(m.parameters()); m(torch.rand(4, 3)).sum().backward(); o.step()",
        "torch.optim.lr_scheduler.StepLR(o, 1).step(); nn.utils.clip_grad_norm_(m.parameters(), 1)",
        "t = torch.tensor(x, requires_grad=True); print(t, m)",
        "torch.autograd.gradcheck(torch.sin, t), torch.linalg.svd(t), torch.fft.fft(t)",
        "torch.func.grad(torch.sum)(t), torch.vmap(torch.sin)(t), nn.LSTM(2, 2)(torch.rand(3, 2))",
        "F.conv2d(torch.rand(8, 3, 32, 32), torch.rand(8, 3, 3, 3)), torch.broadcast_shapes(1, 2)",
        "F.scaled_dot_product_attention(*[torch.rand(2, 2, 8, 8)] * 3)",
        "list(torch.utils.data.DataLoader(range(4), 2, True)); torch.testing.assert_close(t, t)",
        "torch.manual_seed(1); torch.set_num_threads(4); torch.rand(10**6).exp().sum()",
        "assert not torch.cuda.is_available(); torch.compile(torch.sin)(t); torch.jit.script(m)",
        "torch.utils.checkpoint.checkpoint(torch.sin, t, use_reentrant=False).sum().backward()",
    ],
    "scipy": [
        "from scipy import linalg, optimize, sparse, spatial, special, stats",
        "linalg.svd(np.ones((150, 150))), special.erf(x), stats.norm.cdf(x)",
        "optimize.minimize(lambda v: v @ v, x[0]), sparse.csr_array(x) @ y.T, spatial.KDTree(x)",
    ],
    "pandas": [
        "import pandas as pd; t = pd.DataFrame({'k': list('aab'), 'v': [1, 2, None]})",
        "print(t.groupby('k').v.transform('mean'), pd.get_dummies(t), t.pivot_table('v', 'k'))",
        "t.v.rolling(2).mean(), t.k.str.upper(), pd.to_datetime(['2020-01-02'], utc=True)",
    ],
}


@pytest.mark.parametrize("library", USES)
def test_everyday_use_works_in_the_least_memory(library, allowing, each_sandbox):
    problem = allowing(library, rules="limits.memory_mb = 64")
    top = "import numpy as np\n" + TORCH * (library == "torch")
    report = judge_one(problem, solve("\n".join(USES[library]), top), each_sandbox)
    assert report.verdict == "accepted", (report.message, report.traceback)


def test_training_imports_nothing_in_the_students_process(allowing, each_sandbox):
    top = f"import sys\n{TORCH}before = set(sys.modules)"
    body = "\n".join(USES["torch"][:2]) + "\nprint(set(sys.modules) - before)"
    report = judge_one(allowing("torch"), solve(body, top), each_sandbox, samples_only=True)
    assert report.cases[0].output == "set()\n"


def test_a_tensor_beyond_the_limit_is_out_of_memory(allowing, each_sandbox):
    report = judge_one(allowing("torch"), solve("torch.ones(2**28)", TORCH), each_sandbox)
    assert report.verdict == "memory_limit"


@pytest.mark.parametrize(
    ("name", "verdict"),
    [("scipy", "runtime_error"), ("sympy", "runtime_error"), ("sklearn", "rule_violation")],
)
def test_one_library_does_not_bring_others(name, verdict, allowing, each_sandbox):
    report = judge_one(allowing("torch"), solve(f"import {name}"), each_sandbox)
    assert (report.verdict, name in report.message) == (verdict, True)


def test_one_sandbox_serves_problems_with_and_without_it(allowing, each_sandbox, micro_f1):
    problem = allowing("torch")
    report = judge_one(problem, solve("print(torch.__file__)", TORCH), each_sandbox)
    file, warm = report.cases[0].output.strip(), each_sandbox.prepare(["torch"])._link
    assert judge_one(micro_f1, solution(), each_sandbox).verdict == "accepted"
    assert (
        judge_one(micro_f1, solution(top="import torch"), each_sandbox).verdict == "rule_violation"
    )
    reading = judge_one(micro_f1, right_after(f"open({file!r})"), each_sandbox)
    assert "PermissionError" in reading.message or "FileNotFoundError" in reading.message
    assert judge_one(problem, solve("pass"), each_sandbox).verdict == "accepted"
    assert each_sandbox.prepare(["torch"])._link is warm


def test_the_native_sandbox_says_what_to_install(tmp_path, monkeypatch):
    problem = make_problem(tmp_path, 'allowed_imports = ["torch"]', product)
    with started("native") as sandbox:
        monkeypatch.setattr(local, "find_spec", lambda name: None)
        with pytest.raises(LibraryError, match="pip install torch"):
            sandbox.prepare(problem.spec.allowed_imports)
        report = judge_one(problem, solve("pass"), sandbox)
    assert (report.verdict, report.score) == ("judge_error", None)
    assert "pip install torch" in report.model_dump_json()


def test_no_other_library_can_be_allowed(tmp_path):
    with pytest.raises(ProblemError, match="'torch'"):
        make_problem(tmp_path, 'allowed_imports = ["sklearn"]', product)
