"""The gradebook as CSV files."""

from collections.abc import Mapping

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from judge.classroom.output.spreadsheet import Cell, csv_bytes
from judge.web.courses.gradebook import Best, Gradebook
from judge.web.courses.marks import Stale

# A student's cells, and why each of their stale scores is so.
_Record = tuple[list[Cell], Mapping[str, Stale]]


def class_csv(book: Gradebook) -> HttpResponse:
    records: list[_Record] = []
    for line in book.lines:
        scores = [mark.score if mark else None for mark in line.marks.values()]
        records.append(([line.student.username, line.solved, *scores], line.stale))
    return _download("grades", ["student", "solved", *book.problems], records)


def problem_csv(book: Gradebook, problem: str) -> HttpResponse:
    records: list[_Record] = [
        (_cells(best), {problem: best.mark.stale} if best.mark.stale else {})
        for best in book.best(problem)
    ]
    return _download(problem, ["student", "file", "verdict", "score", "mistake"], records)


def _cells(best: Best) -> list[Cell]:
    address = best.submission.get_absolute_url()
    mistake = best.report.mistake if best.report else None
    return [best.student.username, address, best.mark.verdict, best.mark.score, mistake]


def _download(name: str, header: list[str], records: list[_Record]) -> HttpResponse:
    """While any score is stale, two more columns and the file's name say so."""
    rows = [cells for cells, _ in records]
    if number := sum(len(stale) for _, stale in records):
        name, header = f"{name}-{number}-stale", [*header, "stale", "stale_because"]
        rows = [[*cells, len(stale), _because(stale)] for cells, stale in records]
    response = HttpResponse(csv_bytes(header, rows), "text/csv; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.csv"))
    return response


def _because(stale: Mapping[str, Stale]) -> str:
    return ", ".join(f"{problem}: {reason}" for problem, reason in stale.items())
