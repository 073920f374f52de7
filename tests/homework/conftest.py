import shutil

import pytest

from tests.conftest import ROOT
from tests.homework.answers import HOMEWORK


@pytest.fixture
def homework(tmp_path):
    """Two bundled problems and one of the instructor's own, in the folder where `cli` runs."""
    shutil.copytree(ROOT / "problems/rmse", tmp_path / "private/exam")
    (tmp_path / "hw1.toml").write_text(HOMEWORK)
    return tmp_path / "hw1.toml"
