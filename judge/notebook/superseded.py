"""Dropping old versions of cells, so that hours of editing neither slow a check nor fill it."""

import ast
import functools
import warnings
from typing import NamedTuple

from judge.supervisor.ipython import python_lines

_MAX_KEPT_WHOLE = 8_000  # characters. A shorter history is quick to judge as it is.
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)


class _Names(NamedTuple):
    bound: frozenset[str]
    defined: frozenset[str]  # the functions and classes among them
    used: frozenset[str]
    kept: frozenset[str]  # those whose present value goes into a variable
    changes_objects: bool


def without_superseded(cells: list[str]) -> list[str]:
    """An earlier version of a cell becomes empty, unless something was made from it meanwhile."""
    if sum(map(len, cells)) <= _MAX_KEPT_WHOLE:
        return cells
    uses: dict[str, set[str]] = {}
    for names in map(_names, set(cells)):
        for name in names.defined:
            uses.setdefault(name, set()).update(names.used)
    result: list[str] = []
    replaced: set[str] = set()  # bound again later, and not needed before then
    later: set[str] = set()
    for cell in reversed(cells):
        names = _names(cell)
        is_version = cell in later or (names.defined and not names.changes_objects)
        if is_version and names.bound <= replaced:
            result.append("")
            continue
        result.append(cell)
        if not names.changes_objects:
            later.add(cell)
        replaced = (replaced | names.bound) - (_reached(names.kept, uses) - names.defined)
    return result[::-1]


@functools.lru_cache(maxsize=4096)
def parsed(cell: str) -> list[ast.stmt]:
    """Nothing if it does not compile. This is the student's own process, and their own code."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse("".join(python_lines(cell))).body
    except (SyntaxError, ValueError, RecursionError):
        return []


@functools.lru_cache(maxsize=4096)
def _names(cell: str) -> _Names:
    bound, defined, used, kept = (set[str]() for _ in range(4))
    changes_objects = False
    for statement in parsed(cell):
        nodes = list(ast.walk(statement))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        used |= read
        if isinstance(statement, _DEFINITIONS):
            defined.add(statement.name)
        elif isinstance(statement, _IMPORTS):
            bound |= {alias.asname or alias.name for alias in statement.names}
        elif not isinstance(statement, ast.Expr | ast.Assert):
            kept |= read - bound
            bound |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
            changes_objects |= any(map(_changes_an_object, nodes))
    return _Names(
        frozenset(bound | defined),
        frozenset(defined),
        frozenset(used),
        frozenset(kept),
        changes_objects,
    )


def _changes_an_object(node: ast.AST) -> bool:
    is_part = isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load)
    return is_part or isinstance(node, ast.AugAssign)


def _reached(names: frozenset[str], uses: dict[str, set[str]]) -> set[str]:
    found, waiting = set(names), list(names)
    while waiting:
        new = uses.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found
