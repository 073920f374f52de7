"""Where a version of Python or NumPy fails a right answer, the report says so."""

import math
import sys

import numpy
import pytest

from judge import judge_one, report_text
from tests.sources import right_after, solution


def test_the_report_names_the_versions_that_ran_the_code(each_sandbox, micro_f1):
    source = right_after("print(sys.version.split()[0], numpy.__version__)", "import numpy, sys")
    report = judge_one(micro_f1, source, each_sandbox)
    assert report.cases[0].output.split() == [report.python, report.numpy]
    assert f"Python {report.python}, NumPy {report.numpy}" in report_text(report)


@pytest.mark.parametrize(
    ("code", "top", "works"),
    [
        ("math.sumprod([1], [2])", "import math", hasattr(math, "sumprod")),
        ("sumprod([1], [2])", "from math import sumprod", hasattr(math, "sumprod")),
        ("np.trapz([1, 2])", "import numpy as np", hasattr(numpy, "trapz")),
        ("np.float_(1)", "import numpy as np", False),
        ('f"{"a"}"', "", sys.version_info >= (3, 12)),
        ("def same[T](x: T): return x", "", sys.version_info >= (3, 12)),
    ],
)
def test_the_hint_says_that_the_version_is_the_cause(native_sandbox, micro_f1, code, top, works):
    report = judge_one(micro_f1, right_after(code, top), native_sandbox)
    assert (report.verdict == "accepted") == works
    assert works or "version is the cause" in report.hint


def test_a_misspelt_name_is_not_put_down_to_the_version(native_sandbox, micro_f1):
    report = judge_one(micro_f1, solution("return math.sqroot(1)", "import math"), native_sandbox)
    assert report.hint.startswith("Check how sqroot is spelt.")


def test_grading_warns_when_it_falls_back_from_docker(native_sandbox, cli, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ann.py").write_text(solution())
    env = {"DOCKER_HOST": f"unix://{tmp_path}/absent"}
    assert f"NumPy {numpy.__version__}" in cli("grade", "micro_f1", "class", env=env).stderr
    assert cli("grade", "micro_f1", "class", "--sandbox", "native", env=env).stderr == ""
