"""Which files are read and sent, and what reading them may cost."""

import csv
import json
import shutil
import subprocess
import sys

import pytest

from judge import Submission, judge_one, load_problem
from judge.grading.submission import MAX_FILE_BYTES
from tests.conftest import ROOT
from tests.loading.untidy import BAD, GOOD, SHARE, WITH_SHARE, submission

FROM_HELPERS = "from helpers import share\n" + WITH_SHARE


def write(folder, files):
    for name, code in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(code)


def test_only_imported_modules_are_sent():
    files = {
        "a.py": "import p.m",
        "p/m.py": "from . import n",
        "p/n.py": "",
        "p/o.py": "",
        "b.py": "",
    }
    assert {name for name, _ in submission(files).units()} == {"a.py", "p/m.py", "p/n.py"}


def test_run_finds_modules_beside_the_file(cli, tmp_path):
    write(tmp_path / "work", {"a.py": FROM_HELPERS, "helpers.py": SHARE})
    assert cli("run", "micro_f1", "work/a.py", "--samples").returncode == 0


def test_grade_gives_each_student_their_own_modules(cli, tmp_path):
    files = {
        "ana_1_1_solution.py": FROM_HELPERS,
        "ana_1_2_helpers-1.py": "import seaborn\n" + SHARE,
        "bo_2_3_solution.py": FROM_HELPERS,
    }
    write(tmp_path / "class", files)
    cli("grade", "micro_f1", "class", "--csv", "grades.csv")
    with (tmp_path / "grades.csv").open(encoding="utf-8-sig") as grades:
        assert [row["verdict"] for row in csv.DictReader(grades)] == ["accepted", "runtime_error"]


def test_the_api_reads_files_beside_one_only_when_asked(micro_f1, sandbox, tmp_path):
    write(tmp_path, {"ana.py": "from bo import f1_micro", "bo.py": GOOD})
    path = tmp_path / "ana.py"
    sources = [path, Submission.read(path), Submission.read(path, with_modules=True)]
    verdicts = [judge_one(micro_f1, each, sandbox, samples_only=True).verdict for each in sources]
    assert verdicts == ["runtime_error", "runtime_error", "accepted"]


@pytest.mark.parametrize(
    ("file", "module"),
    [
        ("p/a.py", "reference"),
        ("a.py", "p.reference"),
        ("a.py", "link"),
        ("a.py", "door.reference"),
    ],
)
def test_nothing_in_a_problems_folder_is_a_module(file, module, sandbox, tmp_path):
    shutil.copytree(ROOT / "problems/micro_f1", tmp_path / "p")
    (tmp_path / "link.py").symlink_to("p/reference.py")
    (tmp_path / "door").symlink_to("p")
    write(tmp_path, {file: f"from {module} import f1_micro"})
    read = Submission.read(tmp_path / file, with_modules=True)
    assert not read.modules
    assert "No module named" in judge_one(load_problem(tmp_path / "p"), read, sandbox).message


def test_watch_judges_again_when_a_module_is_saved(tmp_path):
    write(tmp_path, {"a.py": "from p.h import f1_micro", "p/h.py": BAD})
    command = [sys.executable, "-m", "judge", "run", "micro_f1", "a.py", "--watch", "--json"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["verdict"] == "wrong_answer"
            write(tmp_path, {"p/h.py": GOOD})
            assert json.loads(watcher.stdout.readline())["verdict"] == "accepted"
        finally:
            watcher.terminate()


def test_a_ban_holds_inside_a_module(sandbox, tmp_path):
    shutil.copytree(ROOT / "problems/micro_f1", tmp_path / "p")
    spec = tmp_path / "p/problem.toml"
    spec.write_text('banned = ["math.isqrt"]\n' + spec.read_text())
    helpers = "from math import isqrt\n" + SHARE.replace("return", "return isqrt(1) *")
    work = submission({"a.py": FROM_HELPERS, "helpers.py": helpers})
    report = judge_one(load_problem(tmp_path / "p"), work, sandbox, samples_only=True)
    assert report.message == "This problem bans math.isqrt (helpers.py, line 3)."


_ANSWER = json.dumps({"cell_type": "code", "source": GOOD})
_MEASURE = """
import re, sys
from judge import Submission, judge_one, load_problem, open_sandbox
def peak():  # unlike ru_maxrss, it is not inherited from the test
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) >> 10
problem = load_problem("micro_f1")
with open_sandbox("native") as sandbox:
    judge_one(problem, "", sandbox)
    before = peak()
    verdict = judge_one(problem, Submission.read(sys.argv[1]), sandbox).verdict
print(verdict, peak() - before)
"""


@pytest.mark.parametrize(
    ("start", "item", "end", "verdict"),
    [
        ("", "0,", "0", "invalid_submission"),
        ("", "{},", "{}", "invalid_submission"),
        ("", '{"cell_type":"ab","source":0},', _ANSWER, "accepted"),
        ("", '{"cell_type":"code","source":"#"},', _ANSWER, "invalid_submission"),
        ('{"cell_type":"code","source":[', '"ab",', '""]}', "invalid_submission"),
        ('{"cell_type":"raw","source":[', '"ab",', '""]},' + _ANSWER, "accepted"),
        ('{"cell_type":"code","source":["%%html\\n",', '"ab",', '""]},' + _ANSWER, "accepted"),
        (_ANSWER[:-1] + ',"outputs":[', "[],", "[]]}", "accepted"),
        (_ANSWER[:-1] + ',"outputs":', "[", "}", "invalid_submission"),
    ],
    ids=lambda value: value[:24],
)
def test_a_notebook_of_millions_of_items_gets_a_verdict_within_200_mb(
    start, item, end, verdict, native_sandbox, tmp_path
):
    path = tmp_path / "work.ipynb"
    items = item * ((MAX_FILE_BYTES - 1000) // len(item))
    path.write_text(f'{{"nbformat":4,"cells":[{start}{items}{end}]}}')
    printed = subprocess.check_output([sys.executable, "-c", _MEASURE, path], text=True).split()
    assert printed[0] == verdict
    assert int(printed[1]) < 200


def test_the_judge_is_not_a_module_of_a_notebook_that_runs_in_its_checkout():
    source = b"from judge import check\nimport tests.sources"
    assert not any(
        "judge" in name for name in Submission(source, "a.py").with_modules_in(ROOT).modules
    )
    assert Submission(source, "a.py").with_modules_in(ROOT).modules
