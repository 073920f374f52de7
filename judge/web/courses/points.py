"""A student's points for an assignment: their best submissions, less what lateness costs."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from judge.problem.assignment import AssignedProblem, LatePolicy, days_late, total
from judge.text import count
from judge.web.courses.marks import Stale, first_reason, staleness
from judge.web.courses.models import AssignmentRecord, Override
from judge.web.models import SubmissionRecord
from judge.web.served import current_versions


class Attempt(NamedTuple):
    pk: int
    created: datetime  # when it was received, which is what counts
    score: float | None
    verdict: str
    state: str
    version: str
    copies_reference: bool | None


class Part(NamedTuple):
    """One problem of an assignment."""

    assigned: AssignedProblem
    attempts: int = 0
    best: Attempt | None = None
    before_penalty: float = 0.0
    points: float = 0.0
    days_late: int = 0
    stale: Stale | None = None
    is_unjudged: bool = False  # an attempt that could raise the points has no score yet
    is_copied: bool = False


@dataclass(frozen=True)
class Standing:
    assignment: AssignmentRecord
    due: datetime | None  # with any extension
    parts: list[Part]
    override: Override | None

    @property
    def closes(self) -> datetime | None:
        return self.assignment.closes_for(self.due)

    @property
    def is_extended(self) -> bool:
        return self.due != self.assignment.due

    @property
    def is_overdue(self) -> bool:
        return self.due is not None and self.due < timezone.now()

    @property
    def is_closed(self) -> bool:
        return self.is_closed_at(timezone.now())

    def is_closed_at(self, time: datetime) -> bool:
        return self.assignment.is_closed_at(time, self.due)

    @property
    def judged_points(self) -> float:
        return total(part.points for part in self.parts) or 0.0

    @property
    def points(self) -> float:
        """So far."""
        return self.override.points if self.override else self.judged_points

    @property
    def known_points(self) -> float | None:
        """None while the judge owes a score, since that must never make a grade low."""
        is_owed = not self.override and any(part.is_unjudged for part in self.parts)
        return None if is_owed else self.points

    @property
    def days_late(self) -> int:
        return max(part.days_late for part in self.parts)

    @property
    def submitted(self) -> datetime | None:
        return max((part.best.created for part in self.parts if part.best), default=None)

    @property
    def stale(self) -> dict[str, Stale]:
        parts = [] if self.override else self.parts
        return {part.assigned.problem: part.stale for part in parts if part.stale}

    @property
    def is_copied(self) -> bool:
        return any(part.is_copied for part in self.parts)

    @property
    def is_waiting(self) -> bool:
        return Stale.QUEUED in self.stale.values()

    @property
    def notes(self) -> list[tuple[str, str]]:
        """What a gradebook says beside the points, each with its colour."""
        notes = (
            (self.days_late, f"{count(self.days_late, 'day')} late", "medium"),
            (self.is_extended, "extended", "partial"),
            (self.override, "overridden", "partial"),
            (self.is_copied, "copy", "bad"),
        )
        return [(text, tone) for applies, text, tone in notes if applies]

    def part(self, problem: str) -> Part:
        return next(part for part in self.parts if part.assigned.problem == problem)

    def has_attempts_left(self, problem: str) -> bool:
        limit = self.assignment.max_attempts
        return limit is None or self.part(problem).attempts < limit


def standings(assignment: AssignmentRecord, students: Collection[int]) -> dict[int, Standing]:
    """By the number of the student's account."""
    terms, versions = assignment.terms, current_versions(assignment.problem_names)
    extensions = dict(assignment.extensions.values_list("student", "due"))
    overrides = {
        each.student_id: each for each in assignment.overrides.filter(student__in=students)
    }
    sent = SubmissionRecord.objects.filter(assignment=assignment, student__in=students)
    attempts: dict[tuple[int, str], list[Attempt]] = {}
    for row in sent.values_list("student", "problem", *Attempt._fields):
        attempts.setdefault(row[:2], []).append(Attempt._make(row[2:]))
    found = {}
    for student in students:
        due = assignment.due_with(extensions.get(student))
        parts = []
        for assigned in terms.problems:
            own = sorted(attempts.get((student, assigned.problem), ()))
            in_time = [each for each in own if not assignment.is_closed_at(each.created, due)]
            counted = in_time[: assignment.max_attempts]
            parts.append(_part(assigned, counted, terms.late, due, versions[assigned.problem]))
        found[student] = Standing(assignment, due, parts, overrides.get(student))
    return found


def standing(assignment: AssignmentRecord, student: int) -> Standing:
    return standings(assignment, [student])[student]


def _part(
    assigned: AssignedProblem,
    attempts: list[Attempt],
    late: LatePolicy,
    due: datetime | None,
    version: str,
) -> Part:
    """The attempt that earns most counts, so trying again late can never cost points."""
    if not attempts:
        return Part(assigned)

    def worth(attempt: Attempt, score: float | None) -> float:
        return late.after(assigned.earned(score), days_late(due, attempt.created)) or 0.0

    best = max(
        attempts,
        key=lambda each: (worth(each, each.score), each.score or 0, bool(each.verdict), -each.pk),
    )
    points = worth(best, best.score)
    reasons = {each: staleness(each.state, each.version, version) for each in attempts}
    # A stale attempt matters if it is the one that counts, or if it could turn out better.
    doubtful = [
        each for each, why in reasons.items() if why and (each is best or worth(each, 1) > points)
    ]
    return Part(
        assigned,
        attempts=len(attempts),
        best=best,
        before_penalty=assigned.earned(best.score) or 0.0,
        points=points,
        days_late=days_late(due, best.created),
        stale=first_reason([reasons[each] for each in doubtful]),
        is_unjudged=any(each.score is None for each in doubtful),
        is_copied=any(each.copies_reference for each in attempts),
    )
