"""Checks of problem.toml that need a library or the cases, and so wait until `judge build`."""

import importlib
from typing import Any

from judge.errors import ProblemError, suggestion
from judge.problem import layout
from judge.problem.folder import Problem
from judge.problem.spec import path_steps


def check_rules(problem: Problem, results: list[Any]) -> None:
    """A rule with a typo in it would silently not apply."""
    file = problem.folder / layout.SPEC
    for name in problem.spec.banned:
        if cause := _why_not_bannable(name):
            raise ProblemError(f"{file}: banned: {cause}")
    for path in problem.spec.result.up_to:
        if not any(_reaches(result, path_steps(path)) for result in results):
            raise ProblemError(f"{file}: result.up_to: no case's result has a part {path}.")


def _why_not_bannable(name: str) -> str:
    module_name, _, attribute = name.rpartition(".")
    try:
        module = importlib.import_module(module_name)
    except ImportError:
        return f"{module_name} is not a module. A module's functions can be banned; methods cannot."
    if callable(getattr(module, attribute, None)):
        return ""
    return f"{module_name} has no function '{attribute}'.{suggestion(attribute, dir(module))}"


def _reaches(value: Any, steps: tuple[str, ...]) -> bool:
    if not steps or not isinstance(value, list | tuple | dict):
        return not steps
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return any(_reaches(item, steps[1:]) for key, item in items if steps[0] in ("*", str(key)))
