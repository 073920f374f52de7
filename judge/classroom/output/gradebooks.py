"""Grades as Canvas and Moodle import them."""

import html
import re
from collections.abc import Iterable, Iterator

from judge.classroom.intake.handin import IdType, Student
from judge.classroom.intake.worksheet import Worksheet, number_in
from judge.classroom.output.spreadsheet import Cell, Verbatim, csv_bytes
from judge.classroom.results import Grade
from judge.problem.assignment import POINT_DECIMALS

_MOODLE_COMMENTS = "Feedback comments"
_MOODLE_HEADER = ["Identifier", "Full name", "Grade", "Last modified (grade)", _MOODLE_COMMENTS]
_COMMENT_START, _COMMENT_END = "<pre>", "</pre>"


def canvas_csv(grades: Iterable[Grade], assignment: str, points: float) -> bytes:
    """Canvas offers any further column as a new assignment, so there is none."""
    return csv_bytes(
        ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment),
        (
            (student.name, student.id, "", "", "", earned)
            for student, earned, _ in _graded(grades, IdType.CANVAS, points)
        ),
    )


def moodle_csv(grades: Iterable[Grade], points: float) -> bytes:
    """A grading worksheet for a site in English. Moodle goes by the number, and reads no name."""
    return csv_bytes(
        _MOODLE_HEADER,
        (
            (f"Participant {student.id}", student.name, earned, "-", _comment(feedback))
            for student, earned, feedback in _graded(grades, IdType.MOODLE, points)
        ),
    )


def filled_worksheet(worksheet: Worksheet, grades: Iterable[Grade]) -> bytes:
    """Only empty cells are filled, and the judge's own comment beside an empty grade."""
    # Students write these. Moodle does not read them back, so guarding them changes nothing there.
    guarded = (worksheet.name_column, worksheet.column("Online text"))
    copies: dict[int, list[Cell]] = {
        id(line): [cell if at in guarded else Verbatim(cell) for at, cell in enumerate(line)]
        for line in worksheet.lines
    }
    comments = worksheet.column(_MOODLE_COMMENTS)
    for student, earned, feedback in _graded(grades, IdType.MOODLE, worksheet.points):
        line = worksheet.participants[student.id]
        is_ungraded = not _typed_grade(worksheet, student)
        if is_ungraded:
            copies[id(line)][worksheet.grade_column] = earned
        if comments and (not line[comments] or (is_ungraded and _is_our_comment(line[comments]))):
            copies[id(line)][comments] = _comment(feedback)
    return csv_bytes([Verbatim(title) for title in worksheet.header], copies.values())


def left_out(grades: Iterable[Grade], id_type: IdType) -> Iterator[str]:
    """Each student who is missing from that platform's import, and why."""
    for student, score, _ in grades:
        if student.id_type is not id_type:
            yield f"{student.name}: no {id_type.title()} id in the file's name"
        elif score is None:
            yield f"{student.name}: no score"


def conflicts(worksheet: Worksheet, grades: Iterable[Grade]) -> Iterator[str]:
    """Each grade in the worksheet that is not the judge's."""
    for student, earned, _ in _graded(grades, IdType.MOODLE, worksheet.points):
        typed = _typed_grade(worksheet, student)
        if typed and number_in(typed) != earned:
            yield f"{student.name}: {typed} in the worksheet, {earned:g} from the judge"


def absent(worksheet: Worksheet, grades: Iterable[Grade]) -> Iterator[str]:
    """The participants of whom the download holds nothing."""
    found = {student.id for student, *_ in grades if student.id_type is IdType.MOODLE}
    for number, name in worksheet.names.items():
        if number not in found:
            yield name or worksheet.identifier(number)


def _graded(
    grades: Iterable[Grade], id_type: IdType, points: float
) -> Iterator[tuple[Student, float, str]]:
    for student, score, feedback in grades:
        if student.id_type is id_type and score is not None:
            yield student, round(score * points, POINT_DECIMALS), feedback


def _typed_grade(worksheet: Worksheet, student: Student) -> str:
    return worksheet.participants[student.id][worksheet.grade_column].strip()


def _comment(feedback: str) -> str:
    """Moodle shows it as HTML. Entities stand in for the signs that could start a formula."""
    text = html.escape(feedback, quote=False)
    inert = re.sub(r"[=+\-@]", lambda sign: f"&#{ord(sign[0])};", text)
    return _COMMENT_START + inert + _COMMENT_END if feedback else ""


def _is_our_comment(cell: str) -> bool:
    return cell.startswith(_COMMENT_START) and cell.endswith(_COMMENT_END)
