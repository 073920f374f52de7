"""Our own interfaces, in the same form as the peers."""

import contextlib
import json
import subprocess
import sys
from pathlib import Path

from judge import judge_one, load_problem, open_sandbox

JUDGE = Path(sys.executable).with_name("judge")


@contextlib.contextmanager
def floor(work):
    rows = [row for group in json.loads((work / "cases.json").read_text()) for row in group]

    def passes(source):
        exec(source, namespace := {})
        return all(abs(namespace["f1_micro"](*row[:2]) - row[2]) < 5.1e-5 for row in rows)

    yield passes


@contextlib.contextmanager
def warm(work, sandbox_name):
    problem = load_problem("micro_f1")
    with open_sandbox(sandbox_name) as sandbox:
        yield lambda source: judge_one(problem, source, sandbox).verdict == "accepted"


@contextlib.contextmanager
def whole_process(work, sandbox_name):
    def passes(source):
        (work / "run.py").write_text(source)
        command = [JUDGE, "run", "micro_f1", work / "run.py", "--sandbox", sandbox_name]
        return subprocess.run(command, capture_output=True).returncode == 0

    yield passes


@contextlib.contextmanager
def watch(work):
    file = work / "watched/solution.py"
    file.parent.mkdir(exist_ok=True)
    file.write_text("pass")
    command = [JUDGE, "run", "micro_f1", file, "--watch", "--json", "--sandbox", "docker"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:

        def passes(source):
            file.write_text(source)
            return json.loads(process.stdout.readline())["verdict"] == "accepted"

        try:
            process.stdout.readline()
            yield passes
        finally:
            process.terminate()
