"""Choosing the statements that the answer needs. All the others are scratch work."""

import ast
import builtins
import re

from judge.supervisor.loading.closure import Closure, Need, member_of
from judge.supervisor.loading.definitions import Definitions
from judge.supervisor.loading.effects import Effects
from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.loading.references import CALLED, WHOLE, Import
from judge.supervisor.loading.usage import Usage


class Selection:
    """`needed` statements decide the verdict if they fail. `optional` ones are only tried."""

    def __init__(self, files: Files, names: tuple[str, ...]) -> None:
        self._files = files
        self.effects = Effects(files, names)
        self._definitions = Definitions(files, self.effects)
        self._closure = Closure(files, self._definitions, set())
        self.needed, self.unbound = self._closure.statements, self._closure.unbound
        self.optional: set[Statement] = set()
        self._closure.add(Need(files.main, name, CALLED) for name in names)
        size = -1
        while size < (size := len(self.needed) + len(self.optional)):
            for file in files:
                self._add_what_names_do_not_show(file)
        self.optional -= self.needed

    def is_needed(self, file: File, name: str) -> bool:
        return (file, name) in self._closure.names

    def changes_what_is_needed(self, statement: Statement) -> bool:
        return not self._closure.names.isdisjoint(self.effects.changed_by.get(statement, ()))

    def is_strict(self, file: File) -> bool:
        """Whether importing an ML library there is a violation, used or not."""
        if file.is_from_notebook:
            return False
        return not self._files.main.is_from_notebook or any(
            s in self.needed for s in file.statements
        )

    def _add_what_names_do_not_show(self, file: File) -> None:
        effects = self.effects
        needed = [each for each in file.statements if each in self.needed]
        kept = [each for each in file.statements if each in self.needed or each in self.optional]
        has_unbound = any(home is file for home, _ in self.unbound)
        last_function = max((s.position for s in needed if s.usage.functions), default=-1)
        for statement in file.statements:
            if statement in self.needed or statement in self.optional:
                continue
            if statement in effects.importing and self.is_strict(file):
                self._try([statement], at_any_cost=True)
            elif statement.is_star_import and (has_unbound or statement.position < last_function):
                self._try([statement])
            elif statement in effects.dynamic and statement not in effects.trials:
                names_one = any(self.is_needed(file, word) for word in _words_in([statement]))
                self._try([statement], at_any_cost=has_unbound or names_one)
            elif statement in effects.configuring or statement in self._closure.doubtful:
                self._try([statement])
            elif isinstance(statement.node, Import) and self._runs_new_module(statement.node):
                self.optional.add(statement)
        for statement in kept:
            # Dataclasses look up `ClassVar`, and `singledispatch` the types.
            for name in _names_in(statement.usage.annotations):
                self._try([Need(file, name, WHOLE, statement.position)])
        if any(each.usage.is_dynamic or each.usage.is_dynamic_later for each in kept):
            self._add_what_strings_may_name(file, kept)
        if self._files.modules:
            self._add_members(kept)

    def _add_what_strings_may_name(self, file: File, kept: list[Statement]) -> None:
        words = _words_in(kept)
        for name in {name for statement in file.statements for name in statement.usage.binds}:
            if not hasattr(builtins, name) or name in words:
                part = CALLED if hasattr(builtins, name) else WHOLE
                self._try([Need(file, name, part)], at_any_cost=name in words)

    def _add_members(self, kept: list[Statement]) -> None:
        """Of a module that is imported whole, whatever an attribute or `getattr` may name."""
        nodes = [node for statement in kept for node in ast.walk(statement.node)]
        members = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        if any(isinstance(node, ast.Name) and node.id == "getattr" for node in nodes):
            members |= _words_in(kept)
        paths = [
            f"{getattr(node, 'module', '')}.{alias.name}".strip(".")
            for node in nodes
            if isinstance(node, Import)
            for alias in node.names
        ]
        if any(each in self.effects.importing for each in kept) or "import_module" in members:
            paths += _words_in(kept)
        for module in {module for path in paths for module in self._files.inside(path)}:
            bound = [name for name in members if self._files.bindings(module, name)]
            self._closure.add(member_of(self._files, module, name) for name in bound)

    def _runs_new_module(self, node: Import) -> bool:
        """Whether it alone imports a module that has something to run."""
        kept = self.needed | self.optional
        modules = set(self._files.imported_by(node)) & {statement.file for statement in kept}
        imports = (each.node for each in kept if modules and isinstance(each.node, Import))
        return bool(modules.difference(*map(self._files.imported_by, imports)))

    def _try(self, items: list[Need | Statement], at_any_cost: bool = False) -> None:
        """Add these with what they need, unless that could take long or spoil the answer."""
        closure = Closure(self._files, self._definitions, self.needed)
        closure.add(items)
        new = closure.statements - self.optional
        if at_any_cost or all(map(self._is_harmless, new)):
            self.optional |= {statement for statement in new if not statement.error}

    def _is_harmless(self, statement: Statement) -> bool:
        effects, file = self.effects, statement.file
        if statement in effects.slow or statement in effects.trials:
            return False
        if isinstance(statement.node, Import):
            return statement not in effects.importing
        bindings = (
            s for name, _ in statement.usage.reads for s in self._files.bindings(file, name)
        )
        return not (
            (statement in effects.importing and statement not in effects.dynamic)
            or any(each in effects.importing and each.usage.imports for each in bindings)
            or any(self.is_needed(file, name) for name in effects.bound_by[statement])
            or self.changes_what_is_needed(statement)
        )


def _names_in(annotations: list[ast.expr]) -> set[str]:
    usage = Usage({})
    usage.visit_all(annotations)
    return {name for name, _ in usage.reads}


def _words_in(statements: list[Statement]) -> set[str]:
    """The words in their strings, other than docstrings."""
    nodes = [node for statement in statements for node in ast.walk(statement.node)]
    comments = {node.value for node in nodes if isinstance(node, ast.Expr)}
    values = (
        node.value for node in nodes if isinstance(node, ast.Constant) and node not in comments
    )
    return {
        word for value in values if isinstance(value, str) for word in re.findall(r"\w+", value)
    }
