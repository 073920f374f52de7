"""Talking to one child, which may lie, flood, stall or die at any moment."""

import contextlib
import json
import pickle
import signal
import time
from collections.abc import Callable, Iterator

from judge.supervisor.child_factory import Child
from judge.supervisor.launch import CHUNK
from judge.supervisor.stopwatch import TICK, Stopwatch
from judge.supervisor.wire import (
    ANSWERS,
    ATTEMPT,
    CHILD_REPLIES,
    FRAME,
    MAX_ABANDONED,
    MAX_DETAIL_BYTES,
    MAX_OUTPUT_BYTES,
    PICKLE_PROTOCOL,
    FrameError,
    Kind,
    Program,
    Reader,
    frame,
)

Message = tuple[Kind, bytes]
_DYING_SECONDS = 0.1
_POLL_SECONDS = 0.0005
_SIGKILL = 9


class _Expired(Exception):
    """Carries the kind of time-out."""


class Session:
    def __init__(
        self, new_child: Callable[[], Child], program: Program, stopwatch: Stopwatch
    ) -> None:
        self._new_child, self._stopwatch = new_child, stopwatch
        self._max_result_bytes = program.max_result_bytes
        self._start(program)

    def run(self, request: bytes, calls: int) -> Iterator[Message]:
        """Each call's output and outcome, up to the first outcome that ends the process.

        If a doubtful statement ends it, or outlasts our patience, loading starts again without that
        statement. No call has been made by then, so this is no second try at one.
        """
        messages, held = self._exchange(request, calls), []
        while not (self.is_loaded or self.has_ended):
            held.append(next(messages))
            if self.has_ended and self._is_excused(held[-1][0]):
                abandoned = (*self.program.abandoned, self._attempt)
                self._start(self.program._replace(abandoned=abandoned))
                messages, held = self._exchange(request, calls), []
        yield from held
        yield from messages

    def _start(self, program: Program) -> None:
        self.program, self._child = program, self._new_child()
        self.is_loaded = self.has_ended = self._has_listed = self._must_keep_rules = False
        self._attempt = 0
        self._reader = Reader(self._receive)
        self._unsent = pickle.dumps(program, PICKLE_PROTOCOL)
        self._child.channel.settimeout(TICK)
        self._stopwatch.start_load()

    def _is_excused(self, ending: Kind) -> bool:
        is_broken_rule = ending is Kind.VIOLATION and self._must_keep_rules
        may_restart = len(self.program.abandoned) < MAX_ABANDONED
        return self._stopwatch.is_attempting and may_restart and not is_broken_rule

    def _exchange(self, request: bytes, calls: int) -> Iterator[Message]:
        self._stopwatch.follow(self._child)
        self._stopwatch.start_call()
        try:
            self._send(self._unsent + request)
            self._unsent = b""
            yield from self._replies(calls)
        except _Expired as expired:
            yield self._ending(expired.args[0], self._where_it_is())
        except FrameError:
            yield self._ending(Kind.CRASHED, b"")
        except (EOFError, ConnectionError):
            yield self._cause_of_death()

    def end(self) -> None:
        if not self.has_ended:
            self.has_ended = True
            self._child.end()

    def _ending(self, kind: Kind, body: bytes) -> Message:
        self.end()
        return kind, body

    def _replies(self, calls: int) -> Iterator[Message]:
        room_for_output = MAX_OUTPUT_BYTES
        while calls:
            kind, size = self._reader.header()
            if size > (self._max_result_bytes if kind is Kind.RETURNED else MAX_DETAIL_BYTES):
                raise FrameError("more than the child's own encoder lets through")
            body = self._reader.read(size)
            if kind in (Kind.ATTEMPTING, Kind.ATTEMPTED):
                self._follow_attempt(kind, body)
                continue
            if kind in ANSWERS and self.is_loaded:
                calls -= 1
                self._stopwatch.start_call()
            elif kind in CHILD_REPLIES and kind is not Kind.RETURNED:
                calls = 0
                self.end()
            elif kind is Kind.OUTPUT and 0 < size <= room_for_output:
                room_for_output -= size
            elif kind is Kind.LEFT_OUT and not (self.is_loaded or self._has_listed):
                self._has_listed = True
            elif kind is Kind.LOADED and not (self.is_loaded or self._stopwatch.is_attempting):
                self.is_loaded = True
                self._stopwatch.start_call()
            else:
                raise FrameError("the child's own code would not have sent that")
            yield kind, body

    def _follow_attempt(self, kind: Kind, body: bytes) -> None:
        if self.is_loaded or len(body) != ATTEMPT.size:
            raise FrameError("an attempt out of turn")
        self._attempt, self._must_keep_rules = ATTEMPT.unpack(body)
        if kind is Kind.ATTEMPTING:
            # Those before the last abandoned one have ended in time before.
            last = max(self.program.abandoned, default=self._attempt)
            self._stopwatch.start_attempt(is_after_abandoned=last < self._attempt)
        else:
            self._stopwatch.is_attempting = False

    def _where_it_is(self) -> bytes:
        """The stack of a call that is out of time, unless it is stuck where Python cannot say."""
        self._child.interrupt()
        self._child.channel.settimeout(_DYING_SECONDS)
        with contextlib.suppress(OSError):
            data = self._child.channel.recv(MAX_DETAIL_BYTES)
            if data == frame(Kind.INTERRUPTED, body := data[FRAME.size :]):
                return body
        return b""

    def _cause_of_death(self) -> Message:
        # The channel closes a moment before its process ends, or else the child closed it.
        deadline = time.monotonic() + _DYING_SECONDS
        while not (exited := self._child.has_exited()) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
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
                self._stopwatch.update()
                self._check_time()

    def _receive(self) -> bytes:
        while True:
            self._check_time()
            try:
                return self._child.channel.recv(CHUNK)
            except TimeoutError:
                pass
            finally:
                self._stopwatch.update()

    def _check_time(self) -> None:
        if kind := self._stopwatch.expiry():
            raise _Expired(kind)
