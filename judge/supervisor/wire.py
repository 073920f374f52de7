"""The messages between host, supervisor and child.

Towards the child they are pickles, since the sender is trusted. Away from it they are frames of
bounded plain data.
"""

import struct
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

PICKLE_PROTOCOL = 5
MAX_OUTPUT_BYTES = 4096
MAX_DETAIL_BYTES = 32768
FRAME = struct.Struct("!BI")  # kind, length of the body
USAGE = struct.Struct("!dI")  # leads an outcome's body: CPU seconds, length of the output


class Kind(IntEnum):
    # A child may send these.
    OUTPUT = 1
    RETURNED = 2
    RAISED = 3
    OUT_OF_MEMORY = 4
    OVERSIZE = 5
    INVALID = 6
    VIOLATION = 7
    # Only the supervisor can say these of a call.
    CRASHED = 8
    OUT_OF_CPU = 9
    OUT_OF_WALL = 10
    OUT_OF_TOTAL = 11
    # These say nothing about a call.
    READY = 12
    REQUEST = 13
    ALIVE = 14
    DONE = 15


TIMEOUTS = frozenset({Kind.OUT_OF_CPU, Kind.OUT_OF_WALL, Kind.OUT_OF_TOTAL})


class Policy(NamedTuple):
    """How a child is confined. A zygote serves one policy."""

    roots: tuple[str, ...]  # folders that hold the installed packages
    confined: bool = True
    needs_landlock: bool = True  # false where something else hides the host's files
    user: int | None = None  # the user and group id to drop to
    memory_mb: int = 512
    allowed: tuple[str, ...] = ("numpy",)
    preloaded: tuple[str, ...] = ()


class Program(NamedTuple):
    units: tuple[tuple[str, bytes], ...]  # name and source of the file, or of each notebook cell
    function: str
    banned: tuple[str, ...] = ()


class Call(NamedTuple):
    arguments: bytes | int  # a pickled tuple, or the number of one that was sent earlier
    hidden: bool
    max_result_bytes: int


class Budget(NamedTuple):
    """Seconds for each call and for the whole job, and the time-outs that end it."""

    cpu: float
    wall: float
    total_cpu: float
    total_wall: float
    timeouts: int = 2


class Job(NamedTuple):
    program: Program
    calls: tuple[Call, ...]
    budget: Budget
    memory_mb: int
    allowed: tuple[str, ...]
    isolate: bool = False  # a new process for every call
    confirm: bool = True  # repeat a failed call in a new process, if it ran in a used one


class FrameError(Exception):
    """The bytes received are not the frame that was due."""


def frame(kind: Kind, body: bytes = b"") -> bytes:
    return FRAME.pack(kind, len(body)) + body


class Reader:
    """Frames from a stream. `receive` gives the next bytes, or none at the end."""

    def __init__(self, receive: Callable[[], bytes]) -> None:
        self._receive = receive
        self._buffer = bytearray()

    def read(self, size: int) -> bytes:
        while len(self._buffer) < size:
            if not (chunk := self._receive()):
                raise EOFError("the stream ended")
            self._buffer += chunk
        data = bytes(memoryview(self._buffer)[:size])
        del self._buffer[:size]
        return data

    def frame(self, limit: int = 2**32) -> tuple[Kind, bytes]:
        code, size = FRAME.unpack(self.read(FRAME.size))
        if not Kind.OUTPUT <= code <= Kind.DONE or size > limit:
            raise FrameError(f"a frame of kind {code} and {size} bytes")
        return Kind(code), self.read(size)
