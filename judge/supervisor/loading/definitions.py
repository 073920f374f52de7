"""Which of the statements that write to a name give it the value that the answer uses.

The last definition wins. But `sum = 0` defines no function, and a test defines nothing at all.
"""

import ast
import builtins

from judge.supervisor.loading.effects import Effects, How, Write, imports_ml_library
from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.loading.usage import CALLED, Call, Import, root_of

_RETURN_A_FUNCTION = {
    "partial", "vectorize", "frompyfunc", "cache", "lru_cache", "wraps", "staticmethod", "getattr",
    "eval", "itemgetter", "attrgetter", "namedtuple", "jit", "njit", "singledispatch",
}  # fmt: skip
# A statement that does not compile and looks like a definition is bound to `pass`.
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.Pass)
_MAX_DEPTH = 4


class Definitions:
    def __init__(self, files: Files, effects: Effects) -> None:
        self._files, self._effects = files, effects
        self._known: dict[tuple[File, str, bool, Statement | None], list[Write]] = {}

    def of(self, file: File, name: str, part: str, reader: Statement | None) -> list[Write]:
        """In the order in which they run: other files' writes come after the file's own."""
        bindings = self._files.bindings(file, name)
        is_module = part.startswith(".") and any(
            isinstance(each.node, ast.Import) for each in bindings
        )
        key = (file, name, part == CALLED, reader if is_module else None)
        if key not in self._known:
            self._known[key] = self._choose(*key)
        return self._known[key]

    def _choose(
        self, file: File, name: str, is_called: bool, module_user: Statement | None
    ) -> list[Write]:
        writes = self._effects.writes.get((file, name), [])
        writes = sorted(writes, key=lambda write: write.statement.file is not file)
        bindings = [write for write in writes if write.how is How.BINDS]
        data = [write for write in bindings if not self._binds_code(write, name)]
        dropped: list[Write] = []
        if is_called and (len(data) < len(bindings) or hasattr(builtins, name)):
            dropped = data
        elif module_user:
            dropped = [write for write in data if write.statement.position > module_user.position]
        # A comparison imports a library's function of the same name as the student's.
        own = [w.statement.position for w in bindings if isinstance(w.statement.node, _DEFINITIONS)]
        dropped = dropped + [
            write
            for write in bindings
            if own and write.statement.position > own[0] and self._is_foreign(write.statement)
        ]
        rest = set(writes).difference(dropped)
        sure = [
            write
            for write in writes
            if write in rest
            and not (write.is_trial or name in write.statement.usage.loop_variables)
        ]
        is_bound = any(write.how is How.BINDS for write in sure) or hasattr(builtins, name)
        is_filled = (file, name) in self._effects.written_by_answer
        if is_bound and (is_filled or not all(_is_placeholder(write, name) for write in sure)):
            return sure
        # Nothing else gives the name a value.
        return sure if is_called and is_bound else [write for write in writes if write in rest]

    def _is_foreign(self, statement: Statement) -> bool:
        node = statement.node
        if not isinstance(node, ast.ImportFrom) or self._files.imported_by(node):
            return False
        return imports_ml_library(node) or (node.module or "").startswith(("scipy", "pandas"))

    def _binds_code(self, write: Write, name: str) -> bool:
        """Whether the value may be a function, a class or a module, as opposed to data."""
        statement = write.statement
        if name not in statement.usage.binds:  # a function that it calls binds it
            return not write.is_trial
        return any(
            self._is_code(each, statement.file, name) for each in statement.usage.binds[name]
        )

    def _is_code(self, value: ast.AST | None, file: File, name: str, depth: int = 0) -> bool:
        def any_is_code(values: "list[ast.AST | None] | list[ast.expr]") -> bool:
            return any(self._is_code(each, file, name, depth + 1) for each in values)

        if depth > _MAX_DEPTH:
            return False
        match value:
            case ast.Name(other):
                bindings = self._files.bindings(file, other)
                values = [each for statement in bindings for each in statement.usage.binds[other]]
                return any_is_code(values) if values else True
            case ast.Attribute(owner, attribute):
                is_method = self._effects.bodies(file, Call("." + attribute))
                return bool(is_method) or any_is_code([owner])
            case ast.IfExp(_, first, second) | ast.BoolOp(_, [first, second]):
                return any_is_code([first, second])
            case ast.Subscript(ast.Call(ast.Name("globals" | "locals" | "vars"))):
                return True
            case ast.Subscript(ast.Name(table)) if self._is_registry(file, table):
                return True
            case ast.Subscript(container):
                return any_is_code([container])
            case ast.Dict(_, items) | ast.List(items) | ast.Tuple(items):
                return depth > 0 and any_is_code(items)
            case ast.Call(function, arguments):
                called = getattr(function, "id", None) or "." + getattr(function, "attr", "")
                if called == name:
                    return False
                if called.lstrip(".") in _RETURN_A_FUNCTION or isinstance(function, ast.Call):
                    return True
                if any(isinstance(each, ast.Name) and each.id == name for each in arguments):
                    return True  # it is wrapped
                root = root_of(function.value) if isinstance(function, ast.Attribute) else None
                return self._returns_code(file, Call(called, root))
        return isinstance(value, (*_DEFINITIONS, ast.Import, ast.ImportFrom))

    def _is_registry(self, file: File, name: str) -> bool:
        writes = self._effects.writes.get((file, name), ())
        return any(write.how is How.CHANGES and write.statement.usage.functions for write in writes)

    def _returns_code(self, file: File, call: Call) -> bool:
        classes = (each.node for each in self._files.bindings(file, call.name))
        members = [
            member for node in classes if isinstance(node, ast.ClassDef) for member in node.body
        ]
        if any(getattr(member, "name", "") == "__call__" for member in members):
            return True
        for home, body in self._effects.bodies(file, call):
            for value in body.returns:
                name = getattr(value, "id", "")
                is_global = any(each.usage.functions for each in self._files.bindings(home, name))
                if isinstance(value, ast.Lambda) or is_global or name in dict(body.functions):
                    return True
        return False


def _is_placeholder(write: Write, name: str) -> bool:
    match write.statement.usage.binds.get(name):
        case [ast.Constant(None) | ast.List([]) | ast.Dict([])]:
            return True
        case [ast.Call(ast.Name("dict" | "list" | "set"), [], [])]:
            return True
    return False


def always_binds(statement: Statement, name: str) -> bool:
    """Whether earlier values of the name are gone once the statement has run."""
    node = statement.node
    if isinstance(node, ast.Import) and "." in node.names[0].name:
        return False  # `import a.b` adds to what `import a.c` brought
    if statement.is_star_import:
        return False  # `__all__` may leave the name out
    simple = isinstance(node, (*_DEFINITIONS, ast.Assign, ast.AnnAssign, Import))
    return simple and name in statement.usage.binds
