import shutil

import pytest

from tests.conftest import ROOT


@pytest.fixture
def folder(tmp_path):
    """A problem of format 1, whose cases are all in its generate.py. It builds at once."""
    return shutil.copytree(ROOT / "tests/problem/format_1/mae", tmp_path / "mae")
