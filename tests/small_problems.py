"""Problems that tests make for themselves. Each takes two matrices of the same width."""

import numpy as np

from judge import load_problem
from judge.problem import layout
from judge.problem.case_files import write_files

SPEC = """
version = 2
title = "Two matrices"
{rules}
sizes = {{ n.max = 300, m.max = 300, d.max = 300 }}
arguments.x = {{ type = "array[float64]", shape = ["n", "d"] }}
arguments.y = {{ type = "array[float64]", shape = ["m", "d"] }}
result = {{ type = "array[float64]", tolerance = 1e-6 }}
"""
SIZES = {
    layout.SAMPLES: [(3, 2, 2)],
    layout.PROBES: [(1, 1, 1), (2, 3, 1), (4, 1, 3)],
    layout.HIDDEN: [(5, 7, 4), (40, 30, 20)],
}


def allow(folder, library):
    """Let a copy of Micro-F1 import it."""
    spec = folder / layout.SPEC
    spec.write_text(spec.read_text().replace('["numpy"]', f'["{library}"]'))
    problem = load_problem(folder)
    assert library in problem.spec.allowed_imports
    return problem


def make_problem(folder, rules, oracle, driver="", sizes=SIZES):
    """`rules` are lines of problem.toml. The student defines `solve`."""
    asked = 'defines = ["solve"]' if driver else 'function = "solve"'
    (folder / layout.SPEC).write_text(SPEC.format(rules=f"{asked}\n{rules}"))
    (folder / layout.STATEMENT).write_text("Solve it.")
    (folder / layout.REFERENCE).write_text("def solve(x, y): ...")
    if driver:
        (folder / layout.DRIVER).write_text(driver)
    problem, random = load_problem(folder), np.random.default_rng(0)

    def record(n, m, d):
        args = {"x": random.normal(size=(n, d)), "y": random.normal(size=(m, d))}
        return problem.record(problem.case(args, oracle(**args), f"{n} by {m} by {d}"))

    write_files({
        folder / file: {"cases": [record(*each) for each in shapes], "mistakes": []}
        for file, shapes in sizes.items()
    })  # fmt: skip
    return load_problem(folder)
