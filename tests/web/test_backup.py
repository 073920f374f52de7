import threading
from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.web import services
from tests.web.running import MACRO, RIGHT, Site, eventually, verdict


def test_a_backup_taken_under_load_is_private_and_restores_the_site(
    cli, tmp_path, problems, confinement
):
    options, backup = ("--problems", problems, "--jobs", 1, *confinement), tmp_path / "it's mine"
    with Site(tmp_path / "data", *options) as site, ThreadPoolExecutor() as threads:
        _, ada, *crowd = site.enrol(["teacher", "ada", *(f"s{n}" for n in range(40))])
        ada.judge(MACRO)
        last = ada.hand_in(RIGHT)
        stop, acknowledged = threading.Event(), []

        def keep_submitting():
            while not stop.is_set():
                for student in crowd:
                    acknowledged.append(student.post("", scope="samples").status)

        load = threads.submit(keep_submitting)
        eventually(lambda: acknowledged)
        done = cli("backup", backup, "--data", site.data)
        stop.set()
        load.result()
    assert done.returncode == 0, done
    assert backup.stat().st_mode & 0o077 == 0

    assert cli("restore", backup, "--data", "restored").returncode == 0
    with Site(tmp_path / "restored", *options) as site:
        for path in (site.data, *site.data.iterdir()):
            assert path.stat().st_mode & 0o077 == 0, path
        teacher = site.visitor()
        assert teacher.log_in("teacher").status == 302
        assert verdict(teacher.wait(last)) == "accepted"
        rows = teacher.table("/class/grades.csv")
        assert len(rows) == 41
        assert rows[0] == {"student": "ada", "solved": "1", "micro_f1": "1.0"}


def test_neither_command_replaces_anything_or_leaves_half_a_file(cli, tmp_path):
    def refused(*arguments):
        done = cli(*arguments)
        assert done.returncode == 2
        return done.stderr

    assert "holds no site" in refused("backup", "copy", "--data", "data")
    assert not any(tmp_path.iterdir())
    cli("account", "ada", "--data", "data", stdin="a long phrase\n")
    assert "no folder" in refused("backup", "nowhere/copy", "--data", "data")
    assert cli("backup", "copy", "--data", "data").returncode == 0
    whole = (tmp_path / "copy").read_bytes()
    assert "left as it is" in refused("backup", "copy", "--data", "data")
    assert "holds a site already" in refused("restore", "copy", "--data", "data")
    for content in (b"", b"not a database", whole[: len(whole) // 2]):
        (tmp_path / "damaged").write_bytes(content)
        assert "could not be copied" in refused("restore", "damaged", "--data", "new")
        assert not any((tmp_path / "new").iterdir())


def test_postgresql_is_backed_up_and_restored_into_an_empty_database(cli, tmp_path):
    with services.postgresql() as url, psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE DATABASE restored")
        old = {"JUDGE_DATABASE_URL": url.replace("judge@", "judge:hush@"), "JUDGE_DATA": "data"}
        new = old | {"JUDGE_DATABASE_URL": url.removesuffix("postgres") + "restored"}
        cli("account", "ada", env=old, stdin="a long phrase\n")
        assert cli("backup", "copy", env=old).returncode == 0
        assert (tmp_path / "copy").stat().st_mode & 0o077 == 0
        assert "already exists" in cli("restore", "copy", env=old).stderr
        assert cli("restore", "copy", env=new).returncode == 0
        assert "existing" in cli("account", "ada", env=new, stdin="a long phrase\n").stdout
