"""The sandbox's images: named after their contents, and built when the engine lacks them.

Each set of large libraries has its own, so that no container holds one that its problem lacks.
"""

import contextlib
import functools
import hashlib
import io
import sys
import threading
from collections.abc import Iterable
from typing import Any, NamedTuple

from docker import APIClient
from docker.errors import APIError, ImageNotFound

from judge import bundled_files
from judge.errors import SandboxError
from judge.sandbox.engine import engine_errors
from judge.supervisor.libraries import titles
from judge.text import listed, printable, shorten

_REPOSITORY = "mljudge-sandbox"
_PROGRESS = ("Step ", "Need to get ", "Fetched ", "Setting up python3 ", "Setting up python3-torch")
_PACKAGES_A_LINE = 20


class _Addition(NamedTuple):
    packages: str  # Debian's
    download_mb: int
    disk_mb: int


_ADDITIONS = {
    "pandas": _Addition("python3-pandas", 10, 180),
    "scipy": _Addition("python3-scipy", 20, 210),
    # Without OpenBLAS, Debian multiplies matrices with the slow reference BLAS.
    "torch": _Addition("python3-torch libopenblas0-serial", 190, 1300),
}
_building = threading.Lock()


class Image(NamedTuple):
    name: str
    size: int  # in bytes, with the layers that it shares
    is_stale: bool  # made by another version of the judge


def image_name(libraries: tuple[str, ...] = ()) -> str:
    digest = hashlib.sha256(repr(_ADDITIONS).encode())
    for path, content in _context().items():
        digest.update(f"{path} {len(content)} ".encode() + content)
    return "-".join([f"{_REPOSITORY}:{digest.hexdigest()[:16]}", *libraries])


def ensure_image(api: APIClient, libraries: tuple[str, ...] = ()) -> str:
    name = image_name(libraries)
    with engine_errors():
        if not exists(api, name):  # asked first, so that a long build holds up no other image
            with _building:
                if not exists(api, name):
                    _build(api, name, libraries)
    return name


def exists(api: APIClient, name: str) -> bool:
    try:
        return bool(api.inspect_image(name))
    except ImageNotFound:
        return False


def list_images(api: APIClient) -> list[Image]:
    current = image_name()
    with engine_errors():
        return sorted(
            Image(name, image["Size"], not name.startswith(current))
            for image in api.images(_REPOSITORY)
            for name in image["RepoTags"] or ()
            if name.startswith(f"{_REPOSITORY}:")
        )


def remove_image(api: APIClient, name: str) -> bool:
    """False if the engine refuses, as it does while a container uses the image."""
    with engine_errors(), contextlib.suppress(APIError):
        api.remove_image(name)
        return True
    return False


def _context() -> dict[str, bytes]:
    return {"Dockerfile": bundled_files.DOCKERFILE.read_bytes(), **_supervisor_files()}


@functools.cache
def _supervisor_files() -> dict[str, bytes]:
    package = bundled_files.PACKAGE
    paths = sorted((package / "supervisor").rglob("*.py"))
    return {f"judge/{path.relative_to(package).as_posix()}": path.read_bytes() for path in paths}


def _archive() -> io.BytesIO:
    import tarfile

    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for path, content in _context().items():
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    archive.seek(0)
    return archive


def _build(api: APIClient, name: str, libraries: tuple[str, ...]) -> None:
    engine = api.version()
    if engine["Os"] != "linux":
        raise SandboxError("the engine runs Windows containers; switch it to Linux containers")
    additions = [_ADDITIONS[each] for each in libraries]
    print(f"Building the sandbox image {name}. This happens once.", file=sys.stderr)
    if additions:
        print(
            f"It adds {listed(titles(libraries))}: about "
            f"{sum(each.download_mb for each in additions):,} MB to download, and "
            f"{sum(each.disk_mb for each in additions):,} MB on disk.",
            file=sys.stderr,
        )
    # The host's network, because an engine may have no bridge and the build must reach apt.
    events = api.build(
        fileobj=_archive(),
        custom_context=True,
        tag=name,
        buildargs={"LIBRARIES": " ".join(each.packages for each in additions)},
        # A cached base image may be for another processor, and seccomp fails under emulation.
        platform=f"linux/{engine['Arch']}",
        network_mode="host",
        rm=True,
        forcerm=True,
        decode=True,
    )
    _show_progress(events)


def _show_progress(events: Iterable[dict[str, Any]]) -> None:
    last_line, done = "", {"Get:": 0, "Unpacking ": 0}
    for event in events:
        if "errorDetail" in event or "error" in event:  # newer engines send only the first
            cause = event.get("errorDetail", {}).get("message") or event.get("error", "")
            print(f"  {last_line}\n  {printable(cause)}", file=sys.stderr)
            raise SandboxError("its image could not be built, which needs the network once")
        for line in filter(str.strip, event.get("stream", "").splitlines()):
            last_line = printable(line)
            is_shown = line.startswith(_PROGRESS)
            for start in filter(line.startswith, done):
                done[start] += 1
                is_shown = done[start] % _PACKAGES_A_LINE == 0
            if is_shown:
                print(f"  {shorten(last_line, 76)}", file=sys.stderr)
