"""Writing files so that none replaces an input, and none is ever left half written."""

import os
import secrets
import shutil
from pathlib import Path

from judge.errors import JudgeError

_OUTPUT_SUFFIXES = (".csv", ".html", ".htm", ".txt")


def require_writable(paths: list[Path], inputs: list[Path]) -> None:
    inputs = [path.resolve() for path in inputs]
    taken = set()
    for path in paths:
        places = {path.resolve(), path.parent.resolve() / path.name}  # it may be a link
        if os.path.lexists(path) and any(_is_among(inputs, place) for place in places):
            raise JudgeError(f"{path} is among the inputs and was left as it is. Write elsewhere.")
        if has_content(path) and path.suffix.lower() not in _OUTPUT_SUFFIXES:
            raise JudgeError(f"{path} is no earlier output and was left as it is. Write elsewhere.")
        if path.resolve() in taken:
            raise JudgeError(f"Two outputs would be written to {path}. Give each its own name.")
        taken.add(path.resolve())
    for path in paths:
        _try_writing(path)


def has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def write_whole(path: Path, content: bytes) -> None:
    """An earlier file stays until all of the new one is on the disk."""
    if _is_stream(path):
        path.write_bytes(content)
        return
    target = path.resolve()
    temporary = _temporary_beside(target)
    try:
        with temporary.open("xb") as file:
            if is_replacing := target.exists():
                shutil.copymode(target, temporary)
            file.write(content)
            if is_replacing:
                file.flush()
                os.fsync(file.fileno())  # a network disk may only say now that it is full
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def cannot_write(path: Path, error: OSError) -> str:
    return f"Cannot write {path}: {error.strerror}. Close it if it is open, or name another place."


def _is_stream(path: Path) -> bool:
    return path.exists() and not path.is_file()


def _temporary_beside(path: Path) -> Path:
    return path.with_name(f".judge-{secrets.token_hex(4)}.tmp")


def _is_among(inputs: list[Path], path: Path) -> bool:
    """By identity and not by spelling, which a file system may ignore the case of."""
    above = [place for place in (path, *path.parents) if place.exists()]
    return any(place.samefile(source) for place in above for source in inputs)


def _try_writing(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            path.open("ab").close()
        if not _is_stream(path):
            temporary = _temporary_beside(path.resolve())
            temporary.touch(exist_ok=False)
            temporary.unlink()
    except OSError as error:
        raise JudgeError(cannot_write(path, error)) from error
