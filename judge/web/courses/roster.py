"""Reading a roster CSV, as a spreadsheet, Canvas or Moodle saves it."""

import csv
import io
import re
from typing import NamedTuple

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

MAX_BYTES = 2 << 20
_MAX_STUDENTS = 5000
_MAX_TITLE_LINES = 10
_SEPARATORS = ",;\t"
# Each field's titles, without case, spaces or signs. The first that the file has is used.
_TITLES = {
    "username": ("username", "login", "loginid", "sisloginid", "user", "account", "netid"),
    "full_name": ("fullname", "name", "studentname", "student"),
    "first": ("firstname", "givenname", "first"),
    "last": ("lastname", "surname", "familyname", "last"),
    "email": ("email", "emailaddress", "mail"),
    "student_id": ("studentid", "sisuserid", "idnumber", "studentnumber", "sid", "id"),
    "canvas_id": ("canvasid", "canvasuserid"),
    "moodle_id": ("moodleid", "identifier"),
}
_NOT_STUDENTS = ("Points Possible", "Student, Test")  # lines that Canvas adds


class RosterLine(NamedTuple):
    number: int
    username: str
    is_guessed: bool  # the username, from an id or a name that someone else may have too
    details: dict[str, str]  # a member's fields, where the cell is not empty


def read_roster(content: bytes) -> list[RosterLine]:
    """Raises `ValidationError`."""
    if len(content) > MAX_BYTES:
        raise ValidationError(f"A roster may be {MAX_BYTES >> 20} MB at most.")
    try:
        text = re.sub(r"\Asep=.\s*", "", content.decode("utf-8-sig"))
        physical = io.StringIO(text, newline="").readlines()
        above = _lines_above_header(physical)
        separator = max(
            _SEPARATORS, key="".join(physical[above:]).lstrip().partition("\n")[0].count
        )
        reader = csv.reader(physical[above:], delimiter=separator, strict=True)
        table = [(above + reader.line_num, row) for row in reader if "".join(row).strip()]
    except UnicodeError as error:
        raise ValidationError("The file is not CSV in UTF-8. Save it as 'CSV UTF-8'.") from error
    except csv.Error as error:
        raise ValidationError(f"Line {above + reader.line_num} is not CSV: {error}.") from error
    header = table[0][1] if table else []
    if not (columns := _columns(header)):
        raise ValidationError("The first line must name the columns, such as username,name,id.")
    lines = []
    for number, row in table[1:]:
        if "".join(row[len(header) :]).strip():
            raise ValidationError(
                f"Line {number} has more cells than the first. Quote a name that holds a comma."
            )
        cells = {name: row[at].strip() for name, at in columns.items() if at < len(row)}
        if any(cells.values()) and cells.get("full_name") not in _NOT_STUDENTS:
            lines.append(_line(number, cells))
    if not 0 < len(lines) <= _MAX_STUDENTS:
        raise ValidationError(f"A roster lists from 1 to {_MAX_STUDENTS:,} students.")
    return lines


def _lines_above_header(lines: list[str]) -> int:
    """Such as a title. Below the first line, one known word is too little to make a header."""
    known = [len(_columns(re.split(f"[{_SEPARATORS}]", line))) for line in lines[:_MAX_TITLE_LINES]]
    return known.index(max(known)) if max(known, default=0) > 1 else 0


def _columns(header: list[str]) -> dict[str, int]:
    titles = [re.sub(r"[\W_]", "", title.casefold()) for title in header]
    columns = {}
    for field, known in _TITLES.items():
        if title := next((each for each in known if each in titles), None):
            columns[field] = titles.index(title)
    if "sisuserid" in titles and "id" in titles:  # Canvas's gradebook
        columns["canvas_id"] = titles.index("id")
    return columns


def _line(number: int, cells: dict[str, str]) -> RosterLine:
    if any("\0" in cell for cell in cells.values()):
        raise ValidationError(f"Line {number} holds a null character.")
    parts = " ".join(filter(None, (cells.pop("first", ""), cells.pop("last", ""))))
    cells["full_name"] = cells.get("full_name") or parts
    cells["moodle_id"] = re.sub(r"^\D+", "", cells.get("moodle_id", ""))  # "Participant 5521"
    named = re.sub(r"[^\w@+-]+", ".", User.normalize_username(cells["full_name"])).strip(".")
    given = cells.pop("username", "") or cells.get("email")
    username = User.normalize_username(given or cells.get("student_id") or named)
    return RosterLine(
        number, username, not given, {name: cell for name, cell in cells.items() if cell}
    )
