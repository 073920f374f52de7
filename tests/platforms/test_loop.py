"""The student's and the author's loop with nothing but Python, on any operating system."""

import json
import os
import shutil
import subprocess
import sys

import numpy
import pytest

from judge import judge_one, open_sandbox
from judge.authoring import watchdog
from tests.conftest import ROOT
from tests.sources import right_after, solution

NONE = ("--sandbox", "none")


@pytest.fixture(scope="module")
def unconfined():
    with open_sandbox("none") as sandbox:
        yield sandbox


def test_from_the_starter_to_accepted(cli, tmp_path):
    assert "micro_f1" in cli("list").stdout
    assert cli("start", "micro_f1", "my é.py").returncode == 0
    assert cli("run", "micro_f1", "my é.py", *NONE).returncode == 1
    (tmp_path / "my é.py").write_text("# é\n" + solution(), "utf-8-sig", newline="\r\n")
    report = json.loads(cli("run", "micro_f1", "my é.py", "--json", *NONE).stdout)
    assert (report["verdict"], report["numpy"]) == ("accepted", numpy.__version__)


def test_piped_output_is_the_text_itself(cli):
    legacy = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "∑" in cli("show", "softmax", env=legacy).stdout
    assert "∑" in cli("run", "micro_f1", "∑.py").stderr


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (right_after("np.linalg.inv(np.eye(2))", "import numpy as np"), "accepted"),
        (right_after(r"print('∑\r\n\x1a')"), "accepted"),
        (solution(top="import time\nwhile time.time(): f1_micro = None"), "accepted"),
        (solution("os._exit(3)", "import os"), "runtime_error"),
        (solution(top="import sklearn"), "rule_violation"),
    ],
    ids=["linear algebra", "bytes of text mode", "scratch work hangs", "exits", "forbidden"],
)
def test_verdicts_are_those_of_a_sandbox(unconfined, micro_f1, source, verdict):
    assert judge_one(micro_f1, source, unconfined).verdict == verdict


def test_an_endless_loop_is_stopped(unconfined, micro_f1):
    report = judge_one(micro_f1, solution("while y_true:\n    y_pred = 0"), unconfined)
    assert report.verdict == "time_limit"
    assert ("in f1_micro" in report.traceback) == (sys.platform != "win32")


def test_a_python_that_cannot_start_is_not_blamed_on_seccomp(cli, tmp_path):
    (tmp_path / "numpy").mkdir()
    (tmp_path / "numpy/version.py").write_text("version = '2.0'")
    (tmp_path / "numpy/__init__.py").write_text("raise ImportError('DLL load failed')")
    (tmp_path / "solution.py").write_text(solution(top="import numpy"))
    done = cli("run", "micro_f1", "--json", *NONE)
    assert "ImportError: DLL load failed" in json.loads(done.stdout)["message"]


def test_check_judges_a_script_whatever_its_output_can_hold(tmp_path):
    script = (
        right_after("print('∑')") + "from judge import check\ncheck('micro_f1', sandbox='none')"
    )
    (tmp_path / "work.py").write_text(script, "utf-8")
    done = subprocess.run(
        [sys.executable, tmp_path / "work.py"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert (done.returncode, done.stdout[:8]) == (0, b"Accepted")


def test_an_author_builds_and_verifies_after_git_changed_the_line_endings(cli, tmp_path):
    sandbox = ("--sandbox", "native") if sys.platform == "linux" else NONE  # which is far slower
    assert cli("new", "one").returncode == cli("build", "one", *sandbox).returncode == 0
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    for path in (tmp_path / "two").rglob("*"):
        if path.suffix in (".py", ".md", ".toml", ".json"):
            path.write_text(path.read_text("utf-8"), "utf-8", newline="\r\n")
    both = ["*"] if sys.platform == "win32" else ["one", "two"]  # its shells expand no pattern
    done = cli("verify", *both, *sandbox)
    assert (done.returncode, done.stdout.count("ok ")) == (0, 2), done.stdout


def test_the_watchdog_stops_code_that_fills_the_memory():
    code = """
from judge.authoring import watchdog
watchdog.MAX_GROWTH_MB = 50
import time
kept = []
with watchdog.watchdog.watching():
    for _ in range(int(watchdog._peak_mb()) + 400):  # the peak may be inherited from the test
        kept.append(b"x" * 2**20)
        time.sleep(0.002)
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert watchdog.OutOfMemory.__name__ in done.stderr
