"""One student's great many files cost bounded memory, and nobody else anything."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import JudgeError
from judge.classroom.intake import thinning
from judge.classroom.intake.candidates import SentFiles
from judge.classroom.intake.download import open_download
from judge.classroom.intake.roster import find_roster
from judge.classroom.intake.selection import select_file
from tests.classroom.downloads import NAMES, RIGHT, as_folder, as_zip, in_memory

ROOM = 600
PATHS = [
    folder + file for folder in ("", "a/", "a/b/", "b/") for file in ("c.py", "c.txt", "d.png")
]


@pytest.fixture(autouse=True, scope="module")
def little_room():
    with pytest.MonkeyPatch.context() as patch:
        for sort in thinning.ROOM:
            patch.setitem(thinning.ROOM, sort, ROOM)
        yield


def answers(problem, download):
    with open_download(download) as entries:
        assert len(entries) <= ROOM * len(thinning.ROOM)
        handins = find_roster(entries, NAMES).handins
        return {
            each.students[0].name: select_file(problem, SentFiles(each.entries)) for each in handins
        }


@pytest.mark.parametrize("pack", [as_zip, as_folder])
@pytest.mark.parametrize("name", ["{}.png", "data/{0}/{0}.txt", "{}.py", "lib/{0}/{0}.py"])
def test_a_student_with_too_many_files_is_judged_and_crowds_out_nobody(
    micro_f1, tmp_path, pack, name
):
    files = {f"hw/bo/{name.format(number)}": "" for number in range(ROOM * 3)}
    files |= {"hw/ana/src/solution.py": RIGHT, "hw/ana/src/util.py": "", "hw/cy/essay.pdf": ""}
    found = answers(micro_f1, pack(tmp_path, files | {"hw/bo/solution.py": RIGHT}))
    assert found["ana"].submission.modules == {"util.py": b""}
    assert found["bo"].submission.source == RIGHT.encode()
    assert "no Python file" in found["cy"].message


def test_a_class_with_too_much_code_gets_no_low_scores(micro_f1, tmp_path):
    files = {f"s{student}/{file}.py": "" for student in range(40) for file in range(20)}
    found = answers(micro_f1, as_zip(tmp_path, files))
    assert [answer.verdict for answer in found.values()] == ["judge_error"] * 40


@pytest.mark.parametrize("folder", ["", "class/"])
def test_too_many_students_are_refused_and_none_is_lost_in_silence(micro_f1, tmp_path, folder):
    with pytest.raises(JudgeError, match="Grade it in parts"):
        answers(micro_f1, as_zip(tmp_path, {f"{folder}s{n}.py": RIGHT for n in range(ROOM + 1)}))


@given(st.sets(st.sampled_from(PATHS), min_size=1))
def test_what_fits_is_all_kept(names):
    entries = in_memory(dict.fromkeys(names, ""))
    assert sorted(entry.name for entry in thinning.thinned(entries)) == sorted(names)
