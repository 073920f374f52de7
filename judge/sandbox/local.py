"""A supervisor on this machine: the `native` and `none` sandboxes."""

import contextlib
import socket
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from judge.errors import LibraryError, SandboxError
from judge.sandbox.link import MAX_ERROR_BYTES
from judge.shell import pip_install
from judge.supervisor import launch
from judge.supervisor.libraries import LIBRARIES, dependencies_of, titles
from judge.supervisor.wire import Policy
from judge.text import listed

_LEAVING_SECONDS = 2
# The usual PyTorch for Linux brings several GB for graphics cards, which no sandbox can use.
_CPU_BUILD = "PyTorch's CPU build is enough, and far smaller: see pytorch.org."


class LocalLink:
    def __init__(self, confined: bool = True, user: int | None = None) -> None:
        """With a `user` to drop to, file permissions stand in where Landlock is missing."""
        if confined and sys.platform != "linux":
            raise SandboxError("it needs Linux")
        policy = Policy(_package_roots(), confined, needs_landlock=user is None, user=user)
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the link)
        role = "supervisor" if confined else "unconfined supervisor"
        self._process = launch.start(role, policy, errors=self._errors)
        self._socket = launch.as_socket(self._process)

    def send(self, data: bytes, timeout: float) -> None:
        self._socket.settimeout(timeout)
        self._socket.sendall(data)

    def receive(self, timeout: float) -> bytes:
        self._socket.settimeout(timeout)
        return self._socket.recv(launch.CHUNK)

    def error_output(self) -> str:
        if self._errors.closed:
            return ""
        self._errors.seek(0)
        return self._errors.read(MAX_ERROR_BYTES).decode(errors="replace")

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        try:
            self._process.wait(_LEAVING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._socket.close()  # last, since another thread may have been reading it
        self._errors.close()


def require_installed(libraries: tuple[str, ...]) -> None:
    if missing := [name for name in libraries if not find_spec(name)]:
        advice = f"\n{_CPU_BUILD}" if "torch" in missing else ""
        raise LibraryError(
            f"The problem needs {listed(titles(missing))}, which this Python lacks. Use --sandbox "
            f"docker, or run: {pip_install(*missing)}{advice}"
        )


def _package_roots() -> tuple[str, ...]:
    """Where the packages that the supervisor needs are installed, without importing them."""
    roots = []  # NumPy's comes first, so that no other copy of it is found
    for name in ("numpy", "pyseccomp", *LIBRARIES, *dependencies_of(LIBRARIES)):
        if (spec := find_spec(name)) and spec.origin:
            file = Path(spec.origin)
            module = file.parent if spec.submodule_search_locations else file  # a package's folder
            roots.append(str(module.parent))
    return tuple(dict.fromkeys(roots))
