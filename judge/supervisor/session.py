"""Talking to one child, which may lie, flood, stall or die at any moment."""

import contextlib
import json
import pickle
import signal
import time
from typing import NamedTuple

from judge.supervisor.child_factory import Child
from judge.supervisor.launch import CHUNK
from judge.supervisor.wire import (
    MAX_DETAIL_BYTES,
    MAX_OUTPUT_BYTES,
    PICKLE_PROTOCOL,
    Call,
    FrameError,
    Kind,
    Program,
    Reader,
    frame,
)

_TICK = 0.02
_DYING_SECONDS = 0.1
_SIGKILL = 9


class Allowance(NamedTuple):
    cpu: float
    wall: float
    total_cpu: float
    total_wall: float


class Result(NamedTuple):
    kind: Kind
    body: bytes
    output: bytes
    cpu: float
    wall: float


class _Expired(Exception):
    """Carries the kind of time-out."""


class Session:
    def __init__(self, child: Child, program: Program) -> None:
        self._child = child
        self._ended = False
        self._reader = Reader(self._receive)
        self._unsent = frame(Kind.REQUEST, pickle.dumps(program, PICKLE_PROTOCOL))
        child.channel.settimeout(_TICK)

    def call(self, call: Call, arguments: bytes, allowance: Allowance) -> Result:
        self._allowance = allowance
        self._cpu_before = self._child.cpu_seconds()
        self._cpu = self._asleep = 0.0
        self._last_look = time.monotonic()
        output = bytearray()
        request = pickle.dumps((call.hidden, call.max_result_bytes), PICKLE_PROTOCOL)
        try:
            self._send(self._unsent + frame(Kind.REQUEST, request) + frame(Kind.REQUEST, arguments))
            self._unsent = b""
            kind, body = self._reply(call.max_result_bytes, output)
        except _Expired as expired:
            kind, body = expired.args[0], b""
        except FrameError:
            kind, body = Kind.CRASHED, b""
        except (EOFError, ConnectionError):
            kind, body = self._cause_of_death()
        return Result(kind, body, bytes(output), self._cpu, self._cpu + self._asleep)

    def end(self) -> None:
        if not self._ended:
            self._ended = True
            self._child.end()

    def _reply(self, max_result_bytes: int, output: bytearray) -> tuple[Kind, bytes]:
        while True:
            kind, body = self._reader.frame(max(max_result_bytes, MAX_DETAIL_BYTES))
            if kind > Kind.VIOLATION:
                raise FrameError("only the supervisor may say that")
            if len(body) > (max_result_bytes if kind is Kind.RETURNED else MAX_DETAIL_BYTES):
                raise FrameError("more than the child's own encoder lets through")
            if kind is not Kind.OUTPUT:
                return kind, body
            if not 0 < len(body) <= MAX_OUTPUT_BYTES - len(output):
                raise FrameError("more output than the child's own streams let through")
            output += body

    def _cause_of_death(self) -> tuple[Kind, bytes]:
        # The channel closes a moment before its process ends, or else the child closed it.
        deadline = time.monotonic() + _DYING_SECONDS
        while not (exited := self._child.has_exited()) and time.monotonic() < deadline:
            time.sleep(0.0005)
        self.end()
        code = self._child.exit_code()
        if code == -_SIGKILL:
            return Kind.OUT_OF_MEMORY if exited else Kind.CRASHED, b""
        cause = f"exit status {code}" if code >= 0 else signal.strsignal(-code)
        return Kind.CRASHED, json.dumps({"message": cause}).encode()

    def _send(self, data: bytes) -> None:
        rest = memoryview(data)
        while rest:
            with contextlib.suppress(TimeoutError):
                rest = rest[self._child.channel.send(rest) :]
            if rest:
                self._check_time()

    def _receive(self) -> bytes:
        while True:
            try:
                return self._child.channel.recv(CHUNK)
            except TimeoutError:
                pass
            finally:
                self._check_time()

    def _check_time(self) -> None:
        """Wall time is CPU time plus sleep: waiting for a core on a busy machine is free."""
        now = time.monotonic()
        cpu = self._cpu = self._child.cpu_seconds() - self._cpu_before
        if now - self._last_look >= _TICK:
            if not self._child.is_runnable():
                # Capped, because a long gap means that we were the ones kept waiting.
                self._asleep += min(now - self._last_look, 2 * _TICK)
            self._last_look = now
        if cpu > self._allowance.cpu:
            raise _Expired(Kind.OUT_OF_CPU)
        if cpu + self._asleep > self._allowance.wall:
            raise _Expired(Kind.OUT_OF_WALL)
        if cpu > self._allowance.total_cpu or cpu + self._asleep > self._allowance.total_wall:
            raise _Expired(Kind.OUT_OF_TOTAL)
