import os
import socket
import subprocess
import sys

import pytest

from tests.web.running import RIGHT, Site, eventually, free_port, query, slow, verdict


def states(data):
    return query(data, "SELECT state FROM web_submission ORDER BY id")


def test_no_acknowledged_submission_is_lost_when_the_server_ends(tmp_path, problems, confinement):
    data = tmp_path / "data"
    with Site(data, "--problems", problems, "--jobs", 1, *confinement) as site:
        ada, bob, eve = site.students(3)
        receipts = [(ada, ada.hand_in(slow(2))), (bob, bob.hand_in(RIGHT))]
        eventually(lambda: states(data) == ["running", "waiting"])
        assert site.server.stop() == 0
        assert states(data) == ["waiting", "waiting"]
        assert "Traceback" not in site.server.log

        site.server.start()
        eventually(lambda: states(data)[0] == "running")
        doomed = eve.hand_in(RIGHT)
        site.server.kill()
        assert states(data) == ["running", "waiting", "waiting"]
        query(data, "UPDATE web_submission SET attempts = 5 WHERE id = 3")

        site.server.start()
        # What has brought the judge down five times gets a pause, and then a single attempt.
        assert verdict(eve.wait(doomed)) == "judge_error"
        assert [verdict(who.wait(address)) for who, address in receipts] == ["accepted"] * 2
        eventually(lambda: states(data) == ["done"] * 3)
        assert verdict(eve.wait(doomed)) == "accepted"


def test_the_data_is_private_and_the_site_is_on_loopback(site):
    assert f"http://127.0.0.1:{site.port}/" in site.server.log
    for path in (site.data, *site.data.iterdir()):
        assert path.stat().st_mode & 0o077 == 0, path
    assert query(site.data, "PRAGMA journal_mode") == ["wal"]


def test_no_migration_is_missing(tmp_path):
    script = (
        "import pathlib, sys\n"
        "from django.core.management import call_command\n"
        "from judge.web import options, startup\n"
        "startup.open_site(options.Options(data=pathlib.Path(sys.argv[1])))\n"
        "call_command('makemigrations', 'web', check=True, dry_run=True)"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert done.stdout.startswith("No changes detected"), done


@pytest.mark.parametrize(
    ("arguments", "env", "advice"),
    [
        (["serve", "--problems", "nowhere"], {}, "holds no problem"),
        (["serve", "--url", "judge.test/path"], {}, "--url takes an address"),
        (["serve", "--join-code", "abc"], {}, "easy to guess"),
        (["serve"], {"JUDGE_BROKER_URL": "redis://127.0.0.1:{}"}, "Set JUDGE_DATABASE_URL too"),
        (["serve"], {"JUDGE_DATABASE_URL": "postgresql://a:hush@127.0.0.1:{}/b"}, "refused"),
        (["worker"], {}, "A worker needs JUDGE_DATABASE_URL and JUDGE_BROKER_URL"),
    ],
)
def test_a_bad_set_up_is_refused_with_the_cure(cli, arguments, env, advice):
    unused = {name: url.format(free_port()) for name, url in env.items()}
    done = cli(*arguments, env={"JUDGE_DATA": "data"} | unused)
    assert done.returncode == 2
    assert advice in done.stderr
    assert "hush" not in done.stderr


def test_a_port_in_use_is_named(cli, problems):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = cli("serve", "--data", "data", "--problems", problems, "--port", port)
    assert done.returncode == 2
    assert f"port {port}: Address already in use" in done.stderr


def test_a_missing_extra_is_named():
    script = "import sys; sys.modules['django'] = None; from judge.cli.main import main; main()"
    command = [sys.executable, "-c", script, "serve"]
    env = os.environ | {"JUDGE_DATABASE_URL": ""}
    done = subprocess.run(command, capture_output=True, text=True, env=env)
    assert done.returncode == 2
    assert "needs the 'web' extra" in done.stderr
