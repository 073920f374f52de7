"""The child's end of its link to the supervisor."""

import io
import pickle
from os import _exit, write  # bound now, in case the student's code replaces them
from typing import Any, NoReturn

from judge.supervisor.wire import FRAME, Kind

_SMALL_BYTES = 1 << 16  # a larger part is written on its own, and not copied to be joined


class Channel:
    def open(self, incoming: int, outgoing: int) -> None:
        self._incoming = io.BufferedReader(io.FileIO(incoming, closefd=False), _SMALL_BYTES)
        self._outgoing = outgoing

    def receive(self) -> Any:
        """The next pickle. Its large parts are read straight into their place."""
        return pickle.load(self._incoming)

    def write(self, data: bytes) -> None:
        if (written := write(self._outgoing, data)) < len(data):
            rest = memoryview(data)[written:]
            while rest:
                rest = rest[write(self._outgoing, rest) :]

    def send(self, kind: Kind, *parts: bytes) -> None:
        size = sum(map(len, parts))
        parts = (FRAME.pack(kind, size), *parts)
        for part in [b"".join(parts)] if size < _SMALL_BYTES else parts:
            self.write(part)

    def finish(self, kind: Kind, body: bytes) -> NoReturn:
        """Report and exit at once, so that no `except` can swallow the report."""
        self.send(kind, body)
        _exit(0)


channel = Channel()
