"""One student's reports on an assignment's problems, and the points that they earn."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from judge.grading.report import Report
from judge.problem.assignment import Assignment, Credit, days_late, total


class ProblemPoints(BaseModel):
    model_config = ConfigDict(defer_build=True)

    problem: str
    points: float | None  # None where the report has no score
    max_points: float
    credit: Credit


class AssignmentReport(BaseModel):
    model_config = ConfigDict(defer_build=True)

    version: Literal[1] = 1
    title: str
    points: float | None  # after any late penalty; None unless every problem has a score
    max_points: float
    points_before_penalty: float | None
    days_late: int
    breakdown: list[ProblemPoints]
    problems: list[Report]

    @classmethod
    def of(
        cls, assignment: Assignment, reports: list[Report], submitted: datetime | None = None
    ) -> Self:
        scores = [report.score for report in reports]
        earned = assignment.earned(scores)
        breakdown = [
            ProblemPoints(
                problem=report.problem, points=points, max_points=each.points, credit=each.credit
            )
            for report, points, each in zip(reports, earned, assignment.problems, strict=True)
        ]
        return cls(
            title=assignment.title,
            points=assignment.points(scores, submitted),
            max_points=assignment.max_points,
            points_before_penalty=total(earned),
            days_late=days_late(assignment.due, submitted),
            breakdown=breakdown,
            problems=reports,
        )

    @property
    def score(self) -> float | None:
        """The share of the points."""
        if self.points is None:
            return None
        return self.points / self.max_points if self.max_points else 0.0

    @property
    def penalty(self) -> float:
        return (self.points_before_penalty or 0.0) - (self.points or 0.0)
