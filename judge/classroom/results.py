"""A class's results: a row for each student, and what the rows have in common."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from judge.classroom.intake.handin import IdType
from judge.grading.report import Report, Verdict


@dataclass(frozen=True, slots=True)
class Row:
    student: str
    file: str
    report: Report
    id: str = ""  # the learning platform's number for the student, where there is one
    email: str = ""
    copies_reference: bool = False
    id_type: IdType = IdType.NONE
    inside: str = ""  # the path within `file`, if that is a zip
    late: bool = False


@dataclass(frozen=True)
class MistakeGroup:
    title: str
    hint: str | None  # the one that most of the group were given
    rows: list[Row]

    @property
    def typical_message(self) -> str:
        """What most of the group were told went wrong."""
        return Counter(row.report.message for row in self.rows).most_common(1)[0][0]


@dataclass(frozen=True)
class CaseTally:
    name: str
    hidden: bool
    failed: int
    ran: int


def mistake_groups(rows: Iterable[Row]) -> list[MistakeGroup]:
    """The students who failed, by named mistake, else by hint, else by verdict. Largest first."""
    found: dict[tuple[str, str | None], list[Row]] = {}
    for row in rows:
        report = row.report
        if report.mistake:
            found.setdefault((report.mistake_title, None), []).append(row)
        elif report.verdict.is_failure and report.verdict is not Verdict.JUDGE_ERROR:
            found.setdefault((report.verdict.label, report.hint), []).append(row)
    groups = [
        MistakeGroup(title, Counter(row.report.hint for row in alike).most_common(1)[0][0], alike)
        for (title, _), alike in found.items()
    ]
    return sorted(groups, key=lambda group: (-len(group.rows), group.title))


def hardest_cases(rows: Iterable[Row]) -> list[CaseTally]:
    """The cases that anyone failed, the most often failed first."""
    ran: Counter[tuple[str, bool]] = Counter()
    failed: Counter[tuple[str, bool]] = Counter()
    for row in rows:
        # Code that was refused says nothing about a case.
        if not row.report.verdict.is_refusal:
            for case in row.report.cases:
                ran[case.name, case.hidden] += case.verdict is not Verdict.SKIPPED
                failed[case.name, case.hidden] += case.verdict.is_failure
    return [CaseTally(*case, number, ran[case]) for case, number in (+failed).most_common()]


def verdict_counts(rows: Iterable[Row]) -> dict[Verdict, int]:
    counts = Counter(row.report.verdict for row in rows)
    return {verdict: counts[verdict] for verdict in Verdict if counts[verdict]}


def scores(rows: Iterable[Row]) -> list[float]:
    return [row.report.score for row in rows if row.report.score is not None]


def percent(share: float | None) -> str:
    """Only a full score shows as 100%."""
    return "-" if share is None else f"{share if share == 1 else min(share, 0.99):.0%}"
