"""The shape of a statement: what is left without the choices that renaming and tidying change."""

import ast
import builtins
from collections import ChainMap
from collections.abc import Iterator
from itertools import count

_SCOPES = (
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
)
_IGNORED_FIELDS = {"annotation", "returns", "type_comment", "ctx", "kind", "simple"}

Token = str | int
# The number of each variable, innermost scope first. It is None until the variable first occurs.
_Scopes = ChainMap[str, int | None]


def shape(statement: ast.stmt) -> tuple[Token, ...]:
    """Its nodes and constants in order, each variable as a number. Imports leave nothing."""
    return tuple(_tokens(statement, ChainMap(), count()))


def library_words(statement: ast.stmt) -> set[str]:
    """The attributes that it uses, such as `exp` in `np.exp`, which a copy cannot rename."""
    nodes = (node for node in ast.walk(statement) if isinstance(node, ast.Attribute))
    return {node.attr for node in nodes if not _is_own(node)}


def _tokens(node: object, scopes: _Scopes, numbers: Iterator[int]) -> Iterator[Token]:
    match node:
        case list():
            for each in node:
                yield from _tokens(each, scopes, numbers)
        case ast.Import() | ast.ImportFrom() | None:
            return
        case ast.Name(id=name) | ast.arg(arg=name):
            yield _variable(name, scopes, numbers)
        case ast.Attribute() if _is_own(node):
            yield _variable(f".{node.attr}", scopes, numbers)
        case ast.keyword(value=value):  # it may name a helper's parameter
            yield from _tokens(value, scopes, numbers)
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            yield from _tokens(ast.Assign([target], value), scopes, numbers)
        case ast.AST():
            if isinstance(node, _SCOPES):
                scopes = scopes.new_child(dict.fromkeys(_bound_in(node)))
            yield type(node).__name__
            for field, value in ast.iter_fields(node):
                if field not in (*_IGNORED_FIELDS, "name"):
                    yield from _tokens(value, scopes, numbers)
        case _:
            yield repr(node)


def _variable(name: str, scopes: _Scopes, numbers: Iterator[int]) -> Token:
    if name not in scopes and hasattr(builtins, name):
        return name
    scope = next((each for each in scopes.maps if name in each), scopes.maps[-1])
    if (number := scope.get(name)) is None:
        number = scope[name] = next(numbers)
    return number


def _bound_in(node: ast.AST) -> Iterator[str]:
    for part in ast.walk(node):
        match part:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                yield name


def _is_own(attribute: ast.Attribute) -> bool:
    return isinstance(attribute.value, ast.Name) and attribute.value.id == "self"
