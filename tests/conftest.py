import gc
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from judge import JudgeError, load_problem, open_sandbox
from judge.supervisor.libraries import among

ROOT = Path(__file__).parents[1]

# A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    """With `-n`, one worker runs a whole file, so that its sites and problems are made once."""
    from xdist.scheduler import LoadFileScheduling

    return LoadFileScheduling(config, log) if config.getoption("dist") == "load" else None


def pytest_collection_finish():
    """Keep the garbage collector from walking every test and library again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def unavailable(reason):
    """Skip a test that needs a missing service. In CI, nothing may be missing."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def started(name):
    try:
        sandbox = open_sandbox(name)
        sandbox.wait_until_ready()
    except JudgeError as error:
        unavailable(str(error))
    return sandbox


def require_libraries(sandbox, allowed_imports):
    """Outside CI no test builds a larger image: judging one such problem by hand does."""
    libraries = among(allowed_imports)
    if libraries and sandbox.name == "docker" and not os.environ.get("CI"):
        from judge.sandbox.engine import find_engine
        from judge.sandbox.image import exists, image_name

        if not exists(find_engine(), image_name(libraries)):
            unavailable(f"the image with {' and '.join(libraries)} is not built; CI=true builds it")
    try:
        sandbox.prepare(libraries)
    except JudgeError as error:
        unavailable(str(error))


@pytest.fixture(scope="session")
def docker_sandbox():
    with started("docker") as sandbox:
        yield sandbox


@pytest.fixture(scope="session")
def native_sandbox():
    with started("native") as sandbox:
        yield sandbox


@pytest.fixture(params=["docker", "native"])
def each_sandbox(request):
    """For tests in which the sandbox is the point."""
    return request.getfixturevalue(f"{request.param}_sandbox")


@pytest.fixture(scope="session")
def sandbox():
    """The default sandbox."""
    with started("auto") as sandbox:
        yield sandbox


@pytest.fixture(scope="session")
def micro_f1():
    return load_problem("micro_f1")


@pytest.fixture
def secret_length(micro_f1):
    """A number of labels that one hidden case of Micro-F1 has, and no other input."""
    public = [*micro_f1.samples, *micro_f1.probes, *micro_f1.recipes]
    lengths = [len(case.args["y_true"]) for case in (*micro_f1.hidden, *public)]
    return next(n for n in lengths[: len(micro_f1.hidden)] if n > 100 and lengths.count(n) == 1)


@pytest.fixture
def cli(tmp_path):
    """Runs the real command, in an empty folder."""

    def run(*arguments, cwd=tmp_path, env=None, stdin=None):
        done = subprocess.run(
            [sys.executable, "-m", "judge", *map(str, arguments)],
            cwd=cwd,
            env=os.environ | {"COLUMNS": "80", "JUDGE_DEBUG": ""} | (env or {}),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert "Traceback (most recent call last)" not in done.stderr
        assert "a fault in the judge" not in done.stderr
        return done

    return run
