"""Exercises beyond one function of lists: drivers, checkers, arrays and special values."""

import copy

import pytest

from judge import judge_one, load_problem
from judge.authoring.verify import verify_problem
from judge.errors import CheckerError, ProblemError
from judge.grading.checker import check_results
from judge.problem import layout
from judge.problem.case_files import read_file
from judge.problem.statement import statement_markdown
from tests.problems import built_problem

LOG_SPEC = """
    defines = ["log_rows"]
    sizes = { n = { min = 0, max = 4 } }
    [arguments]
    x = { type = "array[float64]", shape = ["n", 3], min = -1, max = 9 }
    [result]
    type = "dict[str, array[float64] | str]"
    infinities = true
    tolerance = 1e-6
"""
LOG_DRIVER = """
    def run(solution, x):
        try:
            return {"logs": solution.log_rows(x), "x afterwards": x}
        except ValueError:
            return {"raised": "ValueError"}
"""
LOG = """import numpy as np
def log_rows(x):
    if (x < 0).any():
        raise ValueError("negative")
    return np.log(x)
"""


@pytest.fixture(scope="module")
def logs(tmp_path_factory, sandbox):
    folder = tmp_path_factory.mktemp("driver") / "logs"
    return built_problem(folder, sandbox, LOG_SPEC, reference=LOG, driver=LOG_DRIVER)


def test_a_driver_problem_verifies_and_shows_how_the_code_is_called(logs, each_sandbox):
    assert verify_problem(logs.folder, each_sandbox).findings == []
    assert "solution.log_rows(x)" in statement_markdown(logs)
    assert logs.starter == "def log_rows(x):\n    raise NotImplementedError\n"
    assert read_file(logs.folder / layout.HIDDEN)["version"] == 2


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("np.log(x)", "np.log2(x) * np.log(2)", "accepted"),
        ('raise ValueError("negative")', "x = abs(x)", "wrong_answer"),
        ("ValueError", "TypeError", "runtime_error"),
        ("np.log(x)", "np.log(x).clip(min=-1e300)", "wrong_answer"),
        ("np.log(x)", "np.array(np.log(x).tolist())", "wrong_answer"),
        ("np.log(x)", "np.log(x, out=x)", "wrong_answer"),
    ],
    ids=["sound", "no ValueError", "another error", "no -inf", "no (0, 3)", "changes x"],
)
def test_errors_infinities_empty_arrays_and_changed_arguments(old, new, verdict, logs, sandbox):
    assert judge_one(logs, LOG.replace(old, new), sandbox).verdict == verdict


@pytest.mark.parametrize(
    "driver",
    ["def run(solution, x): return solution.log_row(x)", "def run(x): ...", "def run(", "x = 1"],
)
def test_a_fault_in_the_driver_is_the_authors(driver, tmp_path, sandbox):
    with pytest.raises(ProblemError) as refusal:
        built_problem(tmp_path / "p", sandbox, LOG_SPEC, reference=LOG, driver=driver)
    assert refusal.value.path.name == "driver.py"


FIT_SPEC = """
    function = "fit"
    sizes = { n = { min = 10, max = 60 } }
    limits = { cpu_seconds = 0.5 }
    [arguments]
    x = { type = "array[float64]", shape = ["n"], min = -9, max = 9 }
    y = { type = "array[bool]", shape = ["n"] }
    [result]
    type = "array[float64]"
"""
FIT_FILES = {
    "reference": """
        import numpy as np
        def fit(x, y):
            return np.array([1.0, -x[~y].max()])
    """,
    "generate": """
        def repair(x, y):
            return x, x > x[0]
    """,
    "check": """
        def check(result, x, y):
            slope, offset = result
            assert slope != 13
            while slope == 14: pass
            if slope == 15: return False
            accuracy = ((slope * x + offset > 0) == y).mean()
            return None if accuracy >= 0.9 else f"The accuracy is {accuracy:.0%} on {len(x)} rows."
    """,
}


@pytest.fixture(scope="module")
def classifier(tmp_path_factory, sandbox):
    return built_problem(tmp_path_factory.mktemp("checker") / "fit", sandbox, FIT_SPEC, **FIT_FILES)


def fit(result):
    return f"import numpy as np\ndef fit(x, y):\n    return {result}"


def test_any_model_that_reaches_the_accuracy_passes(classifier, each_sandbox):
    source = fit("np.array([2.0, -2 * x[~y].max()])")
    assert judge_one(classifier, source, each_sandbox).verdict == "accepted"


def test_a_checkers_sentence_is_shown_for_visible_cases_only(classifier, sandbox):
    report = judge_one(classifier, fit("np.array([-1.0, x[~y].max()])"), sandbox)
    assert "The accuracy is" in report.message
    hidden = [case for case in report.cases if case.hidden and case.verdict.is_failure]
    assert hidden
    assert not any("accuracy" in case.model_dump_json() for case in hidden)


@pytest.mark.parametrize("result", ["np.ones(3)", "np.ones((2, 1))", "None", "np.ones(2) * np.nan"])
def test_a_wrong_type_or_shape_never_reaches_the_checker(result, classifier, sandbox):
    assert judge_one(classifier, fit(result), sandbox).verdict == "wrong_answer"


@pytest.mark.parametrize("slope", [13, 14, 15], ids=["raises", "hangs", "returns False"])
def test_a_checker_that_fails_gives_no_pass_and_no_score(slope, classifier, sandbox):
    report = judge_one(classifier, fit(f"np.array([{slope}.0, 0.0])"), sandbox)
    assert (report.verdict, report.score) == ("judge_error", None)
    assert "checker" in report.message


def test_a_checker_that_fails_on_a_hidden_case_does_not_quote_it(classifier, sandbox):
    quoting = copy.copy(classifier)
    vars(quoting)["checker"] = "def check(result, x, y):\n    raise ValueError('quoted')"
    for case in (classifier.samples[0], classifier.hidden[0]):
        with pytest.raises(CheckerError) as fault:
            check_results(quoting, [(case, case.expected)], sandbox)
        assert ("quoted" in fault.value.cause) == (not case.hidden)


def test_some_cases_leave_out_an_argument_that_has_a_default(tmp_path, sandbox):
    spec = """
        function = "pad"
        [arguments]
        data = { type = "bytes" }
        end = { type = "bytes | None", default = "None" }
        [result]
        type = "bytes | None"
    """
    source = "def pad(data, end{}):\n    return end and data + end"
    folder = built_problem(tmp_path / "p", sandbox, spec, reference=source.format("=None")).folder
    problem = load_problem(folder)
    assert "end: bytes | None = None" in problem.starter
    verdicts = [
        judge_one(problem, source.format(d), sandbox).verdict for d in ("=None", "=b'a'", "")
    ]
    assert verdicts == ["accepted", "wrong_answer", "runtime_error"]
