"""Limiting reads to the standard library, the allowed packages and shared libraries.

The three system calls are made directly, because Debian packages no binding for the image.
"""

import os
import struct
from collections.abc import Iterable, Iterator

from judge.supervisor import linux

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the same on every architecture
_READ_FILE, _READ_DIR = 1 << 2, 1 << 3
_EVERY_FIRST_VERSION_RIGHT = (1 << 13) - 1
_RULE_PATH_BENEATH = 1


def is_available() -> bool:
    try:
        return linux.call("syscall", _CREATE_RULESET, 0, 0, 1) > 0
    except OSError:
        return False


def restrict_reads(package_folders: Iterable[str]) -> None:
    rights = struct.pack("=Q", _EVERY_FIRST_VERSION_RIGHT)
    ruleset = linux.call("syscall", _CREATE_RULESET, rights, len(rights), 0)
    for path in (*_standard_library(), *_with_bundled_libraries(package_folders)):
        _allow(ruleset, path, _READ_FILE | _READ_DIR if os.path.isdir(path) else _READ_FILE)
    for path in _shared_libraries():
        _allow(ruleset, path, _READ_FILE)
    linux.call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _allow(ruleset: int, path: str, rights: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except (FileNotFoundError, PermissionError):
        return
    rule = struct.pack("=Qi", rights, descriptor)
    linux.call("syscall", _ADD_RULE, ruleset, _RULE_PATH_BENEATH, rule, 0)
    os.close(descriptor)


def _standard_library() -> Iterator[str]:
    """Its entries one by one, because site-packages can be among them."""
    for entry in os.scandir(os.path.dirname(os.__file__)):
        if entry.name not in ("site-packages", "dist-packages"):
            yield entry.path


def _with_bundled_libraries(package_folders: Iterable[str]) -> Iterator[str]:
    for folder in package_folders:
        yield folder
        yield folder + ".libs"


def _shared_libraries() -> Iterator[str]:
    """The libraries beside those already loaded: an extension module may need any of them."""
    mapped = (line.split(maxsplit=5)[-1] for line in linux.read_proc("self/maps").splitlines())
    folders = {os.path.dirname(path) for path in mapped if _is_library(os.path.basename(path))}
    # Where a relocatable Python, such as conda's, keeps the libraries that it came with.
    folders.add(os.path.dirname(os.path.dirname(os.__file__)))
    for folder in folders:
        for entry in os.scandir(folder):
            if _is_library(entry.name) and entry.is_file():
                yield entry.path
    yield "/etc/ld.so.cache"


def _is_library(name: str) -> bool:
    return name.startswith("lib") and ".so" in name
