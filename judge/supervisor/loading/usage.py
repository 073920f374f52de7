"""Which global names a statement reads, binds, changes and calls, going by its syntax alone."""

import ast
from collections.abc import Iterable

from judge.supervisor.loading.references import (
    CALLED,
    NO_PART,
    WHOLE,
    Call,
    Import,
    Reference,
    bound_name,
    held_by,
    part_of,
    root_of,
    stored_names,
    string_in,
)

CHANGING_METHODS = {
    "append", "appendleft", "extend", "extendleft", "add", "insert",
    "update", "setdefault", "pop", "popleft", "popitem", "remove", "discard", "clear", "sort",
    "reverse", "subtract", "fill", "resize", "register", "__setitem__", "difference_update",
}  # fmt: skip
_CHANGING_FUNCTIONS = {
    "setattr", "delattr", "setitem", "shuffle", "heappush", "heappop", "heapify", "insort",
    "fill_diagonal", "copyto", "put", "putmask", "at", "next",
}  # fmt: skip
_TAKES_A_FUNCTION = {"map", "filter", "reduce", "defaultdict", "partial", "starmap"}
_DYNAMIC = {"globals", "locals", "vars", "eval", "exec", "__subclasses__", "modules", "__globals__"}

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Usage(ast.NodeVisitor):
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
        self.holds: set[str] = set()  # the names whose objects what it binds may share
        # Of a function. Each parameter is listed by its position and by its name.
        self.parameters: dict[int | str, str] = {}
        self.changed_parameters: set[str] = set()
        self.called_parameters: set[str] = set()
        self.passed_on: list[tuple[str, Call, int | str]] = []  # a parameter, to where
        self.has_loop = False
        self.is_dynamic = self.is_dynamic_later = False  # it finds names by strings

    def visit_all(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def visit_Constant(self, node: ast.Constant) -> None:
        pass

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Load):
            self.reads.add((node.id, WHOLE))
        elif isinstance(node.ctx, ast.Store):
            self._bind(node.id, None)

    def visit_Attribute(self, node: ast.Attribute | ast.Subscript) -> None:
        is_read = isinstance(node.ctx, ast.Load)
        if not is_read:
            self._change(root_of(node))
        if isinstance(node.value, ast.Name):
            self.reads.add((node.value.id, part_of(node) if is_read else NO_PART))
        else:
            self.visit(node.value)
        if isinstance(node, ast.Subscript):
            self.visit(node.slice)
        else:
            self.is_dynamic |= node.attr in _DYNAMIC

    visit_Subscript = visit_Attribute

    def visit_Assign(self, node: ast.Assign) -> None:
        self.visit(node.value)
        for target in node.targets:
            self._assign(target, node.value)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        self.annotations.append(node.annotation)
        if node.value:
            self.visit(node.value)
            self._assign(node.target, node.value)

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.generic_visit(node)
        self.reads.update(filter(None, [root_of(node.target)]))

    def visit_For(self, node: ast.For) -> None:
        self.has_loop = True
        self.visit_all([node.iter, node.target])
        for name in stored_names(node.target):
            self.loop_variables.add(name)
            if origin := root_of(node.iter):
                self.aliases[name] = origin
        self.visit_all([*node.body, *node.orelse])

    def visit_While(self, node: ast.While) -> None:
        self.has_loop = True
        self.generic_visit(node)

    def visit_Global(self, node: ast.Global) -> None:
        self.declared_global.update(node.names)

    def visit_Return(self, node: ast.Return) -> None:
        self.returns += filter(None, [node.value])
        self.generic_visit(node)

    def visit_Import(self, node: Import) -> None:
        self.imports.append(node)
        for alias in node.names:
            self._bind(bound_name(alias), node)

    visit_ImportFrom = visit_Import

    def visit_MatchAs(self, node: ast.MatchAs | ast.MatchStar) -> None:
        self.generic_visit(node)
        if node.name:
            self._bind(node.name, None)

    visit_MatchStar = visit_MatchAs

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        outer = set(self.reads)
        self.generic_visit(node)
        self.reads = outer | {read for read in self.reads if read[0] != node.name}

    def visit_Expr(self, node: ast.Expr) -> None:
        if isinstance(node.value, ast.Call):
            call = self.visit_Call(node.value)
            call.is_statement = True
            call.is_setup = not (call.arguments or call.name.startswith("."))
        else:
            self.visit(node.value)

    def visit_Call(self, node: ast.Call) -> Call:
        values = [*node.args, *(keyword.value for keyword in node.keywords)]
        call = self._call(node.func, values)
        call.arguments = dict(enumerate(map(root_of, node.args)))
        call.arguments |= {each.arg or "": root_of(each.value) for each in node.keywords}
        name = call.name.lstrip(".")
        self.is_dynamic |= call.name in _DYNAMIC and not (name == "vars" and values)
        if name in _CHANGING_FUNCTIONS and values:
            self._change(root_of(values[0]))
        passed = node.args[:1] if name in _TAKES_A_FUNCTION else []
        for keyword in node.keywords:
            if keyword.arg == "out":
                self._change(root_of(keyword.value))
            elif keyword.arg in ("key", "dtype"):
                passed.append(keyword.value)
        for value in values:
            if value in passed and isinstance(value, ast.Name):
                self._call(value, [])
            else:
                self.visit(value)
        return call

    def visit_ListComp(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> None:
        inner = Usage(dict(self.aliases))
        inner.generic_visit(node)
        inner._forget({name for loop in node.generators for name in stored_names(loop.target)})
        self.visit(node.generators[0].iter)
        self._absorb(inner)
        self.binds |= inner.binds  # by `:=`

    visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_ListComp

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self._decorate(node.decorator_list)
        self.functions.append((node.name, self.visit_Lambda(node)))
        self._bind(node.name, node)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: Function) -> "Usage":
        signature = node.args
        self.visit_all([*signature.defaults, *signature.kw_defaults])
        self.holds.update(*map(held_by, [*signature.defaults, *signature.kw_defaults]))
        listed = [*signature.posonlyargs, *signature.args, *signature.kwonlyargs]
        parameters = list(filter(None, [*listed, signature.vararg, signature.kwarg]))
        self.annotations += filter(None, (parameter.annotation for parameter in parameters))
        body = Usage({})
        body.visit_all([ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body)
        names = [parameter.arg for parameter in parameters]
        body.parameters = dict(enumerate(names)) | {name: name for name in names}
        body.called_parameters = {call.name for call in body.calls}.intersection(names)
        for _, nested in body.functions:
            body._absorb(nested)
        body.changed_parameters = {name for name, _ in body.changes}.intersection(names)
        for call in body.calls:
            given = call.given.items()
            body.passed_on += [
                (each[0], call, at) for at, each in given if each and each[0] in names
            ]
        body.reads |= body.reads_later
        body._forget({*names, *body.binds} - body.declared_global)
        self.reads_later |= body.reads
        self.is_dynamic_later |= body.is_dynamic or body.is_dynamic_later
        return body

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._decorate(node.decorator_list)
        for base in node.bases:
            self._call(ast.Attribute(base, "__init_subclass__", ast.Load()), []).is_setup = True
        self._decorate([keyword.value for keyword in node.keywords])  # a metaclass
        members: set[str] = set()
        for statement in node.body:
            inner = Usage({})
            inner.visit(statement)
            self.reads_later |= inner.reads_later
            inner._forget(members)
            self._absorb(inner)
            members.update(inner.binds)
            self.annotations += inner.annotations
            self.holds |= inner.holds
            decorators = [
                getattr(each, "id", "") for each in getattr(statement, "decorator_list", ())
            ]
            for name, body in inner.functions:
                if "staticmethod" not in decorators:
                    body.parameters = {
                        at - 1 if isinstance(at, int) else at: each
                        for at, each in body.parameters.items()
                    }
                is_constructor = name in ("__init__", "__new__", "__post_init__")
                self.functions.append((node.name if is_constructor else "." + name, body))
        self._bind(node.name, node)

    def _decorate(self, decorators: list[ast.expr]) -> None:
        for each in decorators:
            call = self.visit_Call(each) if isinstance(each, ast.Call) else self._call(each, [])
            call.is_statement = call.is_setup = True

    def _call(self, function: ast.expr, values: list[ast.expr]) -> Call:
        call = Call("")
        if isinstance(function, ast.Name):
            call.name = function.id
            self.reads.add((function.id, CALLED))
            if (method := self.aliases.get(function.id)) and method[1][1:] in CHANGING_METHODS:
                self._change(method)
        elif isinstance(function, ast.Attribute):
            call.name, call.owner = "." + function.attr, root_of(function.value)
            if function.attr in CHANGING_METHODS:
                self._change(call.owner)
            key = string_in(values[0]) if function.attr == "get" and values else None
            if isinstance(function.value, ast.Name) and key is not None:
                self.reads.add((function.value.id, "[" + key))
            elif isinstance(function.value, ast.Name) and function.attr in ("append", "extend"):
                self.reads.add((function.value.id, NO_PART))  # a log's contents do not matter
            else:
                self.visit(function)
        else:
            self.visit(function)
        self.calls.append(call)
        return call

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Name):
            origin = root_of(value)
            self._bind(target.id, value)
            self.holds.update(held_by(value))
            if origin:
                self.aliases[target.id] = origin
            if isinstance(value, ast.Lambda):
                self.functions.append((target.id, Usage({}).visit_Lambda(value)))
        elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for each, item in zip(target.elts, value.elts, strict=False):
                self._assign(each, item)
            self.visit_all(target.elts[len(value.elts) :])
        else:
            self.visit(target)

    def _bind(self, name: str, value: ast.AST | None) -> None:
        self.binds.setdefault(name, []).append(value)
        self.aliases.pop(name, None)

    def _change(self, reference: Reference | None) -> None:
        if reference:
            self.changes.add(reference)
            if origin := self.aliases.get(reference[0]):
                self.changes.add(origin)

    def _forget(self, local: set[str]) -> None:
        self.reads = {read for read in self.reads if read[0] not in local}
        self.reads_later = {read for read in self.reads_later if read[0] not in local}
        self.changes = {change for change in self.changes if change[0] not in local}
        self.binds = {name: values for name, values in self.binds.items() if name not in local}
        self.calls = [call for call in self.calls if call.name not in local]
        for call in self.calls:
            call.owner = None if call.owner and call.owner[0] in local else call.owner
            call.arguments = {
                at: each for at, each in call.arguments.items() if not each or each[0] not in local
            }

    def _absorb(self, inner: "Usage") -> None:
        self.reads |= inner.reads
        self.reads_later |= inner.reads_later
        self.changes |= inner.changes
        self.calls += inner.calls
        self.imports += inner.imports
        self.has_loop |= inner.has_loop
        self.is_dynamic |= inner.is_dynamic
        self.is_dynamic_later |= inner.is_dynamic_later
