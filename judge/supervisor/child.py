"""Loading the student's code and calling it, once for each request."""

import builtins
import gc
import importlib
import os
import pickle
import signal
import site
import sys
from types import CodeType, ModuleType

from judge.supervisor import bans, details, encoding, streams
from judge.supervisor.channel import channel
from judge.supervisor.imports import ImportGuard
from judge.supervisor.wire import Kind, Policy, Program, frame

_MODULE_NAME = "solution"
_COMMON_MODULES = ("array", "bisect", "collections", "heapq", "itertools", "math", "__future__")
_OUT_OF_MEMORY = frame(Kind.OUT_OF_MEMORY)  # made now, since later there may be no room


def prepare(guard: ImportGuard, preloaded: tuple[str, ...], standard_path: list[str]) -> None:
    """Make this interpreter the one that students' code starts in."""
    for name in (*_COMMON_MODULES, *preloaded):
        importlib.import_module(name)
    compile("pass", "", "exec")  # the first one sets up the compiler, which takes 2 ms
    guard.install(standard_path)
    streams.silence_descriptors()
    site.setquit()
    sys.argv[:] = [_MODULE_NAME + ".py"]
    sys.dont_write_bytecode = True


def serve_unconfined(policy: Policy, standard_path: list[str]) -> None:
    incoming, outgoing = os.dup(0), os.dup(1)
    prepare(ImportGuard(policy.allowed), policy.preloaded, standard_path)
    serve(incoming, outgoing)


def serve(incoming: int, outgoing: int | None = None) -> None:
    channel.open(incoming, incoming if outgoing is None else outgoing)
    channel.send(Kind.READY)
    program: Program = pickle.loads(channel.receive())
    details.sources.update(program.units)
    try:
        code = [compile(source, name, "exec", dont_inherit=True) for name, source in program.units]
    except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError) as error:
        channel.receive()
        channel.receive()
        channel.finish(Kind.INVALID, details.of_syntax(error))
    bans.enforce(program.banned)
    try:
        _answer_requests(code, program.function)
    except MemoryError:
        channel.write(_OUT_OF_MEMORY)


def _answer_requests(code: list[CodeType], function: str) -> None:
    while True:
        hidden, max_result_bytes = pickle.loads(channel.receive())
        arguments = channel.receive()
        with streams.fresh(muted=hidden):
            kind, body = _call(code, function, arguments, max_result_bytes)
            sys.modules.pop(_MODULE_NAME, None)
            gc.collect()
        channel.send(kind, body)


def _call(code: list[CodeType], name: str, arguments: bytes, limit: int) -> tuple[Kind, bytes]:
    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
    module.__file__ = _MODULE_NAME + ".py"
    namespace = vars(module)
    if code and code[0].co_filename.startswith("cell "):
        namespace["display"] = print  # a notebook's built-in
    try:
        with _Restored():
            for unit in code:
                exec(unit, namespace)
            function = namespace.get(name)
            if is_defined := callable(function):
                result = function(*pickle.loads(arguments))
        if not is_defined:
            return Kind.INVALID, details.of_missing(name, namespace)
        return Kind.RETURNED, encoding.encode(result, limit)
    except encoding.TooLarge:
        return Kind.OVERSIZE, b""
    except MemoryError:
        raise
    except BaseException as error:
        return Kind.RAISED, details.of_exception(error)


class _Restored:
    """Puts back the settings that a call may change and that our own code relies on."""

    def __enter__(self) -> None:
        self._builtins = vars(builtins)
        self._saved = self._builtins.copy()
        self._recursion_limit = sys.getrecursionlimit()

    def __exit__(self, *_: object) -> None:
        self._builtins.update(self._saved)
        if len(self._builtins) != len(self._saved):
            for name in self._builtins.keys() - self._saved.keys():
                del self._builtins[name]
        sys.setrecursionlimit(self._recursion_limit)
        if hasattr(signal, "alarm"):
            signal.alarm(0)
