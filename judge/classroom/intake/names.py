"""What a file's name says: whether it is code, which version it is, and whether it is anyone's."""

import re
from typing import NamedTuple

# Platforms and editors put `.txt` after code, and a second upload's number between the two.
_CODE_SUFFIX = r"\.(?P<code>py|ipynb)(?P<after>[-\s(][^.]*)?(?:\.txt)?"
_SUFFIX = re.compile(rf"(?<=.)(?:{_CODE_SUFFIX}|(?:\.tar)?\.\w+)$", re.IGNORECASE)
# What Canvas, a browser and a file manager add to a name that is taken.
_COPY_MARK = r"-\d{1,2}| ?\(\d{1,3}\)|(?: -)? copy(?: \d{1,3})?"
_COPY_MARKS = re.compile(rf"(?<=.)(?:{_COPY_MARK}){{1,4}}$", re.IGNORECASE)

_TEST = re.compile(r"tests?[_.]|conftest\.|.*_tests?\.", re.IGNORECASE)
_GENERIC = re.compile(
    r"(?:solution|answer|reference|starter|template|main|helper|util|test|src|code|draft|backup|old"
    r"|readme|license|requirement|roster|worksheet|grade|score|rubric|instruction|syllabus"
    r"|handout|index|note|doc|data|report|result|feedback)s?"
    r"(?:[-_ ]?(?:v\d+|final|old|new|fixed))*|tests?_.*",
    re.IGNORECASE,
)
_ASSIGNMENT = re.compile(
    r"(?:hw|homework|assignment|lab|ps|pset|ex|exercise|problem|project|task|week|sheet|quiz|exam"
    r"|submission)[-_ ]?\d*",
    re.IGNORECASE,
)
_LATE = re.compile(r"late(?:[-_ ]?(?:work|submissions?))?", re.IGNORECASE)
_COLLECTION = re.compile(
    r"(?:.*[-_ ])?(?:re)?submissions(?:[-_ ].*)?|on[-_ ]?time|extensions?|students|sec(?:tion)?"
    r"(?:[-_ ]?\d+|[-_ ]\w{1,3})",
    re.IGNORECASE,
)


class Version(NamedTuple):
    """Of files under one original name, the greatest is the one that counts."""

    upload: int
    is_original: bool  # and not a file manager's copy
    numbers: tuple[int, ...]


def stem(name: str) -> str:
    return _SUFFIX.sub("", name)


def is_code(name: str) -> bool:
    suffix = _SUFFIX.search(name)
    return bool(suffix and suffix["code"])


def may_be_code(name: str) -> bool:
    return "." not in name or name.lower().endswith(".txt")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def original_stem(name: str) -> str:
    return _COPY_MARKS.sub("", stem(name))


def original_name(name: str) -> str:
    """As the student gave it: `helpers (1).py` and `helpers.py-1.txt` were `helpers.py`."""
    if not (suffix := _SUFFIX.search(name)):
        return original_stem(name)
    ending = f".{suffix['code']}" if suffix["code"] else suffix[0]
    return original_stem(name) + ending.lower()


def version(name: str, upload: int) -> Version:
    added = name.removeprefix(original_stem(name))
    numbers = tuple(int(digits) for digits in re.findall(r"\d{1,3}", added))
    return Version(upload, "copy" not in added.lower(), numbers)


def is_test(name: str) -> bool:
    return bool(_TEST.match(name))


def is_generic(name: str) -> bool:
    """Whether it says what a file is for, as `roster.csv` does, and so not whose it is."""
    return bool(_GENERIC.fullmatch(original_stem(name)))


def is_assignment(name: str) -> bool:
    return bool(_ASSIGNMENT.fullmatch(name))


def is_usual(name: str) -> bool:
    """Whether answers often have such a name, as `solution.py` and `hw1.ipynb` do."""
    return is_generic(name) or is_assignment(original_stem(name))


def is_late(folder: str) -> bool:
    return bool(_LATE.fullmatch(folder))


def is_collection(folder: str) -> bool:
    """Whether instructors call a folder of several students' work so."""
    return is_late(folder) or bool(_COLLECTION.fullmatch(folder))
