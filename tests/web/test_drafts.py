"""Drafts in real Chromium: none is lost, and none is shown to someone else."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import become, editor, write
from tests.web.running import PASSWORD, RIGHT

PROBLEM = "/problems/micro_f1/"
STARTER = "NotImplementedError"
FILL_STORAGE = """() => {
    for (let size = 1 << 20, n = 0; size >= 1; n++) {
        try { localStorage.setItem(`filler${n}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
FORBID_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("denied"); } });
}"""


def log_in(page, student, then=PROBLEM):
    page.goto(f"/log-in/?next={then}")
    page.get_by_label("Username").fill(student.name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: "log-in" not in url)


def log_out(page):
    page.get_by_role("button", name="Log out").click()
    expect(page.get_by_role("link", name="Log in", exact=True)).to_be_visible()


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(PROBLEM)
    return tab


def restore(page, index=1):
    page.get_by_label("Earlier drafts").select_option(index=index)


@pytest.mark.parametrize("then", [PROBLEM, "/"])
def test_code_typed_logged_out_goes_to_its_writer_and_to_nobody_else(page, site, then):
    writer, other = site.students(2)
    become(page, writer)
    write(page, "# older")
    log_out(page)
    page.goto(PROBLEM)
    expect(editor(page)).to_contain_text(STARTER)
    write(page, "# as a guest")
    log_in(page, writer, then)
    log_out(page)

    page.goto(PROBLEM)
    expect(editor(page)).to_contain_text(STARTER)
    log_in(page, other)
    expect(editor(page)).to_contain_text(STARTER)
    expect(page.get_by_label("Earlier drafts")).to_be_hidden()

    log_in(page, writer)
    expect(editor(page)).to_have_text("# as a guest")
    restore(page)
    expect(editor(page)).to_have_text("# older")
    restore(page)
    expect(editor(page)).to_have_text("# as a guest")


def test_an_open_tab_follows_a_log_in_and_a_log_out_in_another(page, site):
    writer, other = site.students(2)
    page.goto(PROBLEM)
    write(page, "# mine")
    tab = page.context.new_page()
    log_in(tab, writer, "/")
    expect(page.get_by_role("button", name="Submit")).to_be_visible()
    expect(editor(page)).to_have_text("# mine")
    log_out(tab)
    expect(page.get_by_role("link", name="Log in to run it")).to_be_visible()
    expect(editor(page)).to_contain_text(STARTER)
    log_in(tab, other)
    expect(editor(tab)).to_contain_text(STARTER)


def test_an_older_tab_can_submit_and_log_out_after_a_new_log_in(page, student):
    become(page, student)
    write(page, RIGHT)
    page.context.clear_cookies()
    assert page.request.get("/log-in/").ok
    [token] = (cookie["value"] for cookie in page.context.cookies())
    form = {"username": student.name, "password": PASSWORD, "csrfmiddlewaretoken": token}
    assert page.request.post("/log-in/", form=form).ok
    page.get_by_role("button", name="Submit").click()
    expect(page.locator("#result")).to_contain_text("Accepted")
    log_out(page)


def test_an_older_tab_never_submits_in_the_name_of_the_next_student(page, site):
    first, second = site.students(2)
    become(page, first)
    write(page, RIGHT)
    session = {"name": "judge_session", "value": second.cookies["judge_session"], "url": site.url}
    page.context.add_cookies([session])
    page.get_by_role("button", name="Submit").click()
    expect(page.locator("#result")).to_contain_text("Someone else has logged in")
    assert "Nothing has been submitted" in second.page("/submissions/")


def test_two_tabs_agree(page, student):
    become(page, student)
    tab = another_tab(page)
    write(page, "# first tab")
    expect(editor(tab)).to_have_text("# first tab")
    editor(tab).press("End")
    tab.keyboard.type("!")
    expect(editor(page)).to_have_text("# first tab!")
    page.reload()
    expect(editor(page)).to_have_text("# first tab!")
    expect(page.get_by_label("Earlier drafts")).to_be_hidden()


def test_work_that_a_tab_has_not_heard_of_is_set_aside_not_erased(page, student):
    become(page, student)
    # A page gets no event for what it stores itself, like a tab that was asleep.
    owner = page.locator("body").get_attribute("data-owner")
    page.evaluate(f"localStorage['mljudge/draft/{owner}/micro_f1'] = '# unheard of'")
    write(page, "# here")
    restore(page)
    expect(editor(page)).to_have_text("# unheard of")


def test_reset_is_undone_or_taken_back_after_a_reload(page, student):
    become(page, student)
    write(page, "# my draft")
    page.reload()
    page.get_by_role("button", name="Reset").click()
    expect(editor(page)).to_contain_text(STARTER)
    page.keyboard.press("Control+z")
    expect(editor(page)).to_have_text("# my draft")
    for _ in range(2):
        page.get_by_role("button", name="Reset").click()
    page.reload()
    expect(editor(page)).to_contain_text(STARTER)
    expect(page.get_by_label("Earlier drafts").locator("option")).to_have_count(2)
    restore(page)
    expect(editor(page)).to_have_text("# my draft")


def test_full_storage_gives_a_warning_and_the_draft_outlasts_a_reload(page, student):
    become(page, student)
    page.on("dialog", lambda dialog: dialog.accept())
    warning = page.get_by_role("alert")
    page.evaluate(FILL_STORAGE)
    write(page, "# no room for this")
    expect(warning).to_contain_text("not saved")
    page.reload()
    expect(editor(page)).to_have_text("# no room for this")
    expect(warning).to_be_visible()
    page.evaluate("localStorage.removeItem('filler0')")
    write(page, "# room again")
    expect(warning).to_be_hidden()
    expect(editor(another_tab(page))).to_have_text("# room again")


def test_with_full_storage_a_log_in_keeps_both_drafts_and_replacing_one_asks_first(page, student):
    older, newer = "# older " * 40, "# as a guest"
    become(page, student)
    write(page, older)
    log_out(page)
    page.goto(PROBLEM)
    write(page, newer)
    page.evaluate(FILL_STORAGE)
    page.evaluate("localStorage.filler0 = localStorage.filler0.slice(40)")  # for the longer keys
    log_in(page, student)
    tab = another_tab(page)
    expect(editor(tab)).to_have_text(newer)
    questions = []
    tab.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    restore(tab)
    expect(editor(tab)).to_have_text(older)
    assert "cannot keep a copy" in questions[0]


def test_without_storage_the_editor_works_and_reset_asks_first(page, student):
    page.add_init_script(FORBID_STORAGE)
    become(page, student)
    write(page, "# only here")
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    page.get_by_role("button", name="Reset").click()
    expect(editor(page)).to_have_text("# only here")
    assert "cannot keep a copy" in questions[0]
