import pytest

from tests.web.running import Site, copy_problem


@pytest.fixture(scope="session")
def confinement(sandbox):
    """The option for a sandbox that works here."""
    return ("--sandbox", sandbox.name)


@pytest.fixture
def problems(tmp_path):
    return copy_problem(tmp_path / "problems").parent


@pytest.fixture(scope="session")
def site(tmp_path_factory, confinement):
    """Shared, so a test uses students of its own and leaves the problems as they are."""
    folder = tmp_path_factory.mktemp("site")
    problems = folder / "problems"
    copy_problem(problems)
    spec = copy_problem(problems, "second") / "problem.toml"
    text = spec.read_text().replace("Implement Micro-F1", "A <b>second</b> task")
    spec.write_text(text.replace('"easy"', '"hard"') + "\n[limits]\ncpu_seconds = 0.5\n")
    (problems / "lessons").mkdir()
    (problems / "lessons/1-classification-metrics.md").write_text("# Scores\n\nHalf is $1/2$.\n")
    with Site(folder / "data", "--problems", problems, "--jobs", 2, *confinement) as site:
        yield site


@pytest.fixture
def student(site):
    return site.student()
