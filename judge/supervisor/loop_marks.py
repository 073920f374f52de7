"""Rewriting the student's code so that each loop, call and function reports to `loops`."""

import ast
from collections.abc import Iterator
from typing import Any

# The built-in names that marked code calls.
OVER, CALLING, TURN, ENTER, RANGE = (
    f"__loops_{name}__" for name in ("over", "calling", "turn", "enter", "range")
)


def add_marks(tree: ast.AST) -> None:
    """Lines stay as they were, so that tracebacks do too."""
    sizes = _Sizes(tree)
    # From the leaves up, so that no mark is marked in its turn.
    for node in reversed(list(ast.walk(tree))):
        match node:
            case ast.For() | ast.comprehension():
                node.iter = _mark(OVER, node.iter, node.iter)
            case ast.YieldFrom():
                node.value = _mark(OVER, node.value, node.value)
            case ast.While():
                turn = _mark(TURN, node, sizes.measured_in[node])
                node.body.insert(0, ast.copy_location(ast.Expr(turn), node))
            case ast.Call(func=ast.Name(id="range")):
                node.func = _mark(RANGE, node, node.func, sizes.measured_in[node])
            case ast.Call():
                node.func = _mark(CALLING, node, node.func)
            case ast.FunctionDef():
                after_docstring = int(ast.get_docstring(node) is not None)
                entry = ast.copy_location(ast.Expr(_mark(ENTER, node)), node)
                node.body.insert(after_docstring, entry)
            case ast.Lambda():
                body = ast.BoolOp(ast.Or(), [_mark(ENTER, node), node.body])
                node.body = ast.copy_location(body, node)


def _mark(name: str, at: ast.AST, *arguments: Any) -> ast.expr:
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    call = ast.copy_location(ast.Call(ast.Name(name, ast.Load()), nodes, []), at)
    return ast.fix_missing_locations(call)


class _Sizes:
    """The variables whose size bounds each `range` and `while`: `x`, after `n = len(x)`."""

    def __init__(self, tree: ast.AST) -> None:
        self.measured_in: dict[ast.AST, tuple[str, ...]] = {}
        self._visit(tree, {})

    def _visit(self, node: ast.AST, sizes: dict[str, set[str]]) -> None:
        match node:
            case ast.FunctionDef() | ast.Lambda():
                sizes = {}
            case ast.Assign(targets=[ast.Name(id=name)]):
                sizes[name] = set(_measured(node.value, sizes))
            case ast.Assign(targets=[ast.Tuple() as names], value=ast.Tuple() as values):
                for target, value in zip(names.elts, values.elts, strict=False):
                    sizes[ast.unparse(target)] = set(_measured(value, sizes))
            case ast.Assign(targets=[ast.Tuple() as names], value=ast.Attribute(owner, "shape")):
                sizes |= {ast.unparse(target): {ast.unparse(owner)} for target in names.elts}
            case ast.While():
                self.measured_in[node] = tuple(_measured(node.test, sizes))
            case ast.Call(func=ast.Name(id="range")):
                names_measured = (name for each in node.args for name in _measured(each, sizes))
                self.measured_in[node] = tuple(names_measured)
        for child in ast.iter_child_nodes(node):
            self._visit(child, sizes)


def _measured(node: ast.expr, sizes: dict[str, set[str]]) -> Iterator[str]:
    match node:
        case ast.Name():
            yield from sizes.get(node.id, ())
        case ast.BinOp():
            yield from (*_measured(node.left, sizes), *_measured(node.right, sizes))
        case ast.Compare():
            for side in (node.left, *node.comparators):
                yield from _measured(side, sizes)
        case (
            ast.Call(ast.Name("len"), [ast.Name(name)])
            | ast.Attribute(ast.Name(name), "size")
            | ast.Subscript(ast.Attribute(ast.Name(name), "shape"), ast.Constant() | ast.UnaryOp())
        ):
            yield name
