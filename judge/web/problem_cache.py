"""The problems on offer. Each loads on first use, and again when its files change."""

import contextlib
import functools
import hashlib
import logging
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from judge.errors import ProblemError
from judge.problem import layout
from judge.problem.catalogue import Entry, Track, problem_folders, tracks
from judge.problem.folder import Problem

_LISTING_SECONDS = 2

log = logging.getLogger(__name__)


class ProblemVersion(NamedTuple):
    """A problem as it is now. Copies with the same digest give the same verdicts."""

    problem: Problem
    digest: str


class ProblemCache:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._loaded: dict[str, tuple[object, ProblemVersion]] = {}
        self._tracks = tracks(root)
        self._listed_at = time.monotonic()
        self._complaint = ""
        if not self._tracks:
            raise ProblemError(
                f"{root} holds no problem. Name the folder that your problems are in."
            )

    def tracks(self) -> list[Track]:
        """While an edit has broken a problem, the last good listing stands."""
        if time.monotonic() - self._listed_at > _LISTING_SECONDS:
            self._listed_at = time.monotonic()
            try:
                self._tracks, self._complaint = tracks(self._root), ""
            except ProblemError as error:
                if str(error) != self._complaint:
                    log.warning("%s", error)
                self._complaint = str(error)
        return self._tracks

    def entries(self) -> dict[str, Entry]:
        return {entry.name: entry for track in self.tracks() for entry in track.entries}

    def version(self, name: str) -> ProblemVersion:
        """Raises `ProblemError`, whose message is for the operator: it may quote hidden cases."""
        with self._lock, _reading_files():
            stamp, version = self._loaded.get(name, (None, None))
            if version is None or stamp != _stamp(version.problem.folder):
                folder = self._folder(name)
                stamp = _stamp(folder)
                version = ProblemVersion(Problem(folder), _digest(folder))
                self._loaded[name] = stamp, version
            return version

    def digest(self, name: str) -> str:
        """Empty for a problem that is missing or broken."""
        try:
            return self.version(name).digest
        except ProblemError:
            return ""

    def _folder(self, name: str) -> Path:
        for folder in problem_folders(self._root):
            if folder.resolve().name == name:
                return folder
        raise ProblemError(f"{self._root} has no problem called '{name}'.")


@functools.cache
def problem_cache() -> ProblemCache:
    return ProblemCache(settings.JUDGE.problems)


def _judged_files(folder: Path) -> list[Path]:
    return [path for name in layout.JUDGED if (path := folder / name).is_file()]


@contextlib.contextmanager
def _reading_files() -> Iterator[None]:
    """A folder may be moved, or lose its permissions, at any moment."""
    try:
        yield
    except OSError as error:
        raise ProblemError(f"{error.filename}: {error.strerror}.") from error


def _stamp(folder: Path) -> object:
    """With the time of change, which a copy cannot carry over as it does the time of writing."""
    stats = map(Path.stat, _judged_files(folder))
    return [(stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for stat in stats]


def _digest(folder: Path) -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, _judged_files(folder)))).hexdigest()
