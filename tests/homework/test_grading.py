"""A class gets one grade each."""

import pytest

from judge.classroom.intake.roster import find_roster
from tests.classroom.downloads import as_zip, in_memory, notebook, table, zipped
from tests.homework.answers import F1, OVERFLOWS, RMSE, SOFTMAX

ALL = F1 + SOFTMAX + RMSE


@pytest.fixture
def grade(cli, tmp_path, homework, native_sandbox):
    def run(files, *options):
        download = as_zip(tmp_path, files)
        done = cli("grade", homework, download, "--csv=g.csv", "--sandbox=native", *options)
        assert (tmp_path / "g.csv").exists(), done.stderr
        return done, {row["student"]: row for row in table((tmp_path / "g.csv").read_bytes())}

    return run


def cells(row, *columns):
    return tuple(row[column] for column in columns)


def test_answers_may_be_in_several_files_and_import_a_renamed_helper(grade, tmp_path):
    files = {
        "ana_1_11_q1.py": "from helpers import share as f\ndef f1_micro(a, b): return f(a, b)",
        "ana_1_12_helpers.py": "def share(a, b): return 0.0",
        "ana_1_13_helpers-1.py": F1.replace("f1_micro", "share"),
        "ana_1_14_q2.ipynb": notebook(SOFTMAX),
        "bo_LATE_2_21_hw.zip": zipped({"a.py": F1, "b.py": OVERFLOWS, "c.py": RMSE}),
        "cy_3_31_hw1.py": (tmp_path / "private/exam/reference.py").read_text(),
    }
    done, rows = grade(files, "--html=r.html", "--feedback=f", "--canvas=c.csv", "--points=10")
    columns = ("points", "micro_f1", "softmax", "exam", "late", "copies_reference")
    assert [cells(row, *columns) for row in rows.values()] == [
        ("16.0", "10.0", "6.0", "0.0", "", ""),
        ("14.0", "10.0", "0.0", "4.0", "yes", ""),
        ("4.0", "0.0", "0.0", "4.0", "", "exam"),
    ]
    assert "nothing was deducted\n  bo" in done.stdout
    assert [line["Homework 1"] for line in table((tmp_path / "c.csv").read_bytes())] == [
        "8.0",
        "7.0",
        "2.0",
    ]
    assert len(list((tmp_path / "f").iterdir())) == 3
    assert (tmp_path / "r.html").read_text().count("The class by mistake") == 3
    assert "private" not in (tmp_path / "f/ana_1.txt").read_text()


def test_gradescopes_times_decide_the_penalty(grade):
    times = {"ana": "2027-02-01 22:59:00.000000000 Z", "bo": "2027-02-02 15:00:01.5 -08:00"}
    metadata = "".join(
        f"submission_{number}:\n  :submitters:\n  - :name: {name}\n  :created_at: {time}\n"
        for number, (name, time) in enumerate(times.items())
    )
    files = {f"export/submission_{number}/hw1.py": ALL for number in range(2)}
    done, rows = grade(files | {"export/submission_metadata.yml": metadata})
    columns = ("points_before_penalty", "points", "days_late", "late")
    assert cells(rows["ana"], *columns) == ("20.0", "20.0", "0", "")
    assert cells(rows["bo"], *columns) == ("20.0", "16.0", "2", "yes")
    assert "bo: 2 days late, 20 points become 16" in done.stdout


def test_moodles_times_decide_the_penalty_unless_there_is_an_extension(grade, tmp_path):
    (tmp_path / "w.csv").write_text(
        "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)\n"
        'Participant 1,Ana,Submitted,,100,"Monday, 1 February 2027, 11:59 PM"\n'
        'Participant 2,Bo,Submitted - 1 min late,,100,"Tuesday, 2 February 2027, 12:00 AM"\n'
        'Participant 3,Cy,Extension granted until: May,,100,"Friday, 5 February 2027, 9:00 AM"\n'
    )
    names = enumerate(("Ana", "Bo", "Cy"), 1)
    files = {f"{name}_{number}_assignsubmission_file/hw1.py": ALL for number, name in names}
    grade(files, "--worksheet=w.csv", "--moodle=m.csv")
    grades = [line["Grade"] for line in table((tmp_path / "m.csv").read_bytes())]
    assert grades == ["100.0", "90.0", "100.0"]


def test_one_problems_judge_error_leaves_no_total_and_no_import(grade, tmp_path):
    (tmp_path / "private/exam/check.py").write_text("def check(result, *_):\n    1 / result\n")
    files = {"ana_1_11_hw1.py": ALL, "bo_2_12_hw1.py": F1}
    done, rows = grade(files, "--canvas=c.csv")
    assert done.returncode == 2
    assert cells(rows["ana"], "points", "micro_f1", "exam") == ("", "10.0", "")
    assert [line["Student"] for line in table((tmp_path / "c.csv").read_bytes())] == ["bo"]


def test_moodle_gets_no_number_that_may_be_a_groups(cli, tmp_path, native_sandbox):
    download = as_zip(tmp_path, {"Owls_7_assignsubmission_file/a.py": F1})
    command = ("grade", "micro_f1", download, "--moodle=m.csv", "--sandbox=native")
    assert "--worksheet" in cli(*command).stderr
    assert not (tmp_path / "m.csv").exists()
    assert cli(*command, "--no-groups").returncode == 0


@pytest.mark.parametrize(
    ("folders", "students"),
    [
        (["ana_1_9{}_"], ["ana"]),
        (["ana/"], ["ana"]),
        (["class/ana/", "class/bo/"], ["ana", "bo"]),
        (["ana/", "bo/"], ["ana", "bo"]),
    ],
)
def test_a_file_for_each_problem_is_not_a_student_for_each(folders, students):
    answers = enumerate({"f1.py": F1, "softmax.py": SOFTMAX, "error.py": RMSE}.items())
    files = {
        folder.format(number) + name: code for number, (name, code) in answers for folder in folders
    }
    roster = find_roster(in_memory(files), ["f1_micro", "softmax", "rmse"])
    assert [student.name for student in roster.students] == students
