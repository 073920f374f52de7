"""Whose each file of a download is.

Every file belongs to one hand-in or is listed as unplaced. Where it could be either of two
students', grading stops. The layout is decided from the whole download, never from one name.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from judge.classroom.intake import canvas, gradescope_export, moodle, names
from judge.classroom.intake.entry import DownloadEntry
from judge.classroom.intake.handin import Handin, Roster, Student
from judge.classroom.intake.items import Item, items_of
from judge.classroom.intake.layout import could_be_handin, is_named_code, senders_items
from judge.classroom.intake.worksheet import Worksheet
from judge.errors import JudgeError


def find_roster(
    entries: list[DownloadEntry], wanted: Sequence[str], worksheet: Worksheet | None = None
) -> Roster:
    """The hand-ins are in order of name. `wanted` is the names that students were to define."""
    items = senders_items(items_of(entries, wanted))
    if any(item.entries[0].kind == "unlisted" and not item.is_folder for item in items):
        raise JudgeError("The download holds too many submissions to list. Grade it in parts.")
    handins, rest = _place_by_platform(items, worksheet)
    named = _named_after_students(rest, handins, items)
    handins += _place_by_name(named)
    _require_one_handin_each(handins)
    _tell_namesakes_apart(handins)
    handins.sort(key=lambda handin: handin.students[0].name.casefold())
    unplaced = [entry for item in set(rest) - set(named) for entry in item.entries]
    return Roster(handins, sorted(entry.name for entry in unplaced if entry.kind != "folder"))


def _place_by_platform(
    items: list[Item], worksheet: Worksheet | None
) -> tuple[list[Handin], list[Item]]:
    if any(item.name == gradescope_export.METADATA_FILE for item in items):
        return gradescope_export.place(items)
    # A name may fit both, since students choose a part of it. The others then decide.
    fit_moodle = {item for item in items if moodle.readings(item.name)}
    fit_canvas = {item for item in items if canvas.Upload.of(item.name)}
    only_canvas = [item for item in fit_canvas - fit_moodle if item.holds_code]
    moodle_folders = {item for item in fit_moodle if item.is_folder}
    if fit_moodle and len(moodle_folders | (fit_moodle - fit_canvas)) >= len(only_canvas):
        return moodle.place(items, worksheet)
    # Photographs and exports have numbers in their names too.
    if only_canvas or not any(item.holds_code for item in items):
        return canvas.place(items)
    return [], items


def _named_after_students(rest: list[Item], handins: list[Handin], items: list[Item]) -> list[Item]:
    """Of the items without a platform's id, those that a student handed in."""
    opened = {item.above[: depth + 1] for item in items for depth in range(len(item.above))}
    possible = [
        item
        for item in rest
        if could_be_handin(item) and (item.is_folder or (*item.above, item.stem) not in opened)
    ]
    if len(handins) < sum(item.holds_code for item in possible) or not handins:
        # What lies beside the class's folder is the instructor's.
        depth = min((len(item.above) for item in filter(is_named_code, possible)), default=0)
        return [item for item in possible if len(item.above) >= depth]
    # Among a platform's files, an answer may have come by mail, or out of a student's zip.
    sent = {names.original_stem(entry.parts[0]) for handin in handins for entry in handin.entries}
    return [item for item in possible if item.stem not in sent and is_named_code(item)]


def _place_by_name(items: list[Item]) -> list[Handin]:
    handins: dict[str, Handin] = {}
    firsts: dict[str, Item] = {}
    for item in items:
        first = firsts.setdefault(item.stem, item)
        if first.above != item.above:
            raise JudgeError(
                f"{first.path} and {item.path} could be one student's or two namesakes'. "
                "Remove the one that does not count, or rename one."
            )
        handin = handins.setdefault(item.stem, Handin([Student(item.stem)], late=item.is_late))
        handin.entries += item.as_sent(item.name)
    return list(handins.values())


def _require_one_handin_each(handins: list[Handin]) -> None:
    students = Counter(student for handin in handins for student in handin.students)
    for student, number in students.items():
        if number > 1 and (student.id or student.email):
            raise JudgeError(
                f"{student.name} ({student.id or student.email}) is named in {number} submissions. "
                "Grade one export at a time, with one submission for each student."
            )


def _tell_namesakes_apart(handins: list[Handin]) -> None:
    uses = Counter(student.name for handin in handins for student in handin.students)
    for handin in handins:
        for position, student in enumerate(handin.students):
            if uses[student.name] > 1 and (mark := student.id or student.email):
                handin.students[position] = replace(student, name=f"{student.name} ({mark})")
