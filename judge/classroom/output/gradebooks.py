"""The class's grades as CSV: our own table, and the imports of Canvas and Moodle."""

import csv
import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from judge.classroom.output.spreadsheet import Cell, csv_bytes
from judge.classroom.results import Row
from judge.errors import JudgeError
from judge.feedback.plain_text import report_text

_MOODLE_COMMENTS = "Feedback comments"
_MOODLE_HEADER = ["Identifier", "Full name", "Grade", "Last modified (grade)", _MOODLE_COMMENTS]
_PARTICIPANT = re.compile(r"\D+(\d+)\s*")
_NUMBER = re.compile(r"\d+([.,]\d+)?")


def results_csv(rows: Iterable[Row]) -> bytes:
    header = (
        *("student", "file", "verdict", "score", "passed", "cases", "mistake", "message", "hint"),
        *("copies_reference", "late", "id", "email", "inside"),
    )

    def cells(row: Row) -> tuple[Cell, ...]:
        report = row.report
        score = None if report.score is None else round(report.score, 4)
        tally = (report.passed, len(report.cases)) if report.cases else (None, None)
        flags = ("yes" if flag else "" for flag in (row.copies_reference, row.late))
        return (
            *(row.student, row.file, report.verdict.value, score, *tally),
            *(report.mistake, report.message, report.hint, *flags, row.id, row.email, row.inside),
        )

    return csv_bytes(header, map(cells, rows))


def canvas_csv(rows: Iterable[Row], assignment: str, points: float) -> bytes:
    """Canvas offers any further column as a new assignment, so there is none."""
    return csv_bytes(
        ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment),
        ((row.student, row.id, "", "", "", _grade(row, points)) for row in _graded(rows, "canvas")),
    )


def moodle_csv(rows: Iterable[Row], points: float) -> bytes:
    """A grading worksheet for a site in English."""
    return csv_bytes(
        _MOODLE_HEADER,
        (
            (f"Participant {row.id}", row.student, _grade(row, points), "-", _comment(row))
            for row in _graded(rows, "moodle")
        ),
    )


@dataclass(frozen=True)
class Worksheet:
    """Moodle's offline grading worksheet, in any language."""

    header: list[str]
    lines: dict[str, list[str]]  # by participant number
    grade_column: int
    points: float

    @classmethod
    def read(cls, path: Path) -> "Worksheet":
        cure = "Use the file from Moodle's 'Download grading worksheet' as it came."
        csv.field_size_limit(1 << 24)  # online text is a cell too
        try:
            with path.open(encoding="utf-8-sig", newline="") as file:
                header, *lines = (line for line in csv.reader(file) if any(line))
        except (ValueError, csv.Error) as error:
            raise JudgeError(f"{path} is empty, or not CSV in UTF-8. {cure}") from error
        numbered = {
            match[1]: line
            for line in lines
            if (match := _PARTICIPANT.fullmatch(line[0])) and len(line) == len(header) > 2
        }
        if not lines or len(numbered) != len(lines):
            raise JudgeError(
                f"{path} is not a header and then a line for each participant, with the identifier "
                f"first and commas between the cells. {cure}"
            )
        # Headers are translated, but the maximum grade is one number on every line, and the
        # grade comes just before it.
        for column in range(len(header) - 2, 1, -1):
            maximum, *others = {line[column] for line in lines}
            if not others and _NUMBER.fullmatch(maximum):
                return cls(header, numbered, column - 1, float(maximum.replace(",", ".")))
        raise JudgeError(f"{path} has no maximum grade. Grade in points, not on a scale. {cure}")

    def filled(self, rows: Iterable[Row]) -> bytes:
        """Lines of students who were not graded, and comments that a person wrote, stay."""
        lines: dict[str, list[Cell]] = {number: [*line] for number, line in self.lines.items()}
        for row in _graded(rows, "moodle"):
            lines[row.id][self.grade_column] = _grade(row, self.points)
            if _MOODLE_COMMENTS in self.header:
                column = self.header.index(_MOODLE_COMMENTS)
                comment = self.lines[row.id][column]
                if not comment or comment.startswith("<pre>"):
                    lines[row.id][column] = _comment(row)
        return csv_bytes(self.header, lines.values())


def _graded(rows: Iterable[Row], platform: str) -> Iterable[Row]:
    return (row for row in rows if row.platform == platform and row.report.score is not None)


def _grade(row: Row, points: float) -> float:
    assert row.report.score is not None
    return round(row.report.score * points, 2)


def _comment(row: Row) -> str:
    """Moodle shows it as HTML. Entities stand in for the signs that could start a formula."""
    text = html.escape(report_text(row.report), quote=False)
    return "<pre>" + re.sub(r"[=+\-@]", lambda sign: f"&#{ord(sign[0])};", text) + "</pre>"
