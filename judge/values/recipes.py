"""Reading what `python_text` writes: literals, `+` and `*` on lists, and `np.array`.

Nothing is executed, and a short text cannot make a value of more than `MAX_VALUES`.
"""

import ast
import math
from typing import Any

MAX_VALUES = 2_000_000
MAX_RECIPE_BYTES = 100_000
_NAMES = {"true": True, "false": False, "null": None, "inf": math.inf, "Infinity": math.inf}


def read_recipe(text: str) -> Any:
    """Raises `ValueError`, whose message says what is wrong."""
    if len(text) > MAX_RECIPE_BYTES:
        raise ValueError(f"over {MAX_RECIPE_BYTES:,} bytes, only JSON is read")
    try:
        return _read(ast.parse(text.strip(), mode="eval").body)[0]
    except SyntaxError as error:
        raise ValueError(error.msg) from error
    except (RecursionError, MemoryError) as error:
        raise ValueError("it is nested too deeply") from error


def _read(node: ast.expr | None) -> tuple[Any, int]:
    """The value, and how many values it holds."""
    match node:
        case ast.Constant(value):
            return value, len(value) + 1 if isinstance(value, str | bytes) else 1
        case ast.Name(name) | ast.Attribute(ast.Name("np" | "math"), name) if name in _NAMES:
            return _NAMES[name], 1
        case ast.UnaryOp(ast.USub(), operand) if type(value := _read(operand)[0]) in (int, float):
            return -value, 1
        case ast.Call(ast.Name("float"), [ast.Constant("inf" | "-inf" | "nan" as word)]):
            return float(word), 1
        case ast.List(items) | ast.Tuple(items):
            values, total = _read_all(items)
            return values, total + 1
        case ast.Dict(keys, items) if all(isinstance(key, ast.Constant) for key in keys):
            values, total = _read_all(items)
            return dict(zip((_read(key)[0] for key in keys), values, strict=True)), total + 1
        case ast.Call(ast.Attribute(ast.Name("np"), "array") | ast.Name("array"), [items, *_]):
            return _read(items)  # the declared type makes it an array
        case ast.Call(ast.Attribute(ast.Name("np"), "zeros"), [shape, *_]):
            return {"shape": _read(shape)[0]}, 1  # the stored form of an empty array
        case ast.BinOp(left, ast.Add() | ast.Mult() as operator, right):
            (first, size), (second, other_size) = _read(left), _read(right)
            if isinstance(operator, ast.Add) and type(first) is list is type(second):
                total = _bounded(size + other_size)
                return first + second, total
            if isinstance(operator, ast.Mult) and type(first) is list and type(second) is int:
                repeats = _bounded(max(second, 0))
                total = _bounded((size - 1) * repeats + 1)
                return first * repeats, total
    shown = "..." if node is None else ast.unparse(node)[:60]
    raise ValueError(f"`{shown}` is not a value, or lists joined by + or repeated by *")


def _read_all(nodes: list[ast.expr]) -> tuple[list[Any], int]:
    values, total = [], 0
    for node in nodes:
        value, size = _read(node)
        values.append(value)
        total = _bounded(total + size)
    return values, total


def _bounded(total: int) -> int:
    if total > MAX_VALUES:
        raise ValueError(f"it makes over {MAX_VALUES:,} values")
    return total
