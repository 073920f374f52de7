"""The files of one student that could be the answer, those inside zips included."""

import io
import re
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, replace

from judge.classroom.intake.download import READ_ERRORS, DownloadEntry, zip_entries
from judge.grading.submission import MAX_CODE_BYTES, MAX_FILE_BYTES, Submission
from judge.text import shorten

MAX_BYTES = 64 << 20  # read for one student; a zip counts both packed and unpacked
MAX_FILES = 500
MAX_ZIP_ENTRIES = 20_000
MAX_ZIP_DEPTH = 2

_CODE = re.compile(r"\.(py|ipynb)([-\s(][^.]*)?(\.txt)?$", re.IGNORECASE)
_MAYBE_CODE = re.compile(r"\.txt$|^[^.]*$", re.IGNORECASE)
_ZIP_ENTRY_SIGNATURE = b"PK\x01\x02"
_MAX_NAME = 300  # a zip allows 65,535 characters


@dataclass(frozen=True)
class Location:
    file: str  # the entry of the download
    inside: str = ""  # the path within it, if it is a zip
    is_superseded: bool = False


@dataclass(frozen=True)
class Candidate:
    place: Location
    submission: Submission
    is_named_as_code: bool


@dataclass(frozen=True)
class Obstacle:
    place: Location
    message: str
    is_students_fault: bool = True


class _Refused(Exception):
    """Says why an entry is left unread."""


class Search:
    """Reads a student's entries. One that cannot be used does not hide the others."""

    def __init__(self, entries: Iterable[DownloadEntry]) -> None:
        self.candidates: list[Candidate] = []
        self.obstacles: list[Obstacle] = []
        self._bytes_left, self._files_left = MAX_BYTES, MAX_FILES
        self._look_through(entries, None, depth=0)

    def _look_through(
        self, entries: Iterable[DownloadEntry], archive: Location | None, depth: int
    ) -> None:
        # The likeliest first, in case the limits are reached.
        for entry in sorted(entries, key=lambda e: (not _CODE.search(e.name), len(e.parts))):
            place = Location(entry.name, is_superseded=entry.is_superseded)
            if archive:
                place = replace(
                    archive, inside=shorten(f"{archive.inside}/{entry.name}".lstrip("/"), _MAX_NAME)
                )
            try:
                self._look_at(entry, place, depth)
            except _Refused as reason:
                self.obstacles.append(Obstacle(place, f"{entry.parts[-1]} was not read: {reason}."))
            except READ_ERRORS as error:
                cause = getattr(error, "strerror", None) or error
                message = f"{entry.parts[-1]} cannot be read: {cause}."
                self.obstacles.append(Obstacle(place, message, is_students_fault=depth > 0))

    def _look_at(self, entry: DownloadEntry, place: Location, depth: int) -> None:
        name = entry.parts[-1]
        is_code = bool(_CODE.search(name))
        if entry.kind == "folder":
            return
        if entry.kind == "closed":
            raise OSError("this folder is closed to the judge, or nested too deeply")
        if entry.kind == "link":
            if is_code or len(entry.parts) == 1:
                raise _Refused("it is a link, not a plain file")
        elif name.lower().endswith(".zip"):
            self._look_inside(entry, place, depth + 1)
        elif is_code or (_MAYBE_CODE.search(name) and entry.size <= MAX_CODE_BYTES):
            source = self._read(entry, min(entry.size, MAX_FILE_BYTES))
            self.candidates.append(
                Candidate(place, Submission(source, shorten(name, _MAX_NAME)), is_code)
            )

    def _look_inside(self, entry: DownloadEntry, place: Location, depth: int) -> None:
        if depth > MAX_ZIP_DEPTH:
            raise _Refused(f"zips are nested more than {MAX_ZIP_DEPTH} deep")
        packed = self._read(entry, entry.size)
        # Counted before opening it, since that builds an object for each entry.
        if packed.count(_ZIP_ENTRY_SIGNATURE) > MAX_ZIP_ENTRIES:
            raise _Refused(f"it holds over {MAX_ZIP_ENTRIES:,} entries")
        try:
            archive = zipfile.ZipFile(io.BytesIO(packed))
        except READ_ERRORS as error:
            raise _Refused("it is damaged, or not a zip") from error
        with archive:
            self._look_through(zip_entries(archive), place, depth)

    def _read(self, entry: DownloadEntry, size: int) -> bytes:
        if size > self._bytes_left:
            raise _Refused(f"the submission is over {MAX_BYTES >> 20} MB")
        if not self._files_left:
            raise _Refused(f"the submission has over {MAX_FILES} files that could be code")
        self._bytes_left -= size
        self._files_left -= 1
        with entry.open() as stream:
            return stream.read(size + 1)  # one more, so that a wrong or excessive size shows
