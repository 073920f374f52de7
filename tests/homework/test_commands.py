"""An assignment file, wherever a command takes a problem."""

import json
import shutil

import nbformat
import pytest

from tests.classroom.downloads import as_folder, notebook
from tests.homework.answers import F1, HOMEWORK, OVERFLOWS, RMSE, SOFTMAX

pytestmark = pytest.mark.usefixtures("homework", "native_sandbox")
NATIVE = "--sandbox=native"


def points(cli, file, **options):
    report = json.loads(cli("run", "hw1.toml", file, "--json", NATIVE, **options).stdout)
    assert [each["problem"] for each in report["problems"]] == ["micro_f1", "softmax", "exam"]
    assert report["max_points"] == 20
    return [part["points"] for part in report["breakdown"]], report["points"]


def test_the_handout_holds_nothing_private_and_works_by_itself(cli, tmp_path):
    assert cli("export", "hw1.toml").returncode == 0
    shutil.rmtree(tmp_path / "private")
    handout = tmp_path / "handout/hw1"
    names = {path.name for path in handout.rglob("*")}
    assert not names & {"hidden.json.gz", "reference.py", "generate.py", "mistakes", "accepted"}
    sheet = nbformat.read(handout / "hw1.ipynb", 4)
    nbformat.validate(sheet)
    assert sum("$$" in cell.source for cell in sheet.cells) == 3
    assert points(cli, "hw1.py", cwd=handout) == ([0, 0, None], None)
    (handout / "hw1.ipynb").write_text(notebook(F1, SOFTMAX, RMSE))
    done = cli("run", "hw1.toml", NATIVE, cwd=handout)
    assert (done.returncode, "Samples passed" in done.stdout) == (0, True)


def test_a_statements_figure_travels_with_the_handout(cli, tmp_path):
    (tmp_path / "private/exam/plot.svg").write_text("<svg/>")
    (tmp_path / "private/exam/statement.md").write_text("![errors](plot.svg)\n")
    assert cli("export", "hw1.toml", "out").returncode == 0
    assert "![errors](data:image/svg+xml;base64," in (tmp_path / "out/hw1.ipynb").read_text()
    assert (tmp_path / "out/exam/plot.svg").read_text() == "<svg/>"


def test_start_writes_a_notebook_whose_checks_find_their_problems(cli, tmp_path):
    (tmp_path / "mine").mkdir()
    assert cli("start", "hw1.toml", "mine/hw.ipynb").returncode == 0
    assert "../private/exam" in (tmp_path / "mine/hw.ipynb").read_text()
    assert "left as it is" in cli("start", "hw1.toml", "mine/hw.ipynb").stderr


def test_show_gives_the_terms_and_every_statement(cli):
    shown = " ".join(cli("show", "hw1.toml").stdout.split())
    for part in ("20 points in all", "6 points, all or nothing", "10%", "def f1_micro", "def rmse"):
        assert part in shown


def test_run_prints_the_points_and_then_only_what_failed(cli, tmp_path):
    (tmp_path / "hw1.ipynb").write_text(notebook(F1, OVERFLOWS, RMSE))
    done = cli("run", "hw1.toml", "hw1.ipynb", NATIVE)
    table, feedback = done.stdout.split("-- softmax")
    assert done.returncode == 1
    assert table.split()[-4:] == ["Total", "14", "/", "20"]
    assert "Hint" in feedback
    assert "micro_f1" not in feedback


@pytest.mark.parametrize(
    "broken",
    [
        "",
        "def softmax(logits)\n    return [\n",
        "import scipy.special\ndef softmax(z):\n    return scipy.special.softmax(z)\n",
        "TABLE = 1 / 0\ndef softmax(z):\n    return TABLE\n",
    ],
    ids=["missing", "not Python", "library", "fails to load"],
)
def test_a_broken_answer_in_a_script_costs_only_its_own_points(cli, tmp_path, broken):
    (tmp_path / "hw1.py").write_text(F1 + broken + RMSE)
    assert points(cli, "hw1.py") == ([10, 0, 4], 14)


def test_an_answer_that_calls_a_broken_one_fails_with_it(cli, tmp_path):
    calls = RMSE.replace("    return", "    f1_micro([1], [1])\n    return")
    (tmp_path / "hw1.ipynb").write_text(notebook("def f1_micro(a, b)\n    pass", SOFTMAX, calls))
    assert points(cli, "hw1.ipynb") == ([0, 6, 0], 6)


def test_run_finds_the_answers_in_a_folder(cli, tmp_path):
    folder = as_folder(tmp_path, {"q1.py": F1, "more/q2.ipynb": notebook(SOFTMAX), "q3.py": RMSE})
    assert points(cli, folder) == ([10, 6, 4], 20)


def findings(cli):
    done = cli("verify", "hw1.toml", "--json", NATIVE)
    [result] = json.loads(done.stdout)["problems"]
    assert done.returncode == bool(result["findings"])
    return [(finding["kind"], finding["file"]) for finding in result["findings"]]


def test_verify_passes_a_sound_assignment(cli):
    assert findings(cli) == []


def test_verify_finds_two_problems_that_want_one_name(cli, homework):
    homework.write_text(HOMEWORK.replace('"softmax"', '"rmse"'))
    assert findings(cli) == [("name_clash", "hw1.toml")]
    assert "both ask for 'rmse'" in cli("export", "hw1.toml").stderr


def test_verify_finds_clashing_references_and_a_starter_that_earns_points(cli, tmp_path):
    (tmp_path / "private/exam/reference.py").write_text(RMSE + "def softmax(z):\n    return z\n")
    (tmp_path / "private/exam/starter.py").write_text("def rmse(a, b):\n    return 0.0\n")
    assert findings(cli) == [
        ("solution_fails", "softmax/reference.py"),
        ("wrong_code_passes", "exam/starter.py"),
    ]
