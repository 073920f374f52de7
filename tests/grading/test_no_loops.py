"""`no_loops` refuses iteration over the data however it is spelled, and nothing else."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import Submission, judge_one
from judge.problem.statement import statement_markdown
from tests.conftest import require_libraries
from tests.small_problems import make_problem

TOP = "import collections, functools, itertools, math, operator, statistics\nimport numpy as np\n"
RIGHT = "return ((x[:, None] - y) ** 2).sum(-1)"


def distances(x, y):
    return ((x[:, None] - y) ** 2).sum(-1)


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return make_problem(tmp_path_factory.mktemp("distances"), "no_loops = true", distances)


def solution(body, rest=""):
    return f"{TOP}def solve(x, y):\n{textwrap.indent(body, '    ')}\n    {RIGHT}\n{rest}"


def assert_refused_at_its_line(source, report):
    """The line is the one marked with a comment, or else the first of the function."""
    lines = source.split("\n")
    number = next((at for at, line in enumerate(lines, 1) if "# here" in line), 4)
    assert report.verdict == "rule_violation", report.message
    assert report.message.endswith(f"loop over the data (solution.py, line {number}).")


@pytest.mark.parametrize(
    "body",
    [
        "for row in x: pass",
        "for i in range(len(x)): pass",
        "n, d = x.shape\nfor j in range(d): pass  # here",
        "count = range\nfor i in count(int(np.prod(y.shape))): pass  # here",
        "i = 0\nwhile i < len(x): i += 1  # here",
        "rest = x\nwhile True:  # here\n    rest = rest[1:]\n    if not rest.size: break",
        "for i in itertools.count():\n    if i == len(x): break",
        "[row for row in x]",
        "{i: 0 for i in np.arange(len(x))}",
        "list(value for value in x.flat)",
        "[row for row in x.tolist()]",
        "[row for row in list(x)]",
        "[row for row in (*x,)]",
        "[part for part in np.split(x, len(x))]",
        "[at for at in np.ndindex(x.shape)]",
        "[row for row in x.__iter__()]",
        "list(map(np.sum, x))",
        "list(map(sum, (x, y)))",
        "list(filter(np.any, x))",
        "functools.reduce(operator.add, x)",
        "functools.partial(map, abs)(x)",
        "list(itertools.product(x, y))",
        "list(itertools.chain.from_iterable(x))",
        "list(itertools.starmap(max, x[:, [0, 0]]))",
        "sum(x)",
        "total = sum; total(x)",
        "sorted(x[:, 0])",
        "max(x[:, 0])",
        "max(0, *x[:, 0])",
        "list(zip(x, y))",
        "math.fsum(x[0])",
        "statistics.fmean(x[0])",
        "collections.Counter(x[0])",
        "np.vectorize(math.exp)(x)",
        "np.frompyfunc(math.exp, 1, 1)(x)",
        "np.frompyfunc(max, 2, 1).outer(x, y)",
        "np.apply_along_axis(np.sum, 1, x)",
        "from numpy import apply_along_axis as each; each(np.sum, 1, x)",
        "if len(x) > 1: return np.vstack([solve(x[:1], y), solve(x[1:], y)])",
        "go = lambda i: i and go(i - 1); go(len(x))",
        "def a(i): return i and b(i - 1)  # here\ndef b(i): return a(i)\nb(len(x) - 1)",
        "def rows():\n    yield from x  # here\nlist(rows())",
        "eval('[row for row in x]')",
        "exec('n = 0\\nwhile n < len(rows): n += 1', {'rows': x})",
        "eval(compile('sum(x)', 'mine', 'eval'))",
        "run = eval; run(b'eval(\"sum(x)\")')",
        "try: sum(x)\nexcept BaseException: pass",
    ],
)
def test_iteration_over_the_data_is_refused_with_its_line(body, problem, sandbox):
    source = solution(body)
    assert_refused_at_its_line(source, judge_one(problem, source, sandbox))


SOUND = [
    "pass",
    "x, y = (np.asarray(each, float) for each in (x, y))",
    "x, y = map(np.atleast_2d, [x, y])",
    "pair = [x, y]\nfor i in range(len(pair)): pair[i] = pair[i] + 0",
    "assert all(a == b for a, b in zip(x.shape[::-1], y.shape[::-1])) or True",
    "any(len(each) > 2 for each in (x, y))",
    "math.prod(x.shape), sum(x.shape), max(x.shape), sorted(x.shape), min(len(x), len(y))",
    "[axis for axis in range(x.ndim)], [axis for axis in range(len(x.shape))]",
    "sum(np.sum(each) for each in (x, y)), functools.reduce(np.add, [x, x, x])",
    "for _ in range(20): x = x + 0",
    "z = x\nwhile z.ndim < 4: z = z[None]",
    "if len(x) > len(y): return solve(y, x).T",
    "x[range(len(x)), 0], x[tuple(np.argwhere(x).T)], x.tolist(), np.stack(list(x))",
    "low, high = np.percentile(x, [25, 75])",
    "a, b = (part + 1 for part in np.split(np.hstack([x, x]), 2, axis=1))",
    "np.fromfunction(lambda i, j: i + j, x.shape), np.einsum('id,jd->ij', x, y), str(x)",
    "for name, each in {'x': x, 'y': y}.items(): print(name, each.shape)",
    "class A(dict):\n    def f(self):\n        'Doc.'\n        return super().keys()\nA().f()",
    "def sum(a): return a.sum()\nsum(x)",
    "eval(' x + y[0]'), exec('z = [each for each in (x, y)]'), eval('x', None, {'x': 0})",
    "eval('f(x)', {'__builtins__': {}}, {'f': abs, 'x': x})",
    "if x is None:\n    for row in x: pass",
]


@pytest.mark.parametrize("body", SOUND)
def test_a_vectorised_solution_passes(body, problem, sandbox):
    report = judge_one(problem, solution(body), sandbox)
    assert report.verdict == "accepted", report.message


@settings(max_examples=15)
@given(st.lists(st.sampled_from(SOUND), max_size=4), st.sampled_from(["x", "y.T", "range(len(y))"]))
def test_one_loop_among_sound_lines_is_the_one_named(problem, sandbox, lines, data):
    source = solution("\n".join([*lines, f"[0 for _ in {data}]  # here"]))
    assert_refused_at_its_line(source, judge_one(problem, source, sandbox))


def test_scratch_work_may_loop(problem, sandbox):
    scratch = """
def naive(x, y):
    return np.array([[sum((a - b) ** 2) for b in y] for a in x])
TABLE = [i for i in np.arange(5)]
for n in range(1, 4):
    assert np.allclose(solve(np.eye(n), np.eye(n)), naive(np.eye(n), np.eye(n)))
"""
    assert judge_one(problem, solution("TABLE[0]", scratch), sandbox).verdict == "accepted"


def test_a_helper_that_was_vectorised_while_loading_is_refused(problem, each_sandbox):
    source = solution("square(x)", "@np.vectorize\ndef square(value): return value * value")
    assert_refused_at_its_line(source, judge_one(problem, source, each_sandbox))


def test_a_helper_that_was_made_from_a_string_while_loading_is_refused(problem, sandbox):
    source = solution("rows(x)", "exec('def rows(x): return [row for row in x]')  # here")
    assert_refused_at_its_line(source, judge_one(problem, source, sandbox))


def test_a_loop_in_another_file_is_named_there(problem, sandbox, tmp_path):
    (tmp_path / "helpers.py").write_text("def rows(x):\n    return [row for row in x]\n")
    (tmp_path / "answer.py").write_text("from helpers import rows\n" + solution("rows(x)"))
    report = judge_one(problem, Submission.read(tmp_path / "answer.py", with_modules=True), sandbox)
    assert "loop over the data (helpers.py, line 2)" in report.message


def test_a_loop_in_a_hidden_case_alone_is_refused_without_its_line(problem, sandbox):
    report = judge_one(problem, solution("if len(x) > 10: sum(x)"), sandbox)
    assert (report.verdict, report.traceback) == ("rule_violation", "")
    assert "hidden case" in report.message


def test_tensors_are_data_too(sandbox, tmp_path):
    require_libraries(sandbox, ["torch"])
    problem = make_problem(tmp_path, 'no_loops = true\nallowed_imports = ["torch"]', distances)
    tensor = "import torch; t = torch.tensor(x); "
    for body in ("sum(t)", "[0 for _ in range(t.size(0))]", "t.apply_(abs)"):
        source = solution(tensor + body)
        assert_refused_at_its_line(source, judge_one(problem, source, sandbox))
    sound = "torch.vmap(lambda row: row)(t), [p for p in torch.nn.Linear(1, 1).parameters()]"
    assert judge_one(problem, solution(tensor + sound), sandbox).verdict == "accepted"


def test_the_driver_may_loop(sandbox, tmp_path):
    driver = """import numpy as np
def run(solution, x, y):
    return np.vstack([solution.solve(row[None], y) for row in x])"""
    problem = make_problem(tmp_path, "no_loops = true", distances, driver)
    assert judge_one(problem, solution("[each for each in (x, y)]"), sandbox).verdict == "accepted"


def test_only_a_problem_that_states_the_rule_has_it(problem, sandbox, tmp_path):
    free = make_problem(tmp_path, "", distances)
    assert judge_one(free, solution("sum(x)"), sandbox).verdict == "accepted"
    assert "No Python loop" in statement_markdown(problem)
    assert "No Python loop" not in statement_markdown(free)
