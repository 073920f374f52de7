"""Reading Moodle's offline grading worksheet, in any language, as a spreadsheet may save it."""

import contextlib
import csv
import io
import re
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from judge.errors import JudgeError

_SEPARATORS = ",;\t"
_MAX_CELL = 1 << 24  # online text is a cell too
_PARTICIPANT = re.compile(r"\s*[^\W\d][^\d,;\t]*(\d+)\s*")
_NUMBER = re.compile(r"\s*\d+([.,]\d+)?\s*")
_CURE = "Start from the file that Moodle's 'Download grading worksheet' gives."
_TIME_FORMATS = [
    f"%A, {day}, {clock}" for day in ("%d %B %Y", "%B %d, %Y") for clock in ("%I:%M %p", "%H:%M")
]

Line = list[str]


@dataclass(frozen=True)
class Worksheet:
    path: Path
    header: Line
    lines: list[Line]  # all that follow the header, each as long as it

    @classmethod
    def read(cls, path: Path) -> "Worksheet":
        csv.field_size_limit(_MAX_CELL)
        try:
            text = path.read_bytes().decode("utf-8-sig")
            tables = [_table(text, separator) for separator in _SEPARATORS]
        except (UnicodeError, csv.Error) as error:
            raise JudgeError(f"{path} is not CSV in UTF-8. Save it as 'CSV UTF-8'.") from error
        table = max(tables, key=lambda table: sum(map(_is_participant, table)))
        if len(table) < 2:
            raise JudgeError(f"{path} has no header with participants' lines under it. {_CURE}")
        width = max(map(len, table))
        header, *lines = (line + [""] * (width - len(line)) for line in table)
        worksheet = cls(path, header, lines)
        _ = worksheet.points  # so that it fails now, and not once the class is graded
        return worksheet

    def column(self, title: str) -> int | None:
        titles = [cell.strip().casefold() for cell in self.header]
        return titles.index(title.casefold()) if title.casefold() in titles else None

    @cached_property
    def participants(self) -> dict[str, Line]:
        """By number."""
        found = {}
        for line in self.lines:
            if match := _PARTICIPANT.fullmatch(line[self._identifier_column]):
                if match[1] in found:
                    raise JudgeError(f"{self.path} has two lines for {match[0]}. Remove one.")
                found[match[1]] = line
        return found

    def identifier(self, number: str) -> str:
        return self.participants[number][self._identifier_column].strip()

    @cached_property
    def name_column(self) -> int | None:
        if self.column("Identifier") is not None:
            return self.column("Full name")  # anonymous marking leaves it out
        return self._identifier_column + 1

    @cached_property
    def names(self) -> dict[str, str]:
        return self._cells(self.name_column)

    @cached_property
    def groups(self) -> dict[str, str]:
        """The group of each participant who has one."""
        titles = ("Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep", "Grupa", "Grupp")
        column = next((self.column(title) for title in titles if self.column(title)), None)
        # In other languages it is known by its place, just before the grade. Without groups the
        # status is there, which no folder is named after.
        cells = self._cells(column or self.grade_column - 1)
        return {number: group for number, group in cells.items() if group}

    def is_late(self, number: str) -> bool:
        return bool(re.search(r"\blate\b", self._cell(number, "Status")))

    def submitted(self, number: str) -> datetime | None:
        """When the work came in, on the instructor's clock, if an English worksheet says so."""
        if "Extension granted" in self._cell(number, "Status"):
            return None  # the due date is not this student's
        text = " ".join(self._cell(number, "Last modified (submission)").split())
        for form in _TIME_FORMATS:
            with contextlib.suppress(ValueError):
                return datetime.strptime(text, form)
        return None

    @cached_property
    def grade_column(self) -> int:
        # Other languages repeat its title as English does in "Last modified (grade)".
        repeated = re.findall(r"\((.+?)\)", "\n".join(self.header))
        for title in ("Grade", *repeated):
            if column := self.column(title):
                return column
        # Moodle puts it just before the maximum, and it is the only column of numbers to be so.
        columns = [
            column
            for column in range(self._identifier_column + 2, len(self.header) - 1)
            if self._constant(column + 1) and self._holds_grades(column)
        ]
        if len(columns) != 1:
            raise JudgeError(f"It is not clear which column of {self.path} is the grade. {_CURE}")
        return columns[0]

    @cached_property
    def points(self) -> float:
        """The maximum grade, which is the same on every line."""
        named = self.column("Maximum grade")
        for column in [named] if named else range(self.grade_column + 1, len(self.header)):
            if points := self._constant(column):
                return points
        raise JudgeError(
            f"{self.path} has no maximum grade that is one number on every line. Grade in points, "
            f"not on a scale. {_CURE}"
        )

    @cached_property
    def _identifier_column(self) -> int:
        if (named := self.column("Identifier")) is not None:
            return named
        return next(at for at, cell in enumerate(self.lines[0]) if _PARTICIPANT.fullmatch(cell))

    def _cell(self, number: str, title: str) -> str:
        column = self.column(title)
        return "" if column is None else self.participants[number][column]

    def _cells(self, column: int | None) -> dict[str, str]:
        return {
            number: "" if column is None else line[column].strip()
            for number, line in self.participants.items()
        }

    def _constant(self, column: int) -> float | None:
        values = {number_in(cell) for cell in self._cells(column).values()}
        return values.pop() if len(values) == 1 else None

    def _holds_grades(self, column: int) -> bool:
        return all(not cell or number_in(cell) is not None for cell in self._cells(column).values())


def number_in(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def _table(text: str, separator: str) -> list[Line]:
    """The header and what follows it, without a title above or empty lines."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    lines = [line for line in reader if any(cell.strip() for cell in line)]
    for position in range(1, len(lines)):
        if _is_participant(lines[position]) and _is_header(lines[position - 1]):
            return lines[position - 1 :]
    return []


def _is_header(line: Line) -> bool:
    least = len(("Identifier", "Grade", "Maximum grade"))
    return sum(map(bool, line)) >= least and not _PARTICIPANT.fullmatch(line[0])


def _is_participant(line: Line) -> bool:
    return any(map(_PARTICIPANT.fullmatch, line))
