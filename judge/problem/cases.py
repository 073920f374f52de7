"""Cases, and the groups in which they are run and scored."""

import pickle
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

from judge.problem.bounds import Arguments
from judge.supervisor.wire import Batch

PROBES_NAME = "small inputs"


class Unknown(Enum):
    UNKNOWN = "unknown"


UNKNOWN = Unknown.UNKNOWN  # an expected value that nobody has computed; None is a value


@dataclass(slots=True)
class Case:
    name: str
    hidden: bool
    names: tuple[str, ...]  # of the arguments that are passed
    packed: bytes  # their values, as the sandbox takes them
    expected: Any  # exact, not rounded; or UNKNOWN
    note: str = ""

    @property
    def args(self) -> Arguments:
        """A new copy each time: long lists are kept in their packed form only."""
        return dict(zip(self.names, pickle.loads(self.packed), strict=True))


@dataclass(frozen=True)
class Group:
    """Cases that count as one, so that many small inputs weigh no more than one named case."""

    cases: tuple[Case, ...]

    @property
    def name(self) -> str:
        return self.cases[0].name

    @property
    def hidden(self) -> bool:
        return self.cases[0].hidden

    @cached_property
    def batch(self) -> Batch:
        return Batch.of([case.packed for case in self.cases], self.hidden)


def grouped(cases: Iterable[Case]) -> list[Group]:
    """Cases of one name are a group."""
    by_name: dict[tuple[str, bool], list[Case]] = {}
    for case in cases:
        by_name.setdefault((case.name, case.hidden), []).append(case)
    return [Group(tuple(alike)) for alike in by_name.values()]


@dataclass(frozen=True)
class Mistake:
    """A typical wrong solution, known by what it does on the probes."""

    name: str
    hint: str
    answers: list[dict[str, Any]]  # one for each probe, and empty where it is right
