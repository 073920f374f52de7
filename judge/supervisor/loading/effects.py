"""What running a statement does, through all of the student's functions that it calls."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from judge.supervisor.imports import ML_LIBRARIES
from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.loading.usage import SELF, WHOLE, Call, Import, Reference, Usage

_CONFIGURES = r"set|(?:filter|reset)warnings|simplefilter|seed|register|disable|enable|basicConfig"
_IMPORTERS = {"__import__", "import_module", ".import_module", "exec"}
_WAITS = {"sleep", ".sleep", "timeit", ".timeit", ".repeat"}

Body = tuple[File, Usage]


class How(Enum):
    BINDS = 1
    CHANGES = 2
    MAY_CHANGE = 3  # it calls a method that is not the student's, and drops the result


class Write(NamedTuple):
    statement: Statement
    how: How
    part: str
    is_trial: bool  # it happens while the answer, or one of its helpers, is tried out


class Effects:
    def __init__(self, files: Files, names: Iterable[str]) -> None:
        self._files = files
        self._functions: dict[tuple[File | None, str], list[Body]] = {}
        statements = [statement for file in files for statement in file.statements]
        for statement in statements:
            for name, usage in statement.usage.functions:
                # Nothing says whose method a call means, so it may be any of that name.
                key = (None if name.startswith(".") else statement.file, name)
                self._functions.setdefault(key, []).append((statement.file, usage))
        self._answer_names = {each for name in names for each in files.origins(files.main, name)}
        definitions = [each for origin in self._answer_names for each in files.bindings(*origin)]
        answer = [(each.file, body) for each in definitions for _, body in each.usage.functions]
        self._helpers = set(self._reached(answer))
        calls = (call for _, usage in self._helpers for call in usage.calls)
        self._answers_calls = {(call.owner[0], call.name) for call in calls if call.owner}
        self.writes: dict[tuple[File, str], list[Write]] = {}
        self.bound_by: dict[Statement, set[str]] = {}
        self.changed_by: dict[Statement, set[tuple[File, str]]] = {}
        self.written_by_answer = {
            (file, name) for file, usage in self._helpers for name, _ in usage.changes
        }
        self.trials: set[Statement] = set()  # they call the answer
        self.slow: set[Statement] = set()  # they loop or wait
        self.configuring: set[Statement] = set()  # they set a library's options
        self.importing: set[Statement] = set()  # they may import an ML library
        self.dynamic: set[Statement] = set()  # they may bind names that their text does not show
        for statement in statements:
            self._follow(statement)

    def bodies(self, file: File, call: Call) -> list[Body]:
        """The student's functions that a call may mean."""
        keys = [(None, call.name), *self._callees(file, call)]
        return [body for key in keys for body in self._functions.get(key, ())]

    def _callees(self, file: File, call: Call) -> set[tuple[File, str]]:
        if not call.owner:
            return self._files.origins(file, call.name)
        origins = self._files.origins(file, call.owner[0], call.name[1:])
        return {(module, name) for module, name in origins if name == call.name[1:]}

    def _reached(self, start: list[Body], is_trying: bool = True) -> list[Body]:
        """Without `is_trying`, calls that try out the answer's helpers are not followed."""
        reached, seen = list(start), set(start)
        for file, usage in reached:
            for call in usage.calls:
                for body in self.bodies(file, call):
                    if body not in seen and (is_trying or not self._is_tried(file, call, body)):
                        seen.add(body)
                        reached.append(body)
        return reached

    def _is_tried(self, file: File, call: Call, body: Body) -> bool:
        # A class method of the answer's is there to configure it.
        is_on_answer = call.owner and (file, call.owner[0]) in self._answer_names
        return body in self._helpers and not (call.is_setup or is_on_answer)

    def _follow(self, statement: Statement) -> None:
        start = [(statement.file, statement.usage)]
        bodies, deliberate = self._reached(start), set(self._reached(start, is_trying=False))
        calls = [(file, call) for file, usage in bodies for call in usage.calls]
        if any(self._callees(file, call) & self._answer_names for file, call in calls):
            self.trials.add(statement)
        for file, usage in bodies:
            is_trial = statement in self.trials or (file, usage) not in deliberate
            if file is statement.file:
                self.bound_by.setdefault(statement, set()).update(usage.binds)
            for name in usage.binds:
                self._record((file, name), Write(statement, How.BINDS, WHOLE, is_trial))
            for (name, part), how, is_tried in self._changes(file, usage):
                write = Write(statement, how, part, is_trial or is_tried)
                if not self._is_library(file, name):
                    for origin in self._files.origins(file, name, part[1:]):
                        self._record(origin, write)
                elif how is How.CHANGES:
                    self.configuring.add(statement)
            if any(self._configures(file, call) for call in usage.calls):
                self.configuring.add(statement)
            called = {call.name for call in usage.calls}
            if usage.has_loop or called & _WAITS:
                self.slow.add(statement)
            if (file, usage) in self._helpers:
                continue  # what the answer itself does shows when it is called
            if called & _IMPORTERS or any(map(imports_ml_library, usage.imports)):
                self.importing.add(statement)
            if usage.is_dynamic:
                self.dynamic.add(statement)

    def _changes(self, file: File, usage: Usage) -> Iterator[tuple[Reference, How, bool]]:
        yield from ((change, How.CHANGES, False) for change in usage.changes)
        for call in usage.calls:
            bodies = self.bodies(file, call)
            for body in bodies:
                changed = body[1].changed_parameters
                for reference in filter(None, map(call.arguments.get, changed)):
                    yield reference, How.CHANGES, self._is_tried(file, call, body)
                if call.owner and SELF in changed:
                    is_tried = (call.owner[0], call.name) in self._answers_calls and call.arguments
                    yield call.owner, How.CHANGES, bool(is_tried) and not call.is_setup
            if call.owner and call.is_statement and not bodies:
                yield call.owner, How.MAY_CHANGE, False

    def _configures(self, file: File, call: Call) -> bool:
        name = call.owner[0] if call.owner else call.name
        return (
            call.is_statement
            and self._is_library(file, name)
            and bool(re.match(_CONFIGURES, call.name.lstrip(".")))
        )

    def _is_library(self, file: File, name: str) -> bool:
        bindings = self._files.bindings(file, name) or self._files.bindings(file, "*")
        values = [value for each in bindings for value in each.usage.binds.get(name, ())]
        values = values or [each.node for each in bindings]
        is_imported = values and all(
            isinstance(value, Import) or (isinstance(value, ast.Constant) and value.value is None)
            for value in values
        )
        imports = [value for value in values if isinstance(value, Import)]
        return bool(is_imported and imports) and not any(map(self._files.imported_by, imports))

    def _record(self, name: tuple[File, str], write: Write) -> None:
        self.writes.setdefault(name, []).append(write)
        if write.how is How.CHANGES:
            self.changed_by.setdefault(write.statement, set()).add(name)


def imports_ml_library(node: Import) -> bool:
    names = (
        [node.module or ""] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
    )
    # One that the problem allows was loaded ahead.
    packages = (name.partition(".")[0] for name in names)
    return any(each in ML_LIBRARIES and each not in sys.modules for each in packages)
