"""Problems with arrays, a driver and a checker, and a right solution to each."""

import numpy as np

from judge import load_problem
from judge.problem import layout
from judge.problem.case_files import write_files
from judge.problem.cases import PROBES_NAME

SPEC = """
version = 2
title = "A test"
{asked}
sizes = {{ n = {{ min = 2, max = 300 }}, d.max = 300 }}
arguments.x = {{ type = "{matrix}", shape = ["n", "d"] }}
[result]
{result}
"""
LAYER_DRIVER = """
def run(solution, x):
    layer = solution.Layer()
    output = layer.forward(x)
    return {"output": output, "dx": layer.backward(np.cos(x)), "history": layer.history}
""".replace("\ndef", "import numpy as np\n\n\ndef")
LAYER = """
import numpy as np
class Layer:
    def forward(self, x):
        self.x = x
        self.history = np.cumsum(x, axis=0)
        return x.sum(axis=1, keepdims=True)
    def backward(self, upstream):
        return self.x.T @ upstream / len(self.x)
"""
VARIANCE = "import numpy as np\ndef solve(x):\n    x = np.asarray(x)\n    return x.var(axis=0)\n"
UNIT_CHECKER = """
import numpy as np
def check(result, x):
    if abs((length := np.linalg.norm(result)) - 1) > 1e-9:
        return f"The vector has the length {length:.3f}, not 1."
"""
UNIT = "import numpy as np\ndef solve(x):\n    return np.eye(x.shape[1])[0]\n"


def _made(folder, asked, matrix, result, oracle, **files):
    folder.mkdir()
    (folder / layout.SPEC).write_text(SPEC.format(asked=asked, matrix=matrix, result=result))
    (folder / layout.STATEMENT).write_text("Solve it.")
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text)
    problem, random = load_problem(folder), np.random.default_rng(0)

    def record(name, n, d):
        x = (9 * random.normal(size=(n, d))).round(1)
        args = problem.bounds.check({"x": x})
        return problem.record(
            problem.case(args, problem.bounds.check_result(oracle(x), args), name)
        )

    sizes = sorted([(n, d) for n in range(2, 6) for d in range(1, 5)] * 2, key=np.prod)
    write_files({
        folder / layout.SAMPLES: {"cases": [record("sample", 3, 2)]},
        folder / layout.PROBES: {"cases": [record(PROBES_NAME, *s) for s in sizes], "mistakes": []},
        folder / layout.HIDDEN: {"cases": [record("large", 40, 30)]},
    })  # fmt: skip
    return load_problem(folder)


def layer_problem(folder):
    def oracle(x):
        dx = x.T @ np.cos(x) / len(x)
        return {"output": x.sum(1, keepdims=True), "dx": dx, "history": x.cumsum(0)}

    result = 'type = "dict[str, array[float64]]"\ntolerance = 1e-9'
    return _made(
        folder,
        'defines = ["Layer"]',
        "array[float64]",
        result,
        oracle,
        driver=LAYER_DRIVER,
        reference=LAYER,
    )


def variance_problem(folder, matrix, vector):
    result = f'type = "{vector}"\ntolerance = 1e-9'
    return _made(folder, 'function = "solve"', matrix, result, lambda x: x.var(0))


def unit_problem(folder):
    def oracle(x):
        return np.eye(x.shape[1])[-1]

    result = 'type = "array[float64]"\nshape = ["d"]'
    return _made(folder, 'function = "solve"', "array[float64]", result, oracle, check=UNIT_CHECKER)
