"""A student's mark for a problem: their best submission, and whether it can be relied on."""

from collections import Counter
from collections.abc import Collection, Container
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Case, Count, Min, Q, QuerySet, When

from judge.grading.report import Verdict
from judge.web.models import State, SubmissionRecord, is_solved
from judge.web.served import current_versions


class Stale(StrEnum):
    """Why a score may change without a new submission. The first that applies is given."""

    FAILED = "judge error"
    QUEUED = "being judged"
    OUTDATED = "problem changed"


StaleCounts = Counter[tuple[Stale, str]]  # by reason and problem


class Mark(NamedTuple):
    submission: int
    verdict: str  # empty until there is one
    score: float | None
    stale: Stale | None
    is_copied: bool  # one of the student's submissions is the reference

    @property
    def is_solved(self) -> bool:
        return is_solved(self.verdict)


class _Scored(NamedTuple):
    pk: int
    score: float | None
    verdict: str
    state: str
    version: str
    copies_reference: bool | None


def marks_of(submissions: QuerySet[SubmissionRecord]) -> dict[tuple[int, str], Mark]:
    """By student and problem. One query, so a rejudge cannot part a score from its staleness."""
    groups: dict[tuple[int, str], list[_Scored]] = {}
    for row in submissions.filter(scope="all").values_list("student", "problem", *_Scored._fields):
        groups.setdefault(row[:2], []).append(_Scored._make(row[2:]))
    versions = current_versions({problem for _, problem in groups})
    return {key: _mark(rows, versions[key[1]]) for key, rows in groups.items()}


def staleness(state: str, version: str, current: str) -> Stale | None:
    if state == State.DONE:
        return None if version == current else Stale.OUTDATED
    return Stale.FAILED if state == State.FAILED else Stale.QUEUED


def first_reason(reasons: Collection[Stale | None]) -> Stale | None:
    return next((each for each in Stale if each in reasons), None) if any(reasons) else None


def stale_submissions(submissions: QuerySet[SubmissionRecord]) -> StaleCounts:
    rows = submissions.values_list("problem", "state", "version").annotate(Count("pk"))
    versions = current_versions({row[0] for row in rows})
    found: StaleCounts = Counter()
    for problem, state, version, number in rows:
        if why := staleness(state, version, versions[problem]):
            found[why, problem] += number
    return found


def stale_marks(
    submissions: QuerySet[SubmissionRecord], problems: Collection[str], students: Container[int]
) -> StaleCounts:
    """As `marks_of` would find them, but by the database: for a whole class that is too slow."""
    reasons = list(Stale)
    found: StaleCounts = Counter()
    # A student's lowest rank decides: full marks outrank every reason, and other scores none.
    solved, not_stale = -1, len(reasons)
    for problem, version in current_versions(problems).items():
        own = submissions.filter(problem=problem, scope="all")
        is_current = Q(state=State.DONE, version=version)
        rank = Case(
            When(is_current & Q(verdict=Verdict.ACCEPTED), then=solved),
            When(is_current, then=not_stale),
            When(state=State.DONE, then=reasons.index(Stale.OUTDATED)),
            When(state=State.FAILED, then=reasons.index(Stale.FAILED)),
            default=reasons.index(Stale.QUEUED),
        )
        rows = own.values_list("student").annotate(first=Min(rank))
        ranks = Counter(first for student, first in rows if student in students)
        found += Counter({(why, problem): ranks[at] for at, why in enumerate(reasons)})
    return found


def _mark(rows: list[_Scored], version: str) -> Mark:
    best = max(rows, key=_rank)
    # Any of the submissions could turn out to be the best, unless one is sure of full marks.
    reasons = [staleness(row.state, row.version, version) for row in rows]
    if any(not why and is_solved(row.verdict) for row, why in zip(rows, reasons, strict=True)):
        reasons = []
    is_copied = any(row.copies_reference for row in rows)
    return Mark(best.pk, best.verdict, best.score, first_reason(reasons), is_copied)


def _rank(row: _Scored) -> tuple[float, bool, int]:
    """The highest score, and the latest among equals."""
    return -1 if row.score is None else row.score, bool(row.verdict), row.pk
