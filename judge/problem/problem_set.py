"""An assignment file, loaded with its problems."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import rtoml

from judge.errors import ProblemError
from judge.problem.assignment import AssignedProblem, Assignment
from judge.problem.catalogue import find_problem, is_assignment_file
from judge.problem.folder import Problem, load_problem
from judge.problem.tables import read_table

_POINTS_OF_ONE = 100


class NameClashError(ProblemError):
    """Two problems of one assignment ask for the same name."""

    CURE = "One notebook cannot hold both. Rename one, or set them in two assignments."

    def __init__(self, path: Path, clash: str) -> None:
        super().__init__(f"{path}: {clash} {self.CURE}")
        self.clash = clash


@dataclass(frozen=True)
class ProblemSet:
    name: str
    assignment: Assignment
    problems: list[Problem]  # one for each of the assignment's, in order
    file: Path | None = None  # None for a problem that is set by itself

    @classmethod
    def of_one(cls, problem: Problem) -> Self:
        assigned = [AssignedProblem(problem=problem.name, points=_POINTS_OF_ONE)]
        return cls(problem.name, Assignment(title=problem.spec.title, problems=assigned), [problem])

    @property
    def names(self) -> list[str]:
        """All that the student defines."""
        return [name for problem in self.problems for name in problem.spec.names]

    def as_toml(self, places: list[str]) -> str:
        """The assignment's file, with each problem at a new place."""
        table = self.assignment.model_dump(exclude_defaults=True)
        for assigned, place in zip(table["problems"], places, strict=True):
            assigned["problem"] = place
        return rtoml.dumps({"version": self.assignment.version} | table)

    def names_beside(self, problem: Problem) -> list[str]:
        """What the other problems ask for."""
        return [name for name in self.names if name not in problem.spec.names]


def load_problem_set(name_or_path: str | Path) -> ProblemSet:
    """An assignment file, or else one problem."""
    if is_assignment_file(name_or_path):
        return load_assignment(name_or_path)
    return ProblemSet.of_one(load_problem(name_or_path))


def load_assignment(file: str | Path) -> ProblemSet:
    """The assignment in a TOML file, with its problems."""
    path = Path(file)
    assignment = read_table(path, Assignment)
    try:
        problems = [
            Problem(find_problem(each.problem, path.parent)) for each in assignment.problems
        ]
    except ProblemError as error:
        raise ProblemError(f"{path}: {error}") from error
    _require_distinct(path, problems)
    return ProblemSet(path.stem, assignment, problems, path)


def _require_distinct(path: Path, problems: list[Problem]) -> None:
    """One notebook answers them all, and each has a column that bears its folder's name."""
    owners: dict[str, Problem] = {}
    for position, problem in enumerate(problems):
        if problem.name in (earlier.name for earlier in problems[:position]):
            raise ProblemError(f"{path}: two of its problems are called '{problem.name}'.")
        for name in problem.spec.names:
            if (owner := owners.setdefault(name, problem)) is not problem:
                raise NameClashError(
                    path, f"{owner.name} and {problem.name} both ask for '{name}'."
                )
