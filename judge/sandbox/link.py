"""The one seam between the host and a running supervisor."""

from typing import Protocol

MAX_ERROR_BYTES = 1 << 16  # of standard error, that a link keeps


class SupervisorLink(Protocol):
    """A byte stream to a supervisor. Failures are raised as `OSError` or `SandboxError`."""

    def send(self, data: bytes, timeout: float) -> None: ...

    def receive(self, timeout: float) -> bytes:
        """The next bytes, or none when the supervisor has gone."""

    def error_output(self) -> str:
        """What the supervisor wrote to standard error."""

    def close(self) -> None:
        """End the supervisor and wait until it is gone. Any thread may call this."""
