"""Making a roster's lines into a course's students."""

from dataclasses import dataclass, field

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction

from judge.web.accounts.names import fold
from judge.web.courses.models import Course, Member
from judge.web.courses.roster import RosterLine

_IDENTITIES = ("student_id", "canvas_id", "moodle_id", "email")


@dataclass
class Enrolment:
    new_accounts: int = 0
    existing_accounts: list[str] = field(default_factory=list)
    updated: int = 0


@transaction.atomic
def enrol(course: Course, lines: list[RosterLine]) -> Enrolment:
    """All of them or none. Nobody is removed. Raises `ValidationError`."""
    enroller = _Enroller(course)
    for line in lines:
        try:
            enroller.add(line)
        except ValidationError as error:
            raise ValidationError(f"Line {line.number}: {error.messages[0]}") from error
    return enroller.done


class _Enroller:
    """It reads every member and account once, since a roster may have thousands of lines."""

    def __init__(self, course: Course) -> None:
        self.done = Enrolment()
        self._course = course
        members = list(course.members.select_related("user"))
        self._by_account = {each.user_id: each for each in members}
        # An id finds a student who has been renamed since the last roster.
        self._by_identity = {key: each for each in members for key in _identities(vars(each))}
        accounts = list(User.objects.order_by("-pk"))  # so that the oldest namesake wins
        self._by_name = {user.username: user for user in accounts}
        self._by_folded_name = {fold(user.username): user for user in accounts}
        self._first_lines: dict[int, int] = {}  # by account

    def add(self, line: RosterLine) -> None:
        user = self._by_name.get(line.username) or self._by_folded_name.get(fold(line.username))
        if member := self._known_member(line, user):
            self.done.updated += 1
        else:
            member = Member(course=self._course, user=self._account(line, user))
        if (first := self._first_lines.setdefault(member.user_id, line.number)) != line.number:
            raise ValidationError(f"It has the same name, id or email as line {first}.")
        vars(member).update(line.details)
        member.clean_fields(exclude=["course", "user"])
        member.save()
        self._by_account[member.user_id] = member
        self._by_identity |= dict.fromkeys(_identities(line.details), member)

    def _known_member(self, line: RosterLine, user: User | None) -> Member | None:
        keys = _identities(line.details)
        matches = {self._by_identity[key] for key in keys if key in self._by_identity}
        if user and user.pk in self._by_account:
            matches.add(self._by_account[user.pk])
        if len(matches) > 1:
            names = " and ".join(sorted(each.user.username for each in matches))
            raise ValidationError(f"Its name and ids belong to different people: {names}.")
        return matches.pop() if matches else None

    def _account(self, line: RosterLine, existing: User | None) -> User:
        if not existing:
            user = self._by_folded_name[fold(line.username)] = _new_account(line.username)
            self.done.new_accounts += 1
            return user
        if line.is_guessed:
            raise ValidationError(
                f"An account called '{existing.username}' exists, and may be someone else's. "
                "Add a username column, with that name or another."
            )
        self.done.existing_accounts.append(existing.username)
        return existing


def _identities(details: dict[str, str]) -> list[tuple[str, str]]:
    return [(name, details[name].casefold()) for name in _IDENTITIES if details.get(name)]


def _new_account(username: str) -> User:
    """It has no password until its student follows their invitation."""
    user = User(username=username)
    user.set_unusable_password()
    user.clean_fields()
    user.save()
    return user
