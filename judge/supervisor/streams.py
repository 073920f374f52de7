"""Standard streams for each call, such that printing never changes a verdict."""

import builtins
import contextlib
import io
import os
import sys
from collections.abc import Iterator
from typing import Any

from judge.supervisor.channel import channel
from judge.supervisor.wire import MAX_OUTPUT_BYTES, Kind

_print, _open = print, open


class _Sink(io.RawIOBase):
    """Forwards output while there is room, and drops the rest."""

    room = 0  # shared by standard output and standard error

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if _Sink.room and (kept := bytes(data[: _Sink.room])):
            _Sink.room -= len(kept)
            channel.send(Kind.OUTPUT, kept)
        return len(data)


def silence_descriptors() -> None:
    """Point the standard descriptors at the null device, and keep that device open to students."""
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)

    def open_file(file: Any, *args: Any, **options: Any) -> Any:
        is_null = isinstance(file, str) and file == os.devnull
        return _open(os.dup(null) if is_null else file, *args, **options)

    builtins.open = open_file


@contextlib.contextmanager
def fresh(muted: bool) -> Iterator[None]:
    _Sink.room = 0 if muted else MAX_OUTPUT_BYTES
    stdout, stderr = _writer(), _writer()

    def print_if_kept(*values: object, file: Any = None, **options: Any) -> None:
        # Formatting a long list that nobody will see could cost a correct solution its time.
        target = sys.stdout if file is None else file
        if _Sink.room or not (target is stdout or target is stderr):
            _print(*values, file=target, **options)

    builtins.print = print_if_kept
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout, sys.stderr = stdout, stderr
    yield
    for stream in (sys.stdout, sys.stderr, stdout, stderr):
        with contextlib.suppress(Exception):  # it may have been closed or replaced
            stream.flush()
    _Sink.room = 0


def _writer() -> io.TextIOWrapper:
    return io.TextIOWrapper(
        io.BufferedWriter(_Sink()), "utf-8", "backslashreplace", "\n", bool(_Sink.room)
    )
