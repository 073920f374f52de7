from concurrent.futures import ThreadPoolExecutor

from tests.web.running import PASSWORD, Site


def test_a_name_is_plain_and_taken_whatever_its_case(site, student):
    assert "already exists" in site.visitor().sign_up(student.name.upper()).text
    refused = site.visitor().sign_up("<b>bold</b>").text
    assert "Enter a valid username" in refused
    assert "<b>" not in refused


def test_guessing_a_password_is_throttled_even_in_parallel(site):
    target, other = site.students(2)
    with ThreadPoolExecutor(8) as threads:
        tries = threads.map(lambda n: site.visitor().log_in(target.name, f"guess {n}"), range(8))
        checked = [response.status for response in tries].count(200)
    assert checked <= 5
    for _ in range(5 - checked):
        assert site.visitor().log_in(target.name, "guess").status == 200
    refused = site.visitor().log_in(target.name, headers={"X-Forwarded-For": "192.0.2.1"})
    assert refused.status == 429
    assert "Wait 5 minutes" in refused.text
    assert site.visitor().log_in(other.name).status == 302


def test_logging_in_never_leads_to_another_site(site, student):
    form = {"username": student.name, "password": PASSWORD}
    response = site.visitor().request("/log-in/?next=//elsewhere.test/", form)
    assert response.headers["Location"] == "/"


def test_logging_out_ends_the_session_on_the_server(student):
    cookies = dict(student.cookies)
    assert student.request("/log-out/", {}).status == 302
    student.cookies = cookies
    assert student.post("").status == 401


def test_a_student_can_change_their_password(site, student):
    new = "another long phrase"
    form = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    assert student.request("/password/", form).status == 302
    assert "has been changed" in student.page("/")
    assert site.visitor().log_in(student.name, new).status == 302


def test_with_sign_up_closed_accounts_come_from_the_command(cli, tmp_path, problems, confinement):
    def account(*arguments, password):
        return cli("account", *arguments, "--data", tmp_path / "data", stdin=password + "\n")

    weak = account("grace", password="1234")
    assert weak.returncode == 2
    assert "too short" in weak.stderr
    assert "as an instructor" in account("grace", "--instructor", password=PASSWORD).stdout
    with Site(tmp_path / "data", "--no-sign-up", "--problems", problems, *confinement) as site:
        grace = site.visitor()
        assert "Sign up" not in grace.page("/")
        assert grace.sign_up("mallory").status == 403
        assert grace.log_in("grace").status == 302
        assert "Download CSV" in grace.page("/class/")
        assert "as an instructor" in account("grace", password="a new long phrase").stdout
        assert grace.request("/class/").status == 302


def test_a_site_behind_tls_with_a_join_code(tmp_path, problems, confinement):
    options = ("--url", "https://judge.test", "--join-code", "autumn-term", "--problems", problems)
    with Site(tmp_path / "data", *options, *confinement) as site:

        def through_proxy(path, form, address="192.0.2.1"):
            headers = {"Host": "judge.test", "Origin": "https://judge.test"}
            return site.visitor().request(path, form, headers | {"X-Forwarded-For": address})

        form = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
        assert "not the join code" in through_proxy("/sign-up/", form | {"join_code": "x"}).text
        assert "field is required" in through_proxy("/sign-up/", form).text
        joined = through_proxy("/sign-up/", form | {"join_code": "autumn-term"})
        assert joined.status == 302
        assert "max-age" in joined.headers["Strict-Transport-Security"]
        assert ["Secure" in cookie for cookie in joined.headers.get_all("Set-Cookie")] == [True] * 2

        guess = {"username": "ada", "password": "guess"}
        assert [through_proxy("/log-in/", guess).status for _ in range(6)] == [200] * 5 + [429]
        assert through_proxy("/log-in/", guess | {"password": PASSWORD}, "192.0.2.2").status == 302
