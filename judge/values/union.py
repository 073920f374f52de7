"""A choice of types, such as `float | None`."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from judge.errors import BoundsError
from judge.values.base import Length, Source, Type, WrongType
from judge.values.comparison import Difference, Place, Rule


@dataclass(frozen=True)
class Union(Type):
    options: tuple[Type, ...]

    def __str__(self) -> str:
        return " | ".join(map(str, self.options))

    @property
    def children(self) -> Sequence[Type]:
        return self.options

    def _option(self, value: Any) -> Type:
        """The first that takes the value as it is, so that 1 stays an int in `float | int`."""
        faults = []
        for option in self.options:
            try:
                option.receive(value, ())
            except WrongType as wrong:
                faults.append((len(wrong.difference.place), wrong.difference.fault != "type"))
            else:
                return option
        return self.options[faults.index(max(faults))]  # the one that got furthest

    def validate(self, value: Any, place: Place) -> Any:
        value = value.item() if getattr(value, "ndim", None) == 0 else value
        likeliest = self._option(value)
        try:
            return likeliest.validate(value, place)
        except BoundsError:
            for option in self.options:
                with contextlib.suppress(BoundsError):
                    return option.validate(value, place)
            raise

    def restore(self, stored: Any) -> Any:
        return self.validate(stored, ("value",))

    def lengths(self, value: Any, place: Place) -> Iterator[Length]:
        return self._option(value).lengths(value, place)

    def store(self, value: Any) -> Any:
        return self._option(value).store(value)

    def pack(self, value: Any) -> Any:
        return self._option(value).pack(value)

    def count(self, value: Any) -> int:
        return self._option(value).count(value)

    def map_floats(self, value: Any, change: Callable[[float], float]) -> Any:
        return self._option(value).map_floats(value, change)

    def resize(self, value: Any, size: str, indexes: Sequence[int]) -> Any:
        return self._option(value).resize(value, size, indexes)

    def receive(self, actual: Any, place: Place) -> Any:
        return self._option(actual).receive(actual, place)

    def compare(self, actual: Any, exact: Any, rule: Rule, place: Place) -> Difference | None:
        """The value must be of the option that the right one is of."""
        option = self._option(exact)
        try:
            return option.compare(option.receive(actual, place), exact, rule, place)
        except WrongType as wrong:
            return wrong.difference

    def draw(self, source: Source) -> Any:
        return source.rng.choice(self.options).draw(source)
