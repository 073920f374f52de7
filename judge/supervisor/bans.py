"""Catching the student's own use of a function that gives the exercise away."""

import sys
from collections.abc import Iterable
from typing import Any

from judge.supervisor import details
from judge.supervisor.channel import channel
from judge.supervisor.wire import Kind


class _Banned:
    """Stands in for a function. Libraries may still call it for their own purposes."""

    def __init__(self, name: str, function: Any) -> None:
        self._name = name
        self._function = function

    def __call__(self, *args: Any, **options: Any) -> Any:
        if sys._getframe(1).f_code.co_filename in details.sources:
            channel.finish(Kind.VIOLATION, details.of_violation(self._name))
        return self._function(*args, **options)

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(self._function, attribute)  # such as a ufunc's `reduce`
        return _Banned(self._name, value) if callable(value) else value


def enforce(names: Iterable[str]) -> None:
    """Replace each function under every name that its package has for it."""
    stand_ins: dict[int, _Banned] = {}
    packages = set()
    for name in names:
        module_name, _, attribute = name.rpartition(".")
        # A function that this version of the library lacks needs no ban.
        if function := getattr(sys.modules[module_name], attribute, None):
            stand_ins[id(function)] = _Banned(name, function)
            packages.add(name.partition(".")[0])
    for module_name, module in list(sys.modules.items()) if packages else ():
        if module_name.partition(".")[0] in packages:
            members = vars(module)
            for attribute in [key for key, value in members.items() if id(value) in stand_ins]:
                members[attribute] = stand_ins[id(members[attribute])]
