"""The messages between host, supervisor and child.

Towards the child they are pickles, since the sender is trusted. Away from it they are frames of
bounded plain data.
"""

import pickle
import struct
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from judge.supervisor.units import Unit

PICKLE_PROTOCOL = 5
SEED = 0  # of the global random generators, where a program is seeded
MAX_OUTPUT_BYTES = 4096
MAX_DETAIL_BYTES = 32768
MAX_RESULT_BYTES = 64 << 20
FRAME = struct.Struct("!BI")  # kind, length of the body
CPU_SECONDS = struct.Struct("!d")
# A doubtful statement's number, counting from 1, and whether it must keep the rules.
ATTEMPT = struct.Struct("!I?")
MAX_ABANDONED = 5  # doubtful statements. Those after the last of them are not tried.
NO_LOOPS = "no_loops"  # in a violation, in place of the name of a library or a function


class Kind(IntEnum):
    OUTPUT = 1
    RETURNED = 2
    RAISED = 3
    OUT_OF_MEMORY = 4
    OVERSIZE = 5
    INVALID = 6
    VIOLATION = 7
    CRASHED = 8
    OUT_OF_CPU = 9
    OUT_OF_WALL = 10
    OUT_OF_TOTAL = 11
    READY = 12
    REQUEST = 13
    ALIVE = 14
    DONE = 15
    LOADED = 16
    INTERRUPTED = 17
    BATCH_DONE = 18
    LEFT_OUT = 19
    ATTEMPTING = 20
    ATTEMPTED = 21


ANSWERS = frozenset({Kind.RETURNED, Kind.RAISED, Kind.OVERSIZE})  # the process goes on after these
REFUSALS = frozenset({Kind.INVALID, Kind.VIOLATION})
CHILD_REPLIES = ANSWERS | REFUSALS | {Kind.OUT_OF_MEMORY}
TIMEOUTS = frozenset({Kind.OUT_OF_CPU, Kind.OUT_OF_WALL, Kind.OUT_OF_TOTAL})
OUTCOMES = CHILD_REPLIES | TIMEOUTS | {Kind.CRASHED}  # each call ends in one of these
_KINDS = {kind.value: kind for kind in Kind}


class Policy(NamedTuple):
    """How a child is confined. A zygote serves one policy."""

    roots: tuple[str, ...]  # folders that hold the installed packages
    confined: bool = True
    needs_landlock: bool = True  # false where something else hides the host's files
    user: int | None = None  # the user and group id to drop to
    memory_mb: int = 512
    allowed: tuple[str, ...] = ("numpy",)
    preloaded: tuple[str, ...] = ()
    guarded: tuple[str, ...] = ()  # packages in which something may be banned


class Program(NamedTuple):
    """All that a child is told besides the arguments. None of it depends on an expected value."""

    units: tuple[Unit, ...]
    names: tuple[str, ...]  # what they must define
    driver: str = ""  # defines `run`; without it, the one name is called
    banned: tuple[str, ...] = ()
    has_arrays: bool = False  # without them, a returned array is sent as lists
    is_seeded: bool = False  # the global random generators, before each call
    max_result_bytes: int = MAX_RESULT_BYTES
    no_loops: bool = False
    abandoned: tuple[int, ...] = ()  # doubtful statements that hung or ended an earlier process


class Batch(NamedTuple):
    """Calls that are sent at once, and answered one by one."""

    request: bytes | int  # for the child, or the number of one that the supervisor has stored
    calls: int
    hidden: bool

    @classmethod
    def of(cls, arguments: list[bytes], hidden: bool) -> "Batch":
        """Output and tracebacks are kept only for a visible call that is sent alone."""
        is_muted = hidden or len(arguments) > 1
        request = pickle.dumps((is_muted, arguments), PICKLE_PROTOCOL)
        return cls(request, len(arguments), hidden)


class Budget(NamedTuple):
    """Seconds for each call and for the whole job, and the time-outs that end it."""

    cpu: float
    wall: float
    total_cpu: float
    total_wall: float
    timeouts: int = 2


class Job(NamedTuple):
    program: Program
    batches: tuple[Batch, ...]
    budget: Budget
    memory_mb: int
    allowed: tuple[str, ...]


class FrameError(Exception):
    """The bytes received are not the frame that was due."""


def frame(kind: Kind, body: bytes = b"") -> bytes:
    return FRAME.pack(kind, len(body)) + body


class Reader:
    """Frames from a stream. `receive` gives the next bytes, or none at the end."""

    def __init__(self, receive: Callable[[], bytes]) -> None:
        self._receive = receive
        self._chunk = b""
        self._position = 0

    def read(self, size: int, keep: bool = True) -> bytes:
        start, self._position = self._position, self._position + size
        if self._position <= len(self._chunk):
            return self._chunk[start : self._position]
        parts = [self._chunk[start:]]
        while self._position > len(self._chunk):
            self._position -= len(self._chunk)
            self._chunk = b""  # in case receiving fails
            if not (chunk := self._receive()):
                raise EOFError("the stream ended")
            self._chunk = chunk
            if keep:
                parts.append(chunk[: self._position])
        return b"".join(parts)

    def header(self, limit: int = 2**32) -> tuple[Kind, int]:
        code, size = FRAME.unpack(self.read(FRAME.size))
        if code not in _KINDS or size > limit:
            raise FrameError(f"a frame of kind {code} and {size} bytes")
        return _KINDS[code], size

    def frame(self, limit: int = 2**32) -> tuple[Kind, bytes]:
        kind, size = self.header(limit)
        return kind, self.read(size)
