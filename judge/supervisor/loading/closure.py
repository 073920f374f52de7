"""Following names from their readers to the statements that give them their values."""

import ast
import bisect
import builtins
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.supervisor.loading.definitions import Definitions, always_binds
from judge.supervisor.loading.effects import How, Write
from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.loading.references import CALLED, NO_PART, WHOLE

_END = sys.maxsize  # the position at which the answer is called: after every statement
_GIVEN = {"__name__", "__file__", "__class__", "display"}


class Need(NamedTuple):
    """The value that a name has just before a position in its file."""

    file: File
    name: str
    part: str = WHOLE
    position: int = _END
    reader: Statement | None = None


class Closure:
    """Statements, with all that they need in turn."""

    def __init__(self, files: Files, definitions: Definitions, settled: set[Statement]) -> None:
        self._files, self._definitions, self._settled = files, definitions, settled
        self.statements: set[Statement] = set()
        self.optional: set[Statement] = set()  # they replace a value that would do as well
        self.readers: dict[tuple[File, str], set[Statement | None]] = {}  # of each name
        self.unbound: set[tuple[File, str]] = set()
        self._seen: set[object] = set()

    def add(self, items: Iterable[Need | Statement]) -> None:
        pending = list(items)
        while pending:
            item = pending.pop()
            if item not in self._seen and item not in self._settled:
                self._seen.add(item)
                pending += self._meet(item) if isinstance(item, Need) else self._keep(item)

    def _keep(self, statement: Statement) -> Iterator[Need]:
        self.statements.add(statement)
        file, usage = statement.file, statement.usage
        yield from (Need(file, *read, statement.position, statement) for read in usage.reads)
        yield from (Need(file, *read, _END, statement) for read in usage.reads_later)
        for node in ast.walk(statement.node) if self._files.modules else ():
            if isinstance(node, ast.ImportFrom):
                module = self._files.modules.get(node.module or "")
                names = [alias.name for alias in node.names if alias.name != "*"]
                yield from (member_of(self._files, module, name) for name in names if module)

    def _meet(self, need: Need) -> Iterator[Need | Statement]:
        file, name, part, position, reader = need
        self.readers.setdefault((file, name), set()).add(reader)
        # What a module holds under a name that is taken from it, or an attribute that is.
        origins = self._files.origins(file, name, part[1:] if part.startswith(".") else "")
        for module, member in origins - {(file, name)}:
            if self._files.bindings(module, member) or self._files.bindings(module, "*"):
                yield member_of(self._files, module, member)
                yield from () if self._files.bindings(file, name) else self._own_stars(file)
        writes = self._definitions.of(file, name, part, reader)
        end, reuses = len(writes), self._definitions.reuses(file, name)
        if position != _END:
            end = bisect.bisect_left(writes, position, key=lambda write: _position(write, file))
        if not any(write.how is How.BINDS for write in writes[:end]):
            if end < len(writes) and file.is_from_notebook and not hasattr(builtins, name):
                yield need._replace(position=_END)  # its cell was run out of order
            elif not (hasattr(builtins, name) or name in _GIVEN or len(origins) > 1):
                self.unbound.add((file, name))
        for at in reversed(range(end)):
            statement, how, changed, *_ = write = writes[at]
            if statement in reuses:
                self.optional.add(statement)
                continue
            if how is How.BINDS or _overlap(part, changed):
                yield statement
                if position != _END and statement.file is file:
                    # A function that is called on the way sees the values of that moment.
                    later = statement.usage.reads_later
                    yield from (Need(file, *read, position, statement) for read in later)
            if (step := (write, name, part)) in self._seen and not statement.usage.reads_later:
                break
            self._seen.add(step)
            if how is How.BINDS and statement.file is file and always_binds(statement, name):
                break

    def _own_stars(self, file: File) -> list[Statement]:
        stars = self._files.bindings(file, "*")
        return [each for each in stars if any(map(self._files.imported_by, each.usage.imports))]


def member_of(files: Files, module: File, name: str) -> Need:
    is_function = any(each.usage.functions for each in files.bindings(module, name)[:1])
    return Need(module, name, CALLED if is_function else WHOLE)


def _position(write: Write, file: File) -> int:
    return write.statement.position if write.statement.file is file else _END


def _overlap(read: str, changed: str) -> bool:
    are_keys = read.startswith("[") and changed.startswith("[")
    return read != NO_PART and not (are_keys and read != changed)
