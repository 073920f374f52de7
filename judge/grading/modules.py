"""Which of a student's other files their code may import.

This goes by patterns, since their code is not parsed here. Sending a file too many is harmless:
the sandbox runs only what the answer needs.
"""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from judge.bundled_files import PACKAGE
from judge.problem import layout

Lookup = Callable[[str], bytes | None]  # a file's content by its path, if there is such a file

_NAMES = rb"(?:\([^()]{0,2000}\)|(?:\\\r?\n|[^\r\n;#'\"]){0,2000})"
_IMPORT = re.compile(rb"\b(?:from[ \t]+([\w.\x80-\xff]{1,200})[ \t]+)?import\b[ \t]*(%s)" % _NAMES)
_BY_STRING = re.compile(
    rb"""(?:%run[ \t]+(?:-\w+[ \t]+){0,3}|'run', |import_module\(|__import__\()"""
    rb"""["']?(?:\./)?([\w./]{1,200})"""
)
_NAME = re.compile(rb"[\w.\x80-\xff]+")
_ADDED_FOLDER = re.compile(
    rb"""sys\.path\.(?:append|insert)\(.{0,200}?["'](?:\./)?(\w[\w/ -]*)["']"""
)
_MAX_DEPTH = 8
_MAX_FOLDERS = 4
_MAX_LOOKUPS = 5000
_MAX_FILES = 100


def imported_modules(sources: Iterable[bytes], lookup: Lookup) -> dict[str, tuple[str, bytes]]:
    """The path and content of each, by its path from the folder that it is imported from."""
    pending = [("", source) for source in sources]
    added = (name.decode() for _, source in pending for name in _ADDED_FOLDER.findall(source))
    folders = ["", *dict.fromkeys(added)][: _MAX_FOLDERS + 1]
    found: dict[str, tuple[str, bytes]] = {}
    tried: set[str] = set()
    for package, source in pending:
        for stem in _stems(source, package):
            if stem in tried or len(tried) >= _MAX_LOOKUPS or len(found) >= _MAX_FILES:
                continue
            tried.add(stem)
            names = (f"{stem}/__init__.py", f"{stem}.py")
            for name, path in ((n, posixpath.join(f, n)) for f in folders for n in names):
                if (content := lookup(path)) is not None:
                    found[name] = (path, content)
                    pending.append((posixpath.dirname(name), content))
                    break
    return found


def _stems(source: bytes, package: str) -> Iterator[str]:
    """For `from a.b import c`: a, a/b and a/b/c."""
    dotted = [name.removesuffix(b".py").replace(b"/", b".") for name in _BY_STRING.findall(source)]
    for origin, names in _IMPORT.findall(source):
        prefix = origin if origin.endswith(b".") or not origin else origin + b"."
        dotted += [origin, *(prefix + name for name in _NAME.findall(names))]
    for name in (each.decode(errors="replace") for each in dict.fromkeys(dotted)):
        level = len(name) - len(name.lstrip("."))
        above = list(filter(None, package.split("/"))) if level else []
        parts = [*above[: max(0, len(above) + 1 - level)], *name.lstrip(".").split(".")]
        for end, part in enumerate(parts[:_MAX_DEPTH], 1):
            if not part.isidentifier():
                break
            yield "/".join(parts[:end])


def files_in(folder: Path, max_bytes: int) -> Lookup:
    """Reads what lies there, but no problem's file or the judge's, however it is linked."""

    def read(name: str) -> bytes | None:
        path = folder / name
        try:
            if not path.is_file():
                return None
            above = {*path.parents, *path.parent.resolve().parents, *path.resolve().parents}
            if PACKAGE in above or any((each / layout.SPEC).is_file() for each in above):
                return None
            with path.open("rb") as file:
                return file.read(max_bytes)
        except OSError:
            return None

    return read
