"""The supervisor's main loop: jobs come in on stdin, and outcomes go out on stdout."""

import os
import pickle
import queue
import sys
import threading
import time
from importlib.machinery import PathFinder

from judge.supervisor import libraries, linux
from judge.supervisor.child_factory import ChildFactory
from judge.supervisor.jobs import run_job
from judge.supervisor.launch import CHUNK
from judge.supervisor.spawn import Spawned
from judge.supervisor.wire import Job, Kind, Policy, Reader, frame

_PULSE_SECONDS = 2


def serve(policy: Policy, zygote: Spawned | None) -> None:
    if policy.confined:
        linux.forbid_inspection()
    factory = ChildFactory(policy, zygote)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, factory), daemon=True).start()
    # One child is made and ended now, to prove that this machine can confine one.
    factory.take(policy).end()
    output = sys.stdout.buffer
    output.write(frame(Kind.READY, f"{sys.version.split()[0]} {_numpy_version()}".encode()))
    is_busy = threading.Event()
    threading.Thread(target=_pulse, args=(is_busy,), daemon=True).start()
    stored: list[bytes] = []
    while True:
        output.flush()
        forget, new_requests, job = pickle.loads(requests.get())
        is_busy.set()
        stored = new_requests if forget else stored + new_requests
        child_policy = _policy_for(job, policy)
        for kind, body in run_job(job, stored, lambda: factory.take(child_policy)):  # noqa: B023
            output.write(frame(kind, body))
        is_busy.clear()
        output.write(frame(Kind.DONE))


def _numpy_version() -> str:
    """From its one small module, since importing NumPy would double the time to start."""
    package = PathFinder.find_spec("numpy")
    assert package  # a child has started, and found it
    names: dict[str, str] = {}
    with open(os.path.join(os.path.dirname(str(package.origin)), "version.py"), "rb") as file:
        exec(file.read(), names)
    return names["version"]


def _policy_for(job: Job, base: Policy) -> Policy:
    """A fork is cheaper without NumPy, so a package is loaded ahead only for code that names it."""
    # With a large library, one zygote serves every job, as each costs seconds and much memory.
    if large := libraries.among(job.allowed):
        allowed = ("numpy", *large)
        preloaded = ("numpy.random", "random")
        return base._replace(
            memory_mb=job.memory_mb, allowed=allowed, preloaded=preloaded, guarded=allowed
        )
    program = job.program
    sources = [program.driver.encode(), *(source for _, source in program.units)]
    named = {name for name in job.allowed if any(name.encode() in source for source in sources)}
    named |= {"numpy"} if program.has_arrays else set()
    if program.is_seeded:
        named |= {"random", "numpy.random"} if "numpy" in named else {"random"}
    named |= {name.rpartition(".")[0] for name in program.banned}
    guarded = {name.partition(".")[0] for name in program.banned}
    return base._replace(
        memory_mb=job.memory_mb,
        allowed=job.allowed,
        preloaded=tuple(sorted(named)),
        guarded=tuple(sorted(guarded)),
    )


def _pulse(is_busy: threading.Event) -> None:
    """Let the host tell a long job from a frozen sandbox."""
    while True:
        time.sleep(_PULSE_SECONDS)
        if is_busy.is_set():
            sys.stdout.buffer.write(frame(Kind.ALIVE))
            sys.stdout.buffer.flush()


def _listen(requests: queue.SimpleQueue[bytes], factory: ChildFactory) -> None:
    """Read requests on a thread, so that the host's death is seen in the middle of a job too."""
    reader = Reader(lambda: os.read(0, CHUNK))
    try:
        while True:
            requests.put(reader.frame()[1])
    finally:
        factory.abandon()
        os._exit(0)
