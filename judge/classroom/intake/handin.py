"""A class as its download shows it: the students, and what each handed in."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from judge.classroom.intake.entry import DownloadEntry


class IdType(StrEnum):
    """What a student's id is the id of. Each platform imports grades by one type only."""

    NONE = ""
    CANVAS = "canvas"
    CANVAS_ANONYMOUS = "canvas anonymous"
    MOODLE = "moodle"
    MOODLE_GROUP = "moodle group"
    GRADESCOPE = "gradescope"


@dataclass(frozen=True)
class Student:
    name: str
    id: str = ""
    email: str = ""
    id_type: IdType = IdType.NONE


@dataclass
class Handin:
    """What one student sent, or one group."""

    students: list[Student]
    entries: list[DownloadEntry] = field(default_factory=list)
    late: bool = False
    submitted: datetime | None = None  # without a zone where the platform gives none
    other_names: list[str] = field(default_factory=list)  # that files with the same id bear


@dataclass(frozen=True)
class Roster:
    handins: list[Handin]
    unplaced: list[str]  # the names of the files that are nobody's

    @property
    def students(self) -> list[Student]:
        return [student for handin in self.handins for student in handin.students]
