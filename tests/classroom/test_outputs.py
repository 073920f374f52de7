import csv
import html
import io
import resource
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import JudgeError, Report, Verdict, load_problem, report_text
from judge.classroom.intake.handin import Handin, IdType, Roster, Student
from judge.classroom.intake.worksheet import Worksheet
from judge.classroom.output import gradebooks
from judge.classroom.output.files import Request, plan_outputs, write_outputs
from judge.classroom.output.gradebooks import filled_worksheet
from judge.classroom.output.page import class_page
from judge.classroom.output.spreadsheet import csv_bytes
from judge.classroom.results import Row, StudentResult, hardest_cases, mistake_groups, percent
from judge.grading.report import CaseReport
from judge.problem.problem_set import ProblemSet
from tests.classroom.downloads import table

ENGLISH = (
    '\ufeffIdentifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed",'
    '"Last modified (grade)","Feedback comments"\n'
    '"Participant 1",Ana,Submitted,,20.00,Yes,-,\n'
    '"Participant 2",Bo,Submitted,5.00,20.00,Yes,"Monday, 5 January 2026, 9:00 AM",See me\n'
    '"Participant 3",Cy,"No submission",7.00,20.00,Yes,-,\n'
)
GERMAN = (
    'ID,"Vollständiger Name",Status,Bewertung,Bestwertung,Änderbar,"Zuletzt geändert"\n'
    'Teilnehmer/in1,Ana,Abgegeben,,"7,50",Ja,-\n'
)


def row(student="Ana", verdict=Verdict.WRONG_ANSWER, score=0.5, id="1", platform="moodle", **more):
    fields = {"problem": "micro_f1", "sandbox": "native", "message": "Wrong."} | more
    report = Report(verdict=verdict, score=score, **fields)
    return StudentResult(
        Student(student, id, id_type=IdType(platform)), [Row(student, "a.py", report)]
    )


def grades(*results):
    return [result.grade for result in results]


def worksheet(tmp_path, text):
    (tmp_path / "worksheet.csv").write_text(text, encoding="utf-8")
    return Worksheet.read(tmp_path / "worksheet.csv")


def test_a_spreadsheet_has_a_byte_order_mark_and_keeps_accents_and_numbers():
    content = csv_bytes(["name", "score"], [["Zoë, Müller-Lee", -0.5], ["李", None]])
    assert content.decode() == '\ufeffname,score\r\n"Zoë, Müller-Lee",-0.5\r\n李,\r\n'


@given(st.text('=+-@;,"\t\r\n a', min_size=2))
def test_no_text_becomes_a_formula_whichever_separator_excel_expects(text):
    content = csv_bytes(["name"], [[text]]).decode("utf-8-sig")
    for separator in ",;":
        for line in csv.reader(io.StringIO(content, newline=""), delimiter=separator):
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in line)


def test_canvas_gets_its_own_columns_and_only_graded_students():
    rows = [
        row("ana", score=1 / 3, id="11", platform="canvas"),
        row("bo", Verdict.JUDGE_ERROR, None, id="12", platform="canvas"),
        row("stray", id="", platform=""),
    ]
    assert gradebooks.canvas_csv(grades(*rows), "HW 1", 10).decode("utf-8-sig").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,HW 1",
        "ana,11,,,,3.33",
    ]


def test_moodle_shows_feedback_as_it_was_written():
    graded = row(message="<b>x</b> <= -1;=2")
    [line] = table(gradebooks.moodle_csv(grades(graded), 10))
    assert (line["Identifier"], line["Grade"]) == ("Participant 1", "5.0")
    assert "<b>" not in line["Feedback comments"]
    assert (
        html.unescape(line["Feedback comments"])
        == f"<pre>{report_text(graded.rows[0].report)}</pre>"
    )


def test_a_worksheet_is_filled_in_and_otherwise_left_alone(tmp_path):
    ana, bo, cy = table(
        filled_worksheet(worksheet(tmp_path, ENGLISH), grades(row(), row(score=1.0, id="2")))
    )
    assert (ana["Grade"], bo["Grade"]) == ("10.0", "5.00")
    assert "Wrong answer" in ana["Feedback comments"]
    assert bo["Feedback comments"] == "See me"
    assert cy == table(ENGLISH.encode())[2]


def test_a_worksheet_in_another_language_is_filled_in(tmp_path):
    assert (
        table(filled_worksheet(worksheet(tmp_path, GERMAN), grades(row())))[0]["Bewertung"]
        == "3.75"
    )


@pytest.mark.parametrize("text", ["", "a,b,c\n", ENGLISH.replace("20.00", "Pass")])
def test_what_is_not_a_worksheet_in_points_is_refused(tmp_path, text):
    with pytest.raises(JudgeError, match="Download grading worksheet"):
        worksheet(tmp_path, text)


def test_the_class_is_grouped_by_mistake_then_hint_then_verdict():
    rows = [
        *(row(mistake="macro_f1", hint=hint) for hint in ("Pool.", "Other.", "Pool.")),
        *[row(verdict=Verdict.RUNTIME_ERROR, hint="Import it.")] * 2,
        row(verdict=Verdict.RUNTIME_ERROR),
        row(verdict=Verdict.ACCEPTED),
        row(verdict=Verdict.JUDGE_ERROR, hint="Not yours."),
    ]
    assert [
        (group.title, group.hint, len(group.rows))
        for group in mistake_groups(each.rows[0] for each in rows)
    ] == [
        ("Macro F1", "Pool.", 3),
        ("Runtime error", "Import it.", 2),
        ("Runtime error", None, 1),
    ]


def test_hardest_cases_count_only_those_who_ran_them():
    def cases(*verdicts):
        named = zip("abc", verdicts, strict=True)
        return [CaseReport(name=name, hidden=True, verdict=verdict) for name, verdict in named]

    rows = [
        row(cases=cases("accepted", "time_limit", "skipped")),
        row(cases=cases("accepted", "wrong_answer", "wrong_answer")),
        row(verdict=Verdict.RULE_VIOLATION, cases=cases("rule_violation", "skipped", "skipped")),
    ]
    tallies = [
        (case.name, case.failed, case.ran) for case in hardest_cases(each.rows[0] for each in rows)
    ]
    assert tallies == [("b", 2, 2), ("c", 1, 1)]


def test_only_a_full_score_shows_as_full():
    assert [percent(share) for share in (0.999, 1.0, 0.0, None)] == ["99%", "100%", "0%", "-"]


@pytest.mark.parametrize("score", [0.5, None])
def test_the_page_keeps_students_text_as_text_and_fetches_nothing(micro_f1, score):
    markup = '"><img src=x><script>alert(1)</script>'
    page = class_page(
        ProblemSet.of_one(micro_f1),
        [row(markup + "\udcff", score=score, message=markup, hint=markup)],
    )
    tags, targets = set(), []

    class Parser(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.add(tag)
            targets.extend(value for name, value in attributes if name in ("src", "href"))

    Parser().feed(page.decode())
    assert not tags & {"img", "script", "link"}
    assert set(targets) == {"#student-1"}
    assert markup in html.unescape(page.decode())


@pytest.fixture
def plan(tmp_path, micro_f1, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ana.txt").write_text("mine")
    (tmp_path / "class/planted.csv").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "alias.csv").symlink_to(tmp_path / "class/ana.txt")
    (tmp_path / "worksheet.csv").write_text(ENGLISH, encoding="utf-8")

    def run(students=None, **paths):
        wanted = {option: tmp_path / path for option, path in paths.items()}
        if "worksheet" in wanted:
            wanted["worksheet"] = Worksheet.read(wanted["worksheet"])
        students = students or [Student("ana", "1", id_type=IdType.MOODLE), Student("ana")]
        return plan_outputs(
            Request(**wanted, no_groups=True),
            ProblemSet.of_one(micro_f1),
            tmp_path / "class",
            Roster([Handin(students)], []),
        )

    return run


@pytest.mark.parametrize(
    ("paths", "reason"),
    [
        ({"csv": "class/ana.txt"}, "among the inputs"),
        ({"csv": "alias.csv"}, "among the inputs"),
        ({"csv": "class/planted.csv"}, "among the inputs"),
        ({"feedback": "class"}, "among the inputs"),
        ({"moodle": "worksheet.csv", "worksheet": "worksheet.csv"}, "among the inputs"),
        ({"csv": "same", "html": "same"}, "Two outputs"),
        ({"csv": "worksheet.csv/grades.csv"}, "Cannot write"),
        ({"html": "."}, "Cannot write"),
        ({"canvas": "grades.csv"}, "as it came from Canvas"),
    ],
)
def test_a_bad_output_is_refused_before_grading(plan, paths, reason):
    with pytest.raises(JudgeError, match=reason):
        plan(**paths)


@pytest.mark.parametrize("full_disk", [False, True], ids=["stopped", "full disk"])
def test_a_rerun_that_cannot_finish_leaves_the_complete_files(plan, tmp_path, full_disk):
    paths = {"csv": "out/grades.csv", "moodle": "out/moodle.csv", "feedback": "out"}
    write_outputs(plan(**paths), [row(), row()])
    complete = {path: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    if full_disk:
        outputs, limits = plan(**paths), resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
        try:
            written = write_outputs(outputs, [row(score=1.0), row(score=1.0)])
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert len(written.failures) == len(complete) == 4
    else:
        write_outputs(plan(**paths), [row(), row(verdict=Verdict.NOT_JUDGED, score=None)])
        partial = table((tmp_path / "out/grades.partial.csv").read_bytes())
        assert [line["score"] for line in partial] == ["0.5", ""]
    files = [path for path in (tmp_path / "out").iterdir() if ".partial" not in path.name]
    assert {path: path.read_bytes() for path in files} == complete


def test_a_replaced_file_keeps_its_permissions(plan, tmp_path):
    (tmp_path / "grades.csv").touch(0o600)
    write_outputs(plan(csv="grades.csv"), [row()])
    assert (tmp_path / "grades.csv").stat().st_mode & 0o777 == 0o600


def test_two_problems_share_a_feedback_folder_and_each_replaces_only_its_own(tmp_path):
    roster = Roster([Handin([Student("ana")])], [])
    for run, name in enumerate(["micro_f1", "softmax"] * 2):
        outputs = plan_outputs(
            Request(feedback=tmp_path), ProblemSet.of_one(load_problem(name)), Path(), roster
        )
        write_outputs(outputs, [row(problem=name, message=f"Run {run}.")])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["ana.softmax.txt", "ana.txt"]
    assert "Run 2." in (tmp_path / "ana.txt").read_text()
    assert "Run 3." in (tmp_path / "ana.softmax.txt").read_text()


def test_each_student_gets_a_feedback_file_inside_the_folder(plan, tmp_path):
    names = ["Ana", "ana", "../../up", "", "CON", "李" * 300]
    outputs = plan([Student(name) for name in names], feedback="feedback")
    assert (
        write_outputs(outputs, [row(message=f"To {at}.") for at in range(len(names))]).failures
        == []
    )
    files = ["Ana", "ana-2", "up", "student", "CON_", "李" * 60]
    for at, file in enumerate(files):
        assert f"To {at}." in (tmp_path / f"feedback/{file}.txt").read_text()


def test_one_output_that_fails_does_not_cost_the_others(plan, tmp_path):
    outputs = plan(csv="grades.csv", html="report.html")
    (tmp_path / "grades.csv").mkdir()
    [failure] = write_outputs(outputs, [row()]).failures
    assert "grades.csv" in failure
    assert (tmp_path / "report.html").stat().st_size
