"""PyTorch attention, forward and backward: the warm judge beside llm-sandbox, on one image."""

import contextlib
import pickle

import numpy as np

from judge import judge_one, open_sandbox
from judge.problem import layout
from judge.sandbox.image import image_name
from tests.benchmarks import peers
from tests.small_problems import make_problem

IMAGE = "mljudge-benchmark-torch"
RULES = 'allowed_imports = ["torch"]\nbanned = ["torch.softmax"]'
DRIVER = """import torch
def run(solution, x, y):
    x, y = torch.tensor(x, requires_grad=True), torch.tensor(y)
    output = solution.solve(x, y)
    output.sum().backward()
    return torch.cat([output, x.grad]).detach()
"""
RIGHT = """import torch
def solve(x, y):
    scores = x @ y.T / x.shape[1] ** 0.5
    weights = torch.exp(scores - scores.amax(1, keepdim=True))
    return weights / weights.sum(1, keepdim=True) @ y
"""
WRONG = RIGHT.replace("** 0.5", "** 1")
SIZES = {
    layout.SAMPLES: [(n, n + 1, 2) for n in range(1, 4)],
    layout.PROBES: [(n, 3, d) for n in range(1, 4) for d in range(1, 5)],
    layout.HIDDEN: [(n, n + 1, 16) for n in range(4, 124, 4)],
}
CHECK = """
import pickle, sys, numpy
for arguments, expected in pickle.load(open("/cases.pickle", "rb")):
    assert numpy.allclose(run(sys.modules[__name__], *arguments).numpy(), expected, 1e-6, 1e-6)
print("passed")
"""


def oracle(x, y):
    scale = x.shape[1] ** -0.5
    weights = np.exp(scale * x @ y.T)
    weights /= weights.sum(1, keepdims=True)
    totals = y.sum(1)
    return np.vstack([weights @ y, scale * (weights * (totals - (weights @ totals)[:, None])) @ y])


@contextlib.contextmanager
def warm(problem, sandbox_name):
    with open_sandbox(sandbox_name) as sandbox:
        yield lambda source: judge_one(problem, source, sandbox).verdict == "accepted"


def contenders(work):
    (folder := work / "attention").mkdir(parents=True, exist_ok=True)
    problem = make_problem(folder, RULES, oracle, DRIVER, SIZES)
    cases = [case for group in problem.groups for case in group.cases]
    rows = [(tuple(case.args.values()), case.expected) for case in cases]
    (work / "cases.pickle").write_bytes(pickle.dumps(rows))
    with open_sandbox("docker") as sandbox:
        sandbox.prepare(["torch"])
    peers.build_image(work, IMAGE, image_name(("torch",)), "cases.pickle")
    return {
        "PyTorch: mljudge warm, Docker": lambda _: warm(problem, "docker"),
        "PyTorch: llm-sandbox warm": lambda _: peers.llm_sandbox(work, IMAGE, DRIVER + CHECK),
    }
