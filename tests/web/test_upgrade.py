"""A database that release 0.1.0 made opens with every account, submission and mark."""

import contextlib
import hashlib
import sqlite3
from pathlib import Path

from tests.web.running import PASSWORD, Site, copy_problem, eventually
from tests.web.teaching import Course

DUMP = Path(__file__).with_name("site-0.1.0.sql").read_text(encoding="utf-8")
VERSION_IN_DUMP = "bc325f9bef3c79b70268963e64827b316ddc31d039c3cc41c9ae8429655caac0"
JUDGED_FILES = (
    "problem.toml",
    "cases/samples.json",
    "cases/hidden.json.gz",
    "cases/probes.json.gz",
    "cases/recipes.json.gz",
)
KEPT = (
    "SELECT id, username, password, is_staff FROM auth_user",
    "SELECT id, student_id, problem, scope, created, code, verdict, score, report_json "
    "FROM web_submission",
)


def contents(file):
    with contextlib.closing(sqlite3.connect(file)) as database:
        return [sorted(database.execute(query)) for query in KEPT]


def test_the_released_database_opens_whole(cli, tmp_path, problems, confinement):
    # As if the dump had been judged with today's copy of the problem.
    folder = copy_problem(problems, "second")
    version = hashlib.sha256(b"".join((folder / name).read_bytes() for name in JUDGED_FILES))
    file = tmp_path / "data/site.sqlite3"
    file.parent.mkdir()
    with contextlib.closing(sqlite3.connect(file)) as database:
        database.executescript(DUMP.replace(VERSION_IN_DUMP, version.hexdigest()))
        # A Run is kept for only a day.
        database.executescript("UPDATE web_submission SET created = datetime() WHERE id = 5")
    before, raw = contents(file), file.read_bytes()
    assert list(map(len, before)) == [6, 9]

    assert cli("backup", "before-upgrade", "--data", "data").returncode == 0
    assert file.read_bytes() == raw
    assert "'émile'" in cli("account", "ÉMILE", "--data", "data", stdin=PASSWORD).stderr
    assert contents(file) == before

    with Site(file.parent, "--problems", problems, "--jobs", 1, *confinement) as site:
        teacher = site.visitor()
        teacher.log_in("Teacher")
        eventually(lambda: "stale" not in teacher.page("/class/grades.csv"))
        assert teacher.page("/class/grades.csv").splitlines()[1:] == [
            "Ada,2,1.0,1.0",
            "bob,1,1.0,",  # this was a 0, and then a judge error
            "émile,1,1.0,",
            "Émile,0,0.0,",
            "eve,1,1.0,",  # this was being judged
        ]
        for number in range(1, 10):
            assert "data-verdict" in teacher.page(f"/submissions/{number}/")
        assert '<dd class="returned">0.5</dd>' in teacher.page("/submissions/2/")

        Course(teacher)
        assert site.visitor().request("/problems/second/").status == 200

        for name in ("émile", "Émile"):
            student = site.visitor()
            assert student.log_in(name).status == 302
            assert f'data-account="{name}"' in student.page("/")
        assert "Several accounts" in site.visitor().log_in("ÉMILE").text
        assert "already exists" in site.visitor().sign_up("ÉMILE").text
