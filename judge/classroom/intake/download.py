"""What a folder or a zip holds. Nothing is unpacked to disk, and no link is ever followed."""

import contextlib
import os
import re
import stat
import sys
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import IO

from judge.classroom.intake.entry import DownloadEntry, EntryType
from judge.classroom.intake.thinning import ROOM, thinned
from judge.errors import JudgeError

_MAX_PARTS = 32  # of a name in a zip. Each costs memory, so the rest is kept as one.
_MAX_FOLDER_DEPTH = 100  # each one that is being listed holds a descriptor
_UTF8_FLAG, _ENCRYPTED_FLAG = 0x800, 0x1
# All that opening a damaged or encrypted zip, or reading from one, can raise.
READ_ERRORS = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)

_CLUTTER = re.compile(
    r"\._.*|\.(?!.*_assignsubmission_).*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini"
    r"|venv|site-packages|python3\.\d+|node_modules",
    re.DOTALL,
)


@contextlib.contextmanager
def open_download(path: Path, without: Sequence[Path] = ()) -> Iterator[list[DownloadEntry]]:
    """The entries of a folder or a zip, by name. They can be read until the block ends.

    `without` is folders that are no part of the download, even if they lie inside it.
    """
    with contextlib.ExitStack() as stack:
        if path.is_dir():
            found = _folder_entries(path, without)
        else:
            found = zip_entries(stack.enter_context(_open_zip(path)))
        always_fit = min(ROOM.values())
        entries = list(islice(found, always_fit))
        if len(entries) == always_fit:
            entries = thinned(chain(entries, found))
        yield sorted(entries, key=lambda entry: entry.name)


def zip_entries(archive: zipfile.ZipFile) -> Iterator[DownloadEntry]:
    folders = set()
    # The archive gives up its members, so that each one that is not kept frees its memory.
    members, archive.filelist, archive.NameToInfo = archive.filelist, [], {}
    members.sort(key=lambda member: member.filename, reverse=True)
    while members:
        member = members.pop()
        name = _member_name(member)
        pieces = re.split(r"[/\\]", name, maxsplit=_MAX_PARTS)
        parts = tuple(sys.intern(piece) for piece in pieces if piece not in ("", ".", ".."))
        wanted = tuple(takewhile(lambda part: not _is_clutter(part), parts))
        opener = partial(_open_member, archive, member)
        if wanted == parts and parts and not name.endswith(("/", "\\")):
            is_link = stat.S_ISLNK(member.external_attr >> 16)
            yield DownloadEntry(
                name, parts, "link" if is_link else "file", member.file_size, opener
            )
        elif wanted and wanted not in folders:  # its owner needs a row, even if it is all clutter
            folders.add(wanted)
            yield DownloadEntry("/".join(wanted) + "/", wanted, "folder", 0, opener)


def _open_zip(path: Path) -> zipfile.ZipFile:
    if not path.exists():
        raise JudgeError(f"There is no folder or zip at {path}.")
    try:
        return zipfile.ZipFile(path)
    except PermissionError:
        raise
    except READ_ERRORS as error:
        raise JudgeError(
            f"{path} is neither a folder nor a whole zip. Download it again, or unpack it if it is "
            "another kind of archive. `judge run` judges a single file."
        ) from error


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS and Moodle write UTF-8 without setting the flag that says so."""
    if not member.flag_bits & _UTF8_FLAG:
        with contextlib.suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # Python unpacks the other methods without a bound on memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it is not packed with Deflate, the usual method")
    if member.flag_bits & _ENCRYPTED_FLAG:
        raise ValueError("it needs a password")
    return archive.open(member)


def _folder_entries(
    root: Path, without: Sequence[Path], above: tuple[str, ...] = ()
) -> Iterator[DownloadEntry]:
    """One at a time, and each folder's together."""
    try:
        if len(above) > _MAX_FOLDER_DEPTH:
            raise OSError
        with os.scandir(root.joinpath(*above)) as children:
            for child in children:
                if _is_clutter(child.name):
                    continue
                parts, status = (*above, child.name), child.stat(follow_symlinks=False)
                if not stat.S_ISDIR(status.st_mode):
                    kind: EntryType = "file" if stat.S_ISREG(status.st_mode) else "link"
                    yield _disk_entry(root, parts, kind, status.st_size)
                elif not any(folder.samefile(child.path) for folder in without):
                    yield _disk_entry(root, parts, "folder", 0)
                    yield from _folder_entries(root, without, parts)
    except OSError:
        if not above:
            raise
        yield _disk_entry(root, above, "closed", 0)


def _disk_entry(root: Path, parts: tuple[str, ...], kind: EntryType, size: int) -> DownloadEntry:
    name = "/".join(parts) + ("/" if kind == "folder" else "")
    return DownloadEntry(name, parts, kind, size, lambda: (root / name).open("rb"))


def _is_clutter(name: str) -> bool:
    return bool(_CLUTTER.fullmatch(name))
