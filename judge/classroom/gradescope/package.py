"""The autograder zip: the judge's own code, the problems' cases, and Gradescope's two scripts."""

import io
import json
import re
import zipfile
from collections.abc import Iterator
from importlib.metadata import requires
from pathlib import Path

from judge.bundled_files import PACKAGE
from judge.classroom.gradescope.autograder import SETTINGS_FILE
from judge.classroom.marking import require_gradable
from judge.errors import JudgeError
from judge.problem import layout
from judge.problem.problem_set import ProblemSet
from judge.supervisor.libraries import among

_ASSIGNMENT_FILE = "assignment.toml"
_SCRIPTS = ("setup.sh", "run_autograder")
# Every other dependency is installed. NumPy is one, so students' code can use it there too.
_NOT_NEEDED = re.compile(
    r"(click|docker|jinja2|pylatexenc|pyyaml|rich|watchfiles)(?![\w.-])|.*\bextra =="
)


def write_autograder(problem_set: ProblemSet, target: Path, points: float) -> None:
    for problem in problem_set.problems:
        require_gradable(problem)
    if target.exists():
        raise JudgeError(f"{target} exists and was left as it is. Name a new file.")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in _contents(problem_set, points):
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, or the permissions of a zip from Windows are ignored
            member.external_attr = (0o100755 if name in _SCRIPTS else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(packed.getvalue())


def _contents(problem_set: ProblemSet, points: float) -> Iterator[tuple[str, bytes | str]]:
    for script in _SCRIPTS:
        yield script, Path(__file__).with_name(script).read_text(encoding="utf-8")
    places = [f"problems/{problem.name}" for problem in problem_set.problems]
    if problem_set.file:
        yield _ASSIGNMENT_FILE, problem_set.as_toml(places)
    path = _ASSIGNMENT_FILE if problem_set.file else places[0]
    yield SETTINGS_FILE, json.dumps({"path": path, "points": points})
    needed = (line for line in requires("mljudge") or () if not _NOT_NEEDED.match(line))
    libraries = among({name for each in problem_set.problems for name in each.spec.allowed_imports})
    yield "requirements.txt", "".join(line + "\n" for line in (*needed, *libraries))
    # What goes in is listed, so that no solution and no other problem can.
    for problem, place in zip(problem_set.problems, places, strict=True):
        yield f"{place}/{layout.STARTER}", problem.starter
        for file in layout.JUDGED:
            if (problem.folder / file).exists():
                yield f"{place}/{file}", (problem.folder / file).read_bytes()
    for module in sorted(PACKAGE.rglob("*.py")):
        if _is_module(module):
            yield module.relative_to(PACKAGE.parent).as_posix(), module.read_bytes()


def _is_module(path: Path) -> bool:
    """Problems ship inside the judge too, solutions and all, but their folders are no packages."""
    folders = (folder for folder in path.parents if folder.is_relative_to(PACKAGE))
    return all((folder / "__init__.py").is_file() for folder in folders)
