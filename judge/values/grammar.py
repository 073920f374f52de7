"""Reading a declared type, which is written as a Python annotation."""

import ast
from collections.abc import Sequence

from judge.values.base import Domain, Type
from judge.values.containers import Dict, List, Tuple
from judge.values.scalars import Bool, Bytes, Float, Int, Nothing, Scalar, Text
from judge.values.union import Union

_SCALARS: dict[str, type[Scalar]] = {"int": Int, "float": Float, "bool": Bool}
_DTYPES: dict[str, type[Scalar]] = {"float64": Float, "float32": Float, "int64": Int, "bool": Bool}
_GRAMMAR = (
    "Types are made of int, float, bool, str, bytes, None, list[...], tuple[...], "
    "dict[str or int, ...], array[float64, float32, int64 or bool] and unions (|)"
)


def parse_type(text: str, shape: Sequence[str | int] = (), domain: Domain | None = None) -> Type:
    """Each level of nesting takes one dimension of `shape`, and an array all that are left."""
    try:
        tree = ast.parse(text.strip(), mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"'{text}' is not a type. {_GRAMMAR}") from error
    return _build(tree, tuple(shape), domain or Domain())


def _build(node: ast.expr, shape: tuple[str | int, ...], domain: Domain) -> Type:
    size = shape[0] if shape else None

    def inner(item: ast.expr) -> Type:
        return _build(item, shape[1:], domain)

    match node:
        case ast.Constant(None):
            return Nothing()
        case ast.Name(name) if name in _SCALARS:
            return _SCALARS[name](domain)
        case ast.Name("str" | "bytes" as name):
            return (Text if name == "str" else Bytes)(domain, size)
        case ast.BinOp(left, ast.BitOr(), right):
            first, second = (_build(side, shape, domain) for side in (left, right))
            return Union((*(first.options if isinstance(first, Union) else [first]), second))
        case ast.Subscript(ast.Name("list"), item):
            return List(inner(item), size)
        case ast.Subscript(ast.Name("tuple"), ast.Tuple(items)):
            return Tuple(tuple(map(inner, items)), size)
        case ast.Subscript(ast.Name("dict"), ast.Tuple([ast.Name("str" | "int" as key), item])):
            return Dict(Text() if key == "str" else Int(), inner(item), size)
        case ast.Subscript(ast.Name("array"), ast.Name(dtype)) if dtype in _DTYPES:
            from judge.values.arrays import Array

            return Array(dtype, _DTYPES[dtype](domain), shape)
    raise ValueError(f"'{ast.unparse(node)}' is not a type. {_GRAMMAR}")
