"""Who sent each folder of a Gradescope export."""

from collections.abc import Iterator
from typing import IO

import yaml

from judge.classroom.intake.download import READ_ERRORS, DownloadEntry
from judge.errors import JudgeError

METADATA_FILE = "submission_metadata.yml"

_KeyPath = tuple[str | int | None, ...]


def read_submitters(metadata: DownloadEntry) -> dict[str, list[tuple[str, str, str]]]:
    """For each folder, the name, student id and email of each submitter."""
    found: dict[str, dict[int, dict[str, str]]] = {}
    try:
        with metadata.open() as stream:
            for place, value in _scalars(stream, depth=4):
                match place:
                    case (str(folder), ":submitters", int(position), str(key)):
                        found.setdefault(folder, {}).setdefault(position, {})[key] = value
                    case (str(folder), _, *_):
                        found.setdefault(folder, {})
    except (yaml.YAMLError, *READ_ERRORS) as error:
        raise JudgeError(
            f"{metadata.name} cannot be read, so the students have no names. "
            "Export the submissions from Gradescope again."
        ) from error
    return {
        folder: [_identity(person, folder) for person in people.values()]
        for folder, people in found.items()
    }


def _identity(person: dict[str, str], folder: str) -> tuple[str, str, str]:
    name, sid, email = (person.get(key, "") for key in (":name", ":sid", ":email"))
    return name or email or folder, sid, email


def _scalars(stream: IO[bytes], depth: int) -> Iterator[tuple[_KeyPath, str]]:
    """Each value down to `depth`, as text, with the keys and positions that lead to it.

    The file is streamed: it holds every past result of every student, and loading it whole takes
    many times its size in memory.
    """
    place: list[str | int | None] = []  # None while a mapping waits for its next key
    for event in yaml.parse(stream, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            place.append(None if isinstance(event, yaml.MappingStartEvent) else 0)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            place.pop()
        elif isinstance(event, yaml.ScalarEvent) and place:
            if place[-1] is None:
                place[-1] = event.value
                continue
            if len(place) <= depth:
                is_null = not event.style and event.value in ("~", "null")
                yield tuple(place), "" if is_null else event.value
        if place:
            place[-1] = place[-1] + 1 if isinstance(place[-1], int) else None
