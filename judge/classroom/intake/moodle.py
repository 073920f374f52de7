"""Whose each folder or file of a Moodle download is."""

import re
import unicodedata
from dataclasses import dataclass

from judge.classroom.intake.handin import Handin, IdType, Student
from judge.classroom.intake.items import Item
from judge.classroom.intake.worksheet import Worksheet
from judge.errors import JudgeError

# The students who are in no group submit as one, and it has no number.
_MARKER = re.compile(r"(?:_(?P<number>\d+))?_assignsubmission_[a-z]+(?=[_ ]|$)")
# Not `Team Red-Ana Sato`: older versions give each member such a folder, with their own number.
_GROUP_NAME = re.compile(
    r"[^-]*\b(?:team|group|groupe|gruppe|grupo|gruppo|groep|[eé]quipe|equipo)(?:\b|\d)[^-]*"
    r"|(?:team|group)[-\s]*\w+",
    re.IGNORECASE,
)
_LEFT_OUT_OF_FILE_NAMES = re.compile(r"&?amp;|[&<>\"`|':\\/]")
_SAME_ASSIGNMENT = "Download the worksheet of the same assignment, for all participants."
ADD_WORKSHEET = "Add the assignment's grading worksheet, with --worksheet and --moodle."


Words = tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    """One way to split a name such as `Ana Sato_5521_assignsubmission_file_solution.py`."""

    name: str
    number: str  # of a participant, or of a group
    own_name: str

    @property
    def key(self) -> str:
        return self.number or self.name


def readings(name: str) -> list[Reading]:
    """There are several where a student's name, or a file's, holds Moodle's marker too."""
    return [
        Reading(name[: marker.start()], marker["number"] or "", name[marker.end() + 1 :])
        for marker in _MARKER.finditer(name)
    ]


def place(items: list[Item], worksheet: Worksheet | None) -> tuple[list[Handin], list[Item]]:
    """A hand-in for each participant or group, and the items that are not Moodle's."""
    possible = {item: found for item in items if (found := readings(item.name))}
    certain = {found[0].key: found[0].name for found in possible.values() if len(found) == 1}
    senders: dict[str, dict[Item, Reading]] = {}
    for item, found in possible.items():
        reading = found[0] if len(found) == 1 else _choose(item, found, certain, worksheet)
        senders.setdefault(reading.key, {})[item] = reading
    spellings = {key: [each.name for each in sent.values()] for key, sent in senders.items()}
    students = _listed_in(worksheet, spellings) if worksheet else _as_named(spellings)
    handins = []
    for key, sent in senders.items():
        entries = [entry for item, each in sent.items() for entry in item.as_sent(each.own_name)]
        handin = Handin(students[key], entries, late=any(item.is_late for item in sent))
        if worksheet:
            times = [worksheet.submitted(student.id) for student in handin.students]
            handin.submitted = max(filter(None, times)) if all(times) else None
            handin.late |= any(worksheet.is_late(student.id) for student in handin.students)
        handins.append(handin)
    return handins, [item for item in items if item not in possible]


def _choose(
    item: Item, found: list[Reading], certain: dict[str, str], worksheet: Worksheet | None
) -> Reading:
    whole = [each for each in found if item.is_folder and not each.own_name]
    if worksheet:
        fitting = [each for each in found if _is_listed(each, worksheet)] or whole
    else:
        fitting = [each for each in found if certain.get(each.key, each.name) == each.name]
        fitting = [each for each in whole if each in fitting] or fitting
    if len(fitting) == 1:
        return fitting[0]
    cure = "Download the submissions in folders." if worksheet else ADD_WORKSHEET
    numbers = " or ".join(each.key for each in found)
    raise JudgeError(f"{item.path} could be from participant {numbers}. {cure}")


def _is_listed(reading: Reading, worksheet: Worksheet) -> bool:
    if _words(reading.name) == _words(worksheet.names.get(reading.number, "")):
        return True
    return _words(reading.name) in map(_words, worksheet.groups.values())


def _as_named(spellings: dict[str, list[str]]) -> dict[str, list[Student]]:
    """Without a worksheet, only the names can show that the numbers are those of groups."""
    are_groups = any(
        not key.isdigit() or _GROUP_NAME.fullmatch(names[0]) for key, names in spellings.items()
    )
    id_type = IdType.MOODLE_GROUP if are_groups else IdType.MOODLE
    return {
        key: [Student(names[0], key if key.isdigit() else "", id_type=id_type)]
        for key, names in spellings.items()
    }


def _listed_in(worksheet: Worksheet, spellings: dict[str, list[str]]) -> dict[str, list[Student]]:
    members: dict[Words, list[str]] = {}
    for number, group in worksheet.groups.items():
        members.setdefault(_words(group), []).append(number)
    words = {key: _words(names[0]) for key, names in spellings.items()}
    groups = sum(name in members for name in words.values())
    people = sum(name == _words(worksheet.names.get(key, "")) for key, name in words.items())
    if groups > people:
        return _group_members(worksheet, spellings, members)
    # Anonymous marking calls everyone "Participant", in the site's language.
    is_anonymous = len(words) > 1 and len(set(words.values())) == 1
    return {
        key: [_participant(worksheet, key, names, is_anonymous)] for key, names in spellings.items()
    }


def _group_members(
    worksheet: Worksheet, spellings: dict[str, list[str]], members: dict[Words, list[str]]
) -> dict[str, list[Student]]:
    students = {}
    taken: set[Words] = set()
    for key, (name, *_) in spellings.items():
        group = _words(name)
        if group not in members:
            raise JudgeError(f"{worksheet.path} has nobody in the group {name}. {_SAME_ASSIGNMENT}")
        if group in taken or len({worksheet.groups[number] for number in members[group]}) > 1:
            raise JudgeError(
                f"Two groups could be the one called {name}. Rename one in Moodle, and download "
                "the submissions and the worksheet again."
            )
        taken.add(group)
        students[key] = [
            Student(worksheet.names[number] or name, number, id_type=IdType.MOODLE)
            for number in members[group]
        ]
    return students


def _participant(
    worksheet: Worksheet, number: str, names: list[str], is_anonymous: bool
) -> Student:
    if number not in worksheet.names:
        raise JudgeError(
            f"{worksheet.path} has no line for {names[0]}, participant {number}. {_SAME_ASSIGNMENT}"
        )
    listed = worksheet.names[number]
    label = worksheet.identifier(number).removesuffix(number)
    known_as = (set(_words(listed)), set(_words(label)))
    for name in names:
        # Either may say more: a middle name, a user name, or the group before the name.
        words = set(_words(name))
        is_unchecked = is_anonymous or not (listed or _GROUP_NAME.fullmatch(name))
        if is_unchecked or any(words <= known or known <= words for known in known_as if known):
            return Student(name, number, id_type=IdType.MOODLE)
    raise JudgeError(
        f"The download has {names[0]} as number {number}, but in {worksheet.path} that is "
        f"{listed or 'someone else'}. {_SAME_ASSIGNMENT} For groups, it needs its Group column."
    )


def _words(name: str) -> Words:
    """A name without its case and accents, and without what Moodle changes in a file's."""
    letters = unicodedata.normalize("NFKD", _LEFT_OUT_OF_FILE_NAMES.sub("", name).casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^-\s_,.]+", plain))
