"""The child's end of its link to the supervisor."""

from os import _exit, read, write  # bound now, in case the student's code replaces them
from typing import NoReturn

from judge.supervisor.wire import Kind, Reader, frame

_CHUNK = 1 << 18


class Channel:
    def open(self, incoming: int, outgoing: int) -> None:
        self._reader = Reader(lambda: read(incoming, _CHUNK))
        self._outgoing = outgoing

    def receive(self) -> bytes:
        return self._reader.frame()[1]

    def write(self, data: bytes) -> None:
        while data:
            data = data[write(self._outgoing, data) :]

    def send(self, kind: Kind, body: bytes = b"") -> None:
        self.write(frame(kind, body))

    def finish(self, kind: Kind, body: bytes) -> NoReturn:
        """Report and exit at once, so that no `except` can swallow the report."""
        self.send(kind, body)
        _exit(0)


channel = Channel()
