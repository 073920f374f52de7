"""Warm sandboxes shared between threads."""

import contextlib
import queue
import threading
from collections.abc import Iterator

from judge.sandbox.sandbox import Sandbox


class SandboxPool:
    """`size` sandboxes like `first`, which stays its owner's to close."""

    def __init__(self, first: Sandbox, size: int) -> None:
        self.size = size
        self._clones = [first.clone() for _ in range(size - 1)]
        # Last in, first out: the one used most recently has the cases stored.
        self._idle: queue.LifoQueue[Sandbox] = queue.LifoQueue()
        for sandbox in (*self._clones, first):
            self._idle.put(sandbox)

    @contextlib.contextmanager
    def lease(self) -> Iterator[Sandbox]:
        sandbox = self._idle.get()
        try:
            yield sandbox
        finally:
            self._idle.put(sandbox)

    def close(self) -> None:
        """All at once, since an engine takes a moment over each container."""
        closers = [threading.Thread(target=sandbox.close) for sandbox in self._clones]
        for closer in closers:
            closer.start()
        for closer in closers:
            closer.join()
