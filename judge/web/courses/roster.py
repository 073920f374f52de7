"""A roster CSV, as a spreadsheet, Canvas or Moodle saves it, made into a course's students."""

import csv
import io
import re
from typing import NamedTuple

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction

from judge.web.accounts.names import fold
from judge.web.courses.models import Course, Member

MAX_BYTES = 2 << 20
_MAX_STUDENTS = 5000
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
_IDENTITIES = ("student_id", "canvas_id", "moodle_id", "email")
_NOT_STUDENTS = ("Points Possible", "Student, Test")  # lines that Canvas adds


class RosterLine(NamedTuple):
    number: int
    username: str
    is_guessed: bool  # the username, from an id or a name that someone else may have too
    details: dict[str, str]  # a member's fields, where the cell is not empty


class Enrolment(NamedTuple):
    new_accounts: int
    existing_accounts: list[str]
    updated: int


def read_roster(content: bytes) -> list[RosterLine]:
    """Raises `ValidationError`."""
    if len(content) > MAX_BYTES:
        raise ValidationError(f"A roster may be {MAX_BYTES >> 20} MB at most.")
    try:
        text = re.sub(r"\Asep=.\s*", "", content.decode("utf-8-sig"))
        separator = max(",;\t", key=text.lstrip().partition("\n")[0].count)
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
        table = [(reader.line_num, row) for row in reader if "".join(row).strip()]
    except UnicodeError as error:
        raise ValidationError("The file is not CSV in UTF-8. Save it as 'CSV UTF-8'.") from error
    except csv.Error as error:
        raise ValidationError(f"Line {reader.line_num} is not CSV: {error}.") from error
    header = table[0][1] if table else []
    columns = _columns(header)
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


def _columns(header: list[str]) -> dict[str, int]:
    titles = [re.sub(r"[\W_]", "", title.casefold()) for title in header]
    columns = {}
    for field, known in _TITLES.items():
        if title := next((each for each in known if each in titles), None):
            columns[field] = titles.index(title)
    if "sisuserid" in titles and "id" in titles:  # Canvas's gradebook
        columns["canvas_id"] = titles.index("id")
    if not columns:
        raise ValidationError("The first line must name the columns, such as username,name,id.")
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


@transaction.atomic
def enrol(course: Course, lines: list[RosterLine]) -> Enrolment:
    """All of them or none. Nobody is removed. Raises `ValidationError`."""
    members = {each.user_id: each for each in course.members.select_related("user")}
    # An id finds a student who has been renamed since the last roster.
    owners = {key: each for each in members.values() for key in _identities(vars(each))}
    accounts = list(User.objects.order_by("-pk"))
    folded = {fold(user.username): user for user in accounts}
    exact = {user.username: user for user in accounts}
    seen: dict[int, int] = {}
    made, existing, updated = 0, [], 0
    for line in lines:
        try:
            user = exact.get(line.username) or folded.get(fold(line.username))
            matches = {owners[key] for key in _identities(line.details) if key in owners}
            matches |= {members[user.pk]} if user and user.pk in members else set()
            if len(matches) > 1:
                names = " and ".join(sorted(each.user.username for each in matches))
                raise ValidationError(f"Its name and ids belong to different people: {names}.")
            if matches:
                member, updated = matches.pop(), updated + 1
            elif user and line.is_guessed:
                raise ValidationError(
                    f"An account called '{user.username}' exists, and may be someone else's. "
                    "Add a username column, with that name or another."
                )
            elif user:
                member = Member(course=course, user=user)
                existing.append(user.username)
            else:
                member, made = Member(course=course, user=_new_account(line.username)), made + 1
                folded[fold(line.username)] = member.user
            if (first := seen.setdefault(member.user_id, line.number)) != line.number:
                raise ValidationError(f"It has the same name, id or email as line {first}.")
            vars(member).update(line.details)
            member.clean_fields(exclude=["course", "user"])
            member.save()
        except ValidationError as error:
            raise ValidationError(f"Line {line.number}: {error.messages[0]}") from error
        members[member.user_id] = member
        owners |= dict.fromkeys(_identities(line.details), member)
    return Enrolment(made, existing, updated)


def _identities(details: dict[str, str]) -> list[tuple[str, str]]:
    return [(field, details[field].casefold()) for field in _IDENTITIES if details.get(field)]


def _new_account(username: str) -> User:
    """It has no password until its student follows their invitation."""
    user = User(username=username)
    user.set_unusable_password()
    user.clean_fields()
    user.save()
    return user
