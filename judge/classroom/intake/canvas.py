"""Whose each file of a Canvas download is."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import combinations

from judge.classroom.intake import names
from judge.classroom.intake.handin import Handin, IdType, Student
from judge.classroom.intake.items import Item
from judge.errors import JudgeError

# The student's name is matched lazily, so that no number in the file's own name is taken for an id.
_NAME = re.compile(
    r"(?:Copy of )?(?P<late_first>LATE_)?"
    r"(?:anon_(?P<anonymous>[0-9A-Za-z]{5})|(?P<name>.*?)(?P<late>_LATE)?_(?P<user>\d+))"
    r"_(?:(?P<number>[1-9]\d{0,19})_|(?=(?:text|link)\.html$))(?P<own_name>.*)",
    re.DOTALL,
)
_MAX_NAMES = 2  # of one user: a name may change between two downloads
_SHORTEST_SHARED_NAME = 3  # letters, which a changed name keeps of the earlier one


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
    _require_real_ids(list(users.values()))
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
    numbers = {(upload.name, upload.own_name): upload.number for upload in uploads}
    return (
        all(numbers[upload.name, upload.own_name] == upload.number for upload in uploads)
        and all(_is_copy(upload, uploads) for upload in uploads if upload.number)
        and len({upload.name for upload in uploads}) <= _MAX_NAMES
    )


def _is_copy(upload: Upload, uploads: list[Upload]) -> bool:
    """Of the shortest name with its number. A copy, or an unpacked zip, keeps the start of that."""
    same_number = (each for each in uploads if each.number == upload.number)
    original = min(same_number, key=lambda each: len(names.stem(each.own_name)))
    is_same_start = upload.own_name.startswith(names.stem(original.own_name))
    return upload.name == original.name and is_same_start


def _require_real_ids(users: list[dict[Item, Upload]]) -> None:
    """One user may have changed their name. If that is common, the id is a course's or a year's."""
    doubts = [pair for sent in users if (pair := _two_senders(sent, is_alone=len(users) == 1))]
    clashes = [pair for sent in users if (pair := _two_names_on_one_upload(sent))]
    if clashes or len(doubts) > len(users) / 2:
        first, second = (clashes or doubts)[0]
        raise JudgeError(
            f"It is not clear whether {first.path} and {second.path} are one Canvas user's or two "
            "students'. If they are two students', give each a folder. If not, leave one answer."
        )


def _two_names_on_one_upload(sent: dict[Item, Upload]) -> tuple[Item, Item] | None:
    firsts: dict[int, Item] = {}
    for item, upload in sent.items():
        first = firsts.setdefault(upload.number, item)
        if upload.number and sent[first].name != upload.name:
            return first, item
    return None


def _two_senders(sent: dict[Item, Upload], is_alone: bool) -> tuple[Item, Item] | None:
    """Two answers under one id that look like two people's."""
    if not is_alone and len({upload.name for upload in sent.values()}) == 1:
        return None
    answers = [item for item in sent if item.holds_answer]
    for first, second in combinations(answers, 2):
        one, other = sent[first], sent[second]
        stems = {names.original_stem(one.own_name), names.original_stem(other.own_name)}
        is_reupload = len(stems) == 1 and one.own_name != other.own_name
        if one.number == other.number or is_reupload or first.answers.isdisjoint(second.answers):
            continue
        shared = SequenceMatcher(None, one.name, other.name).find_longest_match().size
        if one.name != other.name and shared < _SHORTEST_SHARED_NAME:
            return first, second
        if is_alone and len(stems) > 1 and not any(map(names.is_generic, stems)):
            return first, second
    return None


def _handin(sent: dict[Item, Upload], is_anonymous: bool) -> Handin:
    latest = max(sent.values(), key=lambda upload: upload.number)
    id_type = IdType.CANVAS_ANONYMOUS if is_anonymous and not latest.name else IdType.CANVAS
    handin = Handin([Student(latest.name or f"anon_{latest.user}", latest.user, id_type=id_type)])
    handin.other_names = sorted({upload.name for upload in sent.values()} - {latest.name})
    for item, upload in sent.items():
        handin.entries += item.as_sent(upload.own_name, upload.number)
        handin.late |= upload.late or item.is_late
    return handin
