"""The standard streams, such that printing never changes a verdict."""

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


class _Buffer(io.BufferedWriter):
    def close(self) -> None:
        """It stays open: code that wraps it anew closes it by dropping the old wrapper."""


def _writer() -> io.TextIOWrapper:
    return io.TextIOWrapper(_Buffer(_Sink()), "utf-8", "backslashreplace", "\n", True)


_stdout, _stderr = _writer(), _writer()


def install() -> None:
    """Point the standard descriptors at the null device, and keep that device open to students."""
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)

    def open_file(file: Any, *args: Any, **options: Any) -> Any:
        is_null = isinstance(file, str) and file == os.devnull
        return _open(os.dup(null) if is_null else file, *args, **options)

    builtins.open, builtins.print = open_file, _print_if_kept
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout, sys.stderr = _stdout, _stderr


def _print_if_kept(*values: object, file: Any = None, **options: Any) -> None:
    """Formatting a long list that nobody will see could cost a correct solution its time."""
    target = sys.stdout if file is None else file
    if _Sink.room or not (target is _stdout or target is _stderr):
        _print(*values, file=target, **options)


def start(is_muted: bool) -> None:
    """Begin a batch, into which nothing may spill from the one before."""
    _Sink.room = 0
    flush()
    _Sink.room = 0 if is_muted else MAX_OUTPUT_BYTES


@contextlib.contextmanager
def muted() -> Iterator[None]:
    flush()
    room, _Sink.room = _Sink.room, 0
    try:
        yield
    finally:
        flush()
        _Sink.room = room


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, _stdout, _stderr):
        try:  # noqa: SIM105 (quicker, and this runs for each case)
            stream.flush()
        except Exception:
            pass  # it has been detached or replaced
