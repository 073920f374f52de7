"""Every file is one student's or is listed as unplaced, and a doubt about whose stops grading."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import JudgeError, Report, Verdict
from judge.classroom.intake.handin import IdType
from judge.classroom.intake.roster import find_roster
from judge.classroom.intake.worksheet import Worksheet
from judge.classroom.output.files import Request, plan_outputs, write_outputs
from judge.classroom.results import Row, StudentResult
from judge.problem.problem_set import ProblemSet
from tests.classroom.downloads import NAMES, RIGHT, in_memory, table, zipped

CANVAS = ["ana_11_901_solution.py", "bo_12_902_solution.py"]


def content(name):
    if name.endswith(".zip"):
        return zipped({"solution.py": RIGHT})
    return RIGHT if name.endswith(".py") and "helper" not in name else ""


def roster_of(names, worksheet=None):
    return find_roster(in_memory({name: content(name) for name in names}), NAMES, worksheet)


def worksheet_of(folder, people, group_title="Group"):
    """`people` has a number, a name and a group for each."""
    text = io.StringIO()
    header = ["Identifier", "Full name", "Status", group_title, "Grade", "Maximum grade"]
    lines = [[f"Participant {id}", name, "Sent", group, "", "10.00"] for id, name, group in people]
    csv.writer(text).writerows([header, *lines])
    (folder / "worksheet.csv").write_text(text.getvalue(), encoding="utf-8")
    return Worksheet.read(folder / "worksheet.csv")


@pytest.mark.parametrize(
    ("files", "students", "unplaced"),
    [
        (["Group_3_1_A-Cy Lee_5524_assignsubmission_file/a.py"], ["5524"], []),
        (["Zed_1_assignsubmission_file_ Li_2_assignsubmission_file/a.py"], ["2"], []),
        (
            [f"hw_1_204{n}_solution.py" for n in (1, 2)],
            ["hw_1_2041_solution", "hw_1_2042_solution"],
            [],
        ),
        (["ml_1_7_a.py", "ml_1_8_a.py", "ml_2_9_a.py"], ["ml_1_7_a", "ml_1_8_a", "ml_2_9_a"], []),
        (["a_1_7_x.py", "b_1_8_x.py", "c_1_9_x.py"], ["a_1_7_x", "b_1_8_x", "c_1_9_x"], []),
        (["anon_aB3xK_90210_solution.py", "LATE_anon_aB3xK_90211_notes.pdf"], ["aB3xK"], []),
        (["anon_aB3xK_text.html", "anon_Ab3xK_7_hw_1_2_a.py"], ["aB3xK", "Ab3xK"], []),
        (["cy_13_903_hw.zip", "cy_13_903_hw/a.py", "cy_13_903_hw 2/a.py"], ["13"], []),
        ([*CANVAS, "cy_13_903_hw.zip", "hw/a.py", "solution.py"], ["11", "12", "13"], None),
        ([*CANVAS, "ana_11_901_solution copy.py", "bo_12_902_solution (1).py"], ["11", "12"], []),
        ([*CANVAS, "late/cy_13_903_a.py", "late/di_14_904_a.py"], ["11", "12", "13", "14"], []),
        ([*CANVAS, "from mail/cy_13_903_a.py"], ["11", "12", "13"], []),
        ([*CANVAS, "anali_11_905_solution.py"], ["11", "12"], []),
        (["ana_11_901_solution.py", "anali_11_905_notes.pdf"], ["11"], []),
        (["doejane_11_901_solution.py", "lijane_11_905_solution.py"], ["11"], []),
        (["mark_1_7_a.py", "mark_1_7_a_fixed.py", "Copy of mark_1_7_a.py"], ["1"], []),
        (["A_1_assignsubmission_file/a.py", "A_1_assignsubmission_file copy/a.py"], ["1"], []),
        (["hw/ana.py", "hw/bo.py", "HW 3.pdf", "main.py"], ["ana", "bo"], ["HW 3.pdf", "main.py"]),
        ([*CANVAS, "cy.py", "Week 3.pdf"], ["11", "12", "cy"], ["Week 3.pdf"]),
        (["roster.csv", "submissions/ana.py", "submissions/bo.py"], ["ana", "bo"], ["roster.csv"]),
        (["hw/solution.pdf", "hw/ana.py", "hw/bo.pdf"], ["ana", "bo"], ["hw/solution.pdf"]),
        (["hw.zip", "hw/ana/a.py", "hw/bo/a.py"], ["ana", "bo"], ["hw.zip"]),
        (["hw/solution.py", "hw/ana.py", "hw/bo.py"], ["ana", "bo", "solution"], []),
        (["ana.py", "late/bo.py", "late/cy/solution.py"], ["ana", "bo", "cy"], []),
        (["ana.py", "late/solution.py"], ["ana", "late"], []),
        (["ana/a.py", *(f"ana/img_{n}_1_a.png" for n in "123"), "bo/a.py"], ["ana", "bo"], []),
        (["ana/f1.py", *(f"bo/{name}.py" for name in ("solution", *"abc"))], ["ana", "bo"], []),
        (["ana/f1.py", "bo/essay.pdf"], ["ana", "bo"], []),
        (["ana/a.py", "ana/b.py", "bo/a.py", "bo/b.py"], ["ana", "bo"], []),
        (["ana.py", "bo.py", "scan_2026_10_1.csv"], ["ana", "bo"], ["scan_2026_10_1.csv"]),
    ],
)
def test_the_layout_is_decided_from_the_whole_download(files, students, unplaced):
    roster = roster_of(files)
    assert sorted(each.id or each.name for each in roster.students) == sorted(students)
    assert roster.unplaced == (["hw/a.py", "solution.py"] if unplaced is None else unplaced)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (["ml_1_7_ana.py", "ml_1_8_bo.py"], "one Canvas user's or two students'"),
        (["a_1_6_x.py", "b_1_7_x.py", "c_2_8_x.py", "d_2_9_x.py"], "one Canvas user's or two"),
        (["a_2026_10_x.py", "b_2026_10_x.py", "c_2025_10_x.py"], "one Canvas user's or two"),
        (["mon/ana.py", "mon/bo.py", "tue/cy.py", "tue/di.py"], "one student's or holds several"),
        (["hw/ana.py", "hw/bo.py", "hw/cy.py", "run.py"], "one student's or holds several"),
        (["ana.py", "late/ana.py"], "one student's or two namesakes'"),
        (["Z_1_assignsubmission_file_ Li_2_assignsubmission_file_a.py"], "participant 1 or 2"),
    ],
)
def test_a_doubt_about_whose_a_file_is_stops_grading(files, cause):
    with pytest.raises(JudgeError, match=cause):
        roster_of(files)


@pytest.mark.parametrize("title", ["Group", "Ryhmä"])
def test_a_teams_grade_goes_to_its_members_and_not_to_the_groups_number(tmp_path, title):
    people = [(12, "Ana", "R&D_2"), (13, "Bo", "Red"), (14, "Cy", "Red"), (15, "Di", "No group")]
    files = [f"{team}_assignsubmission_file/a.py" for team in ("Red_12", "RD 2_13", "No group")]
    handins = roster_of(files, worksheet_of(tmp_path, people, title)).handins
    members = [[student.id for student in handin.students] for handin in handins]
    assert members == [["12"], ["13", "14"], ["15"]]
    assert [handin.entries[0].name for handin in handins] == [files[1], files[0], files[2]]


@pytest.mark.parametrize(
    ("sender", "cause"), [("Dee_9", "no line for Dee"), ("Team Red_1", "that is Ana Sato")]
)
def test_a_name_that_the_worksheet_does_not_bear_out_stops_grading(tmp_path, sender, cause):
    worksheet = worksheet_of(tmp_path, [(1, "Ana Sato", "")])
    with pytest.raises(JudgeError, match=cause):
        roster_of([f"{sender}_assignsubmission_file/a.py"], worksheet)


@pytest.mark.parametrize("name", ["ONeil Zoe", "Red-Zoë O'Neil", "Participant"])
def test_a_name_may_be_spelled_as_moodle_spells_it_in_a_folder(tmp_path, name):
    worksheet = worksheet_of(tmp_path, [(1, "Zoë O'Neil", "Red")])
    assert roster_of([f"{name}_1_assignsubmission_file/a.py"], worksheet).students[0].id == "1"


@pytest.mark.parametrize(
    ("file", "option", "cause"),
    [
        ("Team Red_12_assignsubmission_file/a.py", "moodle", "groups' submissions"),
        ("anon_aB3xK_7_a.py", "canvas", "anonymous"),
    ],
)
def test_an_id_that_is_no_students_is_never_imported(tmp_path, micro_f1, file, option, cause):
    with pytest.raises(JudgeError, match=cause):
        plan_outputs(
            Request(**{option: tmp_path / "a.csv"}),
            ProblemSet.of_one(micro_f1),
            tmp_path,
            roster_of([file]),
        )


LAYOUTS = {
    "canvas": "{name}_{id}_{upload}_{file}",
    "late canvas": "{name}_LATE_{id}_{upload}_{file}",
    "moodle": "{name}_{id}_assignsubmission_file/{file}",
    "flat moodle": "{name}_{id}_assignsubmission_file_{file}",
    "folders": "{name}{id}/{file}",
}
PEOPLE = ["ana", "ana", "de_la_peña", "李", "o-neil"]
POSING_PEOPLE = ["Group_3_1_A-Cy", "Zed_100_assignsubmission_file_ Smith"]
FILES = ["helpers.py", "notes.pdf", "hw.zip", "hw_1_2_a.py", "bo_100_7_solution.py"]
FILES += ["Bo_100_assignsubmission_file_a.py", "submission_metadata.yml"]
STRAYS = ["roster.csv", "solution.pdf", "README.md", "docs/Week 3.pdf"]


@st.composite
def downloads(draw):
    """The layout, the owner's id for each file, and each owner's name."""
    layout = draw(st.sampled_from(list(LAYOUTS)))
    names = st.sampled_from(PEOPLE + POSING_PEOPLE * ("moodle" in layout))
    people = dict(enumerate(draw(st.lists(names, min_size=2, max_size=5)), 100))
    around = draw(st.sampled_from(["", "submissions/", "ML 101/week three/"]))
    owners = {}
    for id, name in people.items():
        folder = around + draw(st.sampled_from(["", "", "late/"]))
        for file in ["solution.py", *draw(st.lists(st.sampled_from(FILES), unique=True))]:
            path = LAYOUTS[layout].format(name=name, id=id, upload=900 + len(owners), file=file)
            owners[folder + path] = str(id)
    for stray in draw(st.lists(st.sampled_from(STRAYS))):
        owners[draw(st.sampled_from(["", around])) + stray] = None
    return layout, owners, people


@given(downloads())
def test_every_file_is_its_senders_and_every_student_is_in_every_output(
    tmp_path_factory, micro_f1, download
):
    layout, owners, people = download
    folder = tmp_path_factory.mktemp("outputs")
    listed = [(id, name, "") for id, name in [*people.items(), (7, "Absent")]]
    worksheet = worksheet_of(folder, listed) if "moodle" in layout else None
    roster = roster_of([*owners, *["mailed999.py"] * (layout != "folders")], worksheet)

    found = [(name, None) for name in roster.unplaced]
    for handin in roster.handins:
        [student] = handin.students
        found += [(entry.name, student.id or student.name[-3:]) for entry in handin.entries]
    expected = owners | ({} if layout == "folders" else {"mailed999.py": "999"})
    assert sorted(found) == sorted(expected.items())
    assert len(roster.students) == len(set(expected.values()) - {None})

    platform = roster.students[0].id_type or roster.students[-1].id_type
    imports = {platform.value: folder / "import.csv"} if platform is not IdType.NONE else {}
    request = Request(
        folder / "all.csv", feedback=folder / "f", worksheet=worksheet, no_groups=True, **imports
    )
    report = Report(problem="p", verdict=Verdict.ACCEPTED, score=1, sandbox="native", message="")
    rows = [StudentResult(s, [Row(s.name, "", report)]) for s in roster.students]
    written = write_outputs(
        plan_outputs(request, ProblemSet.of_one(micro_f1), micro_f1.folder, roster), rows
    )
    assert len(table(request.csv.read_bytes())) == len([*request.feedback.iterdir()]) == len(rows)
    for path in imports.values():
        lines = table(path.read_bytes())
        graded = [
            line.get("ID") or line["Identifier"][-3:] for line in lines if line.get("Grade", 1)
        ]
        assert sorted(graded) == list(map(str, people))
        [missing] = written.notices[f"Missing from {path}"]
        assert missing.startswith("mailed999")
