"""Whole submissions get the right verdict."""

import json
import operator
import shutil
from pathlib import Path

import pytest

from judge import Submission, Verdict, judge_one, load_problem, open_sandbox
from tests.sources import MATCHES, right_after, solution

SUBMISSIONS = Path(__file__).parents[1] / "submissions/micro_f1"
EXAMPLES = sorted(SUBMISSIONS.glob("*/*.*"))


@pytest.fixture(scope="module")
def impatient(micro_f1, tmp_path_factory):
    """Micro-F1 with time limits that are soon reached."""
    folder = shutil.copytree(micro_f1.folder, tmp_path_factory.mktemp("impatient") / "micro_f1")
    with (folder / "problem.toml").open("a") as spec:
        spec.write("\n[limits]\ncpu_seconds = 0.2\nwall_seconds = 2\n")
    return load_problem(folder)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_each_example_gets_the_verdict_of_its_folder(path, micro_f1, impatient, each_sandbox):
    problem = impatient if path.parent.name == "time_limit" else micro_f1
    report = judge_one(problem, Submission.read(path), each_sandbox)
    assert (report.verdict, report.sandbox) == (path.parent.name, each_sandbox.name)
    assert len(report.cases) == len(micro_f1.groups)
    if report.verdict in (Verdict.RULE_VIOLATION, Verdict.INVALID_SUBMISSION):
        assert report.score == 0
    else:
        assert report.score == report.passed / len(micro_f1.groups)


def test_the_real_limit_stops_a_quadratic_solution(micro_f1, sandbox):
    case = max(micro_f1.hidden, key=lambda case: sum(map(operator.eq, *case.args.values())))
    report = judge_one(micro_f1, SUBMISSIONS / "time_limit/quadratic.py", sandbox, own_input=case)
    assert report.verdict == "time_limit"


CORRECT = {
    "multiplies by the step": solution(f"return round({MATCHES} / len(y_true) * 1e4) * 1e-4"),
    "formats and parses": solution(f"return float(f'{{{MATCHES} / len(y_true):.4f}}')"),
    "fractions": solution(
        f"return float(round(Fraction({MATCHES}, len(y_true)), 4))",
        "from fractions import Fraction",
    ),
    "dataclass": right_after(
        "Counts(1)",
        "from __future__ import annotations\nimport dataclasses\n"
        "@dataclasses.dataclass\nclass Counts:\n    tp: int",
    ),
    "prints whole lists in a loop": right_after("for label in y_true:\n    print(y_true, y_pred)"),
    "prints what no encoding holds": right_after("print('\\ud800 \\N{SNOWMAN}')"),
    "logs": right_after("logging.warning('%s', len(y_true))", "import logging"),
    "closes its output": right_after("sys.stdout.close(); print(1)", "import os, sys; os.close(1)"),
    "silences its output": right_after(
        "sys.stdout = open(os.devnull, 'w'); print(1)", "import os, sys"
    ),
    "prints to a buffer": right_after(
        "text = io.StringIO(); print(7, file=text); assert text.getvalue() == '7\\n'", "import io"
    ),
    "asks whether torch exists": right_after(
        "assert importlib.util.find_spec('torch') is None", "import importlib.util"
    ),
    "optional import": right_after(
        "assert tqdm is None", "try:\n    import tqdm\nexcept ImportError:\n    tqdm = None"
    ),
    "computed import of numpy": right_after("__import__('num' + 'py').linalg.inv([[2.0]])"),
    "lazy parts of numpy": right_after(
        "np.random.rand(); np.fft.fft([1]); np.ma.array([1])", "import numpy as np"
    ),
    "a cache that stays right": solution(
        f"n = len(y_true)\ncache[n] = {MATCHES}\nreturn round(cache[n] / n, 4)",
        "cache = {}",
    ),
    "garbage in cycles": right_after(
        "if len(y_true) > 2000:\n    a = [bytes(300 << 20)]; a += [a]"
    ),
    "latin-1 with a coding line": b"# coding: latin-1\n# \xe9\n" + solution().encode(),
    "carriage returns only": solution().replace("\n", "\r"),
    "exactly the size limit": solution().ljust(100_000, "#"),
}


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_solution_passes(name, micro_f1, each_sandbox):
    report = judge_one(micro_f1, CORRECT[name], each_sandbox)
    assert report.verdict == "accepted", report.message


def test_the_standard_library_can_be_imported(micro_f1, each_sandbox):
    modules = (
        "abc argparse asyncio copy csv ctypes datetime decimal doctest enum fractions hashlib "
        "json logging multiprocessing pathlib pprint random re statistics string sysconfig timeit "
        "typing unicodedata unittest warnings zlib"
    )
    code = "import importlib; importlib.invalidate_caches()\nimport " + ", ".join(modules.split())
    report = judge_one(micro_f1, right_after(code), each_sandbox, samples_only=True)
    assert report.verdict == "accepted", report.message


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        (solution().ljust(100_001, "#"), "invalid_submission", "100,000 bytes"),
        (right_after("caf\xe9 = 1").encode("cp1252"), "invalid_submission", "UTF-8"),
        (solution().encode("utf-16-le"), "invalid_submission", "UTF-8"),
        ("x = " + "(" * 5000, "invalid_submission", "cannot compile"),
        ("x = " + "-" * 90_000 + "1", "invalid_submission", "nested too deeply"),
        ("x = \u201ca\u201d", "invalid_submission", "Retype"),
        ("f1_micro = 3", "invalid_submission", "does not define"),
        ("class S:\n  def f1_micro(self, a, b): ...", "invalid_submission", "inside the class S"),
        ('{"cells": 3, "nbformat": 4}', "invalid_submission", "notebook is damaged"),
        ("def f1_micro(labels): ...", "runtime_error", "def f1_micro(y_true: list[int]"),
        (
            solution("tqdm.tqdm(y_true)", "import tqdm"),
            "runtime_error",
            "the standard library and numpy",
        ),
        (solution("scipy.stats", "import scipy"), "runtime_error", "No module named 'scipy'"),
        (solution("return np.mean(y_true)"), "runtime_error", "import numpy as np"),
        (solution("return f1_micro(y_true, y_pred)"), "runtime_error", "RecursionError"),
        (solution("os._exit(0)", "import os"), "runtime_error", "exit status 0"),
        (solution("ctypes.string_at(0)", "import ctypes"), "runtime_error", "Segmentation"),
        (solution("exit()"), "runtime_error", "Return the result"),
        (solution("return np.ones(10**10)", "import numpy as np"), "memory_limit", "512 MB"),
        (
            right_after("importlib.import_module('jax.numpy')", "import importlib"),
            "rule_violation",
            "line 3",
        ),
        (
            right_after("try: exec('import keras')\nexcept BaseException: pass"),
            "rule_violation",
            "line 2",
        ),
        (right_after("if len(y_true) > 9999:\n    import torch"), "rule_violation", "line 3"),
        (solution("assert len(y_true) < 5\nimport xgboost"), "rule_violation", "xgboost"),
        (
            solution("while True: kept.append(str(len(kept)) * 99)", "kept = []"),
            "memory_limit",
            "512",
        ),
        (solution("return 1"), "wrong_answer", "is int"),
        (solution("return True"), "wrong_answer", "is bool"),
        (solution("return np.float32(0.5)", "import numpy as np"), "wrong_answer", "numpy.float32"),
        (solution("return decimal.Decimal(1)", "import decimal"), "wrong_answer", "is Decimal"),
        (solution("return [0.5]"), "wrong_answer", "is list"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_failure_names_its_cause(source, verdict, words, micro_f1, sandbox):
    report = judge_one(micro_f1, source, sandbox, samples_only=verdict != "rule_violation")
    assert report.verdict == verdict
    assert words in f"{report.message} {report.hint}"


def test_a_crash_leaves_the_other_cases_alone(micro_f1, secret_length, each_sandbox):
    crash = right_after(f"if len(y_true) == {secret_length}: os._exit(3)", "import os")
    report = judge_one(micro_f1, crash, each_sandbox)
    [name] = [case.name for case in micro_f1.hidden if len(case.args["y_true"]) == secret_length]
    assert [case.name for case in report.cases if case.verdict != "accepted"] == [name]


def notebook(*cells):
    cells = [{"cell_type": "code", "source": cell} for cell in cells]
    return Submission(json.dumps({"nbformat": 4, "cells": cells}).encode(), "work.ipynb")


def test_magics_are_skipped_but_python_that_looks_like_them_is_kept(micro_f1, sandbox):
    cells = [
        "%%bash\necho 'it is not python",
        " indented = 1\n too = 2",
        "files = !ls\nif True:\n    !pip install \\\n   numpy\nlen?",
        "%%time\nrest = (7\n% 4)\ntext = '''\n%kept'''\n%time seven = 7\ndisplay(seven)",
        "assert (rest, text, seven) == (3, '\\n%kept', 7)",
        solution(),
    ]
    assert judge_one(micro_f1, notebook(*cells), sandbox).verdict == "accepted"


def test_a_notebooks_code_has_the_size_limit_of_a_script(micro_f1, sandbox):
    padded = notebook(" " * 99_000, "%%html\n" + "x" * 200_000, solution())
    assert judge_one(micro_f1, padded, sandbox, samples_only=True).verdict == "accepted"
    assert "100,000 bytes" in judge_one(micro_f1, notebook(*["1;" * 40_000] * 200), sandbox).message


def test_errors_in_a_notebook_name_the_cell(micro_f1, sandbox):
    assert "cell 2, line 2" in judge_one(micro_f1, notebook("x = 1", "%ls\nx ="), sandbox).message
    report = judge_one(
        micro_f1, notebook("x = 1", solution("return 1 / 0")), sandbox, samples_only=True
    )
    assert report.traceback.startswith("cell 2, line 2, in f1_micro\n    return 1 / 0")


def test_none_judges_under_time_limits_alone(micro_f1):
    with open_sandbox("none") as sandbox:
        verdicts = [
            judge_one(micro_f1, source, sandbox, samples_only=True).verdict
            for source in (solution(), solution("import sklearn"), solution("while True: pass"))
        ]
    assert verdicts == ["accepted", "rule_violation", "time_limit"]
