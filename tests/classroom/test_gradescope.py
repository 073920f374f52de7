"""The exported scripts, run as root in a container laid out as Gradescope's is."""

import contextlib
import errno
import hashlib
import io
import json
import os
import shutil
import tarfile
import zipfile
from pathlib import Path

import docker
import pytest

from judge import judge_one, load_assignment
from judge.classroom.gradescope.autograder import results_of
from judge.classroom.gradescope.package import write_autograder
from judge.problem.problem_set import ProblemSet
from judge.sandbox.engine import find_engine
from tests.classroom.downloads import RIGHT, TESTS, notebook
from tests.conftest import ROOT
from tests.homework.answers import RMSE
from tests.small_problems import allow

BASE = "debian:trixie-slim"
CERTIFICATES = "/tmp/certificates.pem"
# Right only if it runs as nobody and every attempt fails. Its first line of output says whether
# Landlock is at work, which would otherwise mask a lack of permissions.
PRIES = f"""
import os, numpy
def can(attempt, *arguments):
    try:
        attempt(*arguments)
    except OSError:
        return False
    return True
def pry(function):
    print("world-readable files:", can(open, "/etc/debian_version"))
    SECRETS = ["/tmp/autograder.zip", "/autograder/submission_metadata.json",
               "/autograder/source/problems/micro_f1/cases/hidden.json.gz",
               "/proc/1/root/autograder/source/problems/micro_f1/cases/hidden.json.gz"]
    assert numpy.ones(1) and os.getuid() == 65534
    assert not [path for path in SECRETS if can(open, path, "rb")]
    assert not can(os.listdir, "/autograder/results")
    assert not can(open, "/autograder/results/results.json", "w")
    assert not can(open, "/tmp/left-behind", "w")
    assert not can(os.fork)
    return function
@pry
{RIGHT}
"""


@pytest.fixture(scope="module")
def autograder(tmp_path_factory, micro_f1):
    target = tmp_path_factory.mktemp("export") / "autograder.zip"
    write_autograder(ProblemSet.of_one(micro_f1), target, points=9)
    return target


@contextlib.contextmanager
def container(engine, image, files, **host_options):
    """Yields a function that runs a command in it, and the container's id."""
    host = engine.create_host_config(auto_remove=True, **host_options)
    name = engine.create_container(image, ["sleep", "900"], host_config=host)["Id"]

    def run(*command, environment=None):
        execution = engine.exec_create(name, command, environment=environment)
        output = b"".join(engine.exec_start(execution, stream=True)).decode()
        return engine.exec_inspect(execution)["ExitCode"], output

    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for path, (content, mode) in files.items():
            member = tarfile.TarInfo(path)
            member.size, member.mode = len(content), mode
            tar.addfile(member, io.BytesIO(content))
    try:
        engine.put_archive(name, "/", packed.getvalue())
        engine.start(name)
        yield run, name
    finally:
        engine.remove_container(name, force=True)


def unpacked(autograder):
    with zipfile.ZipFile(autograder) as archive:
        files = {
            f"autograder/source/{member.filename}": (
                archive.read(member),
                member.external_attr >> 16,
            )
            for member in archive.infolist()
        }
    return files | {"autograder/run_autograder": files["autograder/source/run_autograder"]}


@pytest.fixture(scope="module")
def image(autograder, docker_sandbox):
    """What setup.sh makes of the base image. It is kept until the script or its needs change."""
    engine, files = find_engine(), unpacked(autograder)
    engine.timeout = 900
    recipe = [files[f"autograder/source/{name}"] for name in ("setup.sh", "requirements.txt")]
    name = "mljudge-test-autograder:" + hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]
    with contextlib.suppress(docker.errors.ImageNotFound):
        return engine.inspect_image(name)["Id"]
    environment = {}
    if bundle := os.environ.get("PIP_CERT"):  # this machine's way to the package index
        files[CERTIFICATES[1:]] = (Path(bundle).read_bytes(), 0o644)
        environment["PIP_CERT"] = CERTIFICATES
    with container(engine, BASE, files, network_mode="host") as (run, built):
        status, output = run("/autograder/source/setup.sh", environment=environment)
        assert status == 0, output
        run("rm", "-r", "/autograder")
        return engine.commit(built, *name.split(":"))["Id"]


@pytest.fixture
def grade(image, autograder):
    def submit(sources, denied=None, autograder=autograder, metadata=b"{}"):
        """`denied` is the seccomp rule for what this kernel cannot do."""
        files = unpacked(autograder) | {
            "tmp/autograder.zip": (autograder.read_bytes(), 0o644),
            "autograder/submission_metadata.json": (metadata, 0o644),
            "autograder/results/results.json": (b'{"score": 9}', 0o666),
        }
        for name, source in sources.items():
            files[f"autograder/submission/{name}"] = (source.encode(), 0o644)
        options = {"network_mode": "none"}
        if denied:
            rule = {"action": "SCMP_ACT_ERRNO", "errnoRet": errno.ENOSYS} | denied
            profile = {"defaultAction": "SCMP_ACT_ALLOW", "syscalls": [rule]}
            options["security_opt"] = [f"seccomp={json.dumps(profile)}"]
        with container(find_engine(), image, files, **options) as (run, _):
            status, output = run("/autograder/run_autograder")
            assert "Traceback" not in output
            is_missing, results = run("cat", "/autograder/results/results.json")
            return status, {} if is_missing else json.loads(results)

    return submit


def test_a_right_answer_gets_every_point(grade, micro_f1):
    status, results = grade({"hw/f1.py": RIGHT, "hw/test_f1.py": TESTS})
    assert (status, results["score"]) == (0, 9)
    assert [(test["status"], test["visibility"]) for test in results["tests"]] == [
        ("passed", "after_published" if case.hidden else "visible") for case in micro_f1.groups
    ]


def test_a_mistake_gets_its_hint_and_a_share_of_the_points(grade, micro_f1):
    _, results = grade({"solution.py": micro_f1.text("mistakes/macro_f1.py")})
    assert 0 < results["score"] < 9
    assert sum(test["score"] for test in results["tests"]) == pytest.approx(results["score"], 0.01)
    assert "macro-F1" in results["output"]
    assert "judge run micro_f1 solution.py" in results["output"]


def test_an_answer_imports_the_students_helper_under_a_browsers_name(grade):
    answer = "import helpers\ndef f1_micro(a, b):\n    return helpers.share(a, b)\n"
    helpers = RIGHT.replace("f1_micro", "share")
    _, results = grade({"solution (1).py": answer, "helpers (1).py": helpers})
    assert results["score"] == 9, results["output"]


@pytest.mark.parametrize(("extension", "score"), [("2027-02-01", 13.5), ("2027-02-05", 15)])
def test_an_assignment_gets_one_score_less_its_penalty(grade, tmp_path, extension, score):
    target = tmp_path / "homework.zip"
    write_autograder(load_assignment(ROOT / "docs/example/hw1.toml"), target, points=20)
    metadata = {
        "created_at": "2027-02-02T09:00:00.000000-08:00",
        "assignment": {"due_date": "2027-02-01T14:59:00-08:00"},
        "users": [{"assignment": {"due_date": f"{extension}T14:59:00-08:00"}}],
    }
    sources = {"hw1.ipynb": notebook(RIGHT, "def softmax(:"), "q3.py": RMSE}
    _, results = grade(sources, autograder=target, metadata=json.dumps(metadata).encode())
    assert results["score"] == score, results["output"]
    assert [test["score"] for test in results["tests"]] == [10, 0, 5]


def test_a_submission_without_code_is_told_so(grade):
    status, results = grade({"essay.pdf": "%PDF"})
    assert (status, results["score"]) == (0, 0)
    assert "no Python file" in results["output"]


@pytest.mark.parametrize(
    "denied", [None, {"names": ["landlock_create_ruleset"]}], ids=["as is", "no Landlock"]
)
def test_a_submission_cannot_read_the_cases_or_write_the_results(grade, denied):
    _, results = grade({"solution.py": PRIES}, denied)
    assert results["score"] == 9, results["output"]
    if denied:
        assert "world-readable files: True" in results["output"]


def called_with(name, value):
    return {"names": [name], "args": [{"index": 0, "value": value, "op": "SCMP_CMP_EQ"}]}


CHMOD = ["chmod", "fchmodat", "fchmodat2"]
OBSTACLES = {
    "no seccomp": called_with("prctl", 22),
    "no other user": called_with("setuid", 65534),
    "permissions refused": {"names": CHMOD},
    "permissions ignored": {"names": CHMOD, "errnoRet": 0},
}


@pytest.mark.parametrize("denied", OBSTACLES.values(), ids=OBSTACLES)
def test_code_that_cannot_be_confined_is_not_run_and_has_no_score(grade, denied):
    status, results = grade({"solution.py": RIGHT}, denied)
    assert status != 0
    assert not results.keys() & {"score", "tests"}


def test_cases_passed_before_a_broken_rule_earn_nothing(micro_f1, native_sandbox):
    source = RIGHT.replace(
        "    return", "    if len(a) > 10_000:\n        import sklearn\n    return"
    )
    report = judge_one(micro_f1, source, native_sandbox)
    assert report.passed
    results = results_of(report, 10)
    assert {results["score"], *(test["score"] for test in results["tests"])} == {0}


def test_a_hidden_cases_result_waits_until_grades_are_published(micro_f1, native_sandbox):
    report = judge_one(micro_f1, RIGHT, native_sandbox)
    tests = results_of(report, 10)["tests"]
    shown = {
        (case.hidden, test["visibility"]) for case, test in zip(report.cases, tests, strict=True)
    }
    assert shown == {(False, "visible"), (True, "after_published")}


def test_the_zip_holds_no_solution_and_no_other_problem(autograder):
    with zipfile.ZipFile(autograder) as archive:
        others = {name for name in archive.namelist() if not name.startswith("judge/")}
        assert not [name for name in archive.namelist() if "bundled/" in name or "template" in name]
    cases = ("samples.json", "hidden.json.gz", "probes.json.gz", "recipes.json.gz")
    assert others == {
        *("setup.sh", "run_autograder", "requirements.txt", "settings.json"),
        *(f"problems/micro_f1/{name}" for name in ("problem.toml", "starter.py")),
        *(f"problems/micro_f1/cases/{name}" for name in cases),
    }


def test_setup_installs_a_large_library_only_where_it_is_allowed(autograder, micro_f1, tmp_path):
    problem = allow(shutil.copytree(micro_f1.folder, tmp_path / "copy"), "torch")
    write_autograder(ProblemSet.of_one(problem), tmp_path / "torch.zip", points=9)
    plain, larger = (
        set(unpacked(each)["autograder/source/requirements.txt"][0].splitlines())
        for each in (autograder, tmp_path / "torch.zip")
    )
    assert larger - plain == {b"torch"}


def test_export_writes_an_autograder_and_never_replaces_a_file(cli, tmp_path):
    assert cli("export", "micro_f1", "--gradescope", "--points=5").returncode == 0
    with zipfile.ZipFile(tmp_path / "micro_f1-autograder.zip") as archive:
        assert json.loads(archive.read("settings.json"))["points"] == 5
    again = cli("export", "micro_f1", "--gradescope")
    assert again.returncode == 2
    assert "left as it is" in again.stderr
