"""The site in real Chromium."""

from playwright.sync_api import expect

from tests.web.browsing import become, write
from tests.web.running import MACRO, PASSWORD, RIGHT, Site, slow, solution


def test_a_student_signs_up_fails_reads_the_hint_fixes_the_code_and_passes(page):
    page.goto("/")
    page.get_by_role("link", name="Implement Micro-F1").click()
    editor, result = page.get_by_label("Your code"), page.locator("#result")
    expect(editor).to_contain_text("raise NotImplementedError")
    write(page, MACRO)
    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("Username").fill("newcomer")
    page.get_by_label("Password:").fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    page.keyboard.press("Enter")

    page.get_by_role("button", name="Submit").click()
    expect(result).to_contain_text("Wrong answer")
    expect(result.locator(".hint")).to_contain_text("macro-F1")
    page.get_by_role("button", name="Use as my input").click()
    write(page, RIGHT)
    page.keyboard.press("Control+Enter")
    expect(result).to_contain_text("Right on this input")
    page.keyboard.press("Control+Shift+Enter")
    expect(result).to_contain_text("Accepted")

    page.get_by_role("tab", name="Submissions").click()
    expect(page.locator("#submissions .outcome")).to_have_text(["Accepted", "Wrong answer"])
    page.get_by_role("tab", name="Reference").click()
    expect(page.locator("#reference pre")).to_be_visible()
    page.get_by_role("link", name="Problems").click()
    page.get_by_label("Status").select_option("solved")
    expect(page.locator(".problems li:visible .title")).to_have_text(["Implement Micro-F1"])


def test_the_catalogue_is_searched_and_filtered(page):
    page.goto("/")
    titles = page.locator(".problems li:visible .title")
    page.get_by_label("Difficulty").select_option("hard")
    expect(titles).to_have_text(["A <b>second</b> task"])
    page.get_by_label("Search").fill("IMPLEMENT")
    expect(page.get_by_text("No problem matches")).to_be_visible()
    page.get_by_label("Difficulty").select_option("")
    expect(titles).to_have_text(["Implement Micro-F1"])


def test_theory_hints_and_the_editor_work_by_keyboard(page, student):
    become(page, student)
    page.get_by_role("tab", name="Statement").press("ArrowRight")
    expect(page.locator("#theory mfrac").first).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#hints p:visible")).to_have_count(0)
    for shown in (1, 2):
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator("#hints p:visible")).to_have_count(shown)
    write(page, "")
    page.keyboard.type("if x:\npass")
    assert page.locator(".cm-line").all_text_contents() == ["if x:", "    pass"]
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_label("My own input")).to_be_focused()


def test_output_and_refusals_are_shown_as_text(page, student):
    become(page, student)
    result = page.locator("#result")
    write(page, solution("print('<h1>loud</h1>')", "return 0.5"))
    page.get_by_role("button", name="Run").click()
    expect(result).to_contain_text("<h1>loud</h1>")
    page.get_by_label("My own input").check()
    page.get_by_label("Your input, as JSON").fill('{"<h1>": 1}')
    page.get_by_role("button", name="Run").click()
    expect(result.locator("p.bad")).to_contain_text("no argument '<h1>'")
    expect(result.locator("h1")).to_have_count(0)
    page.locator("textarea").evaluate("field => field.value = '1'.repeat(3e6)")
    page.get_by_role("button", name="Run").click()
    expect(result).to_contain_text("100,000 bytes")


def test_every_page_fits_a_phone_and_obeys_the_security_policy(page, site):
    [teacher] = site.enrol(["teacher_with_a_very_long_name@example.edu"])
    submission = teacher.hand_in(MACRO)
    teacher.wait(submission)
    complaints = []
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.set_viewport_size({"width": 360, "height": 700})
    paths = (
        "/ /lessons/classification-metrics/ /problems/micro_f1/ /submissions/ /log-in/ /sign-up/"
    )
    paths += f" /password/ /class/ /class/problems/micro_f1/ {submission.removesuffix('verdict/')}"
    for path in paths.split():
        become(page, teacher, path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    assert not complaints


def test_the_verdict_arrives_though_the_server_restarts(page, tmp_path, problems, confinement):
    with Site(tmp_path / "data", "--problems", problems, *confinement) as site:
        become(page, site.student())
        write(page, slow(2))
        page.get_by_role("button", name="Submit").click()
        expect(page.locator("#result")).to_have_text("Judging…")
        site.server.stop()
        expect(page.locator("#result")).to_contain_text("Waiting for the judge")
        site.server.start()
        expect(page.locator("#result")).to_contain_text("Accepted")
