"""Checks of problem.toml that need a library or the cases, and so wait until `judge build`."""

from importlib.util import find_spec
from types import ModuleType
from typing import Any

from judge.errors import ProblemError, suggestion
from judge.problem import layout
from judge.problem.folder import Problem
from judge.problem.spec import path_steps
from judge.supervisor import aliases


def check_rules(problem: Problem, results: list[Any]) -> None:
    """A rule with a typo in it would silently not apply."""
    file = problem.folder / layout.SPEC
    for name in problem.spec.banned:
        if cause := _why_not_bannable(name):
            raise ProblemError(f"banned: {cause}", file)
    for path in problem.spec.result.up_to:
        if not any(_reaches(result, path_steps(path)) for result in results):
            raise ProblemError(f"result.up_to: no case's result has a part {path}.", file)


def _why_not_bannable(name: str) -> str:
    package, (owner_name, _, attribute) = name.partition(".")[0], name.rpartition(".")
    if not find_spec(package):
        return ""  # it may be in the sandbox's image alone
    try:
        owner = aliases.resolve(owner_name)
    except (ImportError, AttributeError):
        return f"{owner_name} is not a module or a class."
    if not isinstance(owner, ModuleType | type):
        return f"only what a module or a class holds can be banned, and {owner_name} is neither."
    if attribute.startswith("__"):
        return f"{name} is a special method. Operators cannot be banned."
    if callable(getattr(owner, attribute, None)):
        return ""
    return f"{owner_name} has no function '{attribute}'.{suggestion(attribute, dir(owner))}"


def _reaches(value: Any, steps: tuple[str, ...]) -> bool:
    value = value.tolist() if hasattr(value, "tolist") else value
    if not steps or not isinstance(value, list | tuple | dict):
        return not steps
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return any(_reaches(item, steps[1:]) for key, item in items if steps[0] in ("*", str(key)))
