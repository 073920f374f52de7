"""Catching the student's own use of a function, a method or a class that gives the exercise away.

What counts is who looks the name up. The student's code gets a stand-in, and calling that is the
violation, whoever it was handed to. Libraries and the driver get the real one, to use or pass on.
"""

import builtins
import ctypes
import functools
import gc
import sys
from collections import defaultdict
from collections.abc import Iterable
from opcode import opname
from types import FrameType, ModuleType
from typing import Any, NoReturn

from judge.supervisor import aliases, details
from judge.supervisor.channel import channel
from judge.supervisor.wire import Kind

# The last is a star import, from Python 3.12 on.
_LOOKUPS = ("LOAD_ATTR", "LOAD_METHOD", "LOAD_SUPER_ATTR", "IMPORT_", "CALL_INTRINSIC_1")
_REFLECTION = frozenset({"attrgetter", "getattr", "methodcaller", "vars"})
_FROM_A_STRING = "<string>"  # the file name of what `eval` or `exec` runs
_variables = vars(ModuleType)["__dict__"].__get__


class _StandIn:
    """It may be imported, and named in an annotation or in `isinstance`."""

    def __init__(self, name: str, real: Any) -> None:
        self._name, self._real = name, real

    def __call__(self, /, *args: Any, **options: Any) -> NoReturn:
        channel.finish(Kind.VIOLATION, details.of_violation(self._name))

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(self._real, attribute)  # such as a ufunc's `reduce`
        return _StandIn(self._name, value) if callable(value) else value

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (type(self._real.__name__, (self._real,), {"__new__": self}),)

    def __instancecheck__(self, value: object) -> bool:
        return isinstance(value, self._real)

    def __or__(self, other: Any) -> Any:
        return self._real | other

    __ror__ = __or__


class _Attribute:
    """Takes an attribute's place in a class."""

    def __init__(self, name: str, real: Any) -> None:
        self._name, self._real = name, real

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        bind = getattr(type(self._real), "__get__", None)
        value = bind(self._real, instance, owner) if bind else self._real
        return _StandIn(self._name, value) if _is_students_lookup(sys._getframe(1)) else value


class _ModuleAttribute(_Attribute):
    """With `__set__`, it goes before the module's own variable, which its functions still see."""

    def __init__(self, name: str, attribute: str, real: Any) -> None:
        super().__init__(name, staticmethod(real))
        self._attribute = attribute

    def __set__(self, module: ModuleType, value: Any) -> None:
        _variables(module)[self._attribute] = value
        self._real = staticmethod(value)


def enforce(names: Iterable[str]) -> None:
    banned: dict[Any, dict[str, str]] = defaultdict(dict)
    places = [(name, place) for name in names for place in aliases.places_of(name)]
    # A name that is listed comes last, so that it is not reported as the alias of another.
    places += [(name, aliases.place_of(name)) for name in dict(places)]
    for name, (owner, attribute) in places:
        if callable(getattr(owner, attribute, None)):
            banned[owner][attribute] = name
    for owner, attributes in banned.items():
        if owner is builtins:
            for attribute, name in attributes.items():
                vars(owner)[attribute] = _built_in(name, vars(owner)[attribute])
        elif isinstance(owner, ModuleType):
            _guard_module(owner, attributes)
        elif isinstance(owner, type):
            _guard_class(owner, attributes)


def _guard_module(module: ModuleType, banned: dict[str, str]) -> None:
    real = {attribute: getattr(module, attribute) for attribute in banned}

    def variables(_: ModuleType) -> Any:
        if not _is_students_lookup(sys._getframe(1)):
            return _variables(module)
        return _variables(module) | {each: _StandIn(banned[each], real[each]) for each in banned}

    guards = {each: _ModuleAttribute(banned[each], each, real[each]) for each in banned}
    module.__class__ = type("module", (type(module),), {**guards, "__dict__": property(variables)})


def _guard_class(owner: type, banned: dict[str, str]) -> None:
    # A class that is written in C, such as `ndarray`, refuses `setattr`.
    [members] = gc.get_referents(vars(owner))
    for attribute, name in banned.items():
        real = next(vars(each)[attribute] for each in owner.__mro__ if attribute in vars(each))
        members[attribute] = _Attribute(name, real)
    ctypes.pythonapi.PyType_Modified(ctypes.py_object(owner))


def _built_in(name: str, real: Any) -> Any:
    """A built-in name is not looked up as an attribute, so here it is the caller that counts."""

    @functools.wraps(real, updated=())
    def checked(*args: Any, **options: Any) -> Any:
        is_students = sys._getframe(1).f_code.co_filename in details.sources
        return (_StandIn(name, real) if is_students else real)(*args, **options)

    return checked


def _is_students_lookup(frame: FrameType) -> bool:
    """Compiled code has no frame, so its lookups seem to come from the line that called it."""
    code, at = frame.f_code, frame.f_lasti
    while frame.f_code.co_filename == _FROM_A_STRING and frame.f_back:
        frame = frame.f_back
    if frame.f_code.co_filename not in details.sources:
        return False
    instruction = opname[code.co_code[at]]
    return instruction.startswith(_LOOKUPS) or not _REFLECTION.isdisjoint(code.co_names)
