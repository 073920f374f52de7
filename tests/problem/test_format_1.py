"""Problem folders that the first release wrote, byte for byte, still judge and verify."""

from pathlib import Path

import pytest

from judge import judge_one, load_problem
from judge.authoring.verify import verify_problem

FOLDERS = sorted(Path(__file__).with_name("format_1").iterdir())


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_it_opens_whole_and_verifies_without_a_new_build(folder, sandbox):
    problem = load_problem(folder)
    assert (problem.spec.version, problem.starter) == (1, problem.text("starter.py"))
    assert len(problem.hidden) >= 30
    assert judge_one(problem, folder / "reference.py", sandbox).score == 1
    assert verify_problem(folder, sandbox).findings == []
