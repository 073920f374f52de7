"""One file or folder of a download."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Literal

# A pipe or a device counts as a link, and "closed" is a folder that could not be listed.
# "unlisted" stands for the entries of a folder that there was no room for.
EntryType = Literal["file", "folder", "link", "closed", "unlisted"]


@dataclass(frozen=True, slots=True)
class DownloadEntry:
    name: str  # whole, as the download spells it
    parts: tuple[str, ...]  # of the name, less those that only say whose it is
    kind: EntryType
    size: int
    open: Callable[[], IO[bytes]]
    upload: int = 0  # where the platform numbers uploads as they come
