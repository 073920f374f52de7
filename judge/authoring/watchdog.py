"""Stopping an author's code that runs away, in the thread that is running it."""

import contextlib
import ctypes
import struct
import sys
import threading
import time
from collections.abc import Iterator

MAX_SECONDS = 60
MAX_GROWTH_MB = 1024
_PAUSE_SECONDS = 0.05
_COUNTERS = "2I8N"


class Runaway(BaseException):
    """Not an `Exception`, so that the author's own `except Exception` cannot swallow it."""


class OutOfTime(Runaway):
    def __str__(self) -> str:
        return f"it ran for over {MAX_SECONDS} s"


class OutOfMemory(Runaway):
    def __str__(self) -> str:
        return f"it took over {MAX_GROWTH_MB:,} MB"


class Watchdog:
    """One thread watches every `with watchdog.watching()` block, since there are thousands."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._watched: dict[int, tuple[float, float]] = {}  # by thread: the time and memory allowed
        self._thread: threading.Thread | None = None

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        if not self._thread:
            self._thread = threading.Thread(target=self._watch, daemon=True)
            self._thread.start()
        ident = threading.get_ident()
        self._watched[ident] = (time.monotonic() + MAX_SECONDS, _peak_mb() + MAX_GROWTH_MB)
        try:
            yield
        finally:
            with self._lock:
                self._watched.pop(ident, None)

    def _watch(self) -> None:
        while True:
            time.sleep(_PAUSE_SECONDS)
            with self._lock:
                for ident, (deadline, most_mb) in list(self._watched.items()):
                    if (is_late := time.monotonic() > deadline) or _peak_mb() > most_mb:
                        del self._watched[ident]
                        fault = ctypes.py_object(OutOfTime if is_late else OutOfMemory)
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(ident), fault)


def _peak_mb() -> float:
    if sys.platform == "win32":
        # PROCESS_MEMORY_COUNTERS: two 32-bit fields, then eight sizes, with the peak first.
        counters = ctypes.create_string_buffer(struct.calcsize(_COUNTERS))
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(this_process, counters, len(counters))
        return int(struct.unpack(_COUNTERS, counters)[2]) / 2**20
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


watchdog = Watchdog()
