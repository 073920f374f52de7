"""The docs' commands, typed word for word in an empty folder, print what the docs show."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import ROOT

STEP = re.compile(
    r"^Save as `(?P<save>[^`]+)`:\n\n```\w+\n(?P<content>.*?)^```"
    r"|^```console\n(?P<console>.*?)^```",
    re.DOTALL | re.MULTILINE,
)
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def typed(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "COLUMNS": "80"}
    return subprocess.run(
        command, shell=True, cwd=folder, env=environment, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    "page", ["README.md", "docs/students.md", "docs/authoring.md", "docs/instructors.md"]
)
def test_transcripts_are_real(page, tmp_path, sandbox):
    steps = list(STEP.finditer((ROOT / page).read_text(encoding="utf-8")))
    assert steps
    for step in steps:
        if step["save"]:
            (tmp_path / step["save"]).parent.mkdir(exist_ok=True)
            (tmp_path / step["save"]).write_text(step["content"])
        else:
            for entry in re.split(r"^\$ ", step["console"], flags=re.MULTILINE)[1:]:
                command, _, shown = entry.partition("\n")
                # The last line of a report names this machine's sandbox.
                shown = re.sub(r"\w+ sandbox, Python [\d.]+, NumPy [\d.]+", "...", shown)
                pattern = ".*".join(map(re.escape, shown.strip().split("...")))
                done = typed(command, tmp_path)
                assert re.fullmatch(pattern, done.stdout.strip(), re.DOTALL), done


def test_the_students_commands_work(tmp_path, sandbox):
    commands = re.findall(
        r"^\| `(judge [^`]+)`", (ROOT / "docs/students.md").read_text(), re.MULTILINE
    )
    assert len(commands) >= 10
    for command in commands:
        # The starter is what gets judged, so `run` rightly exits 1.
        assert typed(command, tmp_path).returncode == command.startswith("judge run"), command


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"^python3 .*pytest.*$", (ROOT / "README.md").read_text(), re.MULTILINE)
    assert command in (ROOT / ".ci/run").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]+`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
