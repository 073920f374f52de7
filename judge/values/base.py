"""What every node of the type tree can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, NoReturn, Protocol

from judge.errors import BoundsError
from judge.values.comparison import Difference, Place, Rule
from judge.values.show import place_text, show

if TYPE_CHECKING:
    from judge.values.scalars import Scalar

# A size's name, an expression of sizes or a whole number. None where nothing is declared.
Dimension = str | int | None
Length = tuple[str | int, int, Place]  # a declared dimension, the length found for it, and where


@dataclass(frozen=True)
class Domain:
    """What every scalar inside one argument or result may be."""

    min: float | None = None
    max: float | None = None
    choices: tuple[str | int, ...] = ()
    infinities: bool = False


class Source(Protocol):
    """Makes the choices of one drawn argument."""

    rng: Random

    def length(self, dimension: Dimension) -> int: ...

    def varies(self, dimension: Dimension) -> bool:
        """Whether each list of this dimension has a length of its own."""

    def block(self, scalar: "Scalar", dimensions: Sequence[Dimension]) -> Any:
        """A NumPy array of such scalars."""


class WrongType(Exception):
    """A returned value is not of its declared type."""

    def __init__(self, difference: Difference) -> None:
        self.difference = difference


class Type(ABC):
    """Methods that end in `_all` treat a list's items at once, which scalars do quickly."""

    @abstractmethod
    def __str__(self) -> str:
        """As a Python annotation."""

    @property
    def children(self) -> Sequence["Type"]:
        return ()

    def holds(self, kind: type["Type"]) -> bool:
        """Whether there is such a node in this tree."""
        return isinstance(self, kind) or any(child.holds(kind) for child in self.children)

    @property
    def has_arrays(self) -> bool:
        """Unlike `holds`, this needs no import of NumPy."""
        return any(child.has_arrays for child in self.children)

    # Values from authors, and from a student's own input.

    @abstractmethod
    def validate(self, value: Any, place: Place) -> Any:
        """A value or its stored form, as this type and within bounds. Raises `BoundsError`."""

    def validate_all(self, items: Sequence[Any], place: Place) -> list[Any]:
        return [self.validate(item, (*place, index)) for index, item in enumerate(items)]

    def lengths(self, value: Any, place: Place) -> Iterator[Length]:
        """Each length inside a valid value that has a declared dimension."""
        return iter(())

    def refuse(self, value: Any, place: Place, rule: str) -> NoReturn:
        raise BoundsError(f"{place_text(place)} is {show(value)}, but it should be {rule}.")

    # Valid values on their way to a file, or to the sandbox.

    def store(self, value: Any) -> Any:
        """As JSON can hold it."""
        return value

    def restore(self, stored: Any) -> Any:
        """The inverse of `store`, which checks no bounds."""
        return stored

    def pack(self, value: Any) -> Any:
        """Something that unpickles as the value, quickly and under any version of NumPy."""
        return value

    def pack_all(self, items: list[Any]) -> Any:
        return [self.pack(item) for item in items]

    def count(self, value: Any) -> int:
        """The scalars, characters and containers in it."""
        return 1

    @property
    def is_bounded(self) -> bool:
        """Whether every value of this type is small."""
        return all(child.is_bounded for child in self.children)

    def map_floats(self, value: Any, change: Callable[[float], float]) -> Any:
        return value

    # Values from a submission.

    @abstractmethod
    def receive(self, actual: Any, place: Place) -> Any:
        """Any returned value as this type, whatever its shape. Raises `WrongType`."""

    def receive_all(self, items: Sequence[Any], place: Place) -> list[Any]:
        return [self.receive(item, (*place, index)) for index, item in enumerate(items)]

    def admits(self, actual: Any) -> bool:
        try:
            self.receive(actual, ())
        except WrongType:
            return False
        return True

    def reject(self, actual: Any, place: Place) -> NoReturn:
        raise WrongType(Difference("type", place, actual, wanted=str(self)))

    @abstractmethod
    def compare(self, actual: Any, exact: Any, rule: Rule, place: Place) -> Difference | None:
        """Where a received value first differs from the right one."""

    def compare_all(
        self, actual: Sequence[Any], exact: Sequence[Any], rule: Rule, place: Place
    ) -> Difference | None:
        for index, pair in enumerate(zip(actual, exact, strict=True)):
            if difference := rule.compare(self, *pair, (*place, index)):
                return difference
        return None

    # Drawn values.

    @abstractmethod
    def draw(self, source: Source) -> Any: ...

    def draw_nested(self, source: Source, dimensions: Sequence[Dimension]) -> Any:
        """Lists of such values, nested as deep as there are dimensions."""
        if not dimensions:
            return self.draw(source)
        first, *rest = dimensions
        return [self.draw_nested(source, rest) for _ in range(source.length(first))]

    def resize(self, value: Any, size: str, indexes: Sequence[int]) -> Any:
        """The value with these items, repeats included, along each dimension called `size`."""
        return value
