"""Among a student's several files: which is judged, and which it may import."""

import subprocess
import sys

import pytest

from judge.classroom.intake.candidates import SentFiles
from judge.classroom.intake.rivals import best_rivals
from judge.classroom.intake.roster import find_roster
from judge.classroom.intake.selection import NoAnswer, select_file
from tests.classroom.downloads import NAMES, RIGHT, ZERO, as_folder, in_memory, notebook, zipped

STARTER = 'def f1_micro(y_true, y_pred):\n    """To do."""\n    raise NotImplementedError\n'
IMPORTS = "from helpers import f1_micro\n"
WRAPS = "import helpers\ndef f1_micro(a, b):\n    return helpers.f1_micro(a, b)\n"
USES_HELPER = "def f1_micro(a, b):\n    return share(a, b)\n"
EXPORT = f"# In[1]:\nget_ipython().system('ls')\n!pip install numpy\n\n{RIGHT}\na = [1]\n"


@pytest.fixture
def select(micro_f1):
    def of(files, prefix="ana/"):
        sent = {prefix + name: content for name, content in files.items()}
        entries = in_memory(sent | {"zed_9_9_helpers.py": "zed"})
        handin = find_roster(entries, NAMES).handins[0]
        return select_file(micro_f1, SentFiles(handin.entries))

    return of


@pytest.mark.parametrize(
    ("judged", "files"),
    [
        ("hw.ipynb", {"hw.ipynb": notebook("%ls", "oops(", RIGHT), "mine.py": EXPORT}),
        ("Hw.ipynb", {"Hw.ipynb": notebook(RIGHT), "hw.py": "# In[1]:\n" + ZERO}),
        ("solution (1).py", {"solution.py": ZERO, "solution (1).py": RIGHT}),
        ("solution(10).py", {"solution (9).py": ZERO, "solution(10).py": RIGHT}),
        ("solution.py", {"solution.py": RIGHT, "solution - Copy.py": ZERO}),
        ("hw (1).zip", {"hw.zip": zipped({"a.py": ZERO}), "hw (1).zip": zipped({"b.py": RIGHT})}),
        ("mine.py", {"solution.py": "import math\n" + STARTER, "mine.py": RIGHT}),
        ("solution.py", {"solution.py": RIGHT, "solution (1).py": STARTER}),
        ("solution.py", {"solution.py": IMPORTS, "helpers.py": RIGHT, "old.py": ZERO}),
        ("solution.py", {"solution.py": "from helpers import *", "helpers.py": RIGHT}),
        ("helpers.py", {"demo.py": IMPORTS, "helpers.py": RIGHT}),
        ("hw.py", {"hw.py": WRAPS, "helpers.py": RIGHT}),
        ("hw.py", {"hw.py": "from pkg.core import f1_micro", "pkg/core.py": RIGHT}),
        ("hw.py", {"hw.py": "from helpers import (\n  f1 as f1_micro)", "helpers.py": "f1 = 1"}),
    ],
)
def test_one_answer_in_several_files_is_judged(select, judged, files):
    selected = select(files)
    assert not isinstance(selected, NoAnswer)
    assert selected.location.file == f"ana/{judged}"


def test_files_that_differ_only_in_a_helper_are_rivals(select):
    files = {f"{n}.py": f"{USES_HELPER}def share(a, b):\n    return {n}\n" for n in "ab"}
    assert "in different ways" in select(files).message


def test_several_names_are_found_together_and_classes_too():
    files = {
        "a.py": "class Adam:\n    def step(self):\n        return 1\n",
        "b.py": "from a import Adam\ndef train():\n    return 2\n",
        "c.py": "class Adam:\n    def step(self):\n        pass\ndef train():\n    pass\n",
    }
    [best] = best_rivals(SentFiles(in_memory(files)).candidates, ["Adam", "train"], starter="")
    assert best.name == "b.py"


def test_modules_have_the_names_that_the_student_gave_them(select):
    files = {
        "1_solution.py": ZERO,
        "2_helpers.py": "old",
        "3_helpers-1.py": "new",
        "4_solution-1.py": RIGHT,
        "5_more (1).py.txt": "more",
        "6_pkg.zip": zipped({"pkg/__init__.py": "package"}),
        "7_notes.txt": "",
    }
    modules = select(files, prefix="ana_7_").submission.modules
    assert modules == {"helpers.py": b"new", "more.py": b"more", "pkg/__init__.py": b"package"}


def test_modules_are_named_from_the_answers_folder(select):
    inside = {"hw/solution.py": RIGHT, "hw/pkg/a.py": "a", "setup.py": ""}
    assert select({"hw.zip": zipped(inside)}).submission.modules == {"pkg/a.py": b"a"}


def test_in_a_folder_of_loose_files_nobody_has_a_module(micro_f1):
    entries = in_memory({"ana.py": IMPORTS, "helpers.py": RIGHT})
    ana = find_roster(entries, NAMES).handins[0]
    assert select_file(micro_f1, SentFiles(ana.entries)).submission.modules == {}


MEASURE = """import re, sys
from pathlib import Path
from judge import load_problem
from judge.classroom.intake.candidates import SentFiles
from judge.classroom.intake.download import open_download
from judge.classroom.intake.selection import select_file
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) >> 10
problem, before = load_problem("micro_f1"), peak()
with open_download(Path(sys.argv[1])) as entries:
    select_file(problem, SentFiles(entries))
print(peak() - before)
"""
HEAVY = {
    "long names": lambda: {"ab/" * 20_000 + str(n): "" for n in range(400)},
    "deep names": lambda: {"ab/" * 40 + f"{n}.py": "" for n in range(19_000)},
    "dense code": lambda: {f"{n}x.py": f"{RIGHT}x{n} = {'a,' * 49_000}" for n in range(500)},
    "short statements": lambda: {f"{n}x.py": f"{RIGHT}#{n}\n" + "a=1\n" * 24_000 for n in "ab"},
    "large files": lambda: {f"{n}x.py": RIGHT + n * (20 << 20) for n in "abcd"},
}


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("files", HEAVY.values(), ids=HEAVY)
def test_choosing_among_any_files_takes_under_200_mb(tmp_path, files):
    download = as_folder(tmp_path, {"ana.zip": zipped(files())})
    megabytes = subprocess.check_output([sys.executable, "-c", MEASURE, download])
    assert int(megabytes) < 200
