"""An assignment file, loaded with its problems."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from judge.errors import ProblemError
from judge.problem.assignment import AssignedProblem, Assignment
from judge.problem.catalogue import find_problem
from judge.problem.folder import Problem
from judge.problem.tables import read_table


@dataclass(frozen=True)
class ProblemSet:
    name: str
    assignment: Assignment
    problems: list[Problem]  # one for each of the assignment's, in order

    @classmethod
    def of_one(cls, problem: Problem, points: float) -> Self:
        assigned = AssignedProblem(problem=problem.name, points=points)
        return cls(
            problem.name, Assignment(title=problem.spec.title, problems=[assigned]), [problem]
        )

    @property
    def names(self) -> list[str]:
        """All that the student defines."""
        return [name for problem in self.problems for name in problem.spec.names]


def load_assignment(file: str | Path) -> ProblemSet:
    path = Path(file)
    assignment = read_table(path, Assignment)
    try:
        problems = [
            Problem(find_problem(each.problem, path.parent)) for each in assignment.problems
        ]
        _require_distinct(problems)
    except ProblemError as error:
        raise ProblemError(f"{path}: {error}") from error
    return ProblemSet(path.stem, assignment, problems)


def _require_distinct(problems: list[Problem]) -> None:
    """One notebook answers them all, and each has a column that bears its folder's name."""
    owners: dict[str, Problem] = {}
    for position, problem in enumerate(problems):
        if problem.name in (earlier.name for earlier in problems[:position]):
            raise ProblemError(f"two of its problems are called '{problem.name}'.")
        for name in problem.spec.names:
            if (owner := owners.setdefault(name, problem)) is not problem:
                raise ProblemError(
                    f"{owner.name} and {problem.name} both ask for '{name}', and one notebook "
                    "cannot hold both answers. Rename one, or set them in two assignments."
                )
