"""A class's results: a row for each student, and what the rows have in common."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from judge.grading.report import Report, Verdict


@dataclass(frozen=True, slots=True)
class Row:
    student: str
    file: str
    report: Report
    id: str = ""  # the learning platform's number for the student, where there is one
    email: str = ""
    copies_reference: bool = False


@dataclass(frozen=True)
class MistakeGroup:
    title: str
    hint: str | None  # the one that most of the group were given
    rows: list[Row]


def mistake_groups(rows: Iterable[Row]) -> list[MistakeGroup]:
    """The students who failed, by named mistake, else by hint, else by verdict. Largest first."""
    found: dict[tuple[str, str | None], list[Row]] = {}
    for row in rows:
        report = row.report
        if report.mistake:
            found.setdefault((_as_title(report.mistake), None), []).append(row)
        elif report.verdict.is_failure and report.verdict is not Verdict.JUDGE_ERROR:
            found.setdefault((report.verdict.label, report.hint), []).append(row)
    groups = [
        MistakeGroup(title, Counter(row.report.hint for row in alike).most_common(1)[0][0], alike)
        for (title, _), alike in found.items()
    ]
    return sorted(groups, key=lambda group: (-len(group.rows), group.title))


def _as_title(mistake: str) -> str:
    return mistake.replace("_", " ").capitalize()
