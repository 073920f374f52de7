"""What every bundled problem has. `judge verify problems` proves each one sound."""

import pytest

from judge import judge_one, load_problem
from judge.problem.catalogue import problem_folders, tracks
from tests.conftest import require_libraries


@pytest.mark.parametrize("folder", problem_folders(), ids=lambda folder: folder.name)
def test_a_bundled_problem_is_complete_and_its_reference_passes(folder, sandbox):
    problem = load_problem(folder)
    assert len(problem.samples) >= 3
    assert len(problem.hidden) >= 30
    assert len(problem.mistakes) >= 4
    assert len(problem.spec.hints) >= 2
    assert list(folder.glob("accepted/*.py"))
    require_libraries(sandbox, problem.spec.allowed_imports)
    assert problem.theory
    assert not (folder / "seed.txt").exists()
    assert judge_one(problem, problem.text("reference.py"), sandbox).verdict == "accepted"


def test_every_track_has_a_lesson_and_an_order():
    found = tracks()
    assert found[0].title == "Classification metrics"
    for track in found:
        assert track.lesson
        orders = [load_problem(entry.name).spec.order for entry in track.entries]
        assert len(set(orders)) == len(orders)
