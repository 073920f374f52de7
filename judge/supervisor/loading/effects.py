"""What running a statement does, through all of the student's functions that it calls."""

import ast
import builtins
import functools
import re
import sys
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from judge.supervisor.imports import ML_LIBRARIES
from judge.supervisor.loading.calls import Body, CallGraph, arguments_for
from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.loading.references import SELF, WHOLE, Call, Import, Reference
from judge.supervisor.loading.usage import Usage

_CONFIGURES = r"set|(?:filter|reset)warnings|simplefilter|seed|register|disable|enable|basicConfig"
_IMPORTERS = {"__import__", "import_module", ".import_module", "exec"}


class How(Enum):
    BINDS = 1
    CHANGES = 2


class Write(NamedTuple):
    statement: Statement
    how: How
    part: str
    is_trial: bool  # it happens while the answer, or one of its helpers, is tried out
    values: tuple[ast.AST | None, ...] = ()  # what it binds the name to


class Effects:
    def __init__(self, files: Files, names: Iterable[str], driver: str) -> None:
        self._files, self._driver = files, driver
        self.graph = CallGraph(files)
        self.answer_names = {each for name in names for each in files.origins(files.main, name)}
        definitions = [each for origin in self.answer_names for each in files.bindings(*origin)]
        answer = [(each.file, body) for each in definitions for _, body in each.usage.functions]
        self._helpers = set(self.graph.reached(answer))
        calls = (call for _, usage in self._helpers for call in usage.calls)
        self._answers_calls = {(call.owner[0], call.name) for call in calls if call.owner}
        self._answers_reads = {read for _, usage in self._helpers for read in usage.reads}
        self._answer_at = {each.file: each.position for each in definitions}
        self._cleared = {(file, name) for file, usage in self._helpers for name in usage.clears}
        self.writes: dict[tuple[File, str], list[Write]] = {}
        self.bound_by: dict[Statement, set[str]] = {}
        self.changed_by: dict[Statement, set[tuple[File, str]]] = {}
        self.written_by_answer = {
            (file, name)
            for file, usage in self._helpers
            for name in usage.adds_to.union(name for name, _ in usage.changes)
        }
        self.trials: set[Statement] = set()  # they call the answer
        self.sweeps: set[Statement] = set()  # the trials that change something in a loop
        self.demos: set[Statement] = set()  # they would leave a value behind that nobody meant
        self.configuring: set[Statement] = set()  # they set a library's options
        self.importing: set[Statement] = set()  # they may import an ML library
        self.dynamic: set[Statement] = set()  # they may bind names that their text does not show
        for statement in (statement for file in files for statement in file.statements):
            self._follow(statement)

    def is_below_answer(self, statement: Statement) -> bool:
        """Or below the first function of a file that holds only helpers."""
        file = statement.file
        if file not in self._answer_at:
            functions = (each.position for each in file.statements if each.usage.functions)
            self._answer_at[file] = next(functions, sys.maxsize)
        return statement.position > self._answer_at[file]

    def _is_tried(self, file: File, call: Call, body: Body) -> bool:
        # A class method of the answer's is there to configure it.
        is_on_answer = call.owner and (file, call.owner[0]) in self.answer_names
        return body in self._helpers and not (call.is_setup or is_on_answer)

    def _follow(self, statement: Statement) -> None:
        start = [(statement.file, statement.usage)]
        bodies = self.graph.reached(start)
        deliberate = set(self.graph.reached(start, self._is_tried))
        callees = (
            self.graph.callees(body[0], call) for body in bodies for call in self.graph.calls(*body)
        )
        if statement.is_timed or not all(map(self.answer_names.isdisjoint, callees)):
            self.trials.add(statement)
        if statement.is_timed or any(map(self._adds_to_a_tally, bodies)):
            self.demos.add(statement)
        if statement in self.trials and any(
            usage.writes_in_a_loop for _, usage in set(bodies) - self._helpers
        ):
            self.sweeps.add(statement)
        for file, usage in bodies:
            is_trial = statement in self.trials or statement in self.demos
            is_trial |= (file, usage) not in deliberate
            self._record_bindings(statement, file, usage, is_trial)
            for (name, part), is_tried in self._changes(file, usage):
                write = Write(statement, How.CHANGES, part, is_trial or is_tried)
                self._record_change(file, name, write)
            if any(self._configures(file, call) for call in usage.calls):
                self.configuring.add(statement)
            called = {call.name for call in usage.calls}
            if (file, usage) in self._helpers:
                continue  # what the answer itself does shows when it is called
            if called & _IMPORTERS or any(map(imports_ml_library, usage.imports)):
                self.importing.add(statement)
            if usage.is_dynamic or usage.is_dynamic_later:
                self.dynamic.add(statement)

    def _adds_to_a_tally(self, body: Body) -> bool:
        """Whether it is a helper that adds to what another part of the answer clears."""
        file, usage = body
        written = {name for name, _ in usage.changes}.union(usage.binds, usage.adds_to)
        tallies = written - usage.clears
        return body in self._helpers and any((file, name) in self._cleared for name in tallies)

    def _changes(self, file: File, usage: Usage) -> Iterator[tuple[Reference, bool]]:
        yield from ((change, False) for change in usage.changes)
        for call in usage.calls:
            for body in self.graph.bodies(file, call):
                for at, reference in arguments_for(body[1].changed_parameters, call, body[1]):
                    is_tried = self._is_tried(file, call, body)
                    if at == SELF:  # `scorer.add(1, 2)` is a demo if the answer calls it too
                        is_tried &= bool(call.arguments)
                        is_tried &= (reference[0], call.name) in self._answers_calls
                    yield reference, is_tried

    def _configures(self, file: File, call: Call) -> bool:
        name = call.owner[0] if call.owner else call.name
        return (
            not hasattr(builtins, name)
            and self.is_library(file, name)
            and bool(re.match(_CONFIGURES, call.name.lstrip(".")))
        )

    def is_library(self, file: File, name: str) -> bool:
        bindings = self._files.bindings(file, name) or self._files.bindings(file, "*")
        values = [value for each in bindings for value in each.usage.binds.get(name, ())]
        values = values or [each.node for each in bindings]
        is_imported = values and all(
            isinstance(value, Import) or (isinstance(value, ast.Constant) and value.value is None)
            for value in values
        )
        imports = [value for value in values if isinstance(value, Import)]
        return bool(is_imported and imports) and not any(map(self._files.imported_by, imports))

    def _record_bindings(
        self, statement: Statement, file: File, usage: Usage, is_trial: bool
    ) -> None:
        if file is statement.file:
            self.bound_by.setdefault(statement, set()).update(usage.binds)
        for name, values in usage.binds.items():
            write = Write(statement, How.BINDS, WHOLE, is_trial, tuple(values))
            self.writes.setdefault((file, name), []).append(write)

    def _record_change(self, file: File, name: str, write: Write) -> None:
        if self.is_library(file, name) and (name, write.part) not in self._answers_reads:
            self.configuring.add(write.statement)
            return
        if self._sets_unread_attribute(write.statement):
            return
        for each in self._files.origins(file, name, write.part[1:]):
            self.writes.setdefault(each, []).append(write)
            self.changed_by.setdefault(write.statement, set()).add(each)

    def _sets_unread_attribute(self, statement: Statement) -> bool:
        """Such as `Config.data = load()`. Only a library could still read it."""
        match statement.node:
            case ast.Assign([ast.Attribute(ast.Name(), attribute)]):
                is_special = attribute.startswith("__") and attribute != "__doc__"
                return not is_special and attribute not in self._attributes_read
        return False

    @functools.cached_property
    def _attributes_read(self) -> set[str]:
        """Or named by a string, as for `getattr`, or by the driver."""
        statements = (statement for file in self._files for statement in file.statements)
        read = set(re.findall(r"\w+", self._driver))
        for node in (node for statement in statements for node in ast.walk(statement.node)):
            match node:
                case ast.Attribute(_, name, ast.Load()) | ast.Constant(str(name)):
                    read.add(name)
        return read


def imports_ml_library(node: Import) -> bool:
    names = (
        [node.module or ""] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
    )
    # One that the problem allows was loaded ahead.
    packages = (name.partition(".")[0] for name in names)
    return any(each in ML_LIBRARIES and each not in sys.modules for each in packages)
