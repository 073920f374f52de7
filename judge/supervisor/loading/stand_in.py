"""What a name holds when the statement that binds it could not run.

An answer often names more than it uses: `plt` in a branch that is never taken, or data in a method
that is never called. So the failure is the verdict only once the value is touched.
"""

from collections.abc import Callable

_OPERATORS = "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and or xor"
_OTHER_USES = (
    "getattr setattr call getitem setitem delitem iter next len contains bool int float index "
    "complex round neg pos abs invert eq ne lt le gt ge hash str repr format enter exit "
    "instancecheck subclasscheck mro_entries"
)


def stand_in(fail: Callable[[], None]) -> object:
    operators = _OPERATORS.split()
    uses = [*_OTHER_USES.split(), *operators, *("r" + each for each in operators)]
    members = {f"__{use}__": lambda *_, **__: fail() for use in uses}
    return type("missing value", (StandIn,), members)()


class StandIn:
    pass
