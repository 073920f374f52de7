import json
import subprocess
import sys


def test_verify_prints_json_and_exits_1_on_a_finding(folder, cli, sandbox):
    assert json.loads(cli("verify", folder, "--json").stdout)["ok"] is True
    (folder / "statement.md").unlink()
    done = cli("verify", folder.parent, "--json")
    assert done.returncode == 1
    assert json.loads(done.stdout)["problems"][0]["findings"][0]["file"] == "statement.md"


def test_new_never_overwrites(folder, cli):
    (folder / "theory.md").write_text("mine")
    assert cli("new", folder).returncode == 2
    assert (folder / "theory.md").read_text() == "mine"


def test_a_handout_has_no_secret_and_runs_only_samples(folder, cli, tmp_path, sandbox):
    (folder / "notes.txt").write_text("the answers")
    assert cli("export", folder).returncode == 0
    handout = tmp_path / "handout/mae"
    assert {path.name for path in handout.rglob("*.*")} == {
        *("README.md", "problem.toml", "statement.md", "theory.md", "starter.py"),
        *("samples.json", "probes.json.gz"),
    }
    done = cli("run", handout, folder / "reference.py")
    assert done.returncode == 0
    assert "Only the 3 samples and the small inputs ran" in done.stdout
    assert "Accepted" not in done.stdout
    assert "keep their signs" in cli("run", handout, folder / "mistakes/signed_errors.py").stdout


def pytest_in(folder):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "."]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_pytest_collects_an_authors_problems(folder, sandbox):
    assert "1 passed" in pytest_in(folder.parent)
    (folder / "starter.py").write_text((folder / "reference.py").read_text())
    assert "starter.py: it passes every case" in pytest_in(folder.parent)


def test_the_plugin_loads_nothing_for_unrelated_tests(tmp_path):
    (tmp_path / "problem.toml").write_text("of = 'another tool'")
    (tmp_path / "test_other.py").write_text(
        "import sys\ndef test(): assert sum(name.startswith('judge') for name in sys.modules) == 3"
    )
    assert "1 passed in" in pytest_in(tmp_path)
