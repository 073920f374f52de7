"""The answer's file and the student's modules, and which of them each import names."""

import ast
import builtins
import sys
from collections.abc import Iterable, Iterator

from judge.supervisor import details
from judge.supervisor.imports import ML_LIBRARIES
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.loading.references import Import, bound_name
from judge.supervisor.units import Cell, Module, OversizeModule, SharedScript, Unit

MAIN = "solution"
_OWN_PREFIX = "_own_"  # for a module that has a library's name, so that the library stays whole


class Files:
    def __init__(self, units: Iterable[Unit], names: Iterable[str]) -> None:
        self.main = File(MAIN + ".py", is_from_notebook=False)
        self.modules: dict[str, File] = {}  # by the name that imports them
        self.oversize: set[File] = set()
        for unit in units:
            self._read(unit)
        for path, file in self.main.written.items():
            self.modules[_module_name(path.rpartition("/")[2] if path[0] in "/~" else path)] = file
        for name in [name for name in self.modules if _is_taken(name.partition(".")[0])]:
            self.modules[_OWN_PREFIX + name] = self.modules.pop(name)
        self._names = {file: name for name, file in self.modules.items()}
        self._bindings = {file: _bindings(file) for file in self}
        for file in self if self.modules else ():
            self._redirect_imports(file)
            self._expand_stars(file)
        for name in names:
            self._import_if_only_written(name)

    def __iter__(self) -> Iterator[File]:
        return iter([self.main, *self.modules.values()])

    def bindings(self, file: File, name: str) -> list[Statement]:
        return self._bindings[file].get(name, [])

    def imported_by(self, node: Import) -> list[File]:
        """The student's modules that this runs, outermost package first."""
        paths = [f"{getattr(node, 'module', '')}.{alias.name}".strip(".") for alias in node.names]
        dotted = [path.split(".") for path in paths]
        names = (".".join(parts[:end]) for parts in dotted for end in range(1, len(parts) + 1))
        return [self.modules[name] for name in names if name in self.modules]

    def inside(self, name: str) -> list[File]:
        """The module of that name, and all the modules of the package of that name."""
        return [file for each, file in self.modules.items() if f"{each}.".startswith(f"{name}.")]

    def origins(self, file: File, name: str, attribute: str = "") -> set[tuple[File, str]]:
        """Where a name, or an attribute of the module that it holds, was first bound."""
        found, pending = {(file, name)}, [(file, name)]
        while pending and self.modules:
            new = set(self._imported_as(*pending.pop(), attribute)) - found
            found |= new
            pending += new
        return found

    def _imported_as(self, file: File, name: str, attribute: str) -> Iterator[tuple[File, str]]:
        for statement in self.bindings(file, name) or self.bindings(file, "*"):
            for node in statement.usage.imports:
                for alias in (each for each in node.names if bound_name(each) in (name, "*")):
                    member = name if alias.name == "*" else alias.name
                    if isinstance(node, ast.ImportFrom):
                        if module := self.modules.get(node.module or ""):
                            yield module, member
                        member = f"{node.module}.{member}"
                    yield from ((module, attribute) for module in self.inside(member))

    def _read(self, unit: Unit) -> None:
        text = details.decode(unit.source)
        if isinstance(unit, Cell):
            self.main.is_from_notebook = True
            self.main.add_cell(unit.name, text)
        elif isinstance(unit, Module):
            file = self.modules[_module_name(unit.name)] = File(unit.name, is_from_notebook=False)
            file.add_script(unit.name, text)
            if isinstance(unit, OversizeModule):
                self.oversize.add(file)
        else:
            self.main.is_from_notebook = isinstance(unit, SharedScript)
            self.main.add_script(unit.name, text)

    def _redirect_imports(self, file: File) -> None:
        """Make relative imports absolute, and choose between a module and its namesake library."""
        nodes = [node for statement in file.statements for node in ast.walk(statement.node)]
        package = self._names.get(file, "").split(".")
        package += ["__init__"] if file.path.endswith("__init__.py") else []
        for node in nodes:
            if isinstance(node, ast.ImportFrom):
                if node.level and (
                    parts := [*package[: -node.level], *filter(None, [node.module])]
                ):
                    node.module, node.level = ".".join(parts), 0
                if self._is_meant(file, node.module or "", [alias.name for alias in node.names]):
                    node.module = f"{_OWN_PREFIX}{node.module}"
            for alias in node.names if isinstance(node, ast.Import) else ():
                used = _attributes_of(bound_name(alias), nodes)
                if "." not in alias.name and self._is_meant(file, alias.name, used):
                    alias.asname, alias.name = bound_name(alias), _OWN_PREFIX + alias.name

    def _expand_stars(self, file: File) -> None:
        """A star import binds what the module defines, though not its scratch `sum = 0`."""
        for statement in self.bindings(file, "*"):
            module = self.modules.get(getattr(statement.node, "module", ""))
            for name, bindings in self._bindings[module].items() if module else ():
                is_function = any(each.usage.functions for each in bindings)
                if is_function or not (hasattr(builtins, name) or bindings[-1].usage.imports):
                    statement.usage.binds[name] = [statement.node]
        self._bindings[file] = _bindings(file)

    def _is_meant(self, importer: File, name: str, wanted: Iterable[str]) -> bool:
        """Whether the student's module has what the importer takes from the one of this name."""
        module = self.modules.get(_OWN_PREFIX + name)
        if module is importer:
            return False
        if name == MAIN:
            return module is not None
        defined = self._bindings[module] if module else {}
        return any(
            f"{_OWN_PREFIX}{name}.{each}" in self.modules
            or (each == "*" and module is not None)
            or any(not statement.usage.imports for statement in defined.get(each, ()))
            for each in wanted
        )

    def _import_if_only_written(self, name: str) -> None:
        """A `%%writefile` cell holds the answer if no other cell does."""
        for file in reversed(self.main.written.values()):
            definitions = [each for each in self.bindings(file, name) if not each.usage.imports]
            if definitions and file in self._names and not self.bindings(self.main, name):
                node = ast.ImportFrom(self._names[file], [ast.alias(name)], 0)
                ast.fix_missing_locations(ast.copy_location(node, definitions[-1].node))
                self._bindings[self.main][name] = [self.main.add(definitions[-1].unit, node)]


def _module_name(path: str) -> str:
    return path.removeprefix("./").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_taken(name: str) -> bool:
    is_library = name in sys.stdlib_module_names or name in ML_LIBRARIES
    return is_library or name in (MAIN, "judge", "numpy", "scipy", "pandas")


def _bindings(file: File) -> dict[str, list[Statement]]:
    bindings: dict[str, list[Statement]] = {}
    for statement in file.statements:
        for name in statement.usage.binds:
            bindings.setdefault(name, []).append(statement)
    return bindings


def _attributes_of(name: str, nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(owner), attribute) if owner == name:
                yield attribute
