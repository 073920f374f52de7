"""Which global names a statement reads, binds, changes and calls, going by its syntax alone."""

import ast
from collections.abc import Iterable

# A part of what a name holds: one of these, an attribute as ".x", or a string key as "[x".
WHOLE, CALLED, NO_PART = "*", "()", ""
Reference = tuple[str, str]  # a name and a part
SELF = -1  # the position of a method's own object among its arguments

CHANGING_METHODS = {
    "append", "appendleft", "extend", "extendleft", "add", "insert",
    "update", "setdefault", "pop", "popleft", "popitem", "remove", "discard", "clear", "sort",
    "reverse", "subtract", "fill", "resize", "register", "__setitem__", "difference_update",
}  # fmt: skip
_CHANGING_FUNCTIONS = {
    "setattr", "delattr", "setitem", "shuffle", "heappush", "heappop", "heapify", "insort",
    "fill_diagonal", "copyto", "put", "putmask", "at",
}  # fmt: skip
# What these return is, or holds, a part of what they were given.
_VIEWING_METHODS = {"get", "setdefault", "values", "items"}
_VIEWING_FUNCTIONS = {"enumerate", "zip", "reversed", "vars", "getattr", "type"}
_TAKES_A_FUNCTION = {"map", "filter", "reduce", "defaultdict", "partial", "starmap"}
_DYNAMIC = {"globals", "locals", "vars", "eval", "exec", "__subclasses__", "modules", "__globals__"}

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Import = ast.Import | ast.ImportFrom


class Call:
    def __init__(self, name: str, owner: Reference | None = None) -> None:
        self.name = name  # of the function, or of the method as ".x"
        self.owner = owner  # whose method it is
        self.arguments: dict[int | str, Reference | None] = {}  # by position or keyword
        self.is_statement = False  # its result is dropped, so it is made for its effect
        self.is_setup = False  # a decorator, or a bare `reset()`: it tries nothing out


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
        self.changed_parameters: set[int | str] = set()  # by position and by name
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
            self.reads.add((node.value.id, _part(node) if is_read else NO_PART))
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
        for name in _names_in(node.target):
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
        inner._forget({name for loop in node.generators for name in _names_in(loop.target)})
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
        listed = [*signature.posonlyargs, *signature.args, *signature.kwonlyargs]
        parameters = list(filter(None, [*listed, signature.vararg, signature.kwarg]))
        self.annotations += filter(None, (parameter.annotation for parameter in parameters))
        body = Usage({})
        body.visit_all([ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body)
        for _, nested in body.functions:
            body._absorb(nested)
        names = [parameter.arg for parameter in parameters]
        changed = {name for name, _ in body.changes}
        body.changed_parameters = {at for at, name in enumerate(names) if name in changed}
        body.changed_parameters |= changed.intersection(names)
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
            decorators = [
                getattr(each, "id", "") for each in getattr(statement, "decorator_list", ())
            ]
            for name, body in inner.functions:
                if "staticmethod" not in decorators:
                    changed = body.changed_parameters
                    body.changed_parameters = {
                        at - 1 if isinstance(at, int) else at for at in changed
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
        elif isinstance(function, ast.Attribute):
            call.name, call.owner = "." + function.attr, root_of(function.value)
            if function.attr in CHANGING_METHODS:
                self._change(call.owner)
            key = _string(values[0]) if function.attr == "get" and values else None
            if isinstance(function.value, ast.Name) and key is not None:
                self.reads.add((function.value.id, "[" + key))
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


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def root_of(node: ast.expr) -> Reference | None:
    """The name, and the part of it, that an expression such as `table["a"][0].rows` lies in."""
    part = WHOLE
    while True:
        match node:
            case ast.Name(name):
                return name, part
            case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
                return None  # a copy
            case ast.Attribute(value) | ast.Subscript(value) as step:
                node, part = value, _part(step)
            case ast.Call(ast.Attribute(value, method)) if method in _VIEWING_METHODS:
                node, part = value, WHOLE
            case ast.Call(ast.Name(function), [first, *_]) if function in _VIEWING_FUNCTIONS:
                node, part = first, WHOLE
            case ast.Call(ast.Name("getcontext") | ast.Attribute(attr="getcontext") as getter):
                node = getter
            case _:
                return None


def _part(node: ast.Attribute | ast.Subscript) -> str:
    if isinstance(node, ast.Attribute):
        return "." + node.attr
    key = _string(node.slice)
    return WHOLE if key is None else "[" + key


def _string(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _names_in(target: ast.expr) -> list[str]:
    names = (node for node in ast.walk(target) if isinstance(node, ast.Name))
    return [node.id for node in names if isinstance(node.ctx, ast.Store)]
