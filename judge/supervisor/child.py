"""The student's process: it loads their code once, and then calls it for each request."""

import functools
import gc
import importlib
import os
import pickle
import signal
import site
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from judge.supervisor import aliases, bans, details, libraries, loops, streams
from judge.supervisor.channel import channel
from judge.supervisor.encoding import TooLarge, encode
from judge.supervisor.imports import ImportGuard
from judge.supervisor.loading import MODULE_NAME, load
from judge.supervisor.wire import SEED, Kind, Policy, Program

DRIVER_FILE = "driver.py"
_COMMON_MODULES = ("array", "bisect", "collections", "heapq", "itertools", "math", "__future__")
_RESERVE_BYTES = 4 << 20

# Freed when memory runs out, so that there is room to say where. It is made in the zygote, where
# it is not counted against the student.
_reserve: list[bytes] = []


def prepare(guard: ImportGuard, policy: Policy, standard_path: list[str]) -> None:
    """Make this interpreter the one that students' code starts in."""
    guard.install(standard_path)  # first, so that no library finds what else is installed
    for name in (*_COMMON_MODULES, *policy.preloaded):
        aliases.resolve(name)
    libraries.load(policy.allowed)
    for package in policy.guarded:
        aliases.index(package)
    compile("pass", "", "exec")  # the first one sets up the compiler, which takes 2 ms
    streams.install()
    site.setquit()
    sys.argv[:] = [MODULE_NAME + ".py"]
    sys.dont_write_bytecode = True
    _reserve.append(bytes(_RESERVE_BYTES))


def serve_unconfined(policy: Policy, standard_path: list[str]) -> None:
    incoming, outgoing = os.dup(0), os.dup(1)
    prepare(ImportGuard(policy.allowed), policy, standard_path)
    serve(incoming, outgoing)


def serve(incoming: int, outgoing: int | None = None) -> None:
    channel.open(incoming, incoming if outgoing is None else outgoing)
    if hasattr(signal, "SIGUSR1"):
        signal.signal(signal.SIGUSR1, _say_where)
    channel.send(Kind.READY)
    program: Program = channel.receive()
    try:
        _answer_requests(program)
    except MemoryError as error:
        _reserve.clear()
        try:
            channel.finish(Kind.OUT_OF_MEMORY, details.of_exception(error))
        except MemoryError:
            channel.finish(Kind.OUT_OF_MEMORY, b"")


def _say_where(*_: object) -> NoReturn:
    channel.finish(Kind.INTERRUPTED, details.of_violation(""))


def _answer_requests(program: Program) -> None:
    function = None
    while True:
        is_muted, calls = channel.receive()
        streams.start(is_muted)
        function = function or _loaded(program)
        calls.reverse()
        while calls:
            generations = gc.get_count()[1:]
            kind, parts = _call(function, calls, program, is_muted)
            if not is_muted:
                streams.flush()
            channel.send(kind, *parts)
            del parts
            # Or one call's garbage could cost the next its memory. Unless the collector ran during
            # the call, all of that is in the youngest generation, which is quick to search.
            gc.collect(0 if calls and gc.get_count()[1:] == generations else 2)


def _loaded(program: Program) -> Callable[..., Any]:
    """What each case calls."""
    bans.enforce(program.banned)
    if program.no_loops:
        loops.forbid()
    try:
        module, note = load(program)
        if program.driver:
            details.driver[DRIVER_FILE] = program.driver.encode()
            driver: dict[str, Any] = {"__name__": "driver"}
            exec(compile(program.driver, DRIVER_FILE, "exec", dont_inherit=True), driver)
            function: Callable[..., Any] = functools.partial(driver["run"], module)
        else:
            function = getattr(module, program.names[0])
    except MemoryError:
        raise
    except BaseException as error:
        streams.flush()
        channel.finish(Kind.RAISED, details.of_exception(error))
    channel.send(Kind.LOADED, note)
    return loops.watched(function)


def _call(
    function: Callable[..., Any], calls: list[bytes], program: Program, is_muted: bool
) -> tuple[Kind, list[bytes]]:
    """Makes the last of the calls, whose bytes are freed before the student's code needs memory."""
    try:
        values = pickle.loads(calls.pop())
        if program.is_seeded:
            _seed()
        result = function(*values)
        return Kind.RETURNED, encode(result, program.max_result_bytes, program.has_arrays)
    except TooLarge:
        return Kind.OVERSIZE, []
    except MemoryError:
        raise
    except BaseException as error:
        if libraries.is_out_of_memory(error):
            raise MemoryError(*error.args).with_traceback(error.__traceback__) from None
        return Kind.RAISED, [details.of_exception(error, with_frames=not is_muted)]


def _seed() -> None:
    importlib.import_module("random").seed(SEED)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(SEED)
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(SEED)
