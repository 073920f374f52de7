"""Which folders of a download hold several students' work, and which are one student's own.

A student's own folder is never opened to find students: the names in it are that student's choice,
and could pose as someone else's.
"""

from judge.classroom.intake import canvas, gradescope_export, moodle, names
from judge.classroom.intake.items import Item
from judge.errors import JudgeError

_MAX_DEPTH = 8  # of folders around students' work
_MAX_NEIGHBOURS = 8  # with more senders than this at one level, that level is the class
_NOT_A_HANDIN = (".csv", ".tsv", ".xls", ".xlsx", ".ods", ".json", ".yml", ".yaml", ".toml", ".log")


def senders_items(items: list[Item], is_whole_class: bool = True) -> list[Item]:
    """The items, with each folder of several students replaced by what it holds."""
    shared = _shared_folders(items, is_whole_class)
    found = []
    for item in items:
        if item in shared and len(item.above) < _MAX_DEPTH:
            rest = (other for other in items if other is not item and other.stem != item.name)
            is_alone = not any(map(is_named_code, filter(could_be_handin, rest)))
            found += senders_items(item.children, is_whole_class and is_alone)
        else:
            found.append(item)
    return found


def could_be_handin(item: Item) -> bool:
    """Code could, and so could `ana.pdf` or an empty `bo/`. A README or a spreadsheet could not."""
    if names.is_collection(item.stem) and names.is_zip(item.name):
        return False
    is_material = names.is_generic(item.name) or names.is_collection(item.stem)
    return item.holds_code or not (is_material or item.name.lower().endswith(_NOT_A_HANDIN))


def _shared_folders(items: list[Item], is_whole_class: bool) -> set[Item]:
    # A zip beside a folder of the same name has been unpacked, and is no further student.
    unpacked = {item.name for item in items if item.is_folder}
    unnumbered = [
        item
        for item in items
        if not _platform_id(item) and (item.is_folder or item.stem not in unpacked)
    ]
    others = list(filter(could_be_handin, unnumbered))
    folders = [item for item in others if item.is_folder and item.children]
    shared = {folder for folder in folders if _is_named_as_shared(folder)}

    ids_inside = {folder: ids for folder in folders if (ids := _platform_ids_inside(folder))}
    ids_here = set(filter(None, map(_platform_id, items)))
    without_ids = [item for item in others if item.holds_code and item not in ids_inside]
    # With one id in each folder, or few in all, the numbers may be the students' own.
    is_platforms = ids_here or any(len(ids) > 1 for ids in ids_inside.values())
    if is_platforms and len(ids_here.union(*ids_inside.values())) > len(without_ids):
        return shared | ids_inside.keys()
    for folder in ids_inside.keys() - shared:
        if len(ids_inside[folder]) > 1 and len(_named_answers(folder)) > 1:
            raise _unclear(folder)
    if shared or ids_here or not is_whole_class:
        return shared
    if len(others) == len(folders) == 1:
        return set() if _is_one_students(folders[0]) else set(folders)
    return _folders_of_several(others)


def _platform_id(item: Item) -> str:
    if readings := moodle.readings(item.name):
        return readings[-1].key
    upload = canvas.Upload.of(item.name)
    return upload.user if upload else ""


def _platform_ids_inside(folder: Item) -> set[str]:
    """The ids in it, if most of what it holds has one."""
    if not folder.has_code_names:  # it may hold a great many data files
        return set()
    if any(child.name == gradescope_export.METADATA_FILE for child in folder.children):
        return {
            child.name for child in folder.children if gradescope_export.is_submission(child.name)
        }
    ids: set[str] = set()
    without_id = 0
    for child in folder.children:
        if own_id := _platform_id(child):
            if child.holds_code:  # and is no data file with numbers in its name
                ids.add(own_id)
        elif child.is_folder and len(child.above) < _MAX_DEPTH:
            inside = _platform_ids_inside(child)
            ids |= inside
            without_id += child.has_code_names and not inside
        else:
            without_id += names.is_code(child.name)
    return ids if len(ids) > without_id else set()


def is_named_code(item: Item) -> bool:
    """Whether it is code under what could be a student's name."""
    return item.holds_code and not names.is_generic(item.name)


def _is_named_as_shared(folder: Item) -> bool:
    """`late/ana.py` is Ana's, but `late/solution.py` is by someone called Late."""
    return names.is_collection(folder.name) and not _is_one_students(folder)


def _is_one_students(folder: Item) -> bool:
    code = [child for child in folder.children if child.holds_code]
    has_generic = any(names.is_generic(child.name) for child in code)
    if names.is_collection(folder.name):
        return has_generic and not _named_answers(folder)
    has_homework = any(names.is_assignment(each.stem) and not each.is_folder for each in code)
    return (has_generic or has_homework or _is_split(folder)) and len(_named_answers(folder)) < 2


def _is_split(folder: Item) -> bool:
    """Whether it holds a file for each of several problems."""
    files = (child for child in folder.children if not child.is_folder and child.holds_answer)
    return len({frozenset(file.answers) for file in files}) > 1


def _has_own_answer(folder: Item) -> bool:
    return any(names.is_generic(child.name) and child.holds_answer for child in folder.children)


def _named_answers(folder: Item) -> set[str]:
    """The names, such as could be people's, under which it holds rival answers."""
    named = [child for child in folder.children if not names.is_generic(child.name)]
    rivals = (
        {
            child.name if child.is_folder else names.original_stem(child.name)
            for child in named
            if wanted in child.answers
        }
        for wanted in folder.wanted
    )
    return max(rivals, key=len)


def _folders_of_several(others: list[Item]) -> set[Item]:
    """The folder that holds the class, by what is in it, where its name does not say so."""
    with_code = list(filter(is_named_code, others))
    if len(with_code) > _MAX_NEIGHBOURS:
        return set()
    answers = {
        item: _named_answers(item)
        for item in with_code
        if len(with_code) == 1 or not _has_own_answer(item)
    }
    several = [item for item, inside in answers.items() if len(inside) > 1]
    senders = [name for item in several for name in answers[item]]
    if not several or len(set(senders)) < len(senders):  # students name their drafts alike
        return set()
    folders = [item for item in others if item.is_folder and not names.is_generic(item.name)]
    if several == with_code and len(several) == 1 and (several == folders or len(senders) > 2):
        return set(several)
    if several == with_code or max(map(len, answers.values())) > max(len(with_code), 2):
        raise _unclear(several[0])
    return set()


def _unclear(folder: Item) -> JudgeError:
    first, second, *_ = sorted(_named_answers(folder))
    return JudgeError(
        f"It is not clear whether {folder.path}/ is one student's or holds several: {first} and "
        f"{second} in it are both answers. Grade it by itself if they are students. If it is one "
        "student's, leave one answer in it."
    )
