"""Notebooks whose answer is a class, which their other cells use, train, extend and patch."""

import pytest

from judge import judge_one, report_text
from tests.loading.untidy import BAD, GOOD, submission
from tests.small_problems import make_problem

DRIVER = "def run(solution, x, y):\n    return solution.solve(x).step(y)\n"
STEP = "def step(self, y):\n    return self.x + self.rate * y.sum()\n"
BARE = "class solve:\n    rate = 1\n    def __init__(self, x):\n        self.x = x\n"
CLASS = BARE + "    def step(self, y):\n        return self.x + self.rate * y.sum()\n"
WRONG = CLASS.replace("rate = 1", "rate = 2")
DATA = "import numpy as np\nx = np.ones(3)"
TRAINS = "while True:\n    model.x -= model.step(x)"

NOTEBOOKS = {
    "trained": (CLASS, DATA, "model = solve(x)", TRAINS),
    "trained by a function": (
        CLASS, DATA, "def train(kind):\n    m = kind(x)\n    while True: m.step(x)", "train(solve)",
    ),
    "trained with torch": (CLASS, "import torch\nx = torch.ones(3)\nmodel = solve(x)", TRAINS),
    "tuned on an instance": (CLASS, DATA, "model = solve(x)\nmodel.rate = 5\nmodel.step(x)"),
    "compared in a table": (CLASS, DATA, "for kind in [solve]:\n    model = kind(x)", TRAINS),
    "subclassed": (CLASS, "class Fast(solve):\n    rate = 9", DATA, "model = Fast(x)", TRAINS),
    "subclassed with a missing base": (CLASS, "class Net(solve, nn.Module): pass"),
    "extended under its own name": (WRONG, "class solve(solve):\n    rate = 1"),
    "given a method": (BARE, STEP + "solve.step = step", DATA, "model = solve(x)", TRAINS),
    "given a method by setattr": (BARE, STEP, "for f in [step]: setattr(solve, f.__name__, f)"),
    "given a method through a list": (BARE, STEP, "[solve][0].step = step"),
    "given a method by a decorator": (
        BARE,
        "def add_to(c):\n    return lambda f: setattr(c, f.__name__, f)",
        "@add_to(solve)\n" + STEP,
    ),
    "given a plotting method": (CLASS, "import seaborn\nsolve.plot = seaborn.lineplot"),
    "mended later": (WRONG, DATA, "solve(x).step(x)", "solve.rate = 1"),
    "swept": (CLASS, DATA, "for rate in (2, 3):\n    solve.rate = rate\n    solve(x).step(x)"),
    "replaced by an instance": (CLASS, DATA, "solve = solve(x)"),
}  # fmt: skip


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classes")
    return make_problem(folder, "", lambda x, y: x + y.sum(), DRIVER)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_using_the_class_costs_nothing(name, problem, native_sandbox):
    report = judge_one(problem, submission(NOTEBOOKS[name]), native_sandbox)
    assert report.verdict == "accepted", report_text(report)


@pytest.mark.parametrize("patch", ["solve.rate = 2", "[solve][0].step = lambda self, y: 0.0"])
def test_a_patch_that_breaks_the_class_counts(patch, problem, native_sandbox):
    assert judge_one(problem, submission((CLASS, patch)), native_sandbox).verdict == "wrong_answer"


def test_a_failed_patch_of_what_the_driver_calls_is_the_verdict(problem, native_sandbox):
    report = judge_one(problem, submission((CLASS, "solve.step = misspelt")), native_sandbox)
    assert report.verdict == "runtime_error"
    assert "cell 2, line 1" in report.traceback


@pytest.mark.parametrize(
    "broken", [BAD.replace("):", ")"), "@missing\n" + GOOD, BAD + "assert f1_micro([1], [1]) == 1"]
)
def test_one_broken_answer_of_five_costs_only_its_own_problem(
    broken, problem, micro_f1, native_sandbox
):
    others = [f"def {name}(x):\n    return np.exp(x) * C['a']\n{name}(x)" for name in "fgh"]
    uses_all = "C = {'a': 1}\nprint(f(x), g(x), h(x), f1_micro(x, x), solve(x).step(x))"
    work = submission((DATA, *others, broken, CLASS, uses_all))
    assert judge_one(problem, work, native_sandbox).verdict == "accepted"
    assert judge_one(micro_f1, work, native_sandbox).verdict != "accepted"
