"""What gets in a user's way, in real Chromium: reloads, double clicks, lapses, small screens."""

import re

import pytest
from playwright.sync_api import expect

from judge.bundled_files import PROBLEMS
from judge.problem.catalogue import problem_folders, tracks
from tests.web.browsing import become, editor, follow, press, upload, write
from tests.web.running import MACRO, PASSWORD, RIGHT, Site, copy_problem, eventually, slow, solution
from tests.web.teaching import Course, notebook

# Each page's text is set in one problem's panel, the narrowest place for any: that saves loading.
CUT = """async (path) => {
    const page = new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
    const panel = document.querySelector("#statement");
    panel.innerHTML = [...page.querySelectorAll(".prose")].map((text) => text.innerHTML).join("");
    for (const hint of panel.querySelectorAll("details")) hint.open = true;
    dispatchEvent(new Event("toggle"));
    const isOutside = (box) => box.getBoundingClientRect().right > innerWidth;
    return [...panel.querySelectorAll(".math, table")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1 || isOutside(box))
        .map((box) => box.textContent);
}"""


@pytest.fixture(scope="module")
def whole_site(tmp_path_factory, confinement):
    with Site(tmp_path_factory.mktemp("whole") / "data", "--jobs", 1, *confinement) as site:
        yield site


def log_in(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")


def test_every_formula_and_table_is_whole_on_a_phone(page, whole_site):
    paths = [f"/problems/{folder.name}/" for folder in problem_folders(PROBLEMS)]
    paths += [f"/lessons/{track.slug}/" for track in tracks() if track.lesson]
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{whole_site.url}/problems/matthews_corrcoef/")
    page.get_by_role("tab", name="Theory").click()
    assert page.evaluate("document.fonts.load('1em \"Shipped Math\"').then(found => found.length)")
    widest = page.locator("#theory .math.block").first
    eventually(lambda: widest.evaluate("box => box.scrollWidth <= box.clientWidth + 1"))
    page.get_by_role("tab", name="Statement").click()
    assert {path: cut for path in paths if (cut := page.evaluate(CUT, path))} == {}


def test_class_shows_rows_on_a_phone_on_its_side_and_keeps_its_place(page, whole_site):
    long = "a.very.long.name.that.differs.only.at.the.end"
    teacher, *_ = whole_site.enrol(["teacher", "zoe", "Åsa", "Øyvind", f"{long}1", f"{long}2"])
    whole_site.students(1)
    page.set_viewport_size({"width": 844, "height": 390})
    become(page, teacher, "/class/")
    names = page.locator("tbody th a")
    assert names.all_text_contents()[:4] == [f"{long}1", f"{long}2", "Åsa", "Øyvind"]
    expect(names.nth(1)).to_be_in_viewport(ratio=1)
    assert names.first.evaluate("name => name.scrollWidth <= name.parentNode.clientWidth")
    table = page.get_by_role("region")
    table.evaluate("table => table.scrollTo(300, 400)")
    names.nth(13).evaluate("link => link.click()")
    expect(page.get_by_text("Submissions by")).to_be_visible()
    page.go_back()
    eventually(lambda: table.evaluate("table => [table.scrollLeft, table.scrollTop]") == [300, 400])
    page.get_by_label("Find a student").fill("asa")
    page.keyboard.press("Enter")
    expect(names).to_have_text(["Åsa"])


def test_a_reload_keeps_the_verdict_the_tab_and_the_own_input(page, student):
    become(page, student)
    page.get_by_role("tab", name="Submissions").click()
    page.get_by_label("My own input").check()
    page.get_by_label("Your input, as JSON").fill("mine")
    write(page, slow(2))
    press(page, "Submit")
    expect(page.locator("#submissions .outcome")).to_have_text("Waiting")
    page.reload()
    expect(page.locator("#result")).to_contain_text("Accepted")
    expect(page.locator("#submissions .outcome:visible")).to_have_text("Accepted")
    expect(page.locator("textarea:visible")).to_have_value("mine")


def test_a_fix_follows_a_loop_and_leads_on_to_the_reference(page, student):
    become(page, student, "/problems/second/")
    write(page, solution("while True: pass"))
    page.get_by_role("button", name="Submit").dblclick()
    write(page, RIGHT)
    press(page, "Submit")
    press(page, "See the reference")
    expect(page.locator("#reference pre")).to_be_visible()
    expect(page.locator("#submissions .outcome")).to_have_text(["Accepted", "Time limit"])


def test_a_past_submission_opens_in_the_editor_and_the_draft_is_kept(page, student):
    become(page, student)
    write(page, "# my draft")
    upload(page.locator("[type=file]"), "work.ipynb", notebook("# first cell", MACRO))
    expect(page.locator("#result")).to_contain_text("Wrong answer")
    page.goto("/submissions/")
    follow(page, "Wrong answer")
    follow(page, "Open in the editor")
    expect(editor(page)).to_contain_text("# first cell")
    page.get_by_label("Earlier drafts").select_option(index=1)
    page.reload()
    expect(editor(page)).to_have_text("# my draft")


def test_a_double_click_is_one_action(page):
    def double_click(button):
        # The second click comes while the first is under way, however quick the site is.
        page.get_by_role("button", name=button).evaluate(
            "button => { button.click(); setTimeout(() => button.click(), 5); }"
        )

    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.goto("/sign-up/")
    page.get_by_label("Username").fill("twice")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    double_click("Sign up")
    press(page, "Log out")
    follow(page, "Log in")
    page.wait_for_load_state()
    page.get_by_label("Username").fill("twice")
    page.get_by_label("Password").fill(PASSWORD)
    double_click("Log in")
    follow(page, "twice")
    page.wait_for_url("**/password/")
    fields = page.locator("[type=password]").all()
    for field, text in zip(fields, (PASSWORD, "a new phrase", "a new phrase"), strict=True):
        field.fill(text)
    double_click("Change password")
    expect(page.get_by_text("has been changed")).to_be_visible()
    assert len(posts) == 4


@pytest.mark.parametrize("lost", ["judge_session", re.compile("judge_")], ids=["session", "both"])
def test_after_a_log_in_expires_the_user_logs_in_and_returns(page, site, student, lost):
    [teacher] = site.enrol([f"teacher_{student.name}"])
    become(page, student)
    write(page, RIGHT)
    page.context.clear_cookies(name=lost)
    press(page, "Submit")
    page.locator("#result").get_by_role("link", name="Log in").click()
    log_in(page, student.name)
    press(page, "Submit")
    expect(page.locator("#result")).to_contain_text("Accepted")

    become(page, teacher, "/class/problems/second/")
    page.context.clear_cookies(name=lost)
    press(page, "Rejudge")
    log_in(page, teacher.name)
    page.wait_for_url("**/class/problems/second/")


def test_a_log_in_from_the_closed_sign_up_page_leads_on(page, tmp_path, problems, confinement):
    with Site(tmp_path / "data", "--no-sign-up", "--problems", problems, *confinement) as site:
        [ada] = site.enrol(["ada"])
        page.goto(f"{site.url}/sign-up/?next=/problems/micro_f1/")
        follow(page, "Log in")
        log_in(page, ada.name)
        expect(page.get_by_role("button", name="Submit")).to_be_visible()


def test_drafts_follow_a_renamed_account_and_folder(page, tmp_path, problems, confinement):
    spec = copy_problem(problems, "before") / "problem.toml"
    spec.write_text(spec.read_text() + "# unlike any other\n")
    with Site(tmp_path / "data", "--problems", problems, "--jobs", 1, *confinement) as site:
        teacher, ada = site.enrol(["teacher", "ada"])
        page.goto(site.url)
        page.evaluate("localStorage['mljudge/draft/ada/before'] = '# from 0.1.0'")
        become(page, ada, "/problems/before/")
        teacher.request(Course(teacher, ada).member("ada") + "account/", {"username": "adele"})
        teacher.request("/class/problems/before/practice/", {"open": ""})
        (problems / "before").rename(problems / "after")
        eventually(lambda: '["before"]' in ada.request("/problems/after/").text)
        become(page, ada, "/problems/after/")
        expect(editor(page)).to_have_text("# from 0.1.0")
        become(page, site.enrol(["ada"])[0], "/problems/after/")
        expect(editor(page)).to_contain_text("NotImplementedError")


def test_errors_without_a_hint_are_grouped_by_cause(page, site):
    [teacher] = site.enrol(["teacher_of_errors"])
    students = site.students(3)
    homework = Course(teacher, *students).assign()
    teacher.request("/class/problems/second/practice/", {"open": ""})  # other tests use it
    errors = ("OSError('no file 1')", "OSError('no file 2')", "ArithmeticError('odd')")
    for student, error in zip(students, errors, strict=True):
        student.judge(solution(f"raise {error}"))
    become(page, teacher, f"{homework}problems/micro_f1/")
    expected = ["2 students.*OSError: no file", "1 student.*ArithmeticError: odd"]
    expect(page.locator("section.group")).to_have_text([re.compile(e, re.S) for e in expected])
