"""The class's grades as CSV: our own table, and the imports of Canvas and Moodle."""

import html
import re
from collections.abc import Iterable, Iterator

from judge.classroom.intake.handin import IdType
from judge.classroom.intake.worksheet import Worksheet, number_in
from judge.classroom.output.spreadsheet import Cell, Verbatim, csv_bytes
from judge.classroom.results import Row
from judge.feedback.plain_text import report_text

_MOODLE_COMMENTS = "Feedback comments"
_MOODLE_HEADER = ["Identifier", "Full name", "Grade", "Last modified (grade)", _MOODLE_COMMENTS]
_COMMENT_START, _COMMENT_END = "<pre>", "</pre>"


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
    graded = _graded(rows, IdType.CANVAS)
    return csv_bytes(
        ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment),
        ((row.student, row.id, "", "", "", _grade(row, points)) for row in graded),
    )


def moodle_csv(rows: Iterable[Row], points: float) -> bytes:
    """A grading worksheet for a site in English."""
    return csv_bytes(
        _MOODLE_HEADER,
        (
            (f"Participant {row.id}", row.student, _grade(row, points), "-", _comment(row))
            for row in _graded(rows, IdType.MOODLE)
        ),
    )


def filled_worksheet(worksheet: Worksheet, rows: Iterable[Row]) -> bytes:
    """Only empty cells are filled, and the judge's own comment beside an empty grade."""
    # Students write these. Moodle does not read them back, so guarding them changes nothing there.
    guarded = (worksheet.name_column, worksheet.column("Online text"))
    copies: dict[int, list[Cell]] = {
        id(line): [cell if at in guarded else Verbatim(cell) for at, cell in enumerate(line)]
        for line in worksheet.lines
    }
    comments = worksheet.column(_MOODLE_COMMENTS)
    for row in _graded(rows, IdType.MOODLE):
        line = worksheet.participants[row.id]
        is_ungraded = not _typed_grade(worksheet, row)
        if is_ungraded:
            copies[id(line)][worksheet.grade_column] = _grade(row, worksheet.points)
        if comments and (not line[comments] or (is_ungraded and _is_our_comment(line[comments]))):
            copies[id(line)][comments] = _comment(row)
    return csv_bytes([Verbatim(title) for title in worksheet.header], copies.values())


def left_out(rows: Iterable[Row], id_type: IdType) -> Iterator[str]:
    """Each student who is missing from that platform's import, and why."""
    for row in rows:
        if row.id_type is not id_type:
            yield f"{row.student}: {row.file} has no {id_type.title()} id in its name"
        elif row.report.score is None:
            yield f"{row.student}: no score"


def conflicts(worksheet: Worksheet, rows: Iterable[Row]) -> Iterator[str]:
    """Each grade in the worksheet that is not the judge's."""
    for row in _graded(rows, IdType.MOODLE):
        typed, judged = _typed_grade(worksheet, row), _grade(row, worksheet.points)
        if typed and number_in(typed) != judged:
            yield f"{row.student}: {typed} in the worksheet, {judged:g} from the judge"


def absent(worksheet: Worksheet, rows: Iterable[Row]) -> Iterator[str]:
    """The participants of whom the download holds nothing."""
    found = {row.id for row in rows if row.id_type is IdType.MOODLE}
    for number, name in worksheet.names.items():
        if number not in found:
            yield name or worksheet.identifier(number)


def _graded(rows: Iterable[Row], id_type: IdType) -> Iterable[Row]:
    return (row for row in rows if row.id_type is id_type and row.report.score is not None)


def _grade(row: Row, points: float) -> float:
    assert row.report.score is not None
    return round(row.report.score * points, 2)


def _typed_grade(worksheet: Worksheet, row: Row) -> str:
    return worksheet.participants[row.id][worksheet.grade_column].strip()


def _comment(row: Row) -> str:
    """Moodle shows it as HTML. Entities stand in for the signs that could start a formula."""
    text = html.escape(report_text(row.report), quote=False)
    inert = re.sub(r"[=+\-@]", lambda sign: f"&#{ord(sign[0])};", text)
    return _COMMENT_START + inert + _COMMENT_END


def _is_our_comment(cell: str) -> bool:
    return cell.startswith(_COMMENT_START) and cell.endswith(_COMMENT_END)
