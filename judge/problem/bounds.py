"""The one validator for inputs, whether an author's cases or a student's `--input`."""

import functools
import reprlib
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from judge.errors import BoundsError, ProblemError, suggestion
from judge.problem.spec import Argument, Spec
from judge.problem.types import parse_type

Arguments = dict[str, Any]


def type_adapter(declared: Argument) -> TypeAdapter[Any]:
    """Scalars are strict. Containers are not, since JSON has no tuples and no integer keys."""

    def refine(scalar: type) -> Any:
        if choices := tuple(choice for choice in declared.choices if type(choice) is scalar):
            return Literal[choices]
        if scalar is float:
            rules = Field(strict=True, ge=declared.min, le=declared.max, allow_inf_nan=False)
        elif scalar is int:
            low, high = (None if end is None else int(end) for end in (declared.min, declared.max))
            rules = Field(strict=True, ge=low, le=high)
        else:
            rules = Field(strict=True)
        return Annotated[scalar, rules]

    return TypeAdapter(parse_type(declared.type, refine))


def convert(name: str, adapter: TypeAdapter[Any], value: Any) -> Any:
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        place = name + "".join(f"[{part!r}]" for part in first["loc"])
        rule = first["msg"].replace("Input should", "it should")
        raise BoundsError(f"{place} is {reprlib.repr(first['input'])}, but {rule}.") from error


class Bounds:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._adapter = functools.cache(lambda name: type_adapter(spec.arguments[name]))

    def check(self, given: Any) -> Arguments:
        """The arguments by name, in order and of their declared types. Raises `BoundsError`."""
        # Sizes come first, so that an oversized input is refused before it is read.
        named, sizes = self.measure(given)
        arguments = {name: convert(name, self._adapter(name), named[name]) for name in named}
        for constraint in self._spec.constraints:
            if not _holds(constraint.check, {**sizes, **arguments}):
                raise BoundsError(f"This constraint is broken: {constraint.text}")
        return arguments

    def restore(self, stored: Arguments) -> Arguments:
        """Checked arguments after a trip through JSON, which has no tuples or integer keys."""
        return stored | {
            name: convert(name, self._adapter(name), stored[name])
            for name, declared in self._spec.arguments.items()
            if "tuple" in declared.type or "dict" in declared.type
        }

    def measure(self, given: Any) -> tuple[Arguments, dict[str, int]]:
        """The arguments by name and in order, and each size's value. Only sizes are checked."""
        named = self._by_name(given)
        found: dict[str, tuple[int, str]] = {}
        for name, declared in self._spec.arguments.items():
            for size, length, place in _lengths(named[name], declared.shape, name):
                self._bind(found, size, length, f"{place} has {length:,} items")
            if name in self._spec.sizes and isinstance(named[name], int):
                self._bind(found, name, named[name], f"{name} is {named[name]:,}")
        return named, {size: length for size, (length, _) in found.items()}

    def _by_name(self, given: Any) -> Arguments:
        names = list(self._spec.arguments)
        if isinstance(given, list | tuple) and len(given) == len(names):
            return dict(zip(names, given, strict=True))
        if not isinstance(given, dict):
            example = ", ".join(f'"{name}": ...' for name in names)
            raise BoundsError(f"Give the arguments by name: {{{example}}}")
        for name in given:
            if name not in names:
                shown = reprlib.repr(name)
                raise BoundsError(f"There is no argument {shown}.{suggestion(str(name), names)}")
        for name in names:
            if name not in given:
                raise BoundsError(f"The argument '{name}' is missing.")
        return {name: given[name] for name in names}

    def _bind(self, found: dict[str, tuple[int, str]], name: str, length: int, fact: str) -> None:
        size = self._spec.sizes[name]
        if length > size.max:
            raise BoundsError(f"{fact}, but the limit is {size.max:,}.")
        if length < size.min:
            raise BoundsError(f"{fact}, but needs at least {size.min:,}.")
        earlier, earlier_fact = found.setdefault(name, (length, fact))
        if length != earlier and not size.varies:
            raise BoundsError(f"{fact}, but {earlier_fact}. They must be equal.")
        if length > earlier:
            found[name] = (length, fact)


def _lengths(value: Any, shape: list[str], place: str) -> Iterator[tuple[str, int, str]]:
    if shape and isinstance(value, list | tuple | dict | str):
        yield shape[0], len(value), place
        if shape[1:]:
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from _lengths(item, shape[1:], f"{place}[{key!r}]")


def flat(*values: Any) -> list[Any]:
    """Every scalar in the values, however deeply nested."""
    scalars = []
    for value in values:
        items = list(value.values()) if isinstance(value, dict) else value
        if not isinstance(items, list | tuple):
            scalars.append(items)
        elif {list, tuple, dict}.isdisjoint(map(type, items)):
            scalars += items
        else:
            scalars += flat(*items)
    return scalars


def _distinct(*values: Any) -> int:
    return len(set(flat(*values)))


def _holds(check: str, names: dict[str, Any]) -> bool:
    """Constraints are interpreted, not executed: a problem folder runs no code on the host."""
    import simpleeval

    simpleeval.MAX_COMPREHENSION_LENGTH = 2_000_000
    builtins = (abs, all, any, enumerate, len, max, min, round, sorted, sum, zip)
    functions: dict[str, Any] = {function.__name__: function for function in builtins}
    functions |= {"flat": flat, "distinct": _distinct}
    try:
        interpreter = simpleeval.EvalWithCompoundTypes(None, functions, names, allowed_attrs={})
        return bool(interpreter.eval(check))
    except (ArithmeticError, LookupError, ValueError):
        return False
    except (simpleeval.InvalidExpression, TypeError) as error:
        raise ProblemError(f"problem.toml: the constraint `{check}` is broken: {error}") from error
