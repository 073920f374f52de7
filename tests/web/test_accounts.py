from concurrent.futures import ThreadPoolExecutor

from tests.web.running import PASSWORD, Site, query


def test_a_name_is_plain_and_taken_whatever_its_case(site, student):
    assert "already exists" in site.visitor().sign_up(student.name.upper()).text
    refused = site.visitor().sign_up("<b>bold</b>").text
    assert "Enter a valid username" in refused
    assert "<b>" not in refused


def test_one_rule_folds_names_at_sign_up_log_in_and_in_the_command(cli, site):
    def account(name):
        return cli("account", name, "--data", site.data, stdin="another long phrase\n")

    assert site.visitor().sign_up("Zoë.Strauß").status == 302
    for spelling in ("ZOË.STRAUSS", "zoe\u0308.strauß"):
        assert "already exists" in site.visitor().sign_up(spelling).text
        refused = account(spelling)
        assert refused.returncode == 2
        assert "existing account 'Zoë.Strauß'" in refused.stderr
        zoe = site.visitor()
        assert zoe.log_in(spelling).status == 302
        assert 'data-account="Zoë.Strauß"' in zoe.page("/")
    assert "Made a new account" in account("Zoe.Strauß").stdout

    # All spellings share one allowance of guesses, which a new password restores.
    guesses = [site.visitor().log_in(name, "guess") for name in ("zoË.strauss", "ZOË.Strauß") * 3]
    assert [response.status for response in guesses] == [200] * 5 + [429]
    assert "Changed the password of an existing account" in account("Zoë.Strauß").stdout
    assert site.visitor().log_in("Zoë.Strauß", "another long phrase").status == 302


def test_of_two_spellings_that_sign_up_at_once_one_gets_the_name(site):
    with ThreadPoolExecutor(2) as threads:
        responses = threads.map(lambda name: site.visitor().sign_up(name), ["Åsa", "åsa"])
        assert sorted(response.status for response in responses) == [200, 302]


def test_a_flood_of_sign_ups_or_guesses_from_a_shared_address_refuses_no_right_password(
    tmp_path, problems, confinement
):
    options = ("--join-code", "autumn-term", "--problems", problems, "--jobs", 1, *confinement)
    with Site(tmp_path / "data", *options) as site:
        ada, bob = site.students(2)
        visitor = site.visitor()
        assert {visitor.request("/sign-up/", {}).status for _ in range(301)} == {200}
        assert visitor.sign_up("cy", join_code="autumn-term").status == 302
        guesses = [site.visitor().sign_up("eve", join_code=f"guess {n}") for n in range(300)]
        assert [response.status for response in guesses] == [200] * 299 + [429]
        assert site.visitor().log_in(ada.name).status == 302

        # Wrong passwords for 300 other names, without the time that hashing them would take.
        query(site.data, "UPDATE web_loginattempt SET username = 'name' || id")
        assert site.visitor().log_in(ada.name).status == 302
        assert [site.visitor().log_in(bob.name, "guess").status for _ in "123"] == [200, 200, 429]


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


def test_an_older_tab_can_log_out_but_another_site_cannot(site, student):
    assert student.request("/log-out/").status == 302
    assert student.request("/log-out/", {}, {"Origin": "http://elsewhere.test"}).status == 403
    assert "Log out" in student.page("/")
    older_tab = {"X-CSRFToken": "y" * 32, "Origin": site.url}
    assert student.request("/log-out/", {}, older_tab).status == 302
    assert "Log out" not in student.page("/")


def test_behind_a_proxy_the_refusal_names_the_option_that_cures_it(
    site, tmp_path, problems, confinement
):
    public = "https://space-8000.proxy.test"
    # A proxy may pass on the browser's origin, or rewrite its host and keep its scheme.
    proxied = [
        {"Host": "localhost:8000", "Origin": each} for each in (public, "https://localhost:8000")
    ]
    for headers in proxied:
        refused = site.visitor().log_in("ada", headers=headers | {"Accept": "text/html"})
        assert refused.status == 403
        assert "judge serve --url" in refused.text
        assert "cookies" not in refused.text
    options = ("--url", public, "--problems", problems, "--jobs", 1, *confinement)
    with Site(tmp_path / "data", *options) as cured:
        ada = cured.student()
        for headers in proxied:
            assert ada.log_in(ada.name, headers=headers).status == 302
            assert ada.request("/log-out/", {}, headers).status == 302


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
