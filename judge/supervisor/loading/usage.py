"""Which global names a piece of code reads, binds, changes and calls."""

import ast

from judge.supervisor.loading.references import (
    Call,
    Import,
    Reference,
    is_blank,
)


class Usage:
    """Of one top-level statement, or of one function's body."""

    def __init__(self, aliases: dict[str, Reference]) -> None:
        self.aliases = aliases  # names that hold a part of what another name holds
        self.reads: set[Reference] = set()
        self.reads_later: set[Reference] = set()  # in the functions that it defines
        self.binds: dict[str, list[ast.AST | None]] = {}  # to what, where the syntax says
        self.loop_variables: set[str] = set()
        self.changes: set[Reference] = set()
        self.calls: list[Call] = []
        self.imports: list[Import] = []
        self.functions: list[tuple[str, Usage]] = []  # methods as ".x", constructors as the class
        self.annotations: list[ast.expr] = []
        self.returns: list[ast.expr] = []
        self.declared_global: set[str] = set()
        self.declared_nonlocal: set[str] = set()
        self.sets_later: set[str] = set()  # declared global in the functions that it defines
        self.clears: set[str] = set()  # the names, and attributes as ".x", that it empties
        self.adds_to: set[str] = set()  # the same, that it adds to, as by `+=` or `append`
        self.writes_in_a_loop = False
        # Of a function. Each parameter is listed by its position and by its name.
        self.parameters: dict[int | str, str] = {}
        self.changed_parameters: set[str] = set()
        self.called_parameters: set[str] = set()
        self.passed_on: list[tuple[str, Call, int | str]] = []  # a parameter, to where
        self.remembers = False  # a function that it defines sets a value for its later calls
        self.open_loops = 0  # around the node that is being visited
        self.is_dynamic = self.is_dynamic_later = False  # it finds names by strings

    def bind(self, name: str, value: ast.AST | None) -> None:
        self.binds.setdefault(name, []).append(value)
        self.aliases.pop(name, None)
        if is_blank(value):
            self.clears.add(name)
        self.writes_in_a_loop |= bool(self.open_loops)

    def change(self, reference: Reference | None) -> None:
        if reference:
            self.changes.add(reference)
            self.writes_in_a_loop |= bool(self.open_loops)
            if origin := self.aliases.get(reference[0]):
                self.changes.add(origin)

    def forget(self, local: set[str]) -> None:
        self.reads = {read for read in self.reads if read[0] not in local}
        self.reads_later = {read for read in self.reads_later if read[0] not in local}
        self.changes = {change for change in self.changes if change[0] not in local}
        self.binds = {name: values for name, values in self.binds.items() if name not in local}
        self.clears -= local
        self.adds_to -= local
        self.calls = [call for call in self.calls if call.name not in local]
        for call in self.calls:
            call.owner = None if call.owner and call.owner[0] in local else call.owner
            call.arguments = {
                at: each for at, each in call.arguments.items() if not each or each[0] not in local
            }

    def absorb(self, inner: "Usage") -> None:
        self.reads |= inner.reads
        self.reads_later |= inner.reads_later
        self.changes |= inner.changes
        self.calls += inner.calls
        self.imports += inner.imports
        self.sets_later |= inner.sets_later
        self.remembers |= inner.remembers
        self.is_dynamic |= inner.is_dynamic
        self.is_dynamic_later |= inner.is_dynamic_later
