"""Our own CSV: a row for each student."""

from collections.abc import Iterable, Sequence

from judge.classroom.output.spreadsheet import Cell, csv_bytes
from judge.classroom.results import StudentResult

_PROBLEM_COLUMNS = (
    *("student", "file", "verdict", "score", "passed", "cases", "mistake", "message", "hint"),
    *("copies_reference", "late", "id", "email", "inside"),
)
_BEFORE_PROBLEMS = ("student", "points", "max_points", "points_before_penalty")
_AFTER_PROBLEMS = ("late", "days_late", "submitted", "copies_reference", "id", "email", "file")


def problem_csv(results: Iterable[StudentResult]) -> bytes:
    return csv_bytes(_PROBLEM_COLUMNS, map(_problem_cells, results))


def assignment_csv(results: Iterable[StudentResult], problems: Sequence[str]) -> bytes:
    return csv_bytes(*assignment_table(results, problems))


def assignment_table(
    results: Iterable[StudentResult], problems: Sequence[str]
) -> tuple[Sequence[str], Iterable[Sequence[Cell]]]:
    """The header and the rows, with a column of points for each of these problems."""
    own = (*_BEFORE_PROBLEMS, *_AFTER_PROBLEMS)
    columns = (f"problem {name}" if name in own else name for name in problems)
    return (*_BEFORE_PROBLEMS, *columns, *_AFTER_PROBLEMS), map(_assignment_cells, results)


def _problem_cells(result: StudentResult) -> tuple[Cell, ...]:
    student, [row] = result.student, result.rows
    report = row.report
    score = None if report.score is None else round(report.score, 4)
    tally = (report.passed, len(report.cases)) if report.cases else (None, None)
    return (
        *(student.name, row.file, report.verdict.value, score, *tally),
        *(report.mistake, report.message, report.hint, _flag(row.copies_reference)),
        *(_flag(row.late), student.id, student.email, row.inside),
    )


def _assignment_cells(result: StudentResult) -> tuple[Cell, ...]:
    student, total, submitted = result.student, result.total, result.submitted
    assert total
    return (
        *(student.name, total.points, total.max_points, total.points_before_penalty),
        *(part.points for part in total.breakdown),
        _flag(result.late),
        total.days_late if submitted else None,
        submitted.isoformat(timespec="seconds") if submitted else None,
        " ".join(result.copied),
        student.id,
        student.email,
        ", ".join(filter(None, result.files)),
    )


def _flag(is_set: bool) -> str:
    return "yes" if is_set else ""
