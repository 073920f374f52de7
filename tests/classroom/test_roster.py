import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import JudgeError
from judge.classroom.intake.download import open_download
from judge.classroom.intake.roster import find_roster
from tests.classroom.downloads import NAMES, RIGHT, as_folder, as_zip, in_memory, zipped

METADATA = """---
submission_1:
  :submitters:
  - :name: Zoë Müller
    :sid: 00123
    :email: zoe@example.edu
  - :name: "Li, Wei"
    :sid:
    :email: li@example.edu
  :created_at: &1 !ruby/object:ActiveSupport::TimeWithZone
    utc: 2026-01-05 10:00:00.000000000 Z
  :history:
  - :submitters:
    - :name: Former Partner
    :created_at: *1
submission_2:
  :submitters:
  :score: 0.0
submission_3:
  :submitters:
  - :name: Sent Nothing
    :sid: ~
"""


def students(path):
    with open_download(path) as entries:
        return find_roster(entries, NAMES).students


@pytest.fixture(params=[as_zip, as_folder])
def roster(request, tmp_path):
    def names_and_ids(*names, **files):
        download = request.param(tmp_path, dict.fromkeys(names, "") | files)
        return [(student.name, student.id) for student in students(download)]

    return names_and_ids


def test_canvas_students_are_told_apart_by_user_id(roster):
    assert roster(
        "doejane_11_901_solution.py",
        "doejane_11_902_helper.py",
        "doejane_LATE_12_903_hw_3_1_solution-1.py",
        "de_la_peñaana_13_904_Bob_7_assignsubmission_file_x.py",
        "LATE_anon_14_905_solution.py",
        "kimsam_15_text.html",
        "leemax_LATE_16_link.html",
    ) == [
        ("anon_14", "14"),
        ("de_la_peñaana", "13"),
        ("doejane (11)", "11"),
        ("doejane (12)", "12"),
        ("kimsam", "15"),
        ("leemax", "16"),
    ]


def test_names_that_only_look_like_canvas_stay_apart(roster):
    assert roster("hw_1_2_ana.py", "hw_1_2_bo.py") == [("hw_1_2_ana", ""), ("hw_1_2_bo", "")]


def test_every_moodle_layout_is_read(roster):
    assert roster(
        "Ana Sato_1_assignsubmission_file/solution.py",
        "Ana Sato_1_assignsubmission_onlinetext/onlinetext.html",
        "Bo_Chen_2_assignsubmission_file_/solution.py",
        "Cy Novak_3_assignsubmission_file_hw_1_2_solution.py",
    ) == [("Ana Sato", "1"), ("Bo_Chen", "2"), ("Cy Novak", "3")]


def test_gradescope_gives_each_member_of_a_group_a_row(roster):
    export = "assignment_7_export/"
    assert roster(
        *(f"{export}submission_{number}/solution.py" for number in (1, 2, 4)),
        **{export + "submission_metadata.yml": METADATA},
    ) == [
        ("Sent Nothing", ""),
        ("submission_2", ""),
        ("submission_4", ""),
        ("Zoë Müller", "00123"),
        ("Li, Wei", ""),
    ]


def test_broken_gradescope_metadata_is_refused(roster):
    with pytest.raises(JudgeError, match="Export the submissions from Gradescope again"):
        roster("submission_1/solution.py", **{"submission_metadata.yml": "a: [b"})


def test_files_and_folders_name_their_students(roster):
    found = roster("ana.py", "ana.pdf", "bo.chen.py.txt", "cy.ipynb", "dee.k/src/solution.py")
    assert [name for name, _ in found] == ["ana", "bo.chen", "cy", "dee.k"]


def test_clutter_is_no_student_but_a_student_with_only_clutter_is(roster):
    assert roster(
        "__MACOSX/hw/._ana.py", ".DS_Store", "hw/._ana.py", "hw/ana.py", "hw/bo/.git/HEAD", "hw/cy/"
    ) == [("ana", ""), ("bo", ""), ("cy", "")]


@pytest.mark.parametrize("folder", ["ana", "ana_1_assignsubmission_file"])
def test_a_class_of_one_is_one_student(roster, folder):
    [(name, _)] = roster(f"{folder}/solution.py", f"{folder}/helper.py")
    assert name == "ana"


def test_a_file_name_cannot_pose_as_another_student(roster):
    assert roster("ana/bo_12_34_solution.py", "cy/Bo_5_assignsubmission_file/solution.py") == [
        ("ana", ""),
        ("cy", ""),
    ]


def test_accents_from_macos_are_composed(roster):
    decomposed = unicodedata.normalize("NFD", "josé")
    assert roster(f"{decomposed}.py", "josé.pdf", "li.py") == [("josé", ""), ("li", "")]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_zip_names_without_the_utf8_flag_keep_their_accents(tmp_path, encoding):
    raw = "zoë.py".encode(encoding)
    placeholder = "x" * len(raw)
    packed = zipped({placeholder: RIGHT}).replace(placeholder.encode(), raw)
    (tmp_path / "class.zip").write_bytes(packed)
    assert [student.name for student in students(tmp_path / "class.zip")] == ["zoë"]


def test_backslashes_in_a_zip_separate_folders(tmp_path):
    download = as_zip(tmp_path, {"hw\\ana\\a.py": RIGHT, "hw\\bo\\b.py": RIGHT, "hw\\": ""})
    assert [student.name for student in students(download)] == ["ana", "bo"]


@given(
    st.lists(st.text("abé_ -'", max_size=8), min_size=2, max_size=6),
    st.text("ab12_-. ", max_size=20),
    st.sampled_from(["{}_{}_77_{}", "{}_LATE_{}_77_{}", "{}_{}_assignsubmission_file_{}"]),
)
def test_whatever_a_file_is_called_it_belongs_to_its_sender(names, file, layout):
    spelled = [layout.format(name, number, file) for number, name in enumerate(names)]
    handins = find_roster(in_memory(dict.fromkeys(spelled, "")), NAMES).handins
    owners = {handin.entries[0].name: handin.students[0].id for handin in handins}
    assert owners == {name: str(number) for number, name in enumerate(spelled)}
