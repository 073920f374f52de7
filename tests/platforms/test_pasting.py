"""Printed commands, pasted into each shell that this machine has."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from judge import Submission, judge_one, open_sandbox, shell
from tests.sources import solution

IS_WINDOWS = sys.platform == "win32"
NAMES = ("cmd", "powershell", "pwsh") if IS_WINDOWS else ("sh", "bash", "zsh", "fish", "pwsh")
if "WINEDEBUG" in os.environ:
    NAMES = ("cmd",)  # Wine's PowerShell does nothing
WORDS = [
    *("Ann Lee\\a b.py", "C:\\Users\\O'Neil (2)\\é & co;.py", "a$HOME\\$b c", "50%PATH%\\%OS% x"),
    *("\\\\host\\c$\\a.py", "mljudge[web]", "{'y': [0, -1], 'z': 'a\\x22b'}"),
]
NOT_FOR_CMD = ["a`b's", "a$(b)${c}$$"]


@pytest.fixture(params=[name for name in NAMES if shutil.which(name)])
def paste(request, tmp_path, monkeypatch):
    name = request.param
    monkeypatch.setattr(shell, "_IS_WINDOWS", IS_WINDOWS or name == "pwsh")

    def run(line):
        if name == "cmd":
            command = f'cmd /s /c "{line}"'
        elif name in ("powershell", "pwsh"):
            (tmp_path / "line.ps1").write_text(line, "utf-8-sig")
            command = [name, "-NoProfile", "-ExecutionPolicy", "Bypass", "-File", "line.ps1"]
        else:
            command = [name, "-c", line]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout

    run.words = WORDS if name == "cmd" else WORDS + NOT_FOR_CMD
    return run


def test_each_word_arrives_as_it_was(paste, tmp_path):
    (tmp_path / "words.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    line = shell.command_line(sys.executable, "words.py", *paste.words)
    assert json.loads(paste(line)) == paste.words


def test_a_counterexamples_command_repeats_the_failure(paste, tmp_path, micro_f1):
    name, source = "$my %OS% work.py", solution("return 0.25")
    (tmp_path / name).write_text(source)
    with open_sandbox("none") as sandbox:
        example = judge_one(micro_f1, Submission(source.encode(), name), sandbox).counterexample
    words = (name, "--input", example.input, "--sandbox", "none")
    assert example.command == shell.command_line("judge", "run", "micro_f1", *words[:3])
    line = shell.command_line(sys.executable, "-m", "judge", "run", "micro_f1", *words)
    assert paste(line).startswith("Wrong answer")


def test_a_long_command_is_not_wrapped(cli):
    name = "a long name " * 8 + ".py"
    assert (
        shell.command_line("judge", "run", "micro_f1", name)
        in cli("start", "micro_f1", name).stdout
    )
