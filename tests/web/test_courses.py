"""The rules of a course: on SQLite, and on PostgreSQL."""

import contextlib
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from judge.problem import layout
from judge.problem.case_files import read_file, write_files
from tests.web import services
from tests.web.running import MACRO, PASSWORD, RIGHT, Site, copy_problem, eventually, slow, verdict
from tests.web.teaching import Course, in_hours, notebook, redirected

OWN = ("listed", "practised", "exam", "fixed", "moving", "unassigned")


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def school(request, tmp_path_factory, confinement):
    folder = tmp_path_factory.mktemp("courses")
    public, private = copy_problem(folder / "public").parent, folder / "private"
    for name in OWN:
        spec = copy_problem(public if name in OWN[:2] else private, name) / layout.SPEC
        spec.write_text(spec.read_text().replace("Implement Micro-F1", f"Own {name} title"))
    other = copy_problem(public, "other")
    for file in (layout.SPEC, layout.STARTER, layout.REFERENCE):
        with contextlib.suppress(FileNotFoundError):
            (other / file).write_text((other / file).read_text().replace("f1_micro", "another"))
    (public / "lessons").mkdir()
    (public / "lessons/1-classification-metrics.md").write_text("# L\n\n[Try](../listed/)\n")
    with contextlib.ExitStack() as stack:
        env = {}
        if request.param == "postgresql":
            env["JUDGE_DATABASE_URL"] = stack.enter_context(services.postgresql())
        options = ("--problems", public, "--private-problems", private, "--jobs", 1, *confinement)
        site = stack.enter_context(Site(folder / "data", *options, env=env))
        teacher, rival = site.enrol(["teacher", "teacher2"])
        yield SimpleNamespace(site=site, teacher=teacher, rival=rival, private=private)


@pytest.fixture
def ada(school):
    return school.site.student()


@pytest.fixture
def course(school, ada):
    return Course(school.teacher, ada)


def sees_reference(student):
    return "false_negatives" in student.page("/problems/micro_f1/progress/")


@pytest.mark.parametrize("name", ["listed", "exam"])
def test_an_own_problem_is_on_no_route_until_it_opens_nor_to_outsiders(school, course, ada, name):
    def knows(client):
        pages = ["/", "/lessons/classification-metrics/", "/problems/micro_f1/", "/problems/other/"]
        pages += ["/class/", "/class/grades.csv", f"{elsewhere.path}new-assignment/", course.path]
        text = "".join(client.request(path).text for path in pages)
        direct = [client.request(f"/problems/{name}/{part}") for part in ("", "progress/")]
        direct.append(client.request(f"/class/problems/{name}/"))
        has_page = any(response.status == 200 for response in direct)
        assert has_page == bool(re.search(rf'Own {name}|[/",]{name}[/",\r]', text))
        return has_page

    outsider, visitor = school.site.student(), school.site.visitor()
    elsewhere = Course(school.rival, outsider)
    assert [knows(each) for each in (ada, outsider, visitor)] == [False] * 3
    opened = school.teacher.request(f"/class/problems/{name}/practice/", {"open": ""})
    assert (opened.status, knows(visitor)) == ((302, True) if name == "listed" else (403, False))
    homework = course.assign(name, opens=in_hours(1))
    assert [knows(each) for each in (ada, outsider, visitor, school.rival)] == [False] * 4
    assert ada.request(homework).status == 404
    assert {each.post(RIGHT, name).status for each in (ada, outsider, school.rival)} == {404}
    assert knows(school.teacher)
    form = {"title": "Mine now", "problem": name, "points": 1, "credit": "share"}
    assert (
        "no problem called" in school.rival.request(f"{elsewhere.path}new-assignment/", form).text
    )

    course.assign(name, edit=homework)
    assert [knows(each) for each in (ada, outsider, visitor, school.rival)] == [True] + [False] * 3
    tried = school.teacher.hand_in(RIGHT, name)
    assert school.rival.request(tried).status == 404
    assert ada.request("/problems/unassigned/").status == 404


def test_assigning_a_problem_hides_earlier_practice_at_it_from_other_instructors(school, course):
    redirected(school.teacher.request("/class/problems/practised/practice/", {"open": ""}))
    address = school.site.student().hand_in(RIGHT, "practised")
    assert "data-verdict" in school.rival.wait(address)
    course.assign("practised")
    assert school.rival.request(address).status == 404
    assert "practised" not in school.rival.page("/class/grades.csv")


def test_the_first_course_hides_own_problems_until_they_are_opened(tmp_path, problems, confinement):
    def sees(name):
        return ada.request(f"/problems/{name}/").status == 200

    copy_problem(problems, "own")
    with Site(tmp_path / "data", "--problems", problems, "--jobs", 1, *confinement) as site:
        teacher, ada = site.enrol(["teacher", "ada"])
        assert sees("own")
        assert "Any visitor sees 1 problem of your own" in site.server.log
        course = redirected(teacher.request("/courses/", {"title": "First"}))
        assert "no longer see 1 problem" in teacher.page(course)
        assert ada.request("/class/problems/own/practice/", {"open": ""}).status == 403
        assert (sees("own"), sees("micro_f1")) == (False, True)

        assert "Open for practice" in teacher.page("/problems/own/")
        redirected(teacher.request("/class/problems/own/practice/", {"open": ""}))
        (problems / "own").rename(problems / "renamed")
        eventually(lambda: sees("renamed"))
        redirected(teacher.request("/class/problems/renamed/practice/", {}))
        assert not sees("renamed")


def test_a_courses_student_practises_out_of_other_instructors_sight(school, course, ada):
    address = ada.hand_in(RIGHT)
    assert [each.request(address).status for each in (school.teacher, school.rival)] == [200, 404]


def test_the_reference_waits_for_the_last_extension(school, course, ada):
    bob, outsider = school.site.students(2)
    bob.request(course.link, {})
    for student in (ada, outsider):
        student.judge(RIGHT)
    assert sees_reference(ada)
    homework = course.assign(opens=in_hours(1), due=in_hours(2))
    assert (sees_reference(ada), sees_reference(outsider)) == (False, True)
    course.assign(edit=homework, opens=in_hours(-9), due=in_hours(-1), penalty=50)
    assert not sees_reference(ada)
    course.assign(edit=homework, opens=in_hours(-9), due=in_hours(-1))
    assert sees_reference(ada)
    extension = {"form": "extension", "due": in_hours(1)}
    redirected(school.teacher.request(course.grade_page(homework, bob.name), extension))
    assert not sees_reference(ada)


def test_late_work_never_lowers_points_and_counts_after_closing_only_by_extension(course, ada):
    def points():
        return float(course.grades(homework)[ada.name]["points"])

    homework = course.assign(opens=in_hours(-99))
    ada.judge(MACRO)
    on_time, between = points(), in_hours(0)
    ada.judge(RIGHT)
    assert 0 < on_time < points() == 10
    for penalty, expected in ((10, 9), (99.9, on_time), ("", on_time)):
        course.assign(edit=homework, opens=in_hours(-99), due=between, penalty=penalty)
        assert points() == expected
    assert "no longer earns points" in ada.page("/problems/micro_f1/")
    extension = {"form": "extension", "due": in_hours(0)}
    course.teacher.request(course.grade_page(homework, ada.name), extension)
    assert points() == 10


def test_an_extension_moves_the_end_of_late_work_by_as_much(course, ada):
    homework = course.assign(opens=in_hours(-9), due=in_hours(-5), late_until=in_hours(-3))
    ada.judge(RIGHT)
    for hours, points in ((-3, "0.0"), (-1, "10.0")):
        extension = {"form": "extension", "due": in_hours(hours)}
        redirected(course.teacher.request(course.grade_page(homework, ada.name), extension))
        assert course.grades(homework)[ada.name]["points"] == points


def test_a_lowered_limit_counts_the_first_attempts_only(course, ada):
    homework = course.assign()
    ada.judge("")
    ada.judge(RIGHT)
    course.assign(edit=homework, max_attempts=1)
    assert course.grades(homework)[ada.name]["points"] == "0.0"


def test_a_platform_gets_no_zero_for_a_student_who_still_has_time(course, ada):
    course.roster(f"username,id\n{ada.name},77\n")
    homework = course.assign(due=in_hours(1))
    assert course.teacher.table(f"{homework}gradebook/canvas.csv") == []


def test_the_time_of_receipt_counts_however_long_the_queue_is(school, course, ada):
    homework = course.assign()
    school.site.student().hand_in(slow(2))
    address = ada.hand_in(RIGHT)
    course.assign(edit=homework, opens=in_hours(-1), due=in_hours(0))
    waiting = course.grades(homework)[ada.name]
    assert (waiting["points"], waiting["stale_because"]) == ("", "micro_f1: being judged")
    ada.wait(address)
    assert course.grades(homework)[ada.name]["points"] == "10.0"


def test_the_limit_on_attempts_is_exact_and_leaves_run_alone(course, ada):
    closed = course.assign(opens=in_hours(-2), due=in_hours(-1))
    course.assign(max_attempts=2)
    with ThreadPoolExecutor(3) as threads:
        statuses = threads.map(lambda _: ada.post(MACRO).status, range(3))
        assert sorted(statuses) == [202, 202, 403]
    assert "used your 2 attempts" in ada.post(RIGHT, assignment=closed.split("/")[2]).text
    assert verdict(ada.judge(RIGHT, scope="samples")) == "accepted"


def test_a_notebook_goes_only_to_the_problems_that_it_answers(course, ada):
    def hand_in(content):
        return ada.page(redirected(ada.upload(f"{homework}hand-in/", content, "hw.ipynb")))

    homework = course.assign(["micro_f1", "other"], points=[10, 5], credit=["share"] * 2)
    unanswered = "def another(y_true, y_pred):\n    raise NotImplementedError"
    assert "answers none" in hand_in(notebook(unanswered))
    assert "is damaged" in hand_in('{"nbformat": 4, "cells": [')
    assert "over 100,000 bytes" in hand_in(notebook(RIGHT + "#" * 100_000))
    assert "no answer to other" in hand_in(notebook("!pip install x", RIGHT, unanswered))
    eventually(lambda: course.grades(homework)[ada.name]["points"] == "10.0")
    assert ada.page("/submissions/").count('class="outcome') == 1
    failing = notebook("x = 1", "def f1_micro(y_true, y_pred):\n    return 1 / 0")
    assert "cell 3" in ada.upload("/problems/micro_f1/submit/", failing, "a.ipynb").text


def test_in_a_script_no_answer_pays_for_anothers_library(course, ada):
    homework = course.assign(["micro_f1", "other"], points=[10, 5], credit=["share"] * 2)
    cheat = (
        "import sklearn.metrics\ndef another(a, b):\n    return sklearn.metrics.f1_score(a, b)\n"
    )
    redirected(ada.upload(f"{homework}hand-in/", RIGHT + cheat, "hw.py"))
    eventually(lambda: course.grades(homework)[ada.name]["points"])
    row = course.grades(homework)[ada.name]
    assert (row["micro_f1"], row["other"]) == ("10.0", "0.0")


def test_a_new_password_opens_no_work_for_a_course_that_the_student_has_left(school, course, ada):
    course.assign()
    ada.judge(RIGHT)
    elsewhere = Course(school.rival, ada)
    course.teacher.request(course.member(ada.name) + "remove/", {})
    reset = school.rival.request(elsewhere.member(ada.name) + "account/", {"password": PASSWORD})
    assert reset.status == 403


def test_a_student_of_two_courses_shows_each_only_its_own_work(school, course, ada):
    elsewhere = Course(school.rival, ada)
    homework, sheet = course.assign(), elsewhere.assign()
    address = ada.post(RIGHT, assignment=sheet.split("/")[2]).headers["Location"]
    ada.wait(address)
    assert [each.request(address).status for each in (school.teacher, school.rival)] == [404, 200]
    assert course.grades(homework)[ada.name]["points"] == "0.0"
    assert elsewhere.grades(sheet)[ada.name]["points"] == "10.0"
    assert ada.name not in school.teacher.page("/class/problems/micro_f1/grades.csv")
    # With her password, one instructor could read her work for the other.
    reset = school.teacher.request(course.member(ada.name) + "account/", {"password": PASSWORD})
    assert reset.status == 403


def test_a_roster_gives_no_way_into_an_account_that_is_someone_elses(school):
    course, elsewhere, name = Course(school.teacher), Course(school.rival), secrets.token_hex(4)
    course.roster(f"username\n{name}\n")
    elsewhere.roster(f"username\n{name}\n")
    invited = [
        each.teacher.table(f"{each.path}people/invitations.csv") for each in (course, elsewhere)
    ]
    assert [len(rows) for rows in invited] == [1, 0]
    # The first course holds the invitation, and could follow it into the second's staff.
    staff = {"username": name, "role": "instructor"}
    page = redirected(school.rival.request(f"{elsewhere.path}people/staff/", staff))
    assert "must choose a password first" in school.rival.page(page)

    [colleague] = school.site.enrol(["teacher3"])
    course.roster(f"username\n{colleague.name}\n")
    reset = course.teacher.request(
        course.member(colleague.name) + "account/", {"password": PASSWORD}
    )
    assert reset.status == 403


def test_each_role_can_do_only_its_part(school, course, ada):
    assistant, homework = school.site.student(), course.assign()
    staff = {"username": assistant.name.upper(), "role": "assistant"}
    course.teacher.request(f"{course.path}people/staff/", staff)
    for_staff = [
        f"{course.path}{page}" for page in ("people/", "gradebook/", "gradebook/grades.csv")
    ]
    for_staff += [f"{homework}gradebook/{page}" for page in ("", "canvas.csv", "rejudge/")]
    for_staff += [course.member(ada.name), course.grade_page(homework, ada.name)]
    for_staff += [f"{homework}problems/micro_f1/", course.member(ada.name) + "unlock/"]
    for_instructors = [
        f"{course.path}{page}" for page in ("new-assignment/", "new-link/", "rename/")
    ]
    for_instructors += [f"{course.path}people/{page}" for page in ("staff/", "invitations.csv")]
    for_instructors += [f"{homework}edit/", course.member("teacher") + "remove/"]
    for_instructors += [f"{homework}edit/delete/", f"{course.path}people/roster/"]
    assert {assistant.request(path, {}).status for path in for_staff} == {200, 302}
    assert {assistant.request(path, {}).status for path in for_instructors} == {403}
    assert {ada.request(path, {}).status for path in for_staff + for_instructors} == {403}
    assert {school.rival.request(path, {}).status for path in for_staff + for_instructors} == {404}
    assert assistant.request(ada.hand_in(RIGHT)).status == 200


def test_staff_reset_rename_and_remove_without_a_shell(school, course, ada):
    def change(part, **fields):
        return course.teacher.page(redirected(course.teacher.request(member + part, fields)))

    homework, member, site = course.assign(), course.member(ada.name), school.site
    ada.judge(RIGHT)
    assert [site.visitor().log_in(ada.name, "guess").status for _ in range(6)][-1] == 429
    assert "too short" in change("account/", password="abc")
    change("account/", password="another long phrase")
    assert "Another account" in change("account/", username="TEACHER2")
    assert "valid username" in change("account/", username="<b>")
    change("account/", username="Émile")
    assert ada.log_in("ÉMILE", "another long phrase").status == 302
    assert site.visitor().sign_up(ada.name).status == 302
    change("remove/")
    assert (ada.request(homework).status, course.grades(homework)) == (404, {})
    ada.request(course.link, {})
    assert course.grades(homework)["Émile"]["points"] == "10.0"
    course.teacher.request(f"{course.path}new-link/", {})
    assert site.student().request(course.link, {}).status == 404


def test_a_rejudge_says_how_many_scores_changed_and_leaves_other_work_alone(school, course, ada):
    bob, homework = school.site.student(), course.assign("fixed")
    bob.request(course.link, {})
    ada.judge(RIGHT, "fixed")
    bob.judge("", "fixed")
    trial = school.teacher.hand_in(RIGHT, "fixed")
    school.teacher.wait(trial)
    hidden = school.private / "fixed" / layout.HIDDEN
    content = read_file(hidden)
    write_files({hidden: content | {"cases": [content["cases"][0] | {"expected": 0.4321}]}})
    assert course.grades(homework)[ada.name]["stale_because"] == "fixed: problem changed"
    assert "2 submissions are stale" in course.teacher.page(f"{course.path}gradebook/")
    canvas = course.teacher.request(f"{homework}gradebook/canvas.csv")
    assert "2-stale" in canvas.headers["Content-Disposition"]
    course.teacher.request(f"{homework}gradebook/rejudge/", {})
    outcome = "Rejudged 2 submissions: 1 score changed."
    eventually(lambda: outcome in course.teacher.page(f"{homework}gradebook/"))
    assert "stale" not in course.grades(homework)[ada.name]
    assert verdict(school.teacher.wait(trial)) == "accepted"


def test_an_assignment_follows_a_renamed_folder(school, course, ada):
    homework = course.assign("moving")
    ada.judge(RIGHT, "moving")
    (school.private / "moving").rename(school.private / "moved")
    eventually(lambda: course.grades(homework)[ada.name].get("moved") == "10.0")
    assert '"formerNames": ["moving"]' in ada.page("/problems/moved/")


@pytest.mark.parametrize(
    ("text", "canvas", "moodle"),
    [
        ("\ufeffUser name , ID\r\n\r\n {n} , 00{n} \r\n,\r\n", "00{n}", "00{n}"),
        ("sep=;\nFirst name;Last name;ID number;Email address\nÅ;B;{n};{n}@x.test\n", "{n}", "{n}"),
        (
            "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
            '"Doe, Jane",4417,s{n},{n},A\n"Student, Test",9,,abc,A\n',
            "4417",
            "s{n}",
        ),
        ("Identifier\tFull name\tEmail address\nParticipant 55\tAna\t{n}@x.test\n", None, "55"),
    ],
)
def test_a_rosters_ids_reach_the_exports(school, text, canvas, moodle):
    course, n = Course(school.teacher), secrets.token_hex(4)  # the site is shared
    assert "Added 1 student, and updated 0" in course.roster(text.format(n=n))
    assert "Added 0 students, and updated 1" in course.roster(text.format(n=n))
    files = course.assign(opens=in_hours(-2), due=in_hours(-1)) + "gradebook/"
    ids = [row["ID"] for row in course.teacher.table(files + "canvas.csv")]
    assert ids == ([canvas.format(n=n)] if canvas else [])
    [row] = course.teacher.table(files + "moodle.csv")
    assert (row["Identifier"], row["Grade"]) == (f"Participant {moodle.format(n=n)}", "0.0")
    warned = re.findall(r"stand in for the numbers of ([\w ]+),", course.teacher.page(files))
    assert warned == {None: [], "4417": ["Moodle"]}.get(canvas, ["Canvas and Moodle"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name\nÅsa\n".encode("cp1252"), "CSV UTF-8"),
        ("zed,1\nyan,2\n", "must name the columns"),
        ("username,id\nzed,1\nyan,1\n", "Line 3: It has the same name, id or email as line 2"),
        ("username,id\nzed,1\nZED,2\n", "as line 2"),
        ("Name,ML 101\n\nusername;id\nzed;1\nZED;2\n", "Line 5: It has the same name"),
        ("username,name\nzed,Doe, Jane\n", "Line 2 has more cells"),
        ("username\nzed\nno spaces\n", "Line 3: Enter a valid username"),
        ("username,name\nzed,a\0b\n", "null character"),
        ("name,id\nZed,teacher2\n", "may be someone else"),
        ("", "must name the columns"),
    ],
)
def test_a_doubtful_roster_is_refused_whole(school, content, cause):
    page = Course(school.teacher).roster(content)
    assert cause in page
    assert "There is no student yet" in page


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"problem": ""}, "at least one problem"),
        ({"problem": "micro_f2"}, "micro_f1"),
        ({"points": "nan"}, "The points for micro_f1"),
        ({"credit": "some"}, "credit"),
        ({"penalty": 10}, "needs a due time"),
        ({"opens": "2030-01-02T00:00Z", "due": "2030-01-01T00:00Z"}, "due after it opens"),
        ({"due": "9999-12-31T23:00-05:00"}, "Check the year"),
        ({"problem": ["other"] * 2, "points": [1, 1], "credit": ["all"] * 2}, "listed 2 times"),
    ],
)
def test_a_faulty_assignment_is_refused_with_the_cause(course, fields, cause):
    form = {"title": "T", "problem": "micro_f1", "points": 1, "credit": "share"} | fields
    page = course.teacher.request(f"{course.path}new-assignment/", form).text
    assert cause in "".join(re.findall(r'class="errorlist.*?</ul>', page))
