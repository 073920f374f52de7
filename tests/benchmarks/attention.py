"""PyTorch attention, forward and backward: the warm judge beside llm-sandbox, on one image."""

import contextlib
import pickle

from judge import judge_one, load_problem, open_sandbox
from judge.problem import layout
from judge.sandbox.image import image_name
from tests.benchmarks import peers

IMAGE = "mljudge-benchmark-torch"
PROBLEM = load_problem("torch_causal_attention")
RIGHT = PROBLEM.text(layout.REFERENCE)
WRONG = RIGHT.replace("math.sqrt(d)", "d")
CHECK = f"""
{PROBLEM.driver}
import pickle, sys, numpy
for arguments, expected in pickle.load(open("/cases.pickle", "rb")):
    for name, tensor in run(sys.modules[__name__], *arguments).items():
        margin = {PROBLEM.spec.result.tolerance} * numpy.maximum(1, abs(expected[name]))
        assert (abs(tensor.numpy(force=True) - expected[name]) <= margin).all()
print("passed")
"""


@contextlib.contextmanager
def warm(sandbox_name):
    with open_sandbox(sandbox_name) as sandbox:
        yield lambda source: judge_one(PROBLEM, source, sandbox).verdict == "accepted"


def contenders(work):
    work.mkdir(parents=True, exist_ok=True)
    cases = [case for group in PROBLEM.groups for case in group.cases]  # the probes too
    rows = [(tuple(case.args.values()), case.expected) for case in cases]
    (work / "cases.pickle").write_bytes(pickle.dumps(rows))
    with open_sandbox("docker") as sandbox:
        sandbox.prepare(["torch"])
    peers.build_image(work, IMAGE, image_name(("torch",)), "cases.pickle")
    return {
        "PyTorch: mljudge warm, Docker": lambda _: warm("docker"),
        "PyTorch: llm-sandbox warm": lambda _: peers.llm_sandbox(work, IMAGE, CHECK),
    }
