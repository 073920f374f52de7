"""`check`, in a real Jupyter kernel."""

import contextlib
import os
import subprocess
import sys
import threading

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from judge.notebook.superseded import without_superseded
from tests.classroom.downloads import as_zip, table
from tests.homework.answers import F1, OVERFLOWS, RMSE, SOFTMAX


class Jupyter:
    def __init__(self, client):
        self.client, self.cells = client, client.nb.cells

    def run(self, position, source=None):
        """What the cell shows as text, after any edit."""
        cell = self.cells[position]
        cell.source = source or cell.source
        self.client.execute_cell(cell, position)
        return "".join(
            out.get("text") or out.get("ename") or out["data"]["text/plain"]
            for out in cell.get("outputs", ())
        )

    def add(self, source):
        self.cells.append(new_code_cell(source))
        return self.run(len(self.cells) - 1)

    def find(self, text):
        code = (at for at, cell in enumerate(self.cells) if cell.cell_type == "code")
        return next(at for at in code if text in self.cells[at].source)


@contextlib.contextmanager
def opened(sheet, folder):
    client = NotebookClient(sheet, kernel_name="python3", allow_errors=True, timeout=300)
    client.reset_execution_trackers()
    environment = os.environ | {"IPYTHONDIR": str(folder / ".ipython")}
    with client.setup_kernel(cwd=folder, env=environment):
        yield Jupyter(client)


@pytest.fixture
def jupyter(tmp_path, native_sandbox):
    with opened(new_notebook(), tmp_path) as kernel:
        kernel.add(
            "import functools, judge\ncheck = functools.partial(judge.check, sandbox='native')"
        )
        yield kernel


def test_a_homework_goes_from_handout_to_gradebooks(cli, tmp_path, homework, sandbox):
    assert cli("export", "hw1.toml", "out").returncode == 0
    sheet = nbformat.read(tmp_path / "out/hw1.ipynb", 4)
    with opened(sheet, tmp_path / "out") as kernel:
        shown = [kernel.run(position) for position in range(len(sheet.cells))]
        assert sum(text.startswith("Runtime error") for text in shown) == 3
        untouched = nbformat.writes(sheet)
        f1, softmax, rmse = map(kernel.find, ("def f1_micro", "def softmax", "def rmse"))

        kernel.add("%pwd\n!echo hello\nimport matplotlib_of_mine as plt")
        assert kernel.run(f1, "def f1_micro(a, b)\n    return 0") == "SyntaxError"
        assert kernel.run(f1 + 1).startswith("Invalid submission")
        kernel.run(f1, "def f1_micro(a, b):\n    return round(hits(a, b) / len(a), 4)\nf1_micro()")
        kernel.add("def hits(a, b):\n    return sum(x != y for x, y in zip(a, b))")
        wrong = kernel.run(f1 + 1)
        assert wrong.startswith("Wrong answer")
        assert "Smallest failing input" in wrong
        assert "judge run" not in wrong
        [output] = sheet.cells[f1 + 1].outputs
        assert "Wrong answer</span>" in output.data["text/html"]
        kernel.run(-1, sheet.cells[-1].source.replace("!=", "=="))
        assert kernel.run(f1 + 1).startswith("Accepted")

        kernel.run(softmax, "%%time\n" + OVERFLOWS)
        assert "Hint" in kernel.run(softmax + 1)
        kernel.run(rmse, "from statistics import *\n" + RMSE + "print(sorted(globals())[0])")
        assert kernel.run(rmse + 1).startswith("Samples passed")
        halfway = nbformat.writes(sheet)
        kernel.run(softmax, SOFTMAX + "assert softmax([[0]]) == 'oops'")
        assert kernel.run(softmax + 1).startswith("Accepted")
        kernel.add("from sklearn.metrics import f1_score\nf1_score([1], [1]) == f1_micro([1], [1])")
        assert "10 / 10" in kernel.add("check('hw1.toml')")
    saved = [nbformat.writes(sheet), halfway, untouched]

    canvas = ("ana_1_11_hw1.ipynb", "bo_LATE_2_12_hw1-1.ipynb", "cy_3_13_hw1 (1).ipynb")
    download = as_zip(tmp_path, dict(zip(canvas, saved, strict=True)))
    assert cli("grade", "hw1.toml", download, "--canvas=c.csv").returncode == 0
    grades = [line["Homework 1"] for line in table((tmp_path / "c.csv").read_bytes())]
    assert grades == ["20.0", "14.0", "0.0"]

    moodle = (f"{name}_assignsubmission_file/hw1.ipynb" for name in ("Ana_1", "Bo_2", "Cy_3"))
    download = as_zip(tmp_path, dict(zip(moodle, saved, strict=True)))
    lines = "Participant 1,Ana,,10\nParticipant 2,Bo,,10\nParticipant 3,Cy,,10\n"
    (tmp_path / "w.csv").write_text("Identifier,Full name,Grade,Maximum grade\n" + lines)
    assert cli("grade", "hw1.toml", download, "--worksheet=w.csv", "--moodle=m.csv").returncode == 0
    grades = [line["Grade"] for line in table((tmp_path / "m.csv").read_bytes())]
    assert grades == ["10.0", "7.0", "0.0"]


def test_an_endless_loop_and_an_interrupt_leave_the_kernel_able_to_check(jupyter):
    jupyter.add("def f1_micro(a, b):\n    while True: pass")
    assert jupyter.add("check('micro_f1')").startswith("Time limit")
    jupyter.add("import time\ndef f1_micro(a, b):\n    time.sleep(600)")
    threading.Timer(1, jupyter.client.km.provisioner.process.send_signal, [2]).start()
    assert jupyter.add("check('micro_f1')") == "KeyboardInterrupt"
    assert jupyter.add(F1 + "print(check('micro_f1').score)").endswith("1.0\n")


def test_neither_a_corrected_cell_nor_hours_of_editing_fail_an_answer(jupyter, tmp_path):
    (tmp_path / "mine.py").write_text(F1.replace("f1_micro", "share"))
    jupyter.add("options = {}")
    jupyter.add("options['digits'] = 4 / 0")
    jupyter.add("options['digits'] = 4")
    for version in range(40):
        jupyter.add(f"def f1_micro(a, b):\n    {'padding = 0; ' * 300}\n    return {version}")
    jupyter.add("import mine\nf1_micro = lambda a, b: round(mine.share(a, b), options['digits'])")
    assert jupyter.add("check('micro_f1')").startswith("Accepted")


def test_what_the_code_prints_stays_text(jupyter):
    jupyter.add("def f1_micro(a, b):\n    print('<img src=x>\\x1b]8;;x\\x1b\\\\y')")
    jupyter.add("check('micro_f1')")
    page = jupyter.cells[-1].outputs[0].data["text/html"]
    assert "&lt;img" in page
    assert not {"<img", "<a "} & {
        page[at : at + size] for at in range(len(page)) for size in (3, 4)
    }


def test_an_old_version_is_kept_if_something_was_made_from_it():
    old, new = (f"def f():\n    return {number}" + " " * 9000 for number in (1, 2))
    assert without_superseded([old, "print(f())", new]) == ["", "print(f())", new]
    cells = ["def g(): return f()", old, "table = g()", new]
    assert without_superseded(cells) == cells


def test_without_any_sandbox_a_script_is_checked_unconfined_and_says_so(tmp_path):
    """Its process has no engine to reach, and a kernel that denies having Landlock."""
    (tmp_path / "hw.py").write_text(
        f"""{F1}
if __name__ == "__main__":
    import errno, pyseccomp
    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
    rules.load()
    from judge import check
    check("micro_f1")
"""
    )
    environment = os.environ | {"DOCKER_HOST": f"unix://{tmp_path}/absent.sock"}
    done = subprocess.run(
        [sys.executable, "hw.py"], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.stdout.startswith("Accepted"), done.stderr
    assert "ran unconfined" in done.stdout
