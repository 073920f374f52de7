import pytest

from judge.authoring.scaffold import new_problem


@pytest.fixture
def folder(tmp_path):
    new_problem(tmp_path / "mae")
    return tmp_path / "mae"
