"""The peers, each in its fastest set-up and in an environment of its own.

Each is a context manager that gives a function from source code to whether it passed.
"""

import contextlib
import json
import os
import subprocess
import sys
import venv

from judge.sandbox.image import image_name

IMAGE = "mljudge-benchmark-peers"
CHECK = """
import json
for group in json.load(open(CASES)):
    for y_true, y_pred, expected in group:
        assert abs(f1_micro(y_true, y_pred) - expected) < 5.1e-5
print("passed")
"""


def prepare(work, groups):
    """Peers get the same inputs, probes included, in the same groups."""
    rows = [[[*case.args.values(), case.expected] for case in each.cases] for each in groups]
    (work / "cases.json").write_text(json.dumps(rows, separators=(",", ":")))
    build_image(work, IMAGE, image_name(), "cases.json")


def build_image(work, name, base, cases):
    (work / "Dockerfile").write_text(
        f"FROM {base}\nUSER root\n"
        "RUN apt-get update && apt-get install -y --no-install-recommends "
        "python3-pytest python-is-python3\n"
        f'COPY {cases} /{cases}\nCMD ["sh"]\n'
    )
    (work / ".dockerignore").write_text(f"*\n!{cases}\n")
    build = ["docker", "build", "-q", "--network", "host", "-t", name, work]
    subprocess.run(
        build, check=True, capture_output=True, env=os.environ | {"DOCKER_BUILDKIT": "0"}
    )


def installed(work, name, *requirements):
    folder = work / "environments" / name
    if not (folder / "complete").exists():
        venv.create(folder, with_pip=True, clear=True)
        subprocess.run(
            [folder / "bin/pip", "install", "-q", *requirements], check=True, capture_output=True
        )
        (folder / "complete").touch()
    return folder / "bin"


def output(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options).stdout


@contextlib.contextmanager
def llm_sandbox(work, image=IMAGE, check=CHECK):
    python = installed(work, "llm-sandbox", "llm-sandbox[docker]==0.3.46") / "python"
    server = f"""
import json, sys
from llm_sandbox import SandboxSession
options = dict(keep_template=True, skip_environment_setup=True, verbose=False)
with SandboxSession(image={image!r}, runtime_configs={{"network_mode": "none"}}, **options) as box:
    for line in sys.stdin:
        print("passed" in box.run(json.loads(line)).stdout, flush=True)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, "-c", server], **pipes) as process:

        def passes(source):
            print(
                json.dumps(source + check.replace("CASES", "'/cases.json'")),
                file=process.stdin,
                flush=True,
            )
            return process.stdout.readline().strip() == "True"

        yield passes


@contextlib.contextmanager
def docker_pytest(work):
    folder = work / "pytest"
    folder.mkdir(exist_ok=True)
    (folder / "test_f1.py").write_text("""
import json, pytest
from solution import f1_micro
@pytest.mark.parametrize("group", json.load(open("/cases.json")))
def test_case(group):
    for y_true, y_pred, expected in group:
        assert abs(f1_micro(y_true, y_pred) - expected) < 5.1e-5
""")

    def passes(source):
        (folder / "solution.py").write_text(source)
        run = ["docker", "run", "--rm", "--network", "none", "-v", f"{folder}:/w:ro", "-w", "/w"]
        pytest = ["python", "-m", "pytest", "-qx", "--tb=no", "-p", "no:cacheprovider"]
        return subprocess.run([*run, IMAGE, *pytest], capture_output=True).returncode == 0

    yield passes


@contextlib.contextmanager
def epicbox(work):
    python = installed(work, "epicbox", "epicbox==1.1.0", "urllib3<2") / "python"
    script = f"""
import sys, epicbox
epicbox.configure(profiles=[epicbox.Profile("python", {IMAGE!r})])
files = [{{"name": "main.py", "content": sys.stdin.buffer.read()}}]
limits = {{"cputime": 5, "memory": 512}}
print(epicbox.run("python", "python main.py", files=files, limits=limits)["stdout"])
"""
    check = CHECK.replace("CASES", "'/cases.json'")
    yield lambda source: "b'passed" in output(python, "-c", script, input=source + check)


@contextlib.contextmanager
def check50(work):
    command = installed(work, "check50", "check50==3.5.0") / "check50"
    checks, student = work / "checks", work / "student"
    for folder in (checks, student):
        folder.mkdir(exist_ok=True)
    (checks / ".cs50.yml").write_text("check50: true\n")
    check = CHECK.replace("CASES", repr(str(work / "cases.json")))
    (checks / "__init__.py").write_text(f"""
import check50
@check50.check()
def cases():
    "all cases pass"
    exec(open("solution.py").read() + {check!r}, {{}})
""")

    def passes(source):
        (student / "solution.py").write_text(source)
        results = json.loads(output(command, "--dev", checks, "-o", "json", cwd=student))["results"]
        return bool(results[0]["passed"])

    yield passes


@contextlib.contextmanager
def dmoj(work):
    """Building it needs a C++ compiler and libseccomp's headers."""
    command = installed(work, "dmoj", "dmoj==4.1.0") / "dmoj-cli"
    problem = work / "dmoj/f1"
    problem.mkdir(parents=True, exist_ok=True)
    rows = json.loads((work / "cases.json").read_text())
    for number, group in enumerate(rows):
        (problem / f"{number}.in").write_text(json.dumps([row[:2] for row in group]))
        (problem / f"{number}.out").write_text("".join(f"{row[2]:.8f}\n" for row in group))
    cases = [{"in": f"{n}.in", "out": f"{n}.out", "points": 1} for n in range(len(rows))]
    checker = {"name": "floatsabs", "args": {"precision": 4}}
    (problem / "init.yml").write_text(json.dumps({"test_cases": cases, "checker": checker}))
    python = "/usr/bin/python3" if os.access("/usr/bin/python3", os.X_OK) else sys.executable
    settings = {"problem_storage_globs": [f"{problem.parent}/*"], "runtime": {"python3": python}}
    (work / "dmoj.yml").write_text(json.dumps(settings))

    def passes(source):
        (work / "main.py").write_text(
            source + "\nimport json\nfor row in json.loads(input()): print(f1_micro(*row))"
        )
        options = ["-c", work / "dmoj.yml", "--no-ansi", "--skip-self-test", "-e", "PY3", "--"]
        submit = ["submit", "f1", "PY3", work / "main.py", "-ml", "524288"]
        return output(command, *options, *submit).count(" AC ") == len(rows)

    yield passes
