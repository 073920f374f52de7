"""The few Linux calls that the standard library lacks."""

import ctypes
import functools
import os
import time

_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4
_PR_SET_SECCOMP = 22
_PR_SET_NO_NEW_PRIVS = 38
_SECCOMP_MODE_FILTER = 2
_BPF_INSTRUCTION_BYTES = 8
_SIGKILL = 9


class _BpfProgram(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


@functools.cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: object) -> int:
    words = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(_libc(), function)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def forbid_inspection() -> None:
    """Close our memory and descriptors to other processes of the same user, and dump no core."""
    call("prctl", _PR_SET_DUMPABLE, 0, 0, 0, 0)


def forbid_new_privileges() -> None:
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)


def die_with_parent() -> None:
    call("prctl", _PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)


def load_filter(bpf: bytes) -> None:
    program = _BpfProgram(len(bpf) // _BPF_INSTRUCTION_BYTES, bpf)
    call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.byref(program), 0, 0)


def cpu_seconds(pid: int) -> float:
    # The clock id that clock_getcpuclockid(3) computes.
    return time.clock_gettime(~pid << 3 | 2)


def process_state(pid: int) -> str:
    """The letter that ps shows."""
    try:
        return read_proc(f"{pid}/stat").rpartition(")")[2].split()[0]
    except OSError:  # /proc is mounted with hidepid
        return "?"


def read_proc(name: str) -> str:
    with open(f"/proc/{name}", errors="replace") as file:
        return file.read()
