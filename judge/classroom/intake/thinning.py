"""Listing a crowded download in bounded memory, before it is known whose each folder is.

Each folder's room is shared out in turns among what it holds. So a student who sent a whole data
set crowds out no one else, and their data never crowds out their code.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from judge.classroom.intake import names
from judge.classroom.intake.entry import DownloadEntry

ROOM = {"code": 40_000, "text": 10_000, "other": 20_000, "unlisted": 10_000}
_OVERFILL = 1.25  # of the room, so that a queue is not sorted at every entry
_MAX_DEPTH = 10  # of folders whose room is shared out


class _Queued(NamedTuple):
    position: int  # among what its child of the folder holds
    is_unusual: bool  # its name, which breaks a tie
    entry: DownloadEntry


def thinned(entries: Iterable[DownloadEntry]) -> list[DownloadEntry]:
    """Each folder's entries must follow one another.

    A folder that lost code, or a whole child, gets an entry of the kind "unlisted".
    """
    return [entry for kept in _thinned(entries, 0).values() for entry in kept]


def _thinned(entries: Iterable[DownloadEntry], depth: int) -> dict[str, list[DownloadEntry]]:
    queues: dict[str, list[_Queued]] = {category: [] for category in ROOM}
    marks: dict[tuple[str, ...], DownloadEntry] = {}

    def trim(category: str) -> None:
        queue = queues[category]
        queue.sort(key=lambda each: (each.position, each.is_unusual))
        for position, _, lost in queue[ROOM[category] :]:
            is_whole_child = position == 0
            folder = lost.parts[: depth if is_whole_child else depth + 1]
            may_be_a_sender = is_whole_child and depth == 0
            if (category == "code" or may_be_a_sender) and folder not in marks:
                name = "/".join(folder) + "/"
                marks[folder] = replace(lost, name=name, parts=(*folder, "..."), kind="unlisted")
        del queue[ROOM[category] :]

    def add(category: str, kept: Iterable[DownloadEntry]) -> None:
        for position, entry in enumerate(kept):
            queues[category].append(_Queued(position, not names.is_usual(entry.parts[-1]), entry))
        if len(queues[category]) > ROOM[category] * _OVERFILL:
            trim(category)

    for child, inside in groupby(entries, lambda entry: entry.parts[depth:-1][:1]):
        if child and depth < _MAX_DEPTH:
            for category, kept in _thinned(inside, depth + 1).items():
                add(category, kept)
        else:
            for entry in inside:
                add(_category(entry), [entry])
    for category in ROOM:
        trim(category)
    result = {category: [each.entry for each in queue] for category, queue in queues.items()}
    result["unlisted"][:0] = marks.values()
    return result


def _category(entry: DownloadEntry) -> str:
    name = entry.parts[-1]
    if entry.kind == "closed" or names.is_code(name) or names.is_zip(name):
        return "code"
    return "text" if entry.kind == "file" and names.may_be_code(name) else "other"
