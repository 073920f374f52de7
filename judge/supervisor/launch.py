"""Starting the interpreters that play each role."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import IO

from judge.supervisor.wire import Policy

CHUNK = 1 << 18
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "PYTHONUTF8": "1",
    # The order of a set of strings, and so a verdict, must not vary between runs.
    "PYTHONHASHSEED": "0",
    # glibc would hand freed memory back after each large case, and fault it in again for the next.
    "MALLOC_TRIM_THRESHOLD_": str(64 << 20),
    "MALLOC_MMAP_THRESHOLD_": str(16 << 20),
}
_NEEDED_TO_START = ("LD_LIBRARY_PATH",)


def start(
    role: str, policy: Policy, stream: int = subprocess.PIPE, errors: IO[bytes] | None = None
) -> subprocess.Popen[bytes]:
    """Start a role out of reach of the terminal's Ctrl-C."""
    entry = __file__.removesuffix("launch.py") + "__main__.py"
    return subprocess.Popen(
        [sys.executable, "-SsP", entry, role, json.dumps(policy._asdict())],
        stdin=stream,
        stdout=stream,
        stderr=errors,
        bufsize=0,
        env=_inherited(policy) | _ENVIRONMENT,
        cwd=os.sep,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
    )


def _inherited(policy: Policy) -> dict[str, str]:
    """Unconfined code has no secrets kept from it, and conda's NumPy finds its DLLs on PATH."""
    if policy.confined:
        return {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def write_all(descriptor: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(descriptor, rest) :]


def as_socket(process: subprocess.Popen[bytes]) -> socket.socket:
    """A process's standard streams as a socket, which has time-outs on every platform."""
    ours, theirs = socket.socketpair()
    if ours.family.name != "AF_UNIX":  # on Windows it is TCP, which would hold small frames back
        for end in (ours, theirs):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    stdin, stdout = process.stdin, process.stdout
    assert stdin
    assert stdout

    def copy(read: Callable[[int], bytes], write: Callable[[bytes], None]) -> None:
        with contextlib.suppress(OSError):
            while chunk := read(CHUNK):
                write(chunk)

    def feed() -> None:
        with stdin:
            copy(theirs.recv, lambda chunk: write_all(stdin.fileno(), chunk))

    def drain() -> None:
        with stdout, theirs, contextlib.suppress(OSError):
            copy(stdout.read, theirs.sendall)
            theirs.shutdown(socket.SHUT_RDWR)

    for pump in (feed, drain):
        threading.Thread(target=pump, daemon=True).start()
    return ours
