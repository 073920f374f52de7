"""Which of the statements that write to a name give it the value that the answer uses.

The last definition wins. But `sum = 0` defines no function, and a test defines nothing at all.
"""

import ast
import builtins
import sys
from collections.abc import Iterator

from judge.supervisor.loading.effects import Effects, How, Write
from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.loading.references import CALLED, WHOLE, Call, Import, is_blank, root_of

_RETURN_A_FUNCTION = {
    "partial", "vectorize", "frompyfunc", "cache", "lru_cache", "wraps", "staticmethod", "getattr",
    "eval", "itemgetter", "attrgetter", "namedtuple", "jit", "njit", "singledispatch",
}  # fmt: skip
# A statement that does not compile and looks like a definition is bound to `pass`.
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.Pass)
_BUILTIN_TYPES = {"bool", "int", "float", "str", "list", "tuple", "dict", "set"}
_MAX_DEPTH = 4


class Definitions:
    def __init__(self, files: Files, effects: Effects) -> None:
        self._files, self._effects = files, effects
        statements = (statement for file in files for statement in file.statements)
        self._code_names: dict[File, set[str]] = {file: set() for file in files}
        for statement in statements:
            if isinstance(statement.node, (*_DEFINITIONS, ast.Import)):
                self._code_names[statement.file].update(statement.usage.binds)
        self._known: dict[tuple[File, str, bool, Statement | None], list[Write]] = {}
        self._reuses: dict[tuple[File, str], set[Statement]] = {}

    def of(self, file: File, name: str, part: str, reader: Statement | None) -> list[Write]:
        """In the order in which they run: other files' writes come after the file's own."""
        may_be_code = part == CALLED or name in _BUILTIN_TYPES or name in self._code_names[file]
        key = (file, name, part == CALLED, reader if may_be_code and part[:1] != "[" else None)
        if key not in self._known:
            self._known[key] = self._choose(*key)
        return self._known[key]

    def is_borrowed(self, statement: Statement, name: str) -> bool:
        """Whether binding the name there defines nothing, supposing that nothing needs it."""
        is_code = hasattr(builtins, name) or name in self._code_names[statement.file]
        is_direct = name in statement.usage.binds and not hasattr(statement.node, "body")
        is_result = statement in self._effects.trials and any(
            isinstance(value, ast.Call) for value in statement.usage.binds.get(name, ())
        )
        return is_code or is_direct or is_result or _is_counter(statement, name)

    def reuses(self, file: File, name: str) -> set[Statement]:
        """Those that put other data under a constant's name, which stays if they fail."""
        if (file, name) not in self._reuses:
            self._reuses[file, name] = set(self._find_reuses(file, name))
        return self._reuses[file, name]

    def _find_reuses(self, file: File, name: str) -> Iterator[Statement]:
        if name in self._code_names[file] or (file, name) in self._effects.answer_names:
            return
        has_value = is_literal = is_reused = False
        for write in self._effects.writes.get((file, name), ()):
            statement, usage = write.statement, write.statement.usage
            if statement.file is not file or statement.error or write.is_trial:
                continue
            if _is_counter(statement, name):
                continue
            is_new = name in usage.binds and all(read != name for read, _ in usage.reads)
            if is_new:
                # Above the answer, only a value that cannot fail is worth running as a fallback.
                may_stay = is_literal or self._effects.is_below_answer(statement)
                is_reused = has_value and may_stay and not _assigns_a_literal(statement)
            if is_reused:
                yield statement
            elif is_new and always_binds(statement, name):
                has_value = not any(map(is_blank, write.values))
                is_literal = _assigns_a_literal(statement)

    def _is_loop_variable(self, statement: Statement, name: str) -> bool:
        """Of a loop below the answer, which was written with the value above it in mind."""
        return _is_counter(statement, name) and self._effects.is_below_answer(statement)

    def overwriter(self, file: File, name: str) -> Statement | None:
        """The last binding of a name that is asked for, if it is a literal that nothing uses.

        With `score = 0` ahead of a loop that adds to it, scratch work only borrows the name.
        """
        writes = self._effects.writes.get((file, name), [])
        if len(writes) < 2 or not _assigns_a_literal(last := writes[-1].statement) or last.is_timed:
            return None
        is_settled = name in last.usage.binds and not any(
            each in self._effects.dynamic
            or any(read == name and part != CALLED for read, part in each.usage.reads)
            for each in last.file.statements[last.position :]
        )
        return last if is_settled else None

    def _choose(
        self, file: File, name: str, is_called: bool, reader: Statement | None
    ) -> list[Write]:
        writes = self._effects.writes.get((file, name), [])
        writes = sorted(writes, key=lambda write: write.statement.file is not file)
        bindings = [write for write in writes if write.how is How.BINDS]
        rest = set(writes).difference(self._takeovers(name, bindings, is_called, reader))
        sure = [
            write
            for write in writes
            if write in rest
            and not (write.is_trial or self._is_loop_variable(write.statement, name))
        ]
        is_bound = any(write.how is How.BINDS for write in sure) or hasattr(builtins, name)
        is_filled = (file, name) in self._effects.written_by_answer
        if is_bound and (is_filled or not all(_is_placeholder(write, name) for write in sure)):
            return sure
        # Nothing else gives the name a value.
        return sure if is_called and is_bound else [write for write in writes if write in rest]

    def _takeovers(
        self, name: str, bindings: list[Write], is_called: bool, reader: Statement | None
    ) -> Iterator[Write]:
        """Bindings by which scratch work puts a function's or a module's name to its own use."""
        data = self._data(name, bindings)
        if is_called and (len(data) < len(bindings) or hasattr(builtins, name)):
            yield from data
        meant: ast.stmt | None = None  # what the name stood for where the reader was written
        is_defined = False
        for write in bindings:
            node = write.statement.node
            is_later = reader and write.statement.position > reader.position
            if self._is_library_import(node) and is_defined and _is_for_comparing(node):
                yield write
            elif not is_later:
                meant = node
            elif write in data:
                if isinstance(meant, (*_DEFINITIONS, ast.Import)) or (
                    not meant and name in _BUILTIN_TYPES
                ):
                    yield write
            elif (
                self._is_library_import(node)
                and always_binds(write.statement, name)
                and (isinstance(meant, Import) or (not meant and hasattr(builtins, name)))
            ):
                yield write
            is_defined |= isinstance(node, _DEFINITIONS)

    def _is_library_import(self, node: ast.stmt) -> bool:
        return isinstance(node, Import) and not self._files.imported_by(node)

    def _data(self, name: str, bindings: list[Write]) -> set[Write]:
        """Those whose value is no function, class or module."""
        data, was_data = set(), False
        for write in bindings:
            file, reads = write.statement.file, write.statement.usage.reads
            was_data = (was_data and (name, WHOLE) in reads) or not any(
                self._is_code(value, file, name) for value in write.values
            )
            if was_data:
                data.add(write)
        return data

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
                is_method = self._effects.graph.bodies(file, Call("." + attribute))
                return bool(is_method) or any_is_code([owner])
            case ast.IfExp(_, first, second) | ast.BoolOp(_, [first, second]):
                return any_is_code([first, second])
            case ast.Subscript(ast.Call(ast.Name("globals" | "locals" | "vars"))):
                return True
            case ast.Subscript(ast.Name(table)) if self._is_registry(file, table):
                return True
            case ast.Subscript(container):
                is_imported = any(
                    each.usage.imports
                    for each in self._files.bindings(file, getattr(container, "id", ""))
                )
                return not (is_imported and hasattr(builtins, name)) and any_is_code([container])
            case ast.Dict(_, items) | ast.List(items) | ast.Tuple(items):
                return depth > 0 and any_is_code(items)
            case ast.Call(function, arguments):
                called = getattr(function, "id", None) or "." + getattr(function, "attr", "")
                if called == name:
                    return False
                if called.lstrip(".") in _RETURN_A_FUNCTION or isinstance(function, ast.Call):
                    return True
                is_given = any(isinstance(each, ast.Name) and each.id == name for each in arguments)
                if is_given and not hasattr(builtins, called):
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
        for home, body in self._effects.graph.bodies(file, call):
            for value in body.returns:
                name = getattr(value, "id", "")
                is_global = any(each.usage.functions for each in self._files.bindings(home, name))
                if isinstance(value, ast.Lambda) or is_global or name in dict(body.functions):
                    return True
        return False


def _assigns_a_literal(statement: Statement) -> bool:
    match statement.node:
        case ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value):
            return not any(isinstance(node, ast.Name | ast.Lambda) for node in ast.walk(value))
    return False


def _is_counter(statement: Statement, name: str) -> bool:
    """A loop that can break off is a search instead, and leaves its result in the variable."""
    return name in statement.usage.loop_variables and not any(
        isinstance(node, ast.Break) for node in ast.walk(statement.node)
    )


def _is_for_comparing(node: ast.stmt) -> bool:
    """`from sklearn.metrics import name`, where `as name` would be a definition on purpose."""
    match node:
        case ast.ImportFrom(str(module), [ast.alias(asname=None)]):
            return module.partition(".")[0] not in sys.stdlib_module_names
    return False


def _is_placeholder(write: Write, name: str) -> bool:
    values = write.statement.usage.binds.get(name, [])
    return len(values) == 1 and is_blank(values[0]) and getattr(values[0], "value", None) is None


def always_binds(statement: Statement, name: str) -> bool:
    """Whether earlier values of the name are gone once the statement has run."""
    node = statement.node
    if isinstance(node, ast.Import) and "." in node.names[0].name and not node.names[0].asname:
        return False  # `import a.b` adds to what `import a.c` brought
    if statement.is_star_import:
        return False  # `__all__` may leave the name out
    simple = isinstance(node, (*_DEFINITIONS, ast.Assign, ast.AnnAssign, Import))
    return simple and name in statement.usage.binds
