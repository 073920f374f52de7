"""Engines and Docker set-ups that students have, played by a mock."""

import json
import sys
import tempfile
from pathlib import Path

import pytest

from judge import judge_one, open_sandbox
from judge.errors import SandboxError
from tests.platforms.mock_engine import DENIED, REFUSED, MockEngine
from tests.sources import solution


@pytest.fixture
def engine(tmp_path, monkeypatch):
    (tmp_path / "solution.py").write_text(solution())
    with tempfile.TemporaryDirectory() as folder:  # tmp_path is too long for a socket on macOS
        engine = MockEngine(Path(folder))
        monkeypatch.setenv("DOCKER_HOST", engine.address)
        monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
        yield engine
        engine.close()


def verdict(problem):
    with open_sandbox("docker") as sandbox:
        return judge_one(problem, solution(), sandbox).verdict


@pytest.mark.parametrize(("fate", "cause"), [("denied", DENIED), ("refused", REFUSED)])
def test_run_and_doctor_agree_when_no_container_starts(engine, cli, fate, cause):
    engine.fates = [fate] * 2
    run, doctor = cli("run", "micro_f1"), cli("doctor")
    assert cause in run.stderr
    assert cause in " ".join(doctor.stdout.split())
    assert engine.containers == {}
    if sys.platform == "linux":
        assert (run.returncode, doctor.returncode) == (0, 0)
        assert "micro_f1: native sandbox" in run.stdout
        assert "solutions run in the native sandbox" in doctor.stdout
    else:
        assert (run.returncode, doctor.returncode) == (2, 2)
        assert "--sandbox none" in run.stderr


def test_asking_for_docker_never_falls_back(engine, cli):
    engine.fates = ["denied"]
    done = cli("run", "micro_f1", "--sandbox", "docker")
    assert (done.returncode, done.stdout) == (2, "")
    assert DENIED in done.stderr


def test_a_bad_input_leaves_no_container(engine, cli):
    assert cli("run", "micro_f1", "--input", "[").returncode == 2
    assert (engine.created, engine.containers) == (1, {})


@pytest.mark.parametrize("fate", ["frozen", "cut"])
def test_a_container_that_stops_answering_is_replaced(engine, micro_f1, monkeypatch, fate):
    monkeypatch.setattr("judge.sandbox.sandbox._SILENT_SECONDS", 4)
    engine.fates = [fate]
    assert verdict(micro_f1) == "accepted"
    assert (engine.created, engine.containers) == (2, {})


def test_three_cut_streams_are_a_judge_error(engine, micro_f1):
    engine.fates = ["cut"] * 3
    assert (verdict(micro_f1), engine.created) == ("judge_error", 3)


@pytest.mark.parametrize(
    "config",
    [
        {"credsStore": "not-installed"},
        {"credHelpers": {"registry.example": "not-installed"}},
        {"auths": {"registry.example": {"auth": "YTpi"}}},
    ],
)
def test_a_build_needs_no_credentials_and_sends_none(engine, micro_f1, tmp_path, config):
    (tmp_path / "config.json").write_text(json.dumps(config))
    engine.has_image = False
    assert verdict(micro_f1) == "accepted"
    [(_, headers)] = engine.builds
    assert "X-Registry-Config" not in headers


def test_each_image_is_built_for_the_engines_own_processor(engine):
    engine.has_image = False
    with open_sandbox("docker") as sandbox:
        sandbox.wait_until_ready()
        engine.has_image = False
        sandbox.fetch(("torch",))
    assert [query["platform"] for query, _ in engine.builds] == ["linux/arm64"] * 2


def test_a_failed_build_is_read_from_error_detail(engine, capsys):
    engine.has_image, engine.build_events = False, [{"errorDetail": {"message": "disk is full"}}]
    with pytest.raises(SandboxError, match="could not be built"):
        open_sandbox("docker")
    assert "disk is full" in capsys.readouterr().err


def test_an_engine_for_windows_containers_is_named(engine):
    engine.has_image, engine.version["Os"] = False, "windows"
    with pytest.raises(SandboxError, match="switch it to Linux containers"):
        open_sandbox("docker")


@pytest.mark.parametrize(
    ("host", "cure"),
    [("ssh://me@localhost", "-m pip install paramiko"), ("ftp://localhost", "DOCKER_HOST")],
)
def test_an_address_that_cannot_be_used_is_not_called_a_stopped_engine(monkeypatch, host, cure):
    monkeypatch.setenv("DOCKER_HOST", host)
    monkeypatch.delattr("docker.api.client.SSHHTTPAdapter", raising=False)  # as without paramiko
    with pytest.raises(SandboxError, match=cure):
        open_sandbox("docker")
