"""Where the supervisor gets new children, and how it watches each from outside."""

import json
import os
import signal
import socket
import time
from typing import Protocol

from judge.supervisor import launch, linux, spawn
from judge.supervisor.wire import FRAME, Kind, Policy, frame

_MAX_ZYGOTES = 6
_HAS_SAID_WHY = 1  # the exit status of a process that wrote its exception to standard error


class Child(Protocol):
    channel: socket.socket

    def cpu_seconds(self) -> float: ...

    def is_runnable(self) -> bool:
        """Whether it is computing or waiting for a core, as opposed to sleeping."""

    def has_exited(self) -> bool: ...

    def interrupt(self) -> None:
        """Ask it to say where it is."""

    def end(self) -> None: ...

    def exit_code(self) -> int:
        """After `end`: the exit status, or minus the signal's number."""


class Zygote:
    """A zygote and its one living child. It forks the next as soon as that one is ended."""

    def __init__(self, spawned: spawn.Spawned) -> None:
        self._own_pid, control = spawned
        self._control = socket.socket(fileno=control)
        self._unread_exit = False

    def next_child(self) -> Child:
        if self._unread_exit:
            self.exit_code()
        message, descriptors, _, _ = socket.recv_fds(self._control, 4096, 1)
        if not descriptors:
            raise SystemExit(message.decode() or "the zygote stopped")
        self._pid = int(message)
        self.channel = socket.socket(fileno=descriptors[0])
        self.channel.set_inheritable(False)  # or a later zygote could get it
        return self

    def cpu_seconds(self) -> float:
        return linux.cpu_seconds(self._pid)

    def is_runnable(self) -> bool:
        return linux.process_state(self._pid) in "RD"

    def has_exited(self) -> bool:
        return linux.process_state(self._pid) == "Z"

    def interrupt(self) -> None:
        os.kill(self._pid, signal.SIGUSR1)  # it is not reaped before `end`, so the id is still its

    def end(self) -> None:
        self._control.send(b"end")
        self._unread_exit = True
        self.channel.close()

    def exit_code(self) -> int:
        self._unread_exit = False
        return int(self._control.recv(64))

    def close(self) -> None:
        self._control.close()
        os.waitpid(self._own_pid, 0)


class Unconfined:
    """A child for platforms without fork. All its time counts as CPU time."""

    def __init__(self, policy: Policy) -> None:
        self._process = launch.start("unconfined", policy)
        self.channel = launch.as_socket(self._process)

    def cpu_seconds(self) -> float:
        return time.monotonic()

    def is_runnable(self) -> bool:
        return True

    def has_exited(self) -> bool:
        return self._process.poll() is not None

    def interrupt(self) -> None:
        if hasattr(signal, "SIGUSR1"):  # on Windows, a time-out comes without its line
            self._process.send_signal(signal.SIGUSR1)

    def end(self) -> None:
        self._process.kill()
        self.channel.close()

    def exit_code(self) -> int:
        return self._process.wait()


class ChildFactory:
    def __init__(self, policy: Policy, zygote: spawn.Spawned | None) -> None:
        """`zygote` has been started already, with this policy."""
        self._zygotes = {policy: Zygote(zygote)} if zygote else {}
        self._unconfined: Unconfined | None = None

    def take(self, policy: Policy) -> Child:
        """A child that is confined and has been sent nothing yet."""
        child: Child
        if policy.confined:
            child = self._zygote(policy).next_child()
        else:
            child = self._unconfined = Unconfined(policy)
        if child.channel.recv(FRAME.size) == frame(Kind.READY):
            return child
        if policy.confined:
            raise SystemExit("a process could not confine itself with seccomp")
        if (code := child.exit_code()) == _HAS_SAID_WHY:
            raise SystemExit(code)
        raise SystemExit(f"Python crashed while loading its libraries, with exit status {code}")

    def abandon(self) -> None:
        """End what would otherwise outlive the supervisor."""
        if self._unconfined:
            self._unconfined.end()

    def _zygote(self, policy: Policy) -> Zygote:
        zygote = self._zygotes.pop(policy, None)
        zygote = zygote or Zygote(spawn.zygote(json.dumps(policy._asdict())))
        self._zygotes[policy] = zygote
        if len(self._zygotes) > _MAX_ZYGOTES:
            least_recent = next(iter(self._zygotes))
            self._zygotes.pop(least_recent).close()
        return zygote
