"""The student's commands, typed as a student types them."""

import json
import os
import pty
import shlex
import shutil
import signal
import subprocess
import sys

import pytest

from tests.sources import RIGHT, right_after, solution

NO_ENGINE = {"DOCKER_HOST": "unix:///nonexistent/docker.sock"}
JUDGE = [sys.executable, "-m", "judge"]


@pytest.fixture
def write(tmp_path, sandbox):
    return lambda source, name="solution.py": (tmp_path / name).write_text(source)


def test_start_fail_reproduce_and_pass(cli, write, tmp_path):
    assert cli("start", "micro_f1").returncode == 0
    assert cli("run", "micro_f1", "solution.py").returncode == 1
    write(solution(RIGHT.replace("a == b", "a is b")), "my work.py")
    failed = cli("run", "problems/micro_f1", "my work.py")
    assert "Compare with ==" in " ".join(failed.stdout.split())
    *prose, command = failed.stdout.split("Try it\n")
    assert max(map(len, prose[0].splitlines())) <= 80
    again = cli(*shlex.split(command.splitlines()[0])[1:])
    assert (again.returncode, again.stdout.splitlines()[0]) == (1, "Wrong answer")
    write(solution())
    assert cli("start", "micro_f1").returncode == 2
    passed = cli("run", "micro_f1", "solution.py", "--json")
    report = json.loads(passed.stdout)
    assert (passed.returncode, report["version"], report["verdict"], report["score"]) == (
        0,
        1,
        "accepted",
        1,
    )
    assert all(
        case["args"] is case["expected"] is case["actual"] is None for case in report["cases"][3:]
    )


def test_start_writes_a_notebook_when_asked_for_one(cli, tmp_path, sandbox):
    cli("start", "micro_f1", "work.ipynb")
    assert "cell 1, line 3" in cli("run", "micro_f1", "work.ipynb", "--samples").stdout


def test_auto_is_native_without_an_engine(cli, write, native_sandbox):
    write(solution())
    assert (
        json.loads(cli("run", "micro_f1", "solution.py", "--json", env=NO_ENGINE).stdout)["sandbox"]
        == "native"
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("micro_f1 missing.py", "missing.py: No such file"),
        ("solution.py micro_f1", "The problem comes first"),
        ("micro_f1 .", "Is a directory"),
        ("micro-f1 solution.py", "Did you mean 'micro_f1'?"),
        ("problems/mikro_f1 solution.py", "Did you mean 'micro_f1'?"),
        ("broken solution.py", "problem.toml: unknown key 'titel'. Did you mean 'title'?"),
        ("shrunk solution.py", "but the limit is 50,000"),
        ("damaged solution.py", "hidden.json.gz: it cannot be read"),
        ("micro_f1 solution.py --sandbox docker", "no Docker engine answers"),
        (
            "micro_f1 solution.py --input @long.json",
            "y_true has 100,001 items, but the limit is 100,000",
        ),
        ("micro_f1 solution.py --input @deep.json", "not JSON"),
        ("micro_f1 solution.py --input [[1],[1,2]]", "must be equal"),
        ("micro_f1 solution.py --input {y_true:1}", 'like this: {"y_true": ['),
    ],
)
def test_what_cannot_be_judged_gets_one_message_and_status_2(
    arguments, words, cli, write, tmp_path, micro_f1, native_sandbox
):
    write(solution())
    write(json.dumps({"y_true": [1] * 100_001, "y_pred": [1] * 100_001}), "long.json")
    write("[" * 100_000, "deep.json")
    spec = (micro_f1.folder / "problem.toml").read_text()
    for name, file, text in [
        ("broken", "problem.toml", spec.replace("title =", "titel =")),
        ("shrunk", "problem.toml", spec.replace("max = 100_000", "max = 50_000")),
        ("damaged", "cases/hidden.json.gz", "?"),
    ]:
        shutil.copytree(micro_f1.folder, tmp_path / name)
        write(text, f"{name}/{file}")
    done = cli("run", *arguments.split(), env=NO_ENGINE)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


def on_a_terminal(arguments, cwd, **env):
    ours, theirs = pty.openpty()
    environment = {key: value for key, value in os.environ.items() if key != "NO_COLOR"} | env
    subprocess.run([*JUDGE, *arguments], cwd=cwd, stdout=theirs, env=environment)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as screen:  # noqa: PTH123
        return screen.read(65536).decode()


def test_a_students_escape_codes_and_markup_stay_text(write, tmp_path, cli):
    write(right_after(r"print('\x1b[2J[bold]\r\x9b'); raise ValueError('\x1b]0;title\x07')"))
    arguments = ["run", "micro_f1", "solution.py", "--samples"]
    assert "\x1b[31m" in on_a_terminal(arguments, tmp_path)
    for text in (on_a_terminal(arguments, tmp_path, NO_COLOR="1"), cli(*arguments).stdout):
        assert r"\x1b[2J[bold]\r\x9b" in text
        assert not {"\x1b", "\x07", "\x9b"} & set(text)


def test_watch_judges_each_save(write, tmp_path):
    write(solution("return 0.5"))
    command = [*JUDGE, "run", "micro_f1", "solution.py", "--watch", "--json"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["verdict"] == "wrong_answer"
            write(solution(), "draft")
            (tmp_path / "draft").replace(tmp_path / "solution.py")
            assert json.loads(watcher.stdout.readline())["verdict"] == "accepted"
            write("def")
            assert json.loads(watcher.stdout.readline())["verdict"] == "invalid_submission"
        finally:
            watcher.send_signal(signal.SIGINT)
        assert (watcher.stderr.read().strip(), watcher.wait()) == (b"", 130)


def test_reading_commands_fit_80_columns(cli):
    entries = json.loads(cli("list", "--json").stdout)
    assert {
        "name": "micro_f1",
        "title": "Implement Micro-F1",
        "track": "Classification metrics",
        "difficulty": "easy",
    }.items() <= next(each for each in entries if each["name"] == "micro_f1").items()
    pages = {
        "list": "micro_f1",
        "show micro_f1": "1 ≤ n ≤ 100,000",
        "show micro_f1 --hint 2": "Hint 2 of 3",
        "show micro_f1 --theory": "P = TP / (TP + FP)",
        "learn classification": "0.611",
        "--version": "mljudge ",
    }
    for command, words in pages.items():
        text = cli(*command.split()).stdout
        assert words in text
        assert max(map(len, text.splitlines())) <= 80
    assert "Hint" not in cli("show", "micro_f1").stdout


def test_the_shell_completes_problem_names(cli):
    asked = {"_JUDGE_COMPLETE": "bash_complete", "COMP_WORDS": "judge run mic", "COMP_CWORD": "2"}
    assert cli(env=asked).stdout.split() == ["plain,micro_f1"]
    assert "_JUDGE_COMPLETE=bash_complete" in cli("completion", "bash").stdout


def test_doctor_says_which_sandbox_works(cli, native_sandbox):
    done = cli("doctor", env=NO_ENGINE)
    assert done.returncode == 0
    assert "no Docker engine answers" in done.stdout
    assert "run in the native sandbox" in done.stdout


def test_doctor_and_serve_agree_on_an_extra_that_is_partly_installed(tmp_path, native_sandbox):
    def judge(*arguments):
        code = "import sys; sys.modules['xlsxwriter'] = None; import judge.__main__"
        command = [sys.executable, "-c", code, *arguments]
        return subprocess.run(command, env=os.environ | NO_ENGINE, capture_output=True, text=True)

    assert "the web extra is not installed" in judge("doctor").stdout
    assert "needs the 'web' extra" in judge("serve", "--data", tmp_path, "--port", "0").stderr


def test_the_command_line_works_without_linux_modules(tmp_path):
    (tmp_path / "solution.py").write_text(solution())
    elsewhere = (
        "import sys, os, subprocess, shutil, zoneinfo, pydantic, docker, click\n"
        "sys.modules.update(dict.fromkeys(['resource', 'fcntl', 'pwd', 'grp', 'pyseccomp']))\n"
        "sys.platform = 'darwin'; del os.fork, os.sched_getaffinity\n"
        "from judge.cli.main import main; main()"
    )
    command = [sys.executable, "-c", elsewhere, "run", "micro_f1", "solution.py", "--samples"]
    options = {"cwd": tmp_path, "env": os.environ | NO_ENGINE, "capture_output": True, "text": True}
    refused = subprocess.run(command, **options)
    assert refused.returncode == 2
    assert "--sandbox none" in refused.stderr
    assert subprocess.run([*command, "--sandbox", "none"], **options).returncode == 0
