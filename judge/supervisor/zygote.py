"""A warm interpreter that forks confined children. It is never sent a source or a case."""

import contextlib
import gc
import os
import resource
import signal
import socket
from typing import NoReturn

from judge.supervisor import child, landlock, linux
from judge.supervisor.imports import ImportGuard
from judge.supervisor.wire import Policy

_MAX_OPEN_FILES = 64


def serve(policy: Policy, standard_path: list[str]) -> None:
    control = socket.socket(fileno=os.dup(0))
    try:
        bpf, address_space = _prepare(policy, standard_path)
    except Exception as error:
        control.send(str(error).encode())
        return
    gc.freeze()  # or every child's first collection would copy all these pages
    with contextlib.suppress(ConnectionError):
        while True:
            ours, theirs = socket.socketpair()
            if not (pid := os.fork()):
                control.close()
                ours.close()
                _become_child(theirs.detach(), bpf, address_space)
            theirs.close()
            with ours:
                socket.send_fds(control, [b"%d" % pid], [ours.fileno()])
            control.recv(64)
            os.kill(pid, signal.SIGKILL)
            control.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    os._exit(0)


def _prepare(policy: Policy, standard_path: list[str]) -> tuple[bytes, int]:
    """Do all the confining that children can inherit. Returns what is left for them to do."""
    from judge.supervisor import syscalls

    bpf = syscalls.compile_filter()
    guard = ImportGuard(policy.allowed)
    child.prepare(guard, policy, standard_path)
    # What the libraries have mapped by now is not the student's memory.
    baseline = int(linux.read_proc("self/statm").split()[0]) * resource.getpagesize()
    os.environ.clear()
    os.putenv("OPENBLAS_NUM_THREADS", "1")  # for a NumPy that is loaded later; threads are denied
    linux.forbid_new_privileges()
    if landlock.is_available():
        landlock.restrict_reads(guard.package_folders())
    elif policy.needs_landlock:
        raise OSError("this kernel has no Landlock (Linux 5.13 or newer, with it enabled)")
    if policy.user is not None:
        os.setgroups([])
        os.setgid(policy.user)
        os.setuid(policy.user)
    linux.forbid_inspection()
    linux.die_with_parent()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    return bpf, baseline + (policy.memory_mb << 20)


def _become_child(channel: int, bpf: bytes, address_space: int) -> NoReturn:
    try:
        linux.die_with_parent()
        resource.setrlimit(resource.RLIMIT_AS, (address_space, address_space))
        # Not in the zygote: there it would also cap the channels that all of this user's zygotes,
        # in every container, have sent and not yet had received.
        resource.setrlimit(resource.RLIMIT_NOFILE, (_MAX_OPEN_FILES, _MAX_OPEN_FILES))
        linux.load_filter(bpf)
        child.serve(channel)
    finally:
        os._exit(1)
