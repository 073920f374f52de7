"""Copying functions of the prelude into a mutant."""

import ast
import functools
import inspect

from judge.authoring.mutants import prelude


@functools.cache
def definition(name: str) -> str:
    """A function of the prelude and all that it calls, as text that needs no import."""
    return "\n".join(text for text, _ in map(_function, sorted(_needed(name))))


def _needed(name: str) -> set[str]:
    return {name}.union(*map(_needed, _function(name)[1] - {name}))


@functools.cache
def _function(name: str) -> tuple[str, set[str]]:
    """Its text without annotations, and the functions of the prelude that it calls."""
    function = _prelude()[name]
    calls = set()
    for node in ast.walk(function):
        match node:
            case ast.FunctionDef():
                node.returns = None
            case ast.arg():
                node.annotation = None
            case ast.Name(other) if other in _prelude():
                calls.add(other)
    return ast.unparse(function), calls


@functools.cache
def _prelude() -> dict[str, ast.FunctionDef]:
    body = ast.parse(inspect.getsource(prelude)).body
    return {each.name: each for each in body if isinstance(each, ast.FunctionDef)}
