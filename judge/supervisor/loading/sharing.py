"""Which statements can get at something of the answer's that can change.

This does not ask what a statement does, since there is always one more way to change a value. It
asks what the statement can reach. A name is *shared* if a statement that runs binds it, unless it
holds a constant, a library without state, or a function that is only called and reaches nothing
shared. Whatever mentions a shared name is doubtful: it runs too, and so its own names are shared in
turn.
"""

import ast
from collections.abc import Iterable, Iterator

from judge.supervisor.loading.effects import Effects
from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.loading.references import CALLED, Reference

Name = tuple[File, str]
_STATEFUL_MODULES = {"builtins", "decimal", "os", "random", "sys"}
_IN_A_CONSTANT = (
    ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.unaryop, ast.operator, ast.Load,
)  # fmt: skip


class Sharing:
    def __init__(self, files: Files, effects: Effects) -> None:
        self._files, self._effects = files, effects
        # A name's entry is taken out once its statements have been found doubtful.
        self._mentions: dict[Name, list[Statement]] = {}
        self._setters: dict[Name, list[Statement]] = {}
        self._functions: set[Name] = set()
        for statement in (statement for file in files for statement in file.statements):
            if statement.usage.functions:
                self._functions.update((statement.file, name) for name in statement.usage.binds)
            if statement in effects.demos:
                continue
            for reference in statement.usage.reads | statement.usage.reads_later:
                if not self._is_mere_use(statement, reference):
                    for name in self._names(statement.file, reference):
                        self._mentions.setdefault(name, []).append(statement)
            for variable in self._set_by(statement):
                self._setters.setdefault((statement.file, variable), []).append(statement)

    def doubtful(self, running: Iterable[Statement]) -> Iterator[Statement]:
        """Those not found before that may change what these bind."""
        found: list[Statement] = []
        for statement in running:
            file, usage = statement.file, statement.usage
            found += self._mentions.pop((file, ""), ())  # the empty name is the module itself
            for name in usage.binds:
                found += self._setters.pop((file, name), ())
            for reference in usage.reads | usage.reads_later:
                for each in self._names(file, reference):
                    found += self._setters.pop(each, ())
                    if reference[1] != CALLED and each in self._functions:
                        found += self._mentions.pop(each, ())  # its attributes may be read
            if not self._is_fixed(statement):
                found += self._share(statement)
        for statement in found:
            found += self._share(statement)
            yield statement

    def _share(self, statement: Statement) -> Iterator[Statement]:
        for name in (*self._effects.bound_by[statement], *statement.usage.sets_later):
            yield from self._mentions.pop((statement.file, name), ())

    def _names(self, file: File, reference: Reference) -> set[Name]:
        name, part = reference
        return self._files.origins(file, name, part[1:] if part.startswith(".") else "")

    def _is_mere_use(self, statement: Statement, reference: Reference) -> bool:
        is_called = reference[1] == CALLED or statement in self._effects.trials
        return is_called and (statement.file, reference[0]) in self._effects.answer_names

    def _set_by(self, statement: Statement) -> set[str]:
        """The variables that it may set, though it is not taken for their definition."""
        is_block = statement in self._effects.trials and hasattr(statement.node, "body")
        return statement.usage.sets_later.union(statement.usage.binds if is_block else ())

    def _is_fixed(self, statement: Statement) -> bool:
        """Whether nothing can change what it binds."""
        match statement.node:
            case ast.FunctionDef(args=signature, decorator_list=[]):
                defaults = [*signature.defaults, *filter(None, signature.kw_defaults)]
                return all(map(_is_constant, defaults))
            case ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value):
                return _is_constant(value)
            case ast.Import([ast.alias(module)]) | ast.ImportFrom(str(module)):
                return module not in _STATEFUL_MODULES
        return False


def _is_constant(value: ast.expr) -> bool:
    return all(isinstance(node, _IN_A_CONSTANT) for node in ast.walk(value))
