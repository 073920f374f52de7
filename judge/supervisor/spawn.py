"""Starting a zygote, with so few imports that a supervisor can do it before anything else.

The two interpreters then load side by side.
"""

import _socket  # `socket` takes several milliseconds to import
import os
import sys

ENVIRONMENT = {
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

Spawned = tuple[int, int]  # the process id, and our end of its control socket


def command(role: str, policy_json: str) -> list[str]:
    entry = os.path.join(os.path.dirname(__file__), "__main__.py")
    return [sys.executable, "-SsP", entry, role, policy_json]


def confined_environment() -> dict[str, str]:
    return ENVIRONMENT | {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}


def zygote(policy_json: str) -> Spawned:
    ours, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
    streams = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), stream) for stream in (0, 1)]
    arguments = command("zygote", policy_json)
    pid = os.posix_spawn(sys.executable, arguments, confined_environment(), file_actions=streams)
    theirs.close()
    return pid, ours.detach()
