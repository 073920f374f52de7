"""The files and folders at one level of a download. Each belongs to one sender as a whole."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from judge.classroom.intake import names
from judge.classroom.intake.candidates import SentFiles
from judge.classroom.intake.entry import DownloadEntry
from judge.classroom.intake.rivals import Binding, binding


@dataclass(eq=False)
class Item:
    name: str
    above: tuple[str, ...]  # the folders that it is in
    entries: list[DownloadEntry]  # as the download has them
    wanted: Sequence[str]  # the names that an answer defines

    @property
    def path(self) -> str:
        return "/".join((*self.above, self.name))

    @cached_property
    def is_folder(self) -> bool:
        return any(
            entry.parts[len(self.above) + 1 :] or entry.kind in ("folder", "closed")
            for entry in self.entries
        )

    @property
    def stem(self) -> str:
        return self.name if self.is_folder else names.stem(self.name)

    @property
    def is_late(self) -> bool:
        return any(map(names.is_late, self.above))

    @cached_property
    def answers(self) -> set[str]:
        """The wanted names in it. This reads the files, so it is asked only in doubt."""
        files = SentFiles(self.entries).candidates
        return {
            name for name in self.wanted for file in files if binding(file, name) > Binding.IMPORTED
        }

    @property
    def holds_answer(self) -> bool:
        return bool(self.answers)

    @cached_property
    def has_code_names(self) -> bool:
        files = (entry.parts[-1] for entry in self.entries)
        return any(names.is_code(file) or names.is_zip(file) for file in files)

    @property
    def holds_code(self) -> bool:
        return self.has_code_names or self.holds_answer

    @cached_property
    def children(self) -> list["Item"]:
        return items_of(self.entries, self.wanted, (*self.above, self.name))

    def as_sent(self, own_name: str, upload: int = 0) -> list[DownloadEntry]:
        """Its entries, without the folders above it or what a platform put before its name."""
        return [
            replace(entry, parts=(own_name, *entry.parts[len(self.above) + 1 :]), upload=upload)
            for entry in self.entries
        ]


def items_of(
    entries: Iterable[DownloadEntry], wanted: Sequence[str], above: tuple[str, ...] = ()
) -> list[Item]:
    grouped: dict[str, list[DownloadEntry]] = {}
    for entry in entries:
        if len(entry.parts) > len(above):
            grouped.setdefault(composed(entry.parts[len(above)]), []).append(entry)
    return [Item(name, above, inside, wanted) for name, inside in grouped.items()]


def composed(name: str) -> str:
    """macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", name)
