"""The files in `cases/`. One without a version is of version 1."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from judge.errors import ProblemError
from judge.problem.tables import require_known_version
from judge.shell import command_line

VERSION = 2
_MAX_FILE_BYTES = 64 << 20


def read_file(path: Path) -> dict[str, Any]:
    cure = f"Run `{command_line('judge', 'build', path.parents[1])}`."
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            data = file.read(_MAX_FILE_BYTES)
        content = {**from_json(data.decode("utf-8-sig"))}
    except FileNotFoundError as error:
        raise ProblemError(f"it is missing. {cure}", path) from error
    except (OSError, EOFError, TypeError, ValueError, zlib.error) as error:
        raise ProblemError(f"it cannot be read ({error}). {cure}", path) from error
    require_known_version(path, content, VERSION)
    return content


def file_bytes(path: Path, content: dict[str, Any]) -> bytes:
    """One case a line. The same content gives the same bytes."""
    fields = []
    for key, value in ({"version": VERSION} | content).items():
        text = _json(value)
        if isinstance(value, list):
            text = "[\n" + ",\n".join(map(_json, value)) + "\n]"
        fields.append(f'"{key}":{text}')
    data = ("{" + ",".join(fields) + "}\n").encode()
    if len(data) > _MAX_FILE_BYTES:
        raise ProblemError(
            f"it would hold over {_MAX_FILE_BYTES >> 20} MB. Use smaller cases.", path
        )
    return gzip.compress(data, 7, mtime=0) if path.suffix == ".gz" else data


def write_files(files: dict[Path, dict[str, Any]]) -> None:
    """No file is replaced until all have been written."""
    unfinished = {path: path.with_name(path.name + ".part") for path in files}
    try:
        for path, content in files.items():
            path.parent.mkdir(exist_ok=True)
            unfinished[path].write_bytes(file_bytes(path, content))
        for path, part in unfinished.items():
            part.replace(path)
    finally:
        for part in unfinished.values():
            part.unlink(missing_ok=True)


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
