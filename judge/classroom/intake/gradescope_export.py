"""Who sent each folder of a Gradescope export."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import IO

import yaml

from judge.classroom.intake.download import READ_ERRORS
from judge.classroom.intake.entry import DownloadEntry
from judge.classroom.intake.handin import Handin, IdType, Student
from judge.classroom.intake.items import Item, composed
from judge.errors import JudgeError

METADATA_FILE = "submission_metadata.yml"

_KeyPath = tuple[str | int | None, ...]


def is_submission(folder: str) -> bool:
    return bool(re.fullmatch(r"submission_\d+", folder))


def place(items: list[Item]) -> tuple[list[Handin], list[Item]]:
    """A hand-in for each folder that the metadata lists, and the items that it does not list."""
    metadata = [item for item in items if item.name == METADATA_FILE]
    handins = {
        (item.above, folder): handin
        for item in metadata
        for folder, handin in _handins(item.entries[0]).items()
    }
    rest = []
    for item in items:
        if handin := handins.get((item.above, item.name)):
            handin.entries += item.as_sent(item.name)
        elif item not in metadata:
            rest.append(item)
    return list(handins.values()), rest


def _handins(metadata: DownloadEntry) -> dict[str, Handin]:
    times: dict[str, str] = {}
    found: dict[str, dict[int, dict[str, str]]] = {}
    try:
        with metadata.open() as stream:
            for path, value in _scalars(stream, depth=4):
                match path:
                    case (str(folder), ":submitters", int(position), str(key)):
                        found.setdefault(folder, {}).setdefault(position, {})[key] = value
                    case (str(folder), ":created_at"):
                        found.setdefault(folder, {})
                        times[folder] = value
                    case (str(folder), _, *_):
                        found.setdefault(folder, {})
    except (yaml.YAMLError, *READ_ERRORS) as error:
        raise JudgeError(
            f"{metadata.name} cannot be read, so the students have no names. "
            "Export the submissions from Gradescope again."
        ) from error
    return {
        folder: Handin(
            [_student(person, folder) for person in people.values()] or [Student(folder)],
            submitted=_time(times.get(folder, "")),
        )
        for folder, people in found.items()
    }


def _time(text: str) -> datetime | None:
    """In YAML, a time without a zone is in UTC."""
    try:
        time = yaml.safe_load(text)
    except (yaml.YAMLError, ValueError):
        return None
    return time.replace(tzinfo=time.tzinfo or UTC) if isinstance(time, datetime) else None


def _student(person: dict[str, str], folder: str) -> Student:
    name, sid, email = (person.get(key, "") for key in (":name", ":sid", ":email"))
    return Student(composed(name or email or folder), sid, email, IdType.GRADESCOPE)


def _scalars(stream: IO[bytes], depth: int) -> Iterator[tuple[_KeyPath, str]]:
    """Each value down to `depth`, as text, with the keys and positions that lead to it.

    The file is streamed: it holds every past result of every student, and loading it whole takes
    many times its size in memory.
    """
    path: list[str | int | None] = []  # None while a mapping waits for its next key
    for event in yaml.parse(stream, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            path.append(None if isinstance(event, yaml.MappingStartEvent) else 0)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            path.pop()
        elif isinstance(event, yaml.ScalarEvent) and path:
            if path[-1] is None:
                path[-1] = event.value
                continue
            if len(path) <= depth:
                is_null = not event.style and event.value in ("~", "null")
                yield tuple(path), "" if is_null else event.value
        if path:
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else None
