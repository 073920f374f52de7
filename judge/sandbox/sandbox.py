"""A warm sandbox: jobs in, outcomes out. One that misbehaves is discarded and started anew."""

import contextlib
import pickle
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Self

from judge.errors import SandboxError
from judge.sandbox.link import SupervisorLink
from judge.supervisor import libraries, wire
from judge.supervisor.wire import Batch, FrameError, Job, Kind, Reader

if TYPE_CHECKING:
    from judge.sandbox.outcome import BatchOutcome
    from judge.sandbox.replies import Values

_START_SECONDS = 60
_SILENT_SECONDS = 20  # a working supervisor shows a sign of life far more often
_MAX_GREETING_BYTES = 256
_MAX_STORED_BYTES = 96 << 20
_MAX_STORED_BATCHES = 50_000

Connect = Callable[[], SupervisorLink]
Provide = Callable[[tuple[str, ...]], Connect]  # for these large libraries, or `LibraryError`


class Sandbox:
    """Starts in the background, so that the caller can load a problem meanwhile.

    One thread at a time may run jobs. Any thread may close it. With `provide`, a job that allows
    large libraries goes to a second sandbox that has them, which is then kept warm as well.
    """

    _is_ready: bool
    _reader: Reader

    def __init__(self, name: str, connect: Connect, provide: Provide | None = None) -> None:
        self.name = name
        self.python = self.numpy = ""  # the versions inside, once started
        self._connect, self._provide = connect, provide
        self._with_libraries: dict[tuple[str, ...], Sandbox] = {}
        self._closed = False
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def clone(self) -> "Sandbox":
        """Another sandbox of the same kind."""
        return Sandbox(self.name, self._connect, self._provide)

    def fetch(self, large: tuple[str, ...]) -> None:
        """Check for these libraries, or build their image. Any thread may call this."""
        if self._provide:
            self._provide(large)

    def prepare(self, allowed_imports: Iterable[str]) -> "Sandbox":
        """The started sandbox that runs such a problem's jobs. It may first build an image."""
        self.wait_until_ready()
        if not (self._provide and (large := libraries.among(allowed_imports))):
            return self
        if large not in self._with_libraries:
            self._with_libraries[large] = Sandbox(self.name, self._provide(large))
            if self._closed:  # by another thread, during the build
                self.close()
        return self._with_libraries[large].prepare(())

    def wait_until_ready(self) -> None:
        if self._closed:
            raise SandboxError(f"The {self.name} sandbox was closed.")
        if self._starting is None:
            self._start()
        if not self._is_ready:
            with self._exchange("could not start", _START_SECONDS):
                kind, body = self._reader.frame(_MAX_GREETING_BYTES)
                if kind is not Kind.READY:
                    raise FrameError("no greeting")
            self.python, _, self.numpy = body.decode(errors="replace").partition(" ")
            self._is_ready = True

    def run(self, job: Job, values: "Values", is_reused: bool = True) -> "Iterator[BatchOutcome]":
        """The outcomes of each batch as they arrive, up to the one that ended the job.

        `is_reused` says that later jobs may have the same batches, which then cross only once.
        """
        from judge.sandbox.replies import read_batches

        if (other := self.prepare(job.allowed)) is not self:
            yield from other.run(job, values, is_reused)
            return
        # Our own deadline is far beyond the supervisor's, which does not count waiting for a core.
        seconds = 10 * job.budget.total_wall + _START_SECONDS
        with self._exchange("failed", seconds) as link:
            link.send(self._request(job, is_reused), _START_SECONDS)
            yield from read_batches(self._reader, job, values)

    def close(self) -> None:
        self._closed = True
        for other in list(self._with_libraries.values()):
            other.close()
        self._discard()

    def _start(self) -> None:
        starter = ThreadPoolExecutor(1)
        self._starting: Future[SupervisorLink] | None = starter.submit(self._connect)
        starter.shutdown(wait=False)
        self._is_ready = False
        self._stored: dict[bytes | int, int] = {}
        self._stored_bytes = 0
        self._reader = Reader(self._receive)

    def _receive(self) -> bytes:
        if time.monotonic() > self._deadline:
            raise TimeoutError("it took too long")
        return self._link.receive(_SILENT_SECONDS if self._is_ready else _START_SECONDS)

    def _discard(self) -> None:
        starting, self._starting = self._starting, None
        if starting and not starting.exception():
            starting.result().close()

    @contextlib.contextmanager
    def _exchange(self, failure: str, seconds: float) -> Iterator[SupervisorLink]:
        link = None
        try:
            if not (starting := self._starting):
                raise SandboxError("it was closed")
            link = self._link = starting.result()
            self._deadline = time.monotonic() + seconds
            yield link
        except (OSError, EOFError, FrameError, SandboxError) as error:
            last_line = link.error_output().strip().rpartition("\n")[2] if link else ""
            self._discard()
            cause = (last_line or str(error)).rstrip(".")
            raise SandboxError(f"The {self.name} sandbox {failure}: {cause}.") from error
        except BaseException:
            self._discard()  # interrupted halfway, so the stream is out of step
            raise

    def _request(self, job: Job, is_reused: bool) -> bytes:
        """A batch crosses once and is then named by number: bytes through an engine are slow."""
        forget = self._stored_bytes > _MAX_STORED_BYTES or len(self._stored) > _MAX_STORED_BATCHES
        if forget:
            self._stored, self._stored_bytes = {}, 0
        new = []
        if is_reused:
            batches = []
            for request, calls, hidden in job.batches:
                if request not in self._stored:
                    assert isinstance(request, bytes)
                    self._stored[request] = len(self._stored)
                    self._stored_bytes += len(request)
                    new.append(request)
                batches.append(Batch(self._stored[request], calls, hidden))
            job = job._replace(batches=tuple(batches))
        return wire.frame(Kind.REQUEST, pickle.dumps((forget, new, job), wire.PICKLE_PROTOCOL))
