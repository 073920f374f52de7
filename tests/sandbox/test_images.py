"""Listing and removing images. Each test has a repository of its own, and touches no other."""

import uuid

import pytest
from click.testing import CliRunner

from judge import judge_one, open_sandbox
from judge.cli.setup import doctor
from judge.errors import LibraryError
from judge.sandbox import image
from judge.sandbox.engine import find_engine
from tests.sources import solution


@pytest.fixture
def repository(docker_sandbox, monkeypatch):
    """It starts with the current image under its own name."""
    engine, built, name = find_engine(), image.image_name(), f"mljudge-test-{uuid.uuid4().hex}"
    monkeypatch.setattr(image, "_REPOSITORY", name)
    engine.tag(built, *image.image_name().split(":"))
    yield name
    for each in image.list_images(engine):
        engine.remove_image(each.name, noprune=True)


def names():
    return [each.name for each in image.list_images(find_engine())]


def test_doctor_lists_images_and_removes_only_stale_ones_when_asked(repository):
    find_engine().tag(image.image_name(), repository, "old-torch")
    listing = " ".join(CliRunner().invoke(doctor).output.split())
    assert f"ok image {image.image_name()}, " in listing
    assert f"no image {repository}:old-torch, " in listing
    assert len(names()) == 2
    assert CliRunner().invoke(doctor, ["--prune"]).exit_code == 0
    assert names() == [image.image_name()]


def test_micro_f1_builds_no_larger_image(repository, micro_f1):
    with open_sandbox("docker") as sandbox:
        assert judge_one(micro_f1, solution(), sandbox).verdict == "accepted"
    assert names() == [image.image_name()]


def test_a_build_announces_its_size_and_a_failure_spoils_nothing(
    repository, micro_f1, monkeypatch, capsys
):
    with open_sandbox("docker") as sandbox:
        sandbox.wait_until_ready()
        monkeypatch.setattr(image, "_context", lambda: {"Dockerfile": b"FROM scratch\nCOPY a b"})
        with pytest.raises(LibraryError, match="cannot offer PyTorch"):
            sandbox.prepare(["torch"])
        assert judge_one(micro_f1, solution(), sandbox).verdict == "accepted"
    assert "It adds PyTorch: about 190 MB to download" in capsys.readouterr().err
