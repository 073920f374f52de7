"""Two courses in real Chromium, from an empty site to exported grades."""

import contextlib
import csv
import io
import re
import zipfile
from datetime import datetime, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.web.browsing import follow, press, saved, upload, write
from tests.web.running import MACRO, PASSWORD, RIGHT, Site, copy_problem, eventually, solution
from tests.web.teaching import notebook

OWN_WORK = solution("return round(sum(map(int.__eq__, y_true, y_pred)) / len(y_true), 4)")
ZONE = "Asia/Kolkata"


@pytest.fixture
def visitor(browser, cli, tmp_path, problems, confinement):
    """Opens a new browser profile on a site that has two instructors and nothing else."""
    secret = copy_problem(tmp_path / "private", "secret")
    spec = secret / "problem.toml"
    spec.write_text(spec.read_text().replace("Implement Micro-F1", "Exam question"))
    for name in ("grace", "alan"):
        made = cli("account", name, "--instructor", "--data", tmp_path / "data", stdin=PASSWORD)
        assert made.returncode == 0
    options = ("--problems", problems, "--private-problems", secret.parent, *confinement)
    faults = []
    with Site(tmp_path / "data", *options) as site, contextlib.ExitStack() as stack:

        def open_profile(zone=ZONE):
            context = browser.new_context(base_url=site.url, timezone_id=zone, locale="en-GB")
            stack.enter_context(context).on("weberror", lambda event: faults.append(event.error))
            return context.new_page()

        yield open_profile
    assert not faults


def make_course(page, instructor, title):
    page.goto("/log-in/?next=/courses/")
    page.get_by_label("Username").fill(instructor)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    page.get_by_label("Course title").fill(title)
    press(page, "Make the course")
    return page.get_by_label("Link to join").input_value()


def join(page, link, name):
    page.goto(link)
    follow(page, "Make an account")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password:").fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    press(page, "Sign up")
    press(page, f"Join as {name}")
    expect(page.get_by_role("link", name="Courses")).to_be_visible()
    return page


def set_time(page, label, time):
    field = page.get_by_label(label, exact=True)
    field.evaluate("(field, value) => field.value = value", f"{time:%Y-%m-%dT%H:%M:%S}")


def submit(page, problem, code, verdict):
    page.goto(f"/problems/{problem}/")
    write(page, code)
    press(page, "Submit")
    expect(page.locator("#result")).to_contain_text(verdict)


def rows(content):
    return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))


def links(page, pattern):
    found = page.locator("a").evaluate_all("links => links.map(link => link.href)")
    return {path for link in found if re.search(pattern, path := urlsplit(link).path)}


def now():
    return datetime.now(ZoneInfo(ZONE))


def test_two_courses_run_from_an_empty_site_to_exported_grades_and_stay_apart(visitor):
    grace, alan = visitor(), visitor()
    link = make_course(grace, "grace", "Learning 101")
    course = grace.url
    ada = join(visitor("America/New_York"), link, "ada")
    cy = join(visitor(), make_course(alan, "alan", "Statistics"), "cy")

    # A roster gives Ada her id, and Bob an account.
    follow(grace, "People")
    roster = "Username;Name;Student ID\nada;Ada Byron;0012345\nbob;Åsa Bob;77\n"
    upload(grace.get_by_label("Roster"), "roster.csv", roster)
    press(grace, "Upload the roster")
    [invitation] = rows(saved(grace, "Download their invitations"))
    bob = visitor()
    bob.goto(invitation["link"])
    for field in ("New password:", "New password confirmation"):
        bob.get_by_label(field).fill(PASSWORD)
    press(bob, "Set password")
    expect(bob.get_by_role("link", name="Learning 101")).to_be_visible()

    # One assignment comes from a file, and the other from the form.
    grace.goto(course)
    follow(grace, "New assignment")
    file = 'title = "Homework 1"\ndue = 2099-02-01T23:59:00+01:00\n[late]\npenalty_per_day = 0.1\n'
    file += '[[problems]]\nproblem = "micro_f1"\npoints = 10\n'
    file += '[[problems]]\nproblem = "../mine/secret"\npoints = 5\ncredit = "all"\n'
    upload(grace.get_by_label("Assignment file"), "hw1.toml", file)
    press(grace, "Load an assignment file")
    expect(grace.get_by_label("Due:")).to_have_value("2099-02-02T04:29")
    set_time(grace, "Opens:", now() + timedelta(days=1))
    press(grace, "Save the assignment")
    expect(grace.get_by_text("The assignment is saved")).to_be_visible()
    homework = grace.url
    follow(alan, "New assignment")
    alan.get_by_label("Title").fill("Sheet A")
    alan.get_by_label("Problem", exact=True).select_option("micro_f1")
    expect(alan.get_by_label("Problem", exact=True)).to_have_count(2)
    alan.get_by_label("points").first.fill("4")
    press(alan, "Save the assignment")
    expect(alan.get_by_text("The assignment is saved")).to_be_visible()
    sheet = alan.url

    assert [ada.goto(path).status for path in (homework, "/problems/secret/")] == [404, 404]
    follow(grace, "Edit")
    set_time(grace, "Opens:", now() - timedelta(days=1))
    press(grace, "Save the assignment")
    expect(grace.get_by_text("The assignment is saved")).to_be_visible()
    ada.goto("/")
    expect(ada.get_by_role("link", name="Homework 1")).to_contain_text("1 Feb 2099, 17:59")
    submit(ada, "micro_f1", OWN_WORK, "Accepted")
    expect(ada.locator("#assigned-in")).to_contain_text("10 of 10 points")
    expect(ada.locator("#reference")).to_contain_text("closed for everyone")
    submit(cy, "micro_f1", MACRO, "Wrong answer")

    # The deadline passes. Bob has an extension, and Ada is late with her second problem.
    follow(grace, "Edit")
    due = now() + timedelta(seconds=2)
    set_time(grace, "Due:", due)
    press(grace, "Save the assignment")
    follow(grace, "Grades")
    follow(grace, "Åsa Bob")
    set_time(grace, "Due for this student:", due + timedelta(hours=1))
    press(grace, "Save the extension")
    expect(grace.get_by_text("The extension is saved")).to_be_visible()
    eventually(lambda: now() > due)
    submit(ada, "secret", OWN_WORK, "Accepted")
    bob.goto(homework)
    upload(bob.get_by_label("Notebook"), "hw1.ipynb", notebook(RIGHT, output="x" * 3_000_000))
    press(bob, "Hand in")
    expect(bob.locator("tr.total")).to_contain_text("15 of 15")
    expect(bob.get_by_text("Received for micro_f1 and secret.")).to_be_visible()
    ada.goto(course)
    expect(ada.get_by_text("You have 14.5 of 15 points so far")).to_be_visible()

    grace.goto(homework + "gradebook/")
    expect(grace.get_by_text("Copies of the reference:").locator("..")).to_contain_text("Åsa Bob")
    follow(grace, "Åsa Bob")
    grace.get_by_label("Points:").fill("7.5")
    grace.get_by_label("Reason").fill("Copied, so half")
    press(grace, "Save the override")
    expect(grace.get_by_text("The override is saved")).to_be_visible()
    follow(grace, "All grades")
    columns = ("student", "id", "points", "days_late", "copies_reference", "override_reason")
    assert [[row[name] for name in columns] for row in rows(saved(grace, "Download CSV"))] == [
        ["Ada Byron", "0012345", "14.5", "1", "", ""],
        ["Åsa Bob", "77", "7.5", "0", "micro_f1 secret", "Copied, so half"],
    ]
    canvas = [(row["ID"], row["Homework 1"]) for row in rows(saved(grace, "Canvas"))]
    assert canvas == [("0012345", "14.5"), ("77", "7.5")]
    moodle = [(row["Identifier"], row["Grade"]) for row in rows(saved(grace, "Moodle"))]
    assert moodle == [("Participant 0012345", "14.5"), ("Participant 77", "7.5")]
    workbook = zipfile.ZipFile(io.BytesIO(saved(grace, "Spreadsheet")))
    assert b"<t>0012345</t>" in workbook.read("xl/sharedStrings.xml")
    press(grace, "Rejudge")
    expect(grace.get_by_text("Rejudged 4 submissions: 0 scores changed.")).to_be_visible()
    alan.goto(sheet + "gradebook/")
    [row] = rows(saved(alan, "Download CSV"))
    assert row["student"] == "cy"
    assert 0 < float(row["points"]) < 4

    # Whatever one course's gradebook links to, the other course cannot open.
    for owner, outsiders, names in ((grace, (alan, cy), "ada|bob"), (alan, (grace, ada), "cy")):
        paths = links(owner, r"/\d+/") | {urlsplit(owner.url).path + "grades.csv"}
        assert any(path.startswith("/submissions/") for path in paths)
        for outsider in outsiders:
            assert {outsider.request.get(path).status for path in paths} == {404}
            for path in ("/class/", "/class/grades.csv", "/class/problems/micro_f1/", "/courses/"):
                assert not re.search(rf"\b({names})\b", outsider.request.get(path).text())
    for outsider in (alan, cy):
        assert outsider.request.get("/problems/secret/").status == 404
        assert "Exam question" not in outsider.request.get("/").text()
