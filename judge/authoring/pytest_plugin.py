"""`pytest problems/` verifies each problem folder. Nothing of ours is imported until one runs."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from judge.sandbox.sandbox import Sandbox

_SANDBOX = pytest.StashKey["Sandbox"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    choices = ("auto", "docker", "native", "none")
    parser.addoption(
        "--judge-sandbox", default="auto", choices=choices, help="where problems are verified"
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    # Other tools have files called problem.toml too.
    if file_path.name == "problem.toml" and file_path.with_name("reference.py").exists():
        return ProblemFile.from_parent(parent, path=file_path)
    return None


class ProblemFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield VerifyItem.from_parent(self, name="verify")


class VerifyItem(pytest.Item):
    def runtest(self) -> None:
        from judge.authoring.verify import verify_problem
        from judge.errors import JudgeError

        try:
            findings = verify_problem(self.path.parent, self._sandbox()).findings
            failures = [f"{each.file}: {each.message}\n    {each.cure}" for each in findings]
        except JudgeError as error:
            failures = [str(error)]
        if failures:
            pytest.fail("\n".join(failures), pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, f"verify {self.path.parent.name}"

    def _sandbox(self) -> "Sandbox":
        from judge.sandbox.choose import open_sandbox

        if _SANDBOX not in self.config.stash:
            self.config.stash[_SANDBOX] = open_sandbox(self.config.getoption("judge_sandbox"))
            self.config.add_cleanup(self.config.stash[_SANDBOX].close)
        return self.config.stash[_SANDBOX]
