"""Finding the usage of expressions, going by their syntax alone."""

import ast
from collections.abc import Iterable

from judge.supervisor.loading.references import (
    CALLED,
    NO_PART,
    WHOLE,
    Call,
    part_of,
    root_of,
    stored_names,
    string_in,
)
from judge.supervisor.loading.usage import Usage

CHANGING_METHODS = {
    "append", "appendleft", "extend", "extendleft", "add", "insert",
    "update", "setdefault", "pop", "popleft", "popitem", "remove", "discard", "clear", "sort",
    "reverse", "subtract", "fill", "resize", "register", "__setitem__", "difference_update",
}  # fmt: skip
_ADDING_METHODS = {"append", "appendleft", "extend", "extendleft", "add", "update", "subtract"}
_CHANGING_FUNCTIONS = {
    "setattr", "delattr", "setitem", "shuffle", "heappush", "heappop", "heapify", "insort",
    "fill_diagonal", "copyto", "put", "putmask", "at", "next",
}  # fmt: skip
_TAKES_A_FUNCTION = {"map", "filter", "reduce", "defaultdict", "partial", "starmap"}
_DYNAMIC = {"globals", "locals", "vars", "eval", "exec"}
_DYNAMIC_ATTRIBUTES = {
    "__subclasses__", "__globals__", "f_globals", "f_locals", "__defaults__", "__kwdefaults__",
    "__code__",
}  # fmt: skip


class ExpressionVisitor(ast.NodeVisitor):
    def __init__(self, usage: Usage) -> None:
        self.usage = usage

    def visit_all(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def visit_Constant(self, node: ast.Constant) -> None:
        pass

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Load):
            self.usage.reads.add((node.id, WHOLE))
        elif isinstance(node.ctx, ast.Store):
            self.usage.bind(node.id, None)

    def visit_Attribute(self, node: ast.Attribute | ast.Subscript) -> None:
        is_read = isinstance(node.ctx, ast.Load)
        if not is_read:
            self.usage.change(root_of(node))
        if isinstance(node.value, ast.Name):
            self.usage.reads.add((node.value.id, part_of(node) if is_read else NO_PART))
        else:
            self.visit(node.value)
        if isinstance(node, ast.Subscript):
            self.visit(node.slice)
        else:
            is_modules = (getattr(node.value, "id", ""), node.attr) == ("sys", "modules")
            self.usage.is_dynamic |= is_modules or node.attr in _DYNAMIC_ATTRIBUTES

    visit_Subscript = visit_Attribute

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
        self.usage.is_dynamic |= call.name in _DYNAMIC and not (name == "vars" and values)
        if name in _ADDING_METHODS and call.owner and node.args:
            self.usage.adds_to.add(call.owner[0])
        if name in _CHANGING_FUNCTIONS and values:
            self.usage.change(root_of(values[0]))
        passed = node.args[:1] if name in _TAKES_A_FUNCTION else []
        for keyword in node.keywords:
            if keyword.arg == "out":
                self.usage.change(root_of(keyword.value))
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
        inner = Usage(dict(self.usage.aliases))
        type(self)(inner).generic_visit(node)
        inner.forget({name for loop in node.generators for name in stored_names(loop.target)})
        self.visit(node.generators[0].iter)
        self.usage.absorb(inner)
        self.usage.binds |= inner.binds  # by `:=`

    visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_ListComp

    def _call(self, function: ast.expr, values: list[ast.expr]) -> Call:
        call = Call("")
        if isinstance(function, ast.Name):
            call.name = function.id
            self.usage.reads.add((function.id, CALLED))
            method = self.usage.aliases.get(function.id)
            if method and method[1][1:] in CHANGING_METHODS:
                self.usage.change(method)
        elif isinstance(function, ast.Attribute):
            call.name, call.owner = "." + function.attr, root_of(function.value)
            if function.attr in CHANGING_METHODS:
                self.usage.change(call.owner)
            if function.attr == "clear" and call.owner:
                self.usage.clears.add(call.owner[0])
            key = string_in(values[0]) if function.attr == "get" and values else None
            if isinstance(function.value, ast.Name) and key is not None:
                self.usage.reads.add((function.value.id, "[" + key))
            elif isinstance(function.value, ast.Name) and function.attr in ("append", "extend"):
                self.usage.reads.add((function.value.id, NO_PART))  # a log's contents do not matter
            else:
                self.visit(function)
        else:
            self.visit(function)
        self.usage.calls.append(call)
        return call
