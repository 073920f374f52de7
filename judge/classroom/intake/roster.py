"""Whose each entry of a download is.

Only the top level is asked. Students choose the names below it, and could pose as one another.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field, replace

from judge.classroom.intake.download import DownloadEntry
from judge.classroom.intake.gradescope_export import METADATA_FILE, read_submitters

# One pattern with a lazy name, so that nothing in the file's own name is taken for a number.
_PLATFORM_NAME = re.compile(
    r"(?P<name>.*?)(?:"
    r"_(?P<moodle>\d+)_assignsubmission_[a-z]+(?:_|$)"
    r"|(?P<late>_LATE)?_(?P<canvas>\d+)_(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))"
    r")(?P<own>.*)",
    re.DOTALL,
)
_SUFFIX = re.compile(r"(?<=.)(\.(py|ipynb|tar))?\.\w+$", re.IGNORECASE)
_REUPLOAD = re.compile(r"-\d+(?=\.\w+$)")


@dataclass(frozen=True)
class Student:
    name: str
    id: str = ""
    email: str = ""
    platform: str = ""  # "canvas", "moodle" or "gradescope": whose number `id` is


@dataclass
class Handin:
    """What one student sent, or one group."""

    students: list[Student]
    entries: list[DownloadEntry] = field(default_factory=list)
    late: bool = False


def find_handins(entries: list[DownloadEntry]) -> list[Handin]:
    """By name. Every entry belongs to one, and so does every student."""
    entries = _unwrapped(entries)
    metadata = next((entry for entry in entries if entry.parts == (METADATA_FILE,)), None)
    groups = {
        folder: Handin(
            [Student(_composed(name), sid, email, "gradescope") for name, sid, email in people]
            or [Student(folder)]
        )
        for folder, people in (read_submitters(metadata) if metadata else {}).items()
    }
    alone: dict[Student, Handin] = {}
    platform_names = _platform_names({entry.parts[0] for entry in entries})
    for entry in entries:
        top = entry.parts[0]
        if top in groups:
            groups[top].entries.append(entry)
        elif entry is not metadata:
            is_folder = len(entry.parts) > 1 or entry.kind == "folder"
            student, own_name, late = _owner(top, platform_names.get(top), is_folder)
            handin = alone.setdefault(student, Handin([student]))
            handin.entries.append(replace(entry, parts=(own_name, *entry.parts[1:])))
            handin.late |= late
    for student, handin in alone.items():
        if student.platform == "canvas":
            handin.entries = _mark_superseded(handin.entries)
    handins = [*groups.values(), *alone.values()]
    _tell_namesakes_apart(handins)
    return sorted(handins, key=lambda handin: handin.students[0].name.casefold())


def _unwrapped(entries: list[DownloadEntry]) -> list[DownloadEntry]:
    """Look inside a folder that holds the whole class, unless it is the only student's own."""
    while len({entry.parts[0] for entry in entries}) == 1:
        inside = [replace(entry, parts=entry.parts[1:]) for entry in entries if entry.parts[1:]]
        holds_solution = any(
            len(entry.parts) == 1 and _SUFFIX.sub("", entry.parts[0]).lower() == "solution"
            for entry in inside
        )
        if not inside or holds_solution or "_assignsubmission_" in entries[0].parts[0]:
            break
        entries = inside
    return entries


def _platform_names(tops: set[str]) -> dict[str, re.Match[str]]:
    """Canvas numbers each upload, so hw_1_2_ana.py and hw_1_2_bo.py are not its."""
    matches = {top: match for top in tops if (match := _PLATFORM_NAME.fullmatch(_composed(top)))}
    uploads = Counter(match.group("canvas", "upload") for match in matches.values())
    return {
        top: match
        for top, match in matches.items()
        if not match["upload"] or uploads[match.group("canvas", "upload")] == 1
    }


def _owner(top: str, match: re.Match[str] | None, is_folder: bool) -> tuple[Student, str, bool]:
    """The student, the name that the student gave the entry, and whether it came late."""
    if not match:
        return Student(_composed(top if is_folder else _SUFFIX.sub("", top))), top, False
    if match["moodle"]:
        return Student(match["name"], match["moodle"], platform="moodle"), match["own"], False
    name = match["name"].removeprefix("LATE_")
    late = bool(match["late"]) or name != match["name"]
    name = f"anon_{match['canvas']}" if name in ("anon", "") else name
    return Student(name, match["canvas"], platform="canvas"), match["own"], late


def _mark_superseded(entries: list[DownloadEntry]) -> list[DownloadEntry]:
    """Canvas calls a second solution.py solution-1.py, and numbers uploads as they come."""
    uploads = []
    for entry in entries:
        match = _PLATFORM_NAME.fullmatch(entry.name.rpartition("/")[2])
        uploads.append((_REUPLOAD.sub("", entry.parts[0]), int((match and match["upload"]) or 0)))
    latest = dict(sorted(uploads))
    return [
        replace(entry, is_superseded=number < latest[name])
        for entry, (name, number) in zip(entries, uploads, strict=True)
    ]


def _tell_namesakes_apart(handins: list[Handin]) -> None:
    names = Counter(student.name for handin in handins for student in handin.students)
    for handin in handins:
        for position, student in enumerate(handin.students):
            if names[student.name] > 1 and (mark := student.id or student.email):
                handin.students[position] = replace(student, name=f"{student.name} ({mark})")


def _composed(name: str) -> str:
    """macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", name)
