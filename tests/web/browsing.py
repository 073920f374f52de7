"""What a student does in the browser."""

from playwright.sync_api import expect

expect.set_options(timeout=60_000)


def become(page, student, path="/problems/micro_f1/"):
    url = f"http://127.0.0.1:{student.port}"
    session = {"name": "judge_session", "value": student.cookies["judge_session"], "url": url}
    page.context.add_cookies([session])
    page.goto(url + path)


def editor(page):
    return page.get_by_label("Your code")


def write(page, code):
    editor(page).press("Control+A")
    page.keyboard.press("Delete")
    page.keyboard.insert_text(code)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def upload(field, name, content):
    field.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content.encode()})


def saved(page, link):
    """The bytes of the file that the link downloads."""
    with page.expect_download() as download:
        follow(page, link)
    return download.value.path().read_bytes()
