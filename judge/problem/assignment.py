"""An assignment: problems with points, a due date and a late policy.

The models need no file, so the site's courses use them too. `problem_set.py` reads one from a file.
"""

import math
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from judge.problem.tables import Table

Credit = Literal["share", "all"]

POINT_DECIMALS = 2  # as gradebooks keep them
_DAY = timedelta(days=1)
_EXAMPLE_DATE = "2027-02-01T23:59:00+01:00"


def moment(given: Any) -> datetime:
    """A date and time with a zone, also from its ISO text."""
    try:
        found = datetime.fromisoformat(given) if isinstance(given, str) else given
    except ValueError:
        found = None
    if not isinstance(found, datetime) or found.utcoffset() is None:
        raise ValueError(f"give a date with its time and time zone, as in {_EXAMPLE_DATE}")
    return found


class AssignedProblem(Table):
    problem: str = Field(min_length=1)
    points: float = Field(allow_inf_nan=False)
    credit: Credit = "share"

    @model_validator(mode="after")
    def _is_not_negative(self) -> Self:
        if self.points < 0:
            raise ValueError(f"the points for '{self.problem}' cannot be negative")
        return self

    def earned(self, score: float | None) -> float | None:
        """The points for a report's score. Only an accepted answer, which scores 1, gets all."""
        if score is None:
            return None
        if score == 1:
            return self.points
        if self.credit == "all":
            return 0.0
        nearly_all = max(self.points - 10**-POINT_DECIMALS, 0.0)
        return round(min(score * self.points, nearly_all), POINT_DECIMALS)


class LatePolicy(Table):
    penalty_per_day: float = 0.0  # the share of the earned points that each begun day costs

    @model_validator(mode="after")
    def _is_a_share(self) -> Self:
        if not 0 <= self.penalty_per_day <= 1:
            raise ValueError("penalty_per_day is a share from 0 to 1: write 0.1 for 10%")
        return self

    def after(self, points: float | None, days_late: int) -> float | None:
        """What is left of the points."""
        if points is None or not (penalty := self.penalty_per_day * days_late):
            return points
        return round(points * max(1 - penalty, 0.0), POINT_DECIMALS)


class Assignment(Table):
    version: Literal[1] = 1
    title: str = Field(min_length=1)
    due: Annotated[datetime, BeforeValidator(moment)] | None = None
    late: LatePolicy = Field(default_factory=LatePolicy)
    problems: list[AssignedProblem] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.late.penalty_per_day and self.due is None:
            raise ValueError(f"a late penalty needs a due date, as in due = {_EXAMPLE_DATE}")
        name, times = Counter(each.problem for each in self.problems).most_common(1)[0]
        if times > 1:
            raise ValueError(f"problems: '{name}' is listed {times} times")
        return self

    @property
    def max_points(self) -> float:
        return _sum(each.points for each in self.problems)

    def earned(self, scores: Iterable[float | None]) -> list[float | None]:
        """The points for each problem, given its score."""
        return [each.earned(score) for each, score in zip(self.problems, scores, strict=True)]

    def points(
        self, scores: Iterable[float | None], submitted: datetime | None = None
    ) -> float | None:
        """The total, less the penalty for work submitted at that time. Work not done scores 0."""
        return self.late.after(total(self.earned(scores)), days_late(self.due, submitted))


def days_late(due: datetime | None, submitted: datetime | None) -> int:
    """How many periods of 24 hours have begun since it was due. 0 if either time is unknown."""
    if due is None or submitted is None:
        return 0
    # Timestamps, because two times in one zone subtract as on the clock, summer time or not.
    return max(math.ceil((submitted.timestamp() - due.timestamp()) / _DAY.total_seconds()), 0)


def total(points: Iterable[float | None]) -> float | None:
    """None if any is unknown: a fault of the judge's must never make a total low."""
    parts = list(points)
    known = [each for each in parts if each is not None]
    return _sum(known) if len(known) == len(parts) else None


def _sum(points: Iterable[float]) -> float:
    return round(math.fsum(points), 9)  # so that 0.1 and 0.2 make 0.3
