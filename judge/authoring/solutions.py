"""The solutions in a problem folder: the reference, the accepted ones and the mistakes."""

import ast
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from judge.errors import ProblemError
from judge.grading.runner import CaseRunner
from judge.grading.submission import InvalidSubmission, Submission
from judge.problem import layout
from judge.problem.files import read_toml
from judge.problem.folder import Problem
from judge.problem.tables import Table, validated
from judge.sandbox.sandbox import Sandbox

REPLACEMENTS = "mistakes.toml"

_Texts = Annotated[
    list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]


class Solution(NamedTuple):
    file: str  # where the author wrote it
    source: bytes
    name: str = ""  # of a mistake
    hint: str = ""

    def runner(self, problem: Problem, sandbox: Sandbox) -> CaseRunner:
        try:
            return CaseRunner(problem, Submission(self.source, self.file).units(), sandbox)
        except InvalidSubmission as error:
            raise ProblemError(f"{error} {error.hint}", problem.folder / self.file) from error


class _Replacement(Table):
    hint: str = Field(min_length=1)
    replace: _Texts
    by: _Texts


def reference(problem: Problem) -> Solution:
    return Solution(layout.REFERENCE, problem.text(layout.REFERENCE).encode())


def accepted(problem: Problem) -> list[Solution]:
    return [Solution(file, problem.text(file).encode()) for file in _files(problem, "accepted")]


def mistakes(problem: Problem) -> list[Solution]:
    found = [*_mistake_files(problem), *_replacements(problem)]
    names = [mistake.name for mistake in found]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise ProblemError(f"'{twice}' is in mistakes/ too.", problem.folder / REPLACEMENTS)
    return sorted(found, key=lambda mistake: mistake.name)


def _files(problem: Problem, subfolder: str) -> list[str]:
    paths = sorted((problem.folder / subfolder).glob("[!.]*.py"))
    return [f"{subfolder}/{path.name}" for path in paths]


def _mistake_files(problem: Problem) -> Iterator[Solution]:
    for file in _files(problem, "mistakes"):
        path, source = problem.folder / file, problem.text(file)
        try:
            docstring = ast.get_docstring(ast.parse(source))
        except SyntaxError as error:
            raise ProblemError(f"line {error.lineno}: {error.msg}.", path) from error
        if not docstring:
            raise ProblemError("start it with a docstring, the hint for students who err so.", path)
        yield Solution(file, source.encode(), path.stem, " ".join(docstring.split()))


def _replacements(problem: Problem) -> Iterator[Solution]:
    path = problem.folder / REPLACEMENTS
    for name, table in read_toml(path).items() if path.exists() else ():
        mistake, source = validated(path, _Replacement, table, name), problem.text(layout.REFERENCE)
        if len(mistake.replace) != len(mistake.by):
            raise ProblemError(f"{name}: 'replace' and 'by' must be lists of one length.", path)
        for old, new in zip(mistake.replace, mistake.by, strict=True):
            if not old or old not in source:
                raise ProblemError(f"{name}: {layout.REFERENCE} does not contain {old!r}.", path)
            source = source.replace(old, new)
        hint = " ".join(mistake.hint.split())
        yield Solution(f"{REPLACEMENTS} [{name}]", source.encode(), name, hint)
