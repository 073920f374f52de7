"""The types that a problem can declare, written as Python annotations."""

import ast
from collections.abc import Callable
from typing import Any

_SCALARS = {"int": int, "float": float, "bool": bool, "str": str}
_GRAMMAR = "int, float, bool, str, list[...], tuple[...], dict[str or int, ...] and unions (|)"


def parse_type(text: str, refine: Callable[[type], Any] = lambda scalar: scalar) -> Any:
    """The type that `text` spells, with `refine` applied to each scalar that is not a dict key."""

    def build(node: ast.expr) -> Any:
        match node:
            case ast.Name(name) if name in _SCALARS:
                return refine(_SCALARS[name])
            case ast.BinOp(left, ast.BitOr(), right):
                return build(left) | build(right)
            case ast.Subscript(ast.Name("list"), item):
                return list.__class_getitem__(build(item))
            case ast.Subscript(ast.Name("tuple"), ast.Tuple(items)):
                return tuple.__class_getitem__(tuple(map(build, items)))
            case ast.Subscript(ast.Name("dict"), ast.Tuple([ast.Name("str" | "int" as key), item])):
                return dict.__class_getitem__((_SCALARS[key], build(item)))
        raise ValueError(f"'{ast.unparse(node)}' is not a type. Types are made of {_GRAMMAR}")

    try:
        return build(ast.parse(text.strip(), mode="eval").body)
    except SyntaxError as error:
        raise ValueError(f"'{text}' is not a type. Types are made of {_GRAMMAR}") from error
