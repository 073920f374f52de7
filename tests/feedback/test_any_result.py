"""Whatever a submission returns, it gets a report that can be printed, sent and stored."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import judge_one, load_problem, report_text
from judge.web import stored_report

# Expressions, in which `r` is the right result.
LEAVES = st.sampled_from([
    "r", "None", "0", "0.5", "1e308", "10**400", "True", "'\\x1b{}'", "b'x'", "{1}", "[]", "{}",
    "np.nan", "-np.inf", "np.zeros((0, 2))", "np.eye(2)", "np.eye(2, dtype='f')", "np.ones(3, int)",
])  # fmt: skip
FORMS = ["[{0}]", "[{0}, {1}]", "{{'a': {0}, (1,): {1}}}", "first(r, {0})", "each(r, {0})"]
VALUES = st.recursive(
    LEAVES, lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner), max_leaves=4
)
HELPERS = """
import numpy as np
def each(r, new):
    return {key: new for key in r} if isinstance(r, dict) else [new for _ in r]
def first(r, new):
    if isinstance(r, dict) and r:
        return r | {next(iter(r)): first(next(iter(r.values())), new)}
    is_list = isinstance(r, (list, tuple, np.ndarray)) and len(r)
    return [first(r[0], new), *r[1:]] if is_list else new
"""


@pytest.fixture(scope="module", params=["pca", "classification_report", "kmeans"])
def problem(request):
    return load_problem(request.param)


@settings(max_examples=25)
@given(value=VALUES)
def test_any_result_gets_a_report(problem, sandbox, value):
    name = problem.spec.function
    source = f"{problem.text('reference.py')}{HELPERS}\nright = {name}\n"
    source += f"def {name}(*args):\n    r = right(*args)\n    return {value}\n"
    report = judge_one(problem, source, sandbox, samples_only=True)
    assert report.verdict in ("accepted", "wrong_answer")
    text = report_text(report)
    assert "\x1b" not in text
    json.dumps(report.model_dump(mode="json"), allow_nan=False)
    stored = stored_report.load(stored_report.result_fields(report)["report_json"])
    assert (stored.shown, stored.message) == (report.shown, report.message)
