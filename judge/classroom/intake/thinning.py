"""Listing a crowded download in bounded memory, before it is known whose each folder is.

Each folder's room is shared out in turns among what it holds. So a student who sent a whole data
set crowds out no one else, and their data never crowds out their code.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from judge.classroom.intake import names
from judge.classroom.intake.entry import DownloadEntry

ROOM = {"code": 40_000, "text": 10_000, "other": 20_000, "unlisted": 10_000}
_MAX_DEPTH = 10  # of folders whose room is shared out

_Turn = tuple[int, bool, DownloadEntry]  # its place in its folder's queue, then a tie-break


def thinned(entries: Iterable[DownloadEntry]) -> list[DownloadEntry]:
    """Each folder's entries must follow one another.

    A folder that lost code, or a whole child, gets an entry of the kind "unlisted".
    """
    return [entry for kept in _thinned(entries, 0).values() for entry in kept]


def _thinned(entries: Iterable[DownloadEntry], depth: int) -> dict[str, list[DownloadEntry]]:
    queues: dict[str, list[_Turn]] = {sort: [] for sort in ROOM}
    marks: dict[tuple[str, ...], DownloadEntry] = {}

    def shorten(sort: str) -> None:
        queue = queues[sort]
        queue.sort(key=lambda turn: turn[:2])
        for place, _, lost in queue[ROOM[sort] :]:
            folder = lost.parts[: depth + bool(place)]
            if (sort == "code" or not (place or depth)) and folder not in marks:
                name = "/".join(folder) + "/"
                marks[folder] = replace(lost, name=name, parts=(*folder, "..."), kind="unlisted")
        del queue[ROOM[sort] :]

    def add(sort: str, kept: Iterable[DownloadEntry]) -> None:
        queues[sort] += ((at, not names.is_usual(e.parts[-1]), e) for at, e in enumerate(kept))
        if len(queues[sort]) > ROOM[sort] * 5 // 4:
            shorten(sort)

    for child, inside in groupby(entries, lambda entry: entry.parts[depth:-1][:1]):
        if child and depth < _MAX_DEPTH:
            for sort, kept in _thinned(inside, depth + 1).items():
                add(sort, kept)
        else:
            for entry in inside:
                add(_sort_of(entry), [entry])
    for sort in ROOM:
        shorten(sort)
    result = {sort: [entry for *_, entry in queue] for sort, queue in queues.items()}
    result["unlisted"][:0] = marks.values()
    return result


def _sort_of(entry: DownloadEntry) -> str:
    name = entry.parts[-1]
    if entry.kind == "closed" or names.is_code(name) or names.is_zip(name):
        return "code"
    return "text" if entry.kind == "file" and names.may_be_code(name) else "other"
