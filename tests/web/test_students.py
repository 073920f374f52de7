import html
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.web.running import MACRO, RIGHT, slow, solution, verdict

MARKUP = "<img src=x onerror=alert(1)>"


def test_reading_needs_no_account_but_submitting_does(site):
    visitor = site.visitor()
    assert "Implement Micro-F1" in visitor.page("/")
    assert "<math" in visitor.page("/lessons/classification-metrics/")
    assert "micro-averaged F1" in visitor.page("/problems/micro_f1/")
    assert visitor.post(RIGHT).status == 401
    assert visitor.request("/submissions/").headers["Location"].startswith("/log-in/")


def test_a_wrong_answer_names_the_mistake_and_shows_the_smallest_input(student):
    shown = student.judge(MACRO)
    assert verdict(shown) == "wrong_answer"
    assert "Hint: Macro F1" in shown
    assert "Smallest failing input" in shown
    assert "Wrong answer" in student.page("/submissions/")


def test_only_a_full_pass_unlocks_the_reference_and_counts_as_solved(student):
    def is_unlocked():
        pages = (student.page(f"/problems/micro_f1/{part}") for part in ("", "progress/"))
        return ["false_negatives" in page for page in pages]

    right = solution("return round(sum(map(int.__eq__, y_true, y_pred)) / len(y_true), 4)")
    assert "Samples passed" in student.judge(right, scope="samples")
    student.judge(solution("return 0.5"))
    assert is_unlocked() == [False, False]
    assert "solved 0 of 2" in student.page("/")
    assert verdict(student.judge(right)) == "accepted"
    assert is_unlocked() == [True, True]
    assert "solved 1 of 2" in student.page("/")
    assert "false_negatives" not in student.page("/problems/second/")


def test_own_input_shows_what_the_function_returned(student):
    given = '{"y_true": [7, 8, 9, 9, 4], "y_pred": [7, 1, 1, 1, 1]}'
    shown = student.judge(RIGHT, scope="input", input=given)
    assert verdict(shown) == "not_judged"
    assert '<dd class="returned">0.2</dd>' in shown


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"code": "#" + "é" * 50_000}, "over 100,000 bytes"),
        ({"code": "x = 1\n\0"}, "Line 2 holds a null character"),
        ({"scope": "hidden"}, "The scope must be"),
        ({"scope": "input", "input": ""}, "not JSON"),
        ({"scope": "input", "input": '{"y_true": [1], "y_pred": []}'}, "y_pred"),
        ({"scope": "input", "input": '{"\\ud800": 1}'}, "no argument"),
        ({"scope": "input", "input": " " * 100_001}, "over 100,000 bytes"),
    ],
)
def test_bad_work_is_refused_with_the_reason(student, fields, reason):
    response = student.post(**{"code": RIGHT} | fields)
    assert response.status == 422
    assert reason in response.text


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("", "invalid_submission"),
        ("import sklearn\n" + RIGHT, "rule_violation"),
        (solution("return {'\\ud800': '\\0\\ud800'}"), "wrong_answer"),
        (solution("raise ValueError('\\0\\ud800')"), "runtime_error"),
        (solution("return float('nan')"), "wrong_answer"),
        ("# é ☃\r\n" + RIGHT, "accepted"),
    ],
)
def test_odd_code_gets_a_verdict_and_a_page(student, code, expected):
    address = student.hand_in(code)
    assert verdict(student.wait(address)) == expected
    assert student.is_judged(address)


def test_an_uploads_coding_line_runs_no_codec_on_the_site(student):
    def upload(content):
        return student.upload("/problems/micro_f1/submit/", content, "a.py")

    assert upload(f"# coding: unicode_escape\n# \\ud800\n{RIGHT}").status == 202
    refused = upload(f"# coding: latin-1\né = 1\n{RIGHT}".encode("latin-1"))
    assert (refused.status, "UTF-8" in refused.text) == (422, True)


def test_pasted_prompts_pass_and_what_was_left_out_is_shown_as_text(student):
    code = f"In [1]: !echo {MARKUP}\n\nIn [2]: " + RIGHT.replace("\n", "\n   ...: ")
    page = student.wait(student.hand_in(code))
    assert verdict(page) == "accepted"
    assert f"line 1: In [1]: !echo {html.escape(MARKUP)}" in page


def test_code_output_errors_and_titles_stay_text(student):
    code = solution(f"print({MARKUP!r})", f"raise ValueError('`{MARKUP}`')")
    address = student.hand_in(code + f"# </script>{MARKUP}")
    assert html.escape(MARKUP) in student.wait(address)
    for path in (address, address.removesuffix("verdict/"), "/problems/micro_f1/", "/"):
        assert not re.search("<img src=x|<b>", student.page(path))


def test_nothing_of_a_hidden_case_reaches_the_browser(student, secret_length):
    tell = f"if len(y_true) == {secret_length}: print(s := 'SEC' + 'RET'); raise ValueError(s)"
    code = RIGHT.replace(":\n", f":\n    {tell}\n", 1)
    address = student.hand_in(code)
    shown = student.wait(address)
    assert verdict(shown) == "runtime_error"
    assert "Hidden case" in shown
    assert "SECRET" not in shown + student.page(address.removesuffix("verdict/"))


def test_time_spent_on_hidden_cases_leaves_no_trace_in_the_verdict(student):
    dawdle = "sum(range(200_000 * (len(y_true) > 100)))"
    assert student.judge(RIGHT.replace(":\n", f":\n    {dawdle}\n", 1)) == student.judge(RIGHT)


@pytest.mark.parametrize(
    "path",
    [
        "/problems/micro_f1/reference.py",
        "/problems/micro_f1/cases/hidden.json.gz",
        "/problems/..%2Fproblems%2Fmicro_f1/",
        "/problems/accuracy/",
        "/problems/%00/",
        "/static/../settings.py",
        "/lessons/none/",
        f"/submissions/{10**30}/",
    ],
)
def test_only_the_pages_are_served(student, path):
    assert student.request(path).status == 404


def test_one_student_cannot_see_anothers_work_or_the_class(site):
    author, other = site.students(2)
    address = author.hand_in(RIGHT + "# mine alone")
    assert "mine alone" in author.page(address.removesuffix("verdict/"))
    assert other.request(address).status == 404
    assert other.request(address.removesuffix("verdict/")).status == 404
    assert site.visitor().request(address).status == 401
    assert "mine alone" not in other.page("/problems/micro_f1/")
    for path in ("", "grades.csv", "students/1/", "problems/second/", "problems/second/grades.csv"):
        assert other.request(f"/class/{path}").status == 403
    assert other.request("/class/problems/second/rejudge/", {}).status == 403


def test_a_request_from_another_site_is_refused(student):
    for forged in ({"X-CSRFToken": ""}, {"Origin": "http://elsewhere.test"}):
        response = student.request("/problems/micro_f1/submit/", {"code": RIGHT}, forged)
        assert response.status == 403
        assert ("--url" in response.text) == ("Origin" in forged) != ("cookies" in response.text)
    assert "Nothing has been submitted" in student.page("/submissions/")
    rebound = student.request("/", headers={"Host": "elsewhere.test", "Accept": "text/html"})
    assert rebound.status == 400
    assert "--url" in rebound.text


def test_pages_allow_no_inline_or_foreign_script(site):
    for path in ("/", "/missing/"):
        policy = site.visitor().request(path).headers["Content-Security-Policy"]
        assert "default-src 'none'; script-src 'self';" in policy
        assert "unsafe" not in policy


def test_the_thirty_first_try_in_a_minute_is_refused(student):
    start = time.monotonic()
    responses = [student.post("", scope="samples") for _ in range(31)]
    assert time.monotonic() - start < 60
    assert [response.status for response in responses] == [202] * 30 + [429]
    assert "30 times a minute" in responses[-1].text


def test_one_students_slow_work_is_capped_and_leaves_a_sandbox_for_the_others(site):
    hog, other = site.students(2)
    endless = solution("while True: pass")
    first = hog.hand_in(slow(4))
    rest = [hog.hand_in(endless, "second") for _ in range(2)]
    refused = hog.post(endless)
    assert refused.status == 429
    assert "already have 3" in refused.text
    assert verdict(other.judge(RIGHT, scope="samples")) == "accepted"
    assert not any(map(hog.is_judged, [first, *rest]))
    assert [verdict(hog.wait(address)) for address in rest] == ["time_limit"] * 2


def test_students_who_submit_at_once_each_get_their_own_verdict(site):
    def submit(student, number):
        return student.judge(f"print('I am {number}.')\n{RIGHT}", scope="samples")

    with ThreadPoolExecutor(30) as threads:
        for number, shown in enumerate(threads.map(submit, site.students(30), range(30))):
            assert f"I am {number}." in shown
