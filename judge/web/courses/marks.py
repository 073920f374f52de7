"""A student's mark for a problem: their best submission, and whether it can be relied on."""

from enum import StrEnum
from typing import NamedTuple

from django.db.models import QuerySet

from judge.web.models import State, SubmissionRecord, is_solved
from judge.web.served import current_versions


class Stale(StrEnum):
    """Why a score may change without a new submission. The first that applies is given."""

    FAILED = "judge error"
    QUEUED = "being judged"
    OUTDATED = "problem changed"


class Mark(NamedTuple):
    submission: int
    verdict: str  # empty until there is one
    score: float | None
    stale: Stale | None

    @property
    def is_solved(self) -> bool:
        return is_solved(self.verdict)


class _Row(NamedTuple):
    pk: int
    score: float | None
    verdict: str
    state: str
    version: str


def marks_of(submissions: QuerySet[SubmissionRecord]) -> dict[tuple[int, str], Mark]:
    """By student and problem. One query, so a rejudge cannot part a score from its staleness."""
    groups: dict[tuple[int, str], list[_Row]] = {}
    for row in submissions.filter(scope="all").values_list("student", "problem", *_Row._fields):
        groups.setdefault(row[:2], []).append(_Row._make(row[2:]))
    versions = current_versions({problem for _, problem in groups})
    return {key: _mark(rows, versions[key[1]]) for key, rows in groups.items()}


def _mark(rows: list[_Row], version: str) -> Mark:
    best = max(rows, key=_rank)
    # Any of the submissions could turn out to be the best, unless one is sure of full marks.
    reasons = [_staleness(row, version) for row in rows]
    if any(is_solved(row.verdict) and not why for row, why in zip(rows, reasons, strict=True)):
        return Mark(best.pk, best.verdict, best.score, None)
    return Mark(best.pk, best.verdict, best.score, next((s for s in Stale if s in reasons), None))


def _rank(row: _Row) -> tuple[float, bool, int]:
    """The highest score, and the latest among equals."""
    return -1 if row.score is None else row.score, bool(row.verdict), row.pk


def _staleness(row: _Row, version: str) -> Stale | None:
    if row.state == State.DONE:
        return None if row.version == version else Stale.OUTDATED
    return Stale.FAILED if row.state == State.FAILED else Stale.QUEUED
