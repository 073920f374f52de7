"""Lists, tuples and dictionaries."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from judge.values.base import Dimension, Length, Source, Type
from judge.values.comparison import Difference, Place, Rule
from judge.values.scalars import Bool, Bytes, Int, Number, Scalar, Text

_WHOLE_NUMBER = re.compile(r"-?\d{1,100}")


class Container(Type):
    size: Dimension

    @abstractmethod
    def items(self, value: Any) -> Iterable[tuple[Any, Type, Any]]:
        """The key, type and value of each item."""

    @abstractmethod
    def rebuilt(self, value: Any, change: Callable[[Type, Any], Any]) -> Any:
        """The same container, with `change(type, item)` in place of each item."""

    def lengths(self, value: Any, place: Place) -> Iterator[Length]:
        if self.size is not None:
            yield self.size, len(value), place
            if not all(isinstance(child, Number | Bool) for child in self.children):
                for key, kind, item in self.items(value):
                    yield from kind.lengths(item, (*place, key))

    def store(self, value: Any) -> Any:
        return self.rebuilt(value, lambda kind, item: kind.store(item))

    def restore(self, stored: Any) -> Any:
        return self.rebuilt(stored, lambda kind, item: kind.restore(item))

    def pack(self, value: Any) -> Any:
        return self.rebuilt(value, lambda kind, item: kind.pack(item))

    def count(self, value: Any) -> int:
        return 1 + sum(kind.count(item) for _, kind, item in self.items(value))

    def map_floats(self, value: Any, change: Callable[[float], float]) -> Any:
        return self.rebuilt(value, lambda kind, item: kind.map_floats(item, change))

    def resize(self, value: Any, size: str, indexes: Sequence[int]) -> Any:
        return self.rebuilt(value, lambda kind, item: kind.resize(item, size, indexes))

    def compare(self, actual: Any, exact: Any, rule: Rule, place: Place) -> Difference | None:
        for key, kind, target in self.items(exact):
            if difference := rule.compare(kind, actual[key], target, (*place, key)):
                return difference
        return None


def _given_items(kind: Type, value: Any, place: Place) -> Sequence[Any]:
    items = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(items, list | tuple | range):
        kind.refuse(value, place, "a list")
    return items


def _returned_items(kind: Type, actual: Any, place: Place) -> Sequence[Any]:
    """An array will do for a list, unless it has lost precision that `tolist` would hide."""
    if hasattr(actual, "dtype") and actual.ndim and actual.dtype not in ("float32", "float16"):
        actual = actual.tolist()
    return actual if isinstance(actual, list | tuple) else kind.reject(actual, place)


@dataclass(frozen=True)
class List(Container):
    item: Type
    size: Dimension = None

    def __str__(self) -> str:
        return f"list[{self.item}]"

    @property
    def children(self) -> Sequence[Type]:
        return (self.item,)

    @property
    def is_bounded(self) -> bool:
        return False

    @cached_property
    def _is_json(self) -> bool:
        """Whether it is stored as it is, which spares a walk over long lists."""
        if isinstance(self.item, List):
            return self.item._is_json
        return isinstance(self.item, Scalar) and not isinstance(self.item, Bytes)

    def items(self, value: Any) -> Iterable[tuple[Any, Type, Any]]:
        return ((index, self.item, item) for index, item in enumerate(value))

    def rebuilt(self, value: Any, change: Callable[[Type, Any], Any]) -> Any:
        return [change(self.item, item) for item in value]

    def validate(self, value: Any, place: Place) -> Any:
        return self.item.validate_all(_given_items(self, value, place), place)

    def store(self, value: Any) -> Any:
        return value if self._is_json else super().store(value)

    def restore(self, stored: Any) -> Any:
        return stored if self._is_json else super().restore(stored)

    def pack(self, value: Any) -> Any:
        return self.item.pack_all(value)

    def count(self, value: Any) -> int:
        return 1 + len(value) if isinstance(self.item, Number | Bool) else super().count(value)

    def receive(self, actual: Any, place: Place) -> Any:
        return self.item.receive_all(_returned_items(self, actual, place), place)

    def compare(self, actual: Any, exact: Any, rule: Rule, place: Place) -> Difference | None:
        if len(actual) != len(exact):
            return Difference("shape", place, actual, exact)
        return self.item.compare_all(actual, exact, rule, place)

    def draw(self, source: Source) -> Any:
        return self.draw_nested(source, ())

    def draw_nested(self, source: Source, dimensions: Sequence[Dimension]) -> Any:
        return self.item.draw_nested(source, (*dimensions, self.size))

    def resize(self, value: Any, size: str, indexes: Sequence[int]) -> Any:
        items = super().resize(value, size, indexes)
        return [items[index] for index in indexes] if self.size == size else items


@dataclass(frozen=True)
class Tuple(Container):
    members: tuple[Type, ...]
    size: Dimension = None

    def __str__(self) -> str:
        return f"tuple[{', '.join(map(str, self.members))}]"

    @property
    def children(self) -> Sequence[Type]:
        return self.members

    def items(self, value: Any) -> Iterable[tuple[Any, Type, Any]]:
        return zip(range(len(self.members)), self.members, value, strict=True)

    def rebuilt(self, value: Any, change: Callable[[Type, Any], Any]) -> Any:
        return tuple(change(kind, item) for _, kind, item in self.items(value))

    def validate(self, value: Any, place: Place) -> Any:
        if len(items := _given_items(self, value, place)) != len(self.members):
            self.refuse(value, place, f"{len(self.members)} items: {self}")
        return tuple(kind.validate(item, (*place, key)) for key, kind, item in self.items(items))

    def receive(self, actual: Any, place: Place) -> Any:
        if len(items := _returned_items(self, actual, place)) != len(self.members):
            self.reject(actual, place)
        return tuple(kind.receive(item, (*place, key)) for key, kind, item in self.items(items))

    def draw(self, source: Source) -> Any:
        return tuple(member.draw(source) for member in self.members)


@dataclass(frozen=True)
class Dict(Container):
    key: Int | Text
    item: Type
    size: Dimension = None

    def __str__(self) -> str:
        return f"dict[{self.key}, {self.item}]"

    @property
    def children(self) -> Sequence[Type]:
        return (self.item,)

    @property
    def is_bounded(self) -> bool:
        return False

    def items(self, value: Any) -> Iterable[tuple[Any, Type, Any]]:
        return ((key, self.item, item) for key, item in value.items())

    def rebuilt(self, value: Any, change: Callable[[Type, Any], Any]) -> Any:
        return {self._key(key): change(self.item, item) for key, item in value.items()}

    def _key(self, key: Any) -> Any:
        """JSON has no integer keys."""
        is_number = type(key) is str and isinstance(self.key, Int) and _WHOLE_NUMBER.fullmatch(key)
        return int(key) if is_number else key

    def validate(self, value: Any, place: Place) -> Any:
        if not isinstance(value, dict):
            self.refuse(value, place, "a dictionary")
        return {
            self.key.validate(self._key(key), (*place, key)): kind.validate(item, (*place, key))
            for key, kind, item in self.items(value)
        }

    def count(self, value: Any) -> int:
        return super().count(value) + sum(2 + len(str(key)) for key in value)

    def receive(self, actual: Any, place: Place) -> Any:
        if not isinstance(actual, dict):
            self.reject(actual, place)
        return {key: kind.receive(item, (*place, key)) for key, kind, item in self.items(actual)}

    def compare(self, actual: Any, exact: Any, rule: Rule, place: Place) -> Difference | None:
        if {(type(key), key) for key in actual} != {(type(key), key) for key in exact}:
            return Difference("keys", place, actual, exact)
        return super().compare(actual, exact, rule, place)

    def draw(self, source: Source) -> Any:
        """Dictionaries of the same size have the same keys, as parameters and gradients do."""
        items = self.item.draw_nested(source, (self.size,))
        spell = int if isinstance(self.key, Int) else "k{}".format
        return {spell(index): item for index, item in enumerate(items)}
