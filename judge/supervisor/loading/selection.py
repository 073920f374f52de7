"""Choosing the statements that run: those that the answer needs, and those in doubt."""

import ast
import builtins
import re

from judge.supervisor.loading.closure import Closure, Need, member_of
from judge.supervisor.loading.definitions import Definitions
from judge.supervisor.loading.effects import Effects, imports_ml_library
from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.loading.references import CALLED, WHOLE, Import, root_of
from judge.supervisor.loading.sharing import Sharing
from judge.supervisor.loading.statements import Visitor
from judge.supervisor.loading.usage import Usage


class Selection:
    """`needed` statements decide the verdict if they fail. `doubtful` ones are only tried."""

    def __init__(self, files: Files, names: tuple[str, ...], driver: str) -> None:
        self._files = files
        self.effects = Effects(files, names, driver)
        self._definitions = Definitions(files, self.effects)
        self._closure = Closure(files, self._definitions, set())
        self.needed, self.unbound = self._closure.statements, self._closure.unbound
        self._doubts = Closure(files, self._definitions, self.needed)
        self.doubtful: set[Statement] = set()
        self._closure.add(Need(files.main, name, CALLED) for name in names)
        sharing, followed = Sharing(files, self.effects), set[Statement]()
        while True:
            self._answer_remembers = any(each.usage.remembers for each in self.needed)
            for file in files:
                self._add_what_names_do_not_show(file)
            while optional := self._untried_options():
                self._doubts.add(optional)
            self.doubtful = set(filter(self._may_be_tried, self._doubts.statements - self.needed))
            if not (new := (self.needed | self.doubtful) - followed):
                break
            followed |= new
            self._doubts.add(sharing.doubtful(new))

    def is_chosen(self, statement: Statement) -> bool:
        return statement in self.needed or statement in self.doubtful

    def must_finish(self, statement: Statement) -> bool:
        """Whether it is a test that, if it fails halfway, leaves a setting that nobody meant."""
        effects = self.effects
        return statement in (effects.trials if self._answer_remembers else effects.sweeps)

    def is_needed(self, file: File, name: str) -> bool:
        return (file, name) in self._closure.readers

    def wanted_from(self, statement: Statement) -> set[str]:
        """The names that it binds or changes, and that the rest of the answer reads."""
        usage, readers = statement.usage, self._closure.readers
        names = {name for name, _ in usage.changes if name not in usage.binds}.union(usage.binds)
        return {name for name in names if readers.get((statement.file, name), set()) - {statement}}

    def changes_what_is_needed(self, statement: Statement) -> bool:
        return any(
            each in self._closure.readers for each in self.effects.changed_by.get(statement, ())
        )

    def is_strict(self, file: File) -> bool:
        """Whether importing an ML library there is a violation, used or not."""
        if file.is_from_notebook:
            return False
        return not (self._files.main.is_from_notebook and self.needed.isdisjoint(file.statements))

    def rebound_by(self, statement: Statement) -> set[str]:
        """The answer's names that a doubtful statement is seen to bind."""
        names = self.effects.bound_by[statement]
        return {name for name in names if self.is_needed(statement.file, name)}

    def temporaries(self) -> set[str]:
        """The names that only doubtful statements bind, and that no function can read later."""
        main = self._files.main
        usages = [each.usage for each in main.statements if self.is_chosen(each)]
        if any(each.is_dynamic or each.is_dynamic_later for each in usages):
            return set()
        read = {name for each in usages for name, _ in each.reads_later}
        bound = {name for each in usages for name in each.binds}
        return {name for name in bound - read if not self.is_needed(main, name)}

    def reused_by(self, statement: Statement) -> set[str]:
        """The constants in whose place it puts, or changes, other data."""
        file, usage = statement.file, statement.usage
        names = {name for name, _ in usage.changes}.union(usage.binds)
        return {name for name in names if statement in self._definitions.reuses(file, name)}

    def overwriter(self, name: str) -> Statement | None:
        return self._definitions.overwriter(self._files.main, name)

    def borrowed_by(self, statement: Statement) -> set[str]:
        """Those that it binds for its own ends, as in `sum = 0`."""
        file = statement.file
        return {
            name
            for name in self.rebound_by(statement) - self.reused_by(statement)
            if self._definitions.is_borrowed(statement, name)
            and not any(
                each.position > statement.position and each in self.needed
                for each in reversed(self._files.bindings(file, name))
            )
        }

    def _untried_options(self) -> set[Statement]:
        optional = self._closure.optional | self._doubts.optional
        return optional - self.needed - self._doubts.statements

    def _may_be_tried(self, statement: Statement) -> bool:
        if isinstance(statement.node, Import) and imports_ml_library(statement.node):
            return self.is_strict(statement.file)
        is_rule_at_stake = statement in self.effects.importing and self.is_strict(statement.file)
        return not statement.error and (is_rule_at_stake or statement not in self.effects.demos)

    def _add_what_names_do_not_show(self, file: File) -> None:
        effects, is_strict = self.effects, self.is_strict(file)
        kept = list(filter(self.is_chosen, file.statements))
        has_unbound = any(home is file for home, _ in self.unbound)
        functions = (each for each in kept if each in self.needed and each.usage.functions)
        last_function = max((each.position for each in functions), default=-1)
        self._doubts.add(
            statement
            for statement in file.statements
            if not self.is_chosen(statement)
            and (
                (is_strict and statement in effects.importing)
                or (
                    statement.is_star_import and (has_unbound or statement.position < last_function)
                )
                or (self._answer_remembers and statement in effects.trials)
                or statement in effects.dynamic
                or statement in effects.configuring
                or self._calls_a_needed_library(statement)
                or (isinstance(statement.node, Import) and self._runs_new_module(statement.node))
            )
        )
        for statement in kept:
            # Dataclasses look up `ClassVar`, and `singledispatch` the types.
            names = _names_in(statement.usage.annotations)
            self._doubts.add(Need(file, name, WHOLE, statement.position) for name in names)
        if any(each.usage.is_dynamic or each.usage.is_dynamic_later for each in kept):
            self._add_what_strings_may_name(file, kept)
        if self._files.modules:
            self._add_members(kept)

    def _calls_a_needed_library(self, statement: Statement) -> bool:
        """A call whose result is dropped is made for its effect."""
        match statement.node:
            case ast.Expr(ast.Call(function)) if root := root_of(function):
                name = (statement.file, root[0])
                is_imported = any(each.usage.imports for each in self._files.bindings(*name))
                return is_imported and self.is_needed(*name) and self.effects.is_library(*name)
        return False

    def _add_what_strings_may_name(self, file: File, kept: list[Statement]) -> None:
        words = _words_in(kept)
        for name in {name for statement in file.statements for name in statement.usage.binds}:
            if not hasattr(builtins, name) or name in words:
                part = CALLED if hasattr(builtins, name) else WHOLE
                self._doubts.add([Need(file, name, part)])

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
        if not (imported := set(self._files.imported_by(node))):
            return False
        kept = self.needed | self.doubtful
        modules = imported & {statement.file for statement in kept}
        imports = (each.node for each in kept if modules and isinstance(each.node, Import))
        return bool(modules.difference(*map(self._files.imported_by, imports)))


def _names_in(annotations: list[ast.expr]) -> set[str]:
    usage = Usage({})
    Visitor(usage).visit_all(annotations)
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
