"""A supervisor in a Docker container."""

import contextlib
import socket
import struct
import time
from typing import Any

import docker
from docker.errors import ImageNotFound

from judge.errors import SandboxError
from judge.problem.memory import MAX_MB
from judge.sandbox.engine import engine_errors
from judge.sandbox.image import ensure_image, image_name
from judge.sandbox.link import MAX_ERROR_BYTES
from judge.supervisor.launch import CHUNK
from judge.supervisor.wire import Reader

LABEL = "mljudge.sandbox"
_SUPERVISOR_MB = 512  # with its stored cases
_MEMORY_BYTES = (MAX_MB + _SUPERVISOR_MB) << 20
_LIBRARY_BYTES = 2 << 30  # more, for zygotes that each hold a large library
_STREAM_HEADER = struct.Struct("!BxxxI")
_STDOUT = 1
_ABANDONED_SECONDS = 120
_LEAVING_SECONDS, _REMOVAL_SECONDS = 1, 5


class ContainerLink:
    def __init__(
        self, api: docker.APIClient, libraries: tuple[str, ...] = (), **host_options: Any
    ) -> None:
        self._api, self._libraries = api, libraries
        self._errors = b""
        self._socket: Any = None
        self.container = ""
        self._has_started = False
        self._buffer = memoryview(bytearray(CHUNK))
        self._reader = Reader(self._next_chunk)
        try:
            with engine_errors():
                self._start(host_options)
        except SandboxError:
            self.close()
            raise

    def _start(self, host_options: dict[str, Any]) -> None:
        try:
            self.container = self._create(image_name(self._libraries), host_options)
        except ImageNotFound:  # it was removed while the judge ran
            self.container = self._create(ensure_image(self._api, self._libraries), host_options)
        streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
        self._attachment = self._api.attach_socket(self.container, streams)
        self._socket = getattr(self._attachment, "_sock", self._attachment)
        self._api.start(self.container)
        self._has_started = True
        self._remove_abandoned()

    def _create(self, image: str, host_options: dict[str, Any]) -> str:
        memory = _MEMORY_BYTES + (_LIBRARY_BYTES if self._libraries else 0)
        created = self._api.create_container(
            image,
            stdin_open=True,  # with detach=False, stdin closes when the judge dies
            detach=False,
            network_disabled=True,
            labels=[LABEL],
            use_config_proxy=False,
            host_config=self._api.create_host_config(
                **{
                    "auto_remove": True,
                    "network_mode": "none",
                    "ipc_mode": "none",
                    "read_only": True,
                    "cap_drop": ["ALL"],
                    "security_opt": ["no-new-privileges"],
                    "mem_limit": memory,
                    "memswap_limit": memory,
                    "pids_limit": 32,
                    "log_config": {"Type": "none"},
                    **host_options,
                }
            ),
        )
        # An engine may drop the cgroup limits with a warning. They are only a second line of
        # defence: the child's own address-space limit and seccomp filter hold without them.
        return str(created["Id"])

    def _remove_abandoned(self) -> None:
        """A judge killed between `create` and `start` leaves a container that never ran."""
        with contextlib.suppress(SandboxError), engine_errors():
            for other in self._api.containers(filters={"label": LABEL, "status": "created"}):
                if time.time() - other["Created"] > _ABANDONED_SECONDS:
                    self._api.remove_container(other["Id"])

    def send(self, data: bytes, timeout: float) -> None:
        with engine_errors():
            self._socket.settimeout(timeout)
            self._socket.sendall(data)

    def receive(self, timeout: float) -> bytes:
        with engine_errors(), contextlib.suppress(EOFError):
            self._socket.settimeout(timeout)
            while True:
                stream, size = _STREAM_HEADER.unpack(self._reader.read(_STREAM_HEADER.size))
                data = self._reader.read(size)
                if stream == _STDOUT and data:
                    return data
                self._errors = (self._errors + data)[-MAX_ERROR_BYTES:]
        return b""

    def _next_chunk(self) -> bytes:
        """On Windows' pipe only `recv_into` honours the time-out. SSH's channel has only `recv`."""
        if hasattr(self._socket, "recv_into"):
            return bytes(self._buffer[: self._socket.recv_into(self._buffer)])
        return bytes(self._socket.recv(CHUNK))

    def error_output(self) -> str:
        return self._errors.decode(errors="replace")

    def close(self) -> None:
        if self._socket:
            with contextlib.suppress(SandboxError), engine_errors():
                self._socket.shutdown(socket.SHUT_RDWR)
        # A supervisor exits when its input closes, which is quicker than being killed.
        if self.container and not (self._has_started and self._goes_within(_LEAVING_SECONDS)):
            with contextlib.suppress(SandboxError), engine_errors():  # it may be going by itself
                self._api.remove_container(self.container, force=True)
            self._goes_within(_REMOVAL_SECONDS)
        # Last, or a thread that is still reading could meet its descriptor in another use.
        if self._socket:
            with contextlib.suppress(SandboxError), engine_errors():
                if (response := getattr(self._attachment, "_response", None)) is not None:
                    response.close()  # or Python 3.13 complains when it is collected
                self._socket.close()

    def _goes_within(self, seconds: int) -> bool:
        with contextlib.suppress(SandboxError), engine_errors():
            self._api.wait(self.container, timeout=seconds, condition="removed")
            return True
        return False
