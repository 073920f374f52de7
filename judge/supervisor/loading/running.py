"""Running the chosen statements of the answer's file, and of each module when it is imported."""

import ast
import builtins
import contextlib
import functools
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import CoroutineType, ModuleType
from typing import Any, NoReturn

from judge.supervisor import details, loops
from judge.supervisor.channel import channel
from judge.supervisor.loading import trimming
from judge.supervisor.loading.attempts import Attempts
from judge.supervisor.loading.effects import imports_ml_library
from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import LAZY_ANNOTATIONS, File, Statement
from judge.supervisor.loading.references import Import
from judge.supervisor.loading.selection import Selection
from judge.supervisor.loading.stand_in import StandIn, stand_in
from judge.supervisor.wire import Kind, Program

Namespace = dict[str, Any]
_UNBOUND = object()


class _Postponed(BaseException):
    """An ML library was used while loading."""

    def __init__(self, use: Callable[[], None]) -> None:
        self.use = use


class Runner:
    """Also the finder and the loader of the student's modules."""

    def __init__(self, files: Files, selection: Selection, program: Program) -> None:
        self._files, self._selection, self._names = files, selection, program.names
        self._has_bans = bool(program.banned)
        self._attempts = Attempts(program.abandoned)
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | annotation_flags()
        self.failed: set[Statement] = set()
        self._is_requiring = False
        vars(builtins)[trimming.PART] = _part

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not (inside := self._files.inside(name)):
            return None
        file = self._files.modules.get(name)
        is_package = inside != [file] or inside[0].path.endswith("__init__.py")
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if file := self._files.modules.get(module.__name__):
            if file in self._files.oversize:
                channel.finish(Kind.INVALID, details.of_oversize(file.path))
            self.run(file, vars(module))

    def run(self, file: File, namespace: Namespace) -> None:
        namespace["__file__"] = file.path
        if file.is_from_notebook:
            namespace["display"] = print  # a notebook's built-in
        needed, errors = self._selection.needed, {}
        for statement in file.statements:
            if statement in self._selection.doubtful:
                self._attempt(statement, namespace)
            elif statement in needed and (error := self._require(statement, namespace)):
                errors[statement] = error
        for statement, error in errors.items():
            # A cell may need one that stands below it.
            if isinstance(error, NameError) and file.is_from_notebook:
                names = statement.usage.binds
                if self._selection.changes_what_is_needed(statement) or all(
                    _is_missing(namespace, n) for n in names
                ):
                    self._require(statement, namespace, is_last_try=True)
        self._require_what_is_unbound(file, namespace)
        for name in self._names if file is self._files.main else ():
            if _is_missing(namespace, name):
                namespace[name]()

    def _attempt(self, statement: Statement, namespace: Namespace) -> None:
        selection, node = self._selection, statement.node
        if isinstance(node, Import) and self._files.imported_by(node):
            # What the answer needs of that module has the load's whole time.
            with contextlib.suppress(Exception):
                self._execute(statement, namespace)
            return
        # The supervisor cannot tell a script's import from scratch work's use of a banned function.
        may_import = statement in selection.effects.importing or not self._has_bans
        is_strict = may_import and selection.is_strict(statement.file)
        if is_strict and isinstance(node, Import) and imports_ml_library(node):
            self._execute(statement, namespace)  # the import guard reports it
        before = {name: namespace.get(name, _UNBOUND) for name in selection.rebound_by(statement)}
        run = functools.partial(self._execute, statement, namespace)
        deletable = dict(namespace) if statement in selection.effects.dynamic else {}
        if self._builds_on_a_failure(statement) or not self._attempts.succeeds(
            run, must_keep_rules=is_strict, must_finish=selection.must_finish(statement)
        ):
            self.failed.add(statement)
        for name in before if statement in self.failed else selection.borrowed_by(statement):
            namespace[name] = before[name]
            if before[name] is _UNBOUND:
                del namespace[name]
        for name, value in deletable.items():  # a cell may clear out `globals()`
            if selection.is_needed(statement.file, name):
                namespace.setdefault(name, value)

    def _builds_on_a_failure(self, statement: Statement) -> bool:
        """After `n = load()` has failed, `n = n / 16` must not divide the answer's constant."""
        reused = self._selection.reused_by(statement)
        return any(
            name in reused and name in self._selection.reused_by(each)
            for name, _ in statement.usage.reads
            for each in self._files.bindings(statement.file, name)
            if each in self.failed
        )

    def _require(
        self, statement: Statement, namespace: Namespace, is_last_try: bool = False
    ) -> BaseException | None:
        node = statement.node
        is_lenient = not self._selection.is_strict(statement.file)
        if is_lenient and isinstance(node, Import) and imports_ml_library(node):
            # Only using the library breaks the rule, and then the import guard names it.
            self._stand_in_for(statement, namespace, lambda: self._import_ml_library(statement))
            return None
        if not is_last_try:
            self._trim(statement)
        try:
            self._execute_needed(statement, namespace)
        except MemoryError:
            raise
        except BaseException as error:
            may_wait = isinstance(error, NameError) and statement.file.is_from_notebook
            if self._selection.changes_what_is_needed(statement) and (is_last_try or not may_wait):
                _failure(error)()  # others may hold what it left half filled
            self._stand_in_for(statement, namespace, _failure(error))
            return error
        return None

    def _execute_needed(self, statement: Statement, namespace: Namespace) -> None:
        was_requiring, self._is_requiring = self._is_requiring, True
        try:
            self._execute(statement, namespace)
        finally:
            self._is_requiring = was_requiring

    def _stand_in_for(
        self, statement: Statement, namespace: Namespace, fail: Callable[[], None]
    ) -> None:
        names = self._selection.effects.bound_by.get(statement, ())
        namespace.update(dict.fromkeys(names, stand_in(fail)))

    def _require_what_is_unbound(self, file: File, namespace: Namespace) -> None:
        """A star import that was left out, or failed, may be where a needed name comes from."""
        unbound = [name for home, name in self._selection.unbound if home is file]
        for statement in self._files.bindings(file, "*"):
            missing = [name for name in unbound if name not in namespace]
            if missing and (statement in self.failed or statement not in self._selection.doubtful):
                value = stand_in(lambda star=statement: self._execute(star, {}))  # type: ignore[misc]
                namespace.update(dict.fromkeys(missing, value))

    def _execute(self, statement: Statement, namespace: Namespace) -> None:
        is_missing = functools.partial(_is_missing, namespace)
        trimming.drop_calls_of_missing_libraries(statement.node, is_missing)
        tree = loops.marked(ast.Module([statement.node], []))
        code = compile(tree, statement.unit, "exec", self._flags, dont_inherit=True)
        result = eval(code, namespace)
        if isinstance(result, CoroutineType):
            # A top-level `await`. There is nothing to wait for here, so no event loop is needed.
            with contextlib.suppress(StopIteration):
                while True:
                    result.send(None)

    def _trim(self, statement: Statement) -> None:
        """Of a needed statement, only what the answer wants may fail."""
        is_strict = self._selection.is_strict(statement.file)

        def must_stay(node: Import) -> bool:
            return bool(self._files.imported_by(node)) or (is_strict and imports_ml_library(node))

        trimming.drop_idle_imports(
            statement.node, self._selection.wanted_from(statement), must_stay
        )
        trimming.guard_parts(statement.node)

    def _import_ml_library(self, statement: Statement) -> None:
        """Only the answer's use breaks the rule, and a value made while loading may go unused."""
        if self._is_requiring:
            raise _Postponed(functools.partial(self._import_ml_library, statement))
        self._execute(statement, {})


def _part(evaluate: Callable[..., object], *arguments: object) -> object:
    try:
        return evaluate(*arguments)
    except (MemoryError, NameError):
        raise  # the cell that defines the name may stand below
    except (Exception, _Postponed) as error:
        return stand_in(_failure(error))


def _failure(error: BaseException) -> Callable[[], None]:
    """What happens when the value that was not made is used."""
    if isinstance(error, _Postponed):
        return error.use
    traceback = error.__traceback__

    def fail() -> NoReturn:
        raise error.with_traceback(traceback)

    return fail


def _is_missing(namespace: Namespace, name: str) -> bool:
    return issubclass(type(namespace.get(name)), StandIn)


def annotation_flags() -> int:
    """Annotations stay unevaluated, unless the code itself looks at them."""
    for source in details.sources.values():
        if b"import annotations" not in source and any(
            sign in source for sign in (b"__annotations__", b".annotation", b"fields(")
        ):
            return 0
    return LAZY_ANNOTATIONS
