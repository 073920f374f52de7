"""Constraints and computed dimensions. They are interpreted: a problem runs no code on the host."""

import ast
import functools
from pathlib import Path
from typing import Any

from judge.errors import ProblemError
from judge.problem import layout
from judge.values.comparison import flat

_MAX_ITEMS = 2_000_000
_BUILTINS = (abs, all, any, enumerate, len, max, min, round, sorted, sum, zip)


def _distinct(*values: Any) -> int:
    return len(set(flat(*values)))


_FUNCTIONS: dict[str, Any] = {function.__name__: function for function in _BUILTINS}
_FUNCTIONS |= {"flat": flat, "distinct": _distinct}


@functools.cache
def _parsed(expression: str) -> tuple[ast.expr, frozenset[str]]:
    tree = ast.parse(expression, mode="eval").body
    return tree, frozenset(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))


def names_in(expression: str) -> frozenset[str]:
    return _parsed(expression)[1]


def evaluate(expression: str, names: dict[str, Any]) -> Any:
    """Arrays are seen as lists. None if it has no value here, as for the `max` of nothing."""
    import simpleeval

    simpleeval.MAX_COMPREHENSION_LENGTH = simpleeval.MAX_STRING_LENGTH = _MAX_ITEMS
    tree, used = _parsed(expression)
    plain = {name: _as_lists(names[name]) for name in used & names.keys()}
    try:
        interpreter = simpleeval.EvalWithCompoundTypes(
            None, _FUNCTIONS.copy(), plain, allowed_attrs={}
        )
        return interpreter.eval(expression, tree)
    except (ArithmeticError, LookupError, ValueError):
        return None
    except (simpleeval.InvalidExpression, TypeError) as error:
        raise ProblemError(f"`{expression}` is broken: {error}", Path(layout.SPEC)) from error


def _as_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_lists(item) for key, item in value.items()}
    if isinstance(value, list | tuple) and any(hasattr(item, "dtype") for item in value[:1]):
        return [_as_lists(item) for item in value]
    return value.tolist() if hasattr(value, "dtype") else value
