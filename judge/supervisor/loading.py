"""Loading the student's code, once for each process."""

import sys
from types import ModuleType

from judge.supervisor import details
from judge.supervisor.channel import channel
from judge.supervisor.wire import Kind, Program

MODULE_NAME = "solution"


def load(program: Program) -> tuple[ModuleType, bytes]:
    """The module, and a note for the report. Whatever the student's code raises is passed on."""
    details.sources.update(program.units)
    try:
        code = [compile(source, name, "exec", dont_inherit=True) for name, source in program.units]
    except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError) as error:
        channel.finish(Kind.INVALID, details.of_syntax(error))
    module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
    module.__file__ = MODULE_NAME + ".py"
    namespace = vars(module)
    if code and code[0].co_filename.startswith("cell "):
        namespace["display"] = print  # a notebook's built-in
    for unit in code:
        exec(unit, namespace)
    for name in program.names:
        if not callable(namespace.get(name)):
            channel.finish(Kind.INVALID, details.of_missing(name, namespace))
    return module, b""
