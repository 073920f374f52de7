"""Short ways to read and build syntax trees."""

import ast
import copy
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)


def called(node: ast.AST) -> str:
    """The last word of what a call calls: `sum` for sum(x), np.sum(x) and x.sum()."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return ""


def root(node: ast.AST) -> str:
    """The name that an expression such as `a.b[c].d` starts with."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Starred):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def parameters(function: ast.FunctionDef) -> list[ast.arg]:
    given = [*function.args.posonlyargs, *function.args.args, *function.args.kwonlyargs]
    return [parameter for parameter in given if parameter.arg not in ("self", "cls")]


def call(name: str, *arguments: ast.expr | float) -> ast.Call:
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Name(name), nodes, [])


def assign(target: ast.expr, value: ast.expr) -> ast.Assign:
    return ast.Assign([target], value, lineno=0)


def plus(node: ast.expr, number: float) -> ast.BinOp:
    return ast.BinOp(node, ast.Add(), ast.Constant(number))


def block(*statements: ast.stmt) -> ast.AST:
    """Several statements that print in the place of one."""
    return ast.Module(list(statements), [])


def replaced(node: Node, **fields: Any) -> Node:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
