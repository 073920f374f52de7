"""Starting a supervisor or an unconfined child on any platform, and talking to it over pipes."""

import contextlib
import json
import os
import socket
import subprocess
import threading
from collections.abc import Callable
from typing import IO

from judge.supervisor import spawn
from judge.supervisor.wire import Policy

CHUNK = 1 << 18


def start(role: str, policy: Policy, errors: IO[bytes] | None = None) -> subprocess.Popen[bytes]:
    """Start a role out of reach of the terminal's Ctrl-C."""
    return subprocess.Popen(
        spawn.command(role, json.dumps(policy._asdict())),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        bufsize=0,
        env=spawn.confined_environment() if policy.confined else _open_environment(),
        cwd=os.sep,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
    )


def _open_environment() -> dict[str, str]:
    """Unconfined code has no secrets kept from it, and conda's NumPy finds its DLLs on PATH."""
    ours = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return ours | spawn.ENVIRONMENT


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
