"""The sandbox image: named after its contents, and built when the engine lacks it."""

import hashlib
import io
import sys
import threading

from docker import APIClient
from docker.errors import DockerException, ImageNotFound

from judge import bundled_files
from judge.errors import SandboxError
from judge.text import printable, shorten

_building = threading.Lock()


def _context() -> dict[str, bytes]:
    package = bundled_files.PACKAGE
    supervisor = sorted((package / "supervisor").rglob("*.py"))
    files = {
        f"judge/{path.relative_to(package).as_posix()}": path.read_bytes() for path in supervisor
    }
    return {"Dockerfile": bundled_files.DOCKERFILE.read_bytes(), **files}


def image_name() -> str:
    return "mljudge-sandbox:" + hashlib.sha256(repr(_context()).encode()).hexdigest()[:16]


def ensure_image(api: APIClient) -> str:
    name = image_name()
    with _building:
        try:
            if not _exists(api, name):
                _build(api, name)
        except (DockerException, OSError) as error:
            raise SandboxError(f"the engine failed: {error}") from error
    return name


def _exists(api: APIClient, name: str) -> bool:
    try:
        return bool(api.inspect_image(name))
    except ImageNotFound:
        return False


def _build(api: APIClient, name: str) -> None:
    import tarfile

    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for path, content in _context().items():
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    archive.seek(0)
    print(f"Building the sandbox image {name}. This happens once.", file=sys.stderr)
    last_line = ""
    # The host's network, because an engine may have no bridge and the build must reach apt.
    for event in api.build(
        fileobj=archive,
        custom_context=True,
        tag=name,
        network_mode="host",
        rm=True,
        forcerm=True,
        decode=True,
    ):
        if "error" in event:
            print(f"  {last_line}\n  {printable(event['error'])}", file=sys.stderr)
            raise SandboxError("its image could not be built, which needs the network once")
        for line in filter(str.strip, event.get("stream", "").splitlines()):
            last_line = printable(line)
            if line.startswith(("Step ", "Fetched ", "Setting up python3 ")):
                print(f"  {shorten(last_line, 76)}", file=sys.stderr)
