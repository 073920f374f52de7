"""Whose each file of a Canvas download is."""

import re
from collections import Counter
from dataclasses import dataclass

from judge.classroom.intake import names
from judge.classroom.intake.handin import Handin, IdType, Student
from judge.classroom.intake.items import Item
from judge.errors import JudgeError

# The student's name is matched lazily, so that no number in the file's own name is taken for an id.
_NAME = re.compile(
    r"(?P<late_first>LATE_)?"
    r"(?:anon_(?P<anonymous>[0-9A-Za-z]{5})|(?P<name>.*?)(?P<late>_LATE)?_(?P<user>\d+))"
    r"_(?:(?P<number>[1-9]\d{0,19})_|(?=(?:text|link)\.html$))(?P<own_name>.*)",
    re.DOTALL,
)
_MAX_NAMES = 2  # of one user: a name may change between two downloads


@dataclass(frozen=True)
class Upload:
    """The parts of a name such as `doejane_LATE_4417_90210_solution.py`."""

    name: str  # empty where grading is anonymous
    user: str
    number: int  # Canvas counts uploads as they come; 0 for a text or a link
    own_name: str
    late: bool

    @classmethod
    def of(cls, file_name: str) -> "Upload | None":
        if not (match := _NAME.fullmatch(file_name)):
            return None
        name = "" if match["name"] in (None, "anon") else match["name"]
        if names.is_assignment(name) or names.is_generic(name):
            return None
        return cls(
            name,
            user=match["anonymous"] or match["user"],
            number=int(match["number"] or 0),
            own_name=match["own_name"],
            late=bool(match["late"] or match["late_first"]),
        )


def place(items: list[Item]) -> tuple[list[Handin], list[Item]]:
    """A hand-in for each user, and the items that are not Canvas's."""
    users: dict[str, dict[Item, Upload]] = {}
    for item in items:
        if upload := Upload.of(item.name):
            users.setdefault(upload.user, {})[item] = upload
    if not _is_canvas([list(sent.values()) for sent in users.values()]):
        return [], items
    if len(users) == 1:
        _require_one_sender(*users.values())
    is_anonymous = not all(user.isdigit() for user in users)
    placed = {item for sent in users.values() for item in sent}
    handins = [_handin(sent, is_anonymous) for sent in users.values()]
    return handins, [item for item in items if item not in placed]


def _is_canvas(users: list[list[Upload]]) -> bool:
    """Other names hold two numbers too, but as a whole they show what Canvas never does."""
    impossible = sum(not _could_be_one_users(uploads) for uploads in users)
    spellings = {upload.name for uploads in users for upload in uploads}
    if impossible and len(spellings) == 1 and spellings != {""}:
        return False
    return impossible <= len(users) / 2


def _could_be_one_users(uploads: list[Upload]) -> bool:
    """Canvas gives each upload a number of its own, and renames one whose name is taken."""
    files = {(upload.number, upload.name, upload.own_name) for upload in uploads}
    # A copy, or a zip that was unpacked, keeps the start of its name.
    stems = {(number, name, names.original_stem(own).split(" ")[0]) for number, name, own in files}
    numbers = Counter(number for number, _, _ in stems if number)
    own_names = Counter((name, own) for _, name, own in files)
    return (
        max(numbers.values(), default=1) == 1
        and max(own_names.values()) == 1
        and len({upload.name for upload in uploads}) <= _MAX_NAMES
    )


def _require_one_sender(sent: dict[Item, Upload]) -> None:
    """With one id in the whole download, it may be the number of a course and not of a user."""
    answers: dict[tuple[str, str], Item] = {}
    counted = set()
    for item, upload in sent.items():
        if upload.number not in counted and item.holds_answer:
            counted.add(upload.number)
            own = "" if names.is_generic(upload.own_name) else names.original_stem(upload.own_name)
            answers[upload.name, own] = item
    senders = {name for name, _ in answers}
    if len(senders) > 1 or sum(bool(own) for _, own in answers) > 1:
        first, *_, last = (item.path for item in answers.values())
        raise JudgeError(
            f"It is not clear whether {first} and {last} are one Canvas user's or two students'. "
            "If they are two students', give each a folder. If not, leave one answer."
        )


def _handin(sent: dict[Item, Upload], is_anonymous: bool) -> Handin:
    latest = max(sent.values(), key=lambda upload: upload.number)
    id_type = IdType.CANVAS_ANONYMOUS if is_anonymous and not latest.name else IdType.CANVAS
    handin = Handin([Student(latest.name or f"anon_{latest.user}", latest.user, id_type=id_type)])
    for item, upload in sent.items():
        handin.entries += item.as_sent(upload.own_name, upload.number)
        handin.late |= upload.late or item.is_late
    return handin
