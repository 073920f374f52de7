import contextlib
import os
import pty
import re
import select
import shutil
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import pytest

from judge import Submission, judge_one, load_problem, report_text
from judge.classroom.intake.download import open_download
from judge.classroom.intake.roster import find_roster
from judge.classroom.marking import Marking
from judge.problem.problem_set import ProblemSet
from judge.sandbox.container import LABEL
from judge.sandbox.engine import find_engine
from tests.classroom.downloads import NAMES, RIGHT, SLEEPS, ZERO, as_folder, as_zip, table, zipped

TAMPERS = """import builtins, math, os
def f1_micro(a, b):
    builtins.round = builtins.sum = math.floor = lambda *_: 0
    os._exit(0)
"""
ECHOES_HIDDEN_INPUTS = """def f1_micro(a, b):
    if len(a) == {secret_length}:
        print("SECRET" + "!", a)
        raise ValueError("SECRET" + "!", a)
    return round(sum(x == y for x, y in zip(a, b)) / len(a), 4)
"""


def marked(problem, download, sandbox):
    with open_download(download) as entries:
        marking = Marking(ProblemSet.of_one(problem), find_roster(entries, NAMES).handins, sandbox)
        marking.run(jobs=1)
    return [result.rows[0] for result in marking.results()]


def test_a_canvas_download_becomes_every_output(cli, tmp_path, micro_f1, secret_length):
    files = {
        "=evil_1_11_solution.py": TAMPERS,
        "garcíajosé_LATE_2_12_hw.zip": zipped({"hw/solution.py": RIGHT}),
        "kimsam_3_13_solution.py": micro_f1.text("mistakes/macro_f1.py"),
        "leemax_4_14_essay.pdf": "%PDF",
        "novakivan_5_15_solution.py": "# All mine.\n" + micro_f1.text("reference.py"),
        "satomei_6_16_solution.py": ECHOES_HIDDEN_INPUTS.format(secret_length=secret_length),
    }
    outputs = ("--csv=g.csv", "--html=r.html", "--feedback=f", "--canvas=c.csv", "--points=10")
    done = cli("grade", "micro_f1", as_zip(tmp_path, files), *outputs, "--jobs=2")
    assert done.returncode == 0
    assert "6 students" in done.stdout
    assert "1  Macro F1" in done.stdout
    rows = table((tmp_path / "g.csv").read_bytes())
    assert [row["file"].lstrip("'") for row in rows] == list(files)
    assert [(row["student"], row["verdict"], row["copies_reference"]) for row in rows] == [
        ("'=evil", "runtime_error", ""),
        ("garcíajosé", "accepted", ""),
        ("kimsam", "wrong_answer", ""),
        ("leemax", "invalid_submission", ""),
        ("novakivan", "accepted", "yes"),
        ("satomei", "runtime_error", ""),
    ]
    assert (rows[1]["score"], rows[1]["late"], rows[1]["inside"]) == (
        "1.0",
        "yes",
        "hw/solution.py",
    )
    grades = {
        row["ID"]: row[micro_f1.spec.title] for row in table((tmp_path / "c.csv").read_bytes())
    }
    assert (grades["2"], grades["4"], len(grades)) == ("10.0", "0.0", 6)
    assert "macro-F1" in (tmp_path / "f/kimsam_3.txt").read_text()
    assert "<h3>Macro F1</h3>" in (tmp_path / "r.html").read_text()
    written = [tmp_path / "g.csv", tmp_path / "r.html", *(tmp_path / "f").iterdir()]
    assert len(written) == 8
    assert not any(b"SECRET!" in path.read_bytes() for path in written)


def test_a_moodle_team_download_fills_the_worksheet_and_names_what_it_could_not(cli, tmp_path):
    files = {
        "Team Red_12_assignsubmission_file/solution.py": RIGHT,
        "mailed.py": RIGHT,
        "roster.csv": "",
    }
    (tmp_path / "w.csv").write_text(
        "Identifier;Full name;Group;Grade;Maximum grade;Days late\n"
        "Participant 12;Ana;Team Blue;;10;0\n"
        "Participant 13;Bo;Team Red;;10;0\n"
        "Participant 14;Cy;Team Red;7,5;10;0\n"
    )
    outputs = ("--worksheet=w.csv", "--moodle=m.csv", "--html=r.html", "--sandbox=native")
    done = cli("grade", "micro_f1", as_zip(tmp_path, files), *outputs)
    assert done.returncode == 0
    grades = [line["Grade"] for line in table((tmp_path / "m.csv").read_bytes())]
    assert grades == ["", "10.0", "7,5"]
    for named in ("judged\n  roster.csv", "m.csv\n  mailed: ", "Cy: 7,5 in the", "m.csv\n  Ana"):
        assert named in done.stdout
    assert "roster.csv" in (tmp_path / "r.html").read_text()


def test_an_answer_imports_the_students_latest_helper_under_canvass_names(cli, tmp_path):
    answer = "from helpers import share\ndef f1_micro(a, b):\n    return share(a, b)\n"
    files = {
        "ana_1_11_solution-1.py": answer,
        "ana_1_12_helpers.py": ZERO.replace("f1_micro", "share"),
        "ana_1_13_helpers-2.py": RIGHT.replace("f1_micro", "share"),
        "bo_2_14_solution.py": answer,
    }
    cli("grade", "micro_f1", as_zip(tmp_path, files), "--csv=g.csv", "--sandbox=native")
    rows = table((tmp_path / "g.csv").read_bytes())
    assert [row["verdict"] for row in rows] == ["accepted", "runtime_error"]


def test_the_problems_folder_is_no_part_of_the_download(cli, tmp_path, micro_f1):
    download = as_folder(tmp_path, {"ana/solution.py": ZERO, "bo.py": RIGHT})
    problem = shutil.copytree(micro_f1.folder, download / "ana/exam")
    assert cli("grade", problem, download, "--csv=g.csv", "--sandbox=native").returncode == 0
    rows = table((tmp_path / "g.csv").read_bytes())
    assert [row["verdict"] for row in rows] == ["wrong_answer", "accepted"]


def test_feedback_is_what_judge_run_prints(tmp_path, micro_f1, native_sandbox):
    sources = {
        "a.py": "print('loading')\n" + RIGHT,
        "b.py": "print('loading')\n" + ZERO,
        "c.py": "def f1_micro(a, b)\n",
        "d.py": "import sklearn\n",
    }
    for row in marked(micro_f1, as_folder(tmp_path, sources), native_sandbox):
        alone = judge_one(
            micro_f1, Submission(sources[row.file].encode(), row.file), native_sandbox
        )
        assert report_text(row.report) == report_text(alone)


def test_feedback_does_not_name_the_instructors_folders(tmp_path, micro_f1, native_sandbox):
    problem = load_problem(shutil.copytree(micro_f1.folder, tmp_path / "private/exam"))
    [row] = marked(problem, as_folder(tmp_path, {"ana.py": ZERO}), native_sandbox)
    assert "judge run exam ana.py --input" in report_text(row.report)


def test_a_student_takes_a_few_kilobytes_to_keep(tmp_path, micro_f1, native_sandbox):
    download = as_folder(tmp_path, {f"{number}.py": "def f1_micro(:" for number in range(60)})
    marked(micro_f1, download, native_sandbox)  # for the imports and caches
    tracemalloc.start()
    rows = marked(micro_f1, download, native_sandbox)
    # Less the native sandbox's own read buffers.
    traces = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(False, "*/launch.py")])
    tracemalloc.stop()
    assert len(rows[0].report.cases) > 20
    assert sum(trace.size for trace in traces.traces) / len(rows) < 8000


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("micro_f1", "missing.zip"), "no folder or zip at missing.zip"),
        (("micro_f1", "class/ana.py"), "`judge run` judges a single file"),
        (("micro_f1", "class/bo"), "holds no submissions"),
        (("micro_f1", "class", "--canvas=c.csv", "--points=nan"), "above 0"),
        (("micro_f1", "class", "--worksheet=w.csv"), "Add --moodle"),
        (("micro_f1", "class", "--sandbox=none"), "is not one of"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, tmp_path, arguments, reason):
    as_folder(tmp_path, {"ana.py": RIGHT, "bo/": ""})
    done = cli("grade", *arguments)
    assert done.returncode == 2
    assert reason in done.stderr


def test_a_handout_is_refused(cli, tmp_path):
    assert cli("export", "micro_f1", "handout").returncode == 0
    done = cli("grade", "handout", as_folder(tmp_path, {"ana.py": RIGHT}))
    assert done.returncode == 2
    assert "student handout, which has no hidden cases" in done.stderr


def test_a_fault_that_is_not_the_students_gives_no_score_and_status_2(cli, tmp_path):
    packed = zipped({"ana.py": RIGHT, "bo.py": ZERO}, method=0).replace(b"0.0", b"1.0")
    (tmp_path / "class.zip").write_bytes(packed)
    done = cli("grade", "micro_f1", "class.zip", "--csv=g.csv", "--sandbox=native")
    assert done.returncode == 2
    rows = [(row["verdict"], row["score"]) for row in table((tmp_path / "g.csv").read_bytes())]
    assert rows == [("accepted", "1.0"), ("judge_error", "")]


# Other tests start containers too, so this run's are given a label of their own.
LABELLED = """import sys
from judge.cli.main import main
from judge.sandbox import container
container.LABEL = sys.argv.pop(1)
main()
"""


@pytest.mark.usefixtures("docker_sandbox")
def test_ctrl_c_keeps_what_finished_out_of_order_and_leaves_no_container(tmp_path):
    sources = {"a.py": SLEEPS, "b.py": RIGHT, "c.py": RIGHT, "d.py": SLEEPS, "e.py": RIGHT}
    label = f"{LABEL}.interrupted-{os.getpid()}"
    arguments = (as_folder(tmp_path, sources), "--jobs=2", "--sandbox=docker", "--csv=g.csv")
    screen, terminal = pty.openpty()
    process = subprocess.Popen(
        [sys.executable, "-c", LABELLED, label, "grade", "micro_f1", *arguments],
        cwd=tmp_path,
        env=os.environ | {"TERM": "xterm"},
        stdout=subprocess.PIPE,
        stderr=terminal,
        text=True,
    )
    with contextlib.ExitStack() as cleanup:
        for end in (screen, terminal):
            cleanup.callback(os.close, end)
        cleanup.callback(process.kill)
        drawn = b""
        while not re.search(rb"2/5", drawn):
            assert select.select([screen], [], [], 60)[0], drawn
            drawn += os.read(screen, 4096)
        engine = find_engine()
        assert len(engine.containers(filters={"label": label})) == 2
        interrupted = time.monotonic()
        for _ in range(3):
            process.send_signal(signal.SIGINT)
            time.sleep(0.02)
        summary, _ = process.communicate(timeout=60)
    assert time.monotonic() - interrupted < 10  # the sleepers would take 20 s
    assert process.returncode == 130
    assert "3 students left to judge" in summary
    assert not engine.containers(all=True, filters={"label": label})
    rows = table(Path(tmp_path, "g.csv").read_bytes())
    unfinished, finished = ("not_judged", ""), ("accepted", "1.0")
    assert [(row["verdict"], row["score"]) for row in rows] == [
        *(unfinished, finished, finished, unfinished, unfinished)
    ]
    assert [row["file"] for row in rows] == list(sources)


def test_an_output_never_replaces_a_file_of_another_kind(cli, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ana.py").write_text("")
    (tmp_path / "other.zip").write_text("kept")
    assert cli("grade", "micro_f1", "class", "--csv", "other.zip").returncode == 2
    assert (tmp_path / "other.zip").read_text() == "kept"
