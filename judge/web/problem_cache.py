"""The problems on offer. Each loads on first use, and again when its files change."""

import contextlib
import filecmp
import functools
import hashlib
import logging
import os
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from judge.bundled_files import PROBLEMS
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


class _Listing(NamedTuple):
    tracks: list[Track]
    folders: dict[str, Path]
    private: set[str]
    published: set[str]


class ProblemCache:
    def __init__(self, root: Path, private_root: Path | None = None) -> None:
        self._root, self._private_root = root, private_root
        self._lock = threading.Lock()
        self._loaded: dict[str, tuple[object, ProblemVersion]] = {}
        self._listing = _listing(root, private_root)
        self._listed_at = time.monotonic()
        self._complaint = ""
        if not self._listing.tracks:
            raise ProblemError(
                f"{root} holds no problem. Name the folder that your problems are in."
            )

    def _current(self) -> _Listing:
        """While an edit has broken a problem, the last good listing stands."""
        if time.monotonic() - self._listed_at > _LISTING_SECONDS:
            self._listed_at = time.monotonic()
            try:
                self._listing, self._complaint = _listing(self._root, self._private_root), ""
            except ProblemError as error:
                if str(error) != self._complaint:
                    log.warning("%s", error)
                self._complaint = str(error)
        return self._listing

    def tracks(self) -> list[Track]:
        """Hidden problems too. A page takes its own from `Access`."""
        return self._current().tracks

    def private_names(self) -> set[str]:
        return self._current().private

    def published_names(self) -> set[str]:
        """Bundled problems and their copies, which there is no point in hiding."""
        return self._current().published

    def own_names(self) -> set[str]:
        """The other problems in `--problems`."""
        listing = self._current()
        return listing.folders.keys() - listing.published - listing.private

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
        listed = self._listing.folders.get(name)
        if listed and (listed / layout.SPEC).is_file():
            return listed
        if folder := (_folders(self._root) | _folders(self._private_root)).get(name):
            return folder
        raise ProblemError(f"{self._root} has no problem called '{name}'.")


@functools.cache
def problem_cache() -> ProblemCache:
    return ProblemCache(settings.JUDGE.problems, settings.JUDGE.private_problems)


def _folders(root: Path | None) -> dict[str, Path]:
    return {folder.resolve().name: folder for folder in problem_folders(root)} if root else {}


def _listing(root: Path, private_root: Path | None) -> _Listing:
    """A private problem joins the track of its name, after the others."""
    found = {track.slug: track for track in tracks(root)}
    for track in tracks(private_root) if private_root else ():
        if known := found.get(track.slug):
            track = known._replace(entries=known.entries + track.entries)
        found[track.slug] = track
    public, private = _folders(root), _folders(private_root)
    if both := sorted(public.keys() & private.keys()):
        raise ProblemError(f"{root} and {private_root} both hold '{both[0]}'. Rename the second.")
    published = {name for name, folder in public.items() if _is_bundled(name, folder)}
    return _Listing(list(found.values()), public | private, set(private), published)


def _is_bundled(name: str, folder: Path) -> bool:
    try:
        bundled = PROBLEMS / name / layout.STATEMENT
        return filecmp.cmp(folder / layout.STATEMENT, bundled, shallow=False)
    except OSError:
        return False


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
    stamp = []
    for name in layout.JUDGED:
        with contextlib.suppress(FileNotFoundError):
            # Without pathlib, which would triple the cost: a page may ask this of every problem.
            stat = os.stat(f"{folder}/{name}")  # noqa: PTH116
            stamp.append((stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return stamp


def _digest(folder: Path) -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, _judged_files(folder)))).hexdigest()
