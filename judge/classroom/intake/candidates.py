"""The code that one student sent, that inside zips included, read within fixed limits."""

import contextlib
import io
import re
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from judge.classroom.intake import names
from judge.classroom.intake.download import READ_ERRORS, zip_entries
from judge.classroom.intake.entry import DownloadEntry
from judge.classroom.intake.similarity import code_of
from judge.grading.submission import MAX_CODE_BYTES, MAX_FILE_BYTES, Submission
from judge.text import shorten

MAX_BYTES = 64 << 20  # read for one student; a zip counts both packed and unpacked
MAX_FILES = 500
MAX_ZIP_ENTRIES = 20_000  # in all of a student's zips
MAX_ZIP_DEPTH = 2
_MAX_ZIP_INDEX_BYTES = 4 << 20
_CHUNK_BYTES = 1 << 20
_MAX_NAME = 300  # a zip allows 65,535 characters

_ZIP_ENTRY_SIGNATURE = re.compile(rb"PK\x01\x02")


@dataclass(frozen=True)
class Location:
    file: str  # the entry of the download
    inside: str = ""  # the path within it, if it is a zip


@dataclass(frozen=True, eq=False)
class Candidate:
    location: Location
    archives: tuple[str, ...]  # the zips that it is in, outermost first
    parts: tuple[str, ...]  # of its path among the student's files, where a zip counts as a folder
    upload: int
    source: bytes

    @property
    def name(self) -> str:
        return self.parts[-1]

    @cached_property
    def code(self) -> list[str]:
        """Of the file, or of each cell."""
        return code_of(Submission(self.source, self.name))

    @cached_property
    def history(self) -> list[tuple[str, names.Version]]:
        """The original name and the version of each part of its path."""
        return [
            (names.original_name(part).casefold(), names.version(part, self.upload))
            for part in self.parts
        ]

    def replaces(self, other: "Candidate") -> bool:
        """Whether it is a later version of the other, or in a later version of its folder."""
        for (name, version), (other_name, other_version) in zip(
            self.history, other.history, strict=False
        ):
            if name != other_name:
                return False
            if version != other_version:
                return version > other_version
        return False


@dataclass(frozen=True)
class Obstacle:
    location: Location
    message: str
    is_students_fault: bool


class _Refused(Exception):
    """Says why an entry is left unread."""


class _Content(io.BytesIO):
    """Refuses a large index: `ZipFile` reads that at once, and builds many times its size."""

    is_opening = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.is_opening and (size or 0) > _MAX_ZIP_INDEX_BYTES:
            raise _Refused(f"the names in it take over {_MAX_ZIP_INDEX_BYTES >> 20} MB")
        return super().read(size)


class SentFiles:
    """Reads a student's entries once, for any number of problems.

    An entry that cannot be used does not hide the others.
    """

    def __init__(self, entries: list[DownloadEntry]) -> None:
        self.entries = entries
        self.candidates: list[Candidate] = []
        self.obstacle: Obstacle | None = None  # the first, unless a later one is not their fault
        self._bytes_left, self._files_left = MAX_BYTES, MAX_FILES
        self._zip_entries_left = MAX_ZIP_ENTRIES
        self._look_through(entries, None)
        unlisted = next((entry for entry in entries if entry.kind == "unlisted"), None)
        if unlisted and self._files_left:  # else this student's own files took the room
            message = "The download holds too many files to list them all. Grade it in parts."
            self._note(Obstacle(Location(unlisted.name), message, is_students_fault=False))

    def _look_through(self, entries: Iterable[DownloadEntry], archive: Candidate | None) -> None:
        for entry in sorted(entries, key=_likeliest_first):
            name = shorten(entry.parts[-1], _MAX_NAME)
            try:
                self._look_at(entry, archive)
            except _Refused as reason:
                message = f"{name} was not read: {reason}."
                self._note(Obstacle(_location(entry, archive), message, is_students_fault=True))
            except READ_ERRORS as error:
                message = f"{name} cannot be read: {getattr(error, 'strerror', None) or error}."
                self._note(Obstacle(_location(entry, archive), message, archive is not None))

    def _note(self, obstacle: Obstacle) -> None:
        earlier = self.obstacle
        if not earlier or (earlier.is_students_fault and not obstacle.is_students_fault):
            self.obstacle = obstacle

    def _look_at(self, entry: DownloadEntry, archive: Candidate | None) -> None:
        name = entry.parts[-1]
        if entry.kind in ("folder", "unlisted"):
            return
        if entry.kind == "closed":
            raise OSError("this folder is closed to the judge, or nested too deeply")
        if entry.kind == "link":
            if names.is_code(name) or len(entry.parts) == 1:
                raise _Refused("it is a link, not a plain file")
        elif names.is_zip(name):
            self._look_inside(entry, _candidate(entry, archive, b""))
        elif names.is_code(name) or (names.may_be_code(name) and entry.size <= MAX_CODE_BYTES):
            content = self._read(entry, min(entry.size, MAX_FILE_BYTES))
            self.candidates.append(_candidate(entry, archive, content.getvalue()))

    def _look_inside(self, entry: DownloadEntry, archive: Candidate) -> None:
        if len(archive.archives) >= MAX_ZIP_DEPTH:
            raise _Refused(f"zips are nested more than {MAX_ZIP_DEPTH} deep")
        packed = self._read(entry, entry.size)
        # Counted before opening it, since that builds an object for each entry.
        entries = sum(1 for _ in _ZIP_ENTRY_SIGNATURE.finditer(packed.getvalue()))
        if entries > self._zip_entries_left:
            raise _Refused(f"the submission's zips hold over {MAX_ZIP_ENTRIES:,} entries")
        self._zip_entries_left -= entries
        try:
            opened = zipfile.ZipFile(packed)
        except READ_ERRORS as error:
            raise _Refused("it is damaged, or not a zip") from error
        packed.is_opening = False
        with contextlib.closing(packed), opened:
            self._look_through(zip_entries(opened), archive)

    def _read(self, entry: DownloadEntry, size: int) -> _Content:
        if size > self._bytes_left:
            raise _Refused(f"the submission is over {MAX_BYTES >> 20} MB")
        if not self._files_left:
            raise _Refused(f"the submission has over {MAX_FILES} files that could be code")
        self._bytes_left -= size
        self._files_left -= 1
        content = _Content()
        with entry.open() as stream:
            # In chunks, or unpacking holds it twice. One byte more shows a size that is too large.
            while chunk := stream.read(min(_CHUNK_BYTES, size + 1 - content.tell())):
                content.write(chunk)
        return content


def _likeliest_first(entry: DownloadEntry) -> tuple[bool, int, bool]:
    """In case the limits are reached."""
    return not names.is_code(entry.name), len(entry.parts), not names.is_usual(entry.parts[-1])


def _location(entry: DownloadEntry, archive: Candidate | None) -> Location:
    if not archive:
        return Location(entry.name)
    inside = f"{archive.location.inside}/{entry.name}".lstrip("/")
    return Location(archive.location.file, shorten(inside, _MAX_NAME))


def _candidate(entry: DownloadEntry, archive: Candidate | None, source: bytes) -> Candidate:
    parts = tuple(shorten(part, _MAX_NAME) for part in entry.parts)
    if not archive:
        return Candidate(_location(entry, None), (), parts, entry.upload, source)
    archives = (*archive.archives, archive.name)
    return Candidate(
        _location(entry, archive), archives, archive.parts + parts, archive.upload, source
    )
