"""A feedback file for each student, in a folder that other problems and assignments may share."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from judge.classroom.intake.handin import Student
from judge.text import printable

_MAX_STEM = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def feedback_paths(folder: Path, students: Iterable[Student], subject: str) -> Iterator[Path]:
    """`ana.txt`, or `ana.softmax.txt` where that holds anything but feedback on this subject."""
    for stem in _stems(students):
        plain, qualified = folder / f"{stem}.txt", folder / f"{stem}.{subject}.txt"
        is_taken = plain.is_file() and not _is_feedback_on(subject, plain)
        yield qualified if is_taken or qualified.exists() else plain


def feedback_bytes(subject: str, feedback: str) -> bytes:
    return _heading(subject) + f"{feedback}\n".encode()


def _heading(subject: str) -> bytes:
    return f"Feedback on {printable(subject)}\n\n".encode()


def _is_feedback_on(subject: str, path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(heading := _heading(subject))) == heading


def _stems(students: Iterable[Student]) -> Iterator[str]:
    """Safe on any system, and distinct even where case is ignored."""
    used = set()
    for student in students:
        label = student.name if student.id in student.name else f"{student.name} {student.id}"
        stem = re.sub(r"\W+", "_", label).strip("_")[:_MAX_STEM] or "student"
        stem += "_" if _WINDOWS_DEVICE.fullmatch(stem) else ""
        name, number = stem, 1
        while name.casefold() in used:
            number += 1
            name = f"{stem}-{number}"
        used.add(name.casefold())
        yield name
