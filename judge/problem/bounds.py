"""The one validator for inputs, whether an author's cases or a student's `--input`."""

from collections.abc import Iterable
from typing import Any

from judge.errors import BoundsError, suggestion
from judge.problem.expressions import evaluate, names_in
from judge.problem.spec import Spec
from judge.text import count
from judge.values.base import Length
from judge.values.comparison import RESULT, Place
from judge.values.show import place_text, show

Arguments = dict[str, Any]  # in order; the last ones may be left to their defaults


class Bounds:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._trees = {name: argument.tree for name, argument in spec.arguments.items()}
        self._defaults = {
            name: each.default_value for name, each in spec.arguments.items() if each.has_default
        }

    def check(self, given: Any) -> Arguments:
        """The arguments by name, in order and of their declared types. Raises `BoundsError`."""
        named = self.by_name(given).items()
        arguments = {name: self._trees[name].validate(value, (name,)) for name, value in named}
        known = self.measure(arguments) | self.with_defaults(arguments)
        for constraint in self._spec.constraints:
            if not evaluate(constraint.check, known):
                raise BoundsError(f"This constraint is broken: {constraint.text}")
        return arguments

    def check_result(self, value: Any, arguments: Arguments) -> Any:
        """An oracle's answer as the declared type, and of the declared shape."""
        tree = self._spec.result.tree
        result = tree.validate(value, RESULT)
        if self._spec.result.shape:
            self.measure(arguments, tree.lengths(result, RESULT))
        return result

    def with_defaults(self, arguments: Arguments) -> Arguments:
        return {name: arguments.get(name, self._defaults.get(name)) for name in self._trees}

    def measure(self, arguments: Arguments, more: Iterable[Length] = ()) -> dict[str, int]:
        """The value of each size. Raises `BoundsError` if lengths disagree or are out of range."""
        arguments = self.with_defaults(arguments)
        lengths: list[Length] = []
        for name, value in arguments.items():
            lengths += self._trees[name].lengths(value, (name,))
            if name in self._spec.sizes and type(value) is int:
                lengths.append((name, value, (name,)))
        found: dict[str, tuple[int, Place]] = {}
        fixed: dict[tuple[str | int, int], Place] = {}

        def fact(length: int, place: Place) -> str:
            is_number = len(place) == 1 and type(arguments.get(place[0])) is int
            told = f"is {length:,}" if is_number else f"has {count(length, 'item')}"
            return f"{place_text(place)} {told}"

        for dimension, length, place in (*lengths, *more):
            if isinstance(dimension, int) or not (size := self._spec.sizes.get(dimension)):
                fixed.setdefault((dimension, length), place)
                continue
            if length > size.max:
                raise BoundsError(f"{fact(length, place)}, but the limit is {size.max:,}.")
            if length < size.min:
                raise BoundsError(f"{fact(length, place)}, but needs at least {size.min:,}.")
            earlier = found.setdefault(dimension, (length, place))
            if length != earlier[0] and not size.varies:
                told = f"{fact(length, place)}, but {fact(*earlier)}"
                raise BoundsError(f"{told}. They must be equal.")
            if length > earlier[0]:
                found[dimension] = (length, place)
        sizes = {name: length for name, (length, _) in found.items()}
        for (dimension, length), place in fixed.items():
            if length != (needed := length_of(dimension, sizes | arguments, length)):
                rule = f"{dimension} = {needed}" if isinstance(dimension, str) else dimension
                raise BoundsError(f"{fact(length, place)}, but should have {rule}.")
        return sizes

    def by_name(self, given: Any) -> Arguments:
        """Calls are by position, so only the last arguments can be left out."""
        names = list(self._spec.arguments)
        required = [name for name in names if name not in self._defaults]
        if isinstance(given, list | tuple) and len(required) <= len(given) <= len(names):
            return dict(zip(names, given, strict=False))
        if not isinstance(given, dict):
            example = ", ".join(f'"{name}": ...' for name in names)
            raise BoundsError(f"Give the arguments by name: {{{example}}}")
        for name in given:
            if name not in names:
                advice = suggestion(str(name), names)
                raise BoundsError(f"There is no argument {show(name)}.{advice}")
        for name in required:
            if name not in given:
                raise BoundsError(f"The argument '{name}' is missing.")
        passed = max(map(names.index, given), default=-1) + 1
        return dict(list(self.with_defaults(given).items())[:passed])


def length_of(dimension: str | int, known: dict[str, Any], otherwise: int) -> Any:
    """What a whole number or an expression comes to, if its sizes are all known."""
    if isinstance(dimension, int):
        return dimension
    return evaluate(dimension, known) if names_in(dimension) <= known.keys() else otherwise
