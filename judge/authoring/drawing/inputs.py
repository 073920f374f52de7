"""Whole inputs, in families. A family's name is what a student sees of its hidden cases."""

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from judge.authoring.drawing.palettes import Style
from judge.authoring.drawing.source import InputSource
from judge.errors import BoundsError
from judge.problem.bounds import Arguments, length_of
from judge.problem.spec import Spec
from judge.values.comparison import flat

STYLES: dict[str, Style] = {
    "small whole numbers": "small",
    "typical values": "typical",
    "zeros and repeats": "repeats",
    "values that cancel": "cancelling",
    "values at the bounds": "bounds",
    "untidy values": "untidy",
    "large offsets": "offset",
    "mixed scales": "scales",
    "values near machine limits": "limits",
}
RARE, ENDS, LARGEST = "a few rare items", "sizes at their ends", "largest sizes"
FAMILIES = (*STYLES, RARE, ENDS, LARGEST)

_TINY_STEPS = (0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5)  # above a size's minimum
_TINY_VALUES = 64
_PATTERN_ATTEMPTS = 30
_Sizes = dict[str, int]
_Indexes = Callable[[int, int], list[int]]  # which of so many items fill so many places


@dataclass(frozen=True)
class Drawer:
    """Each method makes one attempt, and gives None if what it drew is not legal."""

    spec: Spec
    rng: Random
    legalise: Callable[[Arguments], Arguments]  # raises `BoundsError`

    def tiny(self, style: Style) -> Arguments | None:
        sizes = self._tiny_sizes()
        if sizes and self.rng.random() < 0.12:
            sizes = self._within(sizes | self._one_size(40), 3 * _TINY_VALUES)
        elif self.rng.random() < 0.15:  # equal sizes let arguments be equal, and hide a wrong axis
            length = self.rng.choice([1, 2, 2, 3])
            sizes = self._within(
                {name: self._clamped(name, length) for name in sizes}, _TINY_VALUES
            )
        return self._draw(sizes, style)

    def example(self) -> Arguments | None:
        """Easy to check by hand, and with no size of 1."""
        sizes = {name: self._clamped(name, self.rng.randint(2, 4)) for name in self.spec.sizes}
        return self._draw(self._within(sizes, _TINY_VALUES // 2), "small")

    def medium(self, style: Style, values: int) -> Arguments | None:
        sizes = {name: self._spread(name, values) for name in self.spec.sizes}
        return self._draw(self._within(sizes, values), style)

    def at_ends(self, values: int) -> Arguments | None:
        ends = {
            name: self.rng.choice([size.min, size.min, min(size.min + 1, size.max), size.max])
            for name, size in self.spec.sizes.items()
        }
        return self._draw(self._within(ends, values), self._any_style())

    def largest(self, wanted: str | None = None) -> Arguments | None:
        """Every size at its maximum, or the one that is wanted and some of the others."""
        sizes = self._tiny_sizes() | {
            name: size.max
            for name, size in self.spec.sizes.items()
            if wanted in (None, name) or self.rng.random() < 0.5
        }
        style: Style = self.rng.choice(["typical", "typical", "small", "bounds", "offset"])
        # Copies of a few legal rows keep constraints that many random rows would break.
        return self._draw(sizes, style) or self._stretched(sizes, self._shuffled)

    def in_runs(self, values: int, is_longest: bool = False) -> Arguments | None:
        """A tiny input in which one item is repeated many times, or all of them are."""
        sizes = self._one_size(values)
        if is_longest:
            sizes = {name: self._clamped(name, values // 2) for name in sizes}
        return self._stretched(sizes, self._runs, values)

    def with_rare_item(self, values: int, patterns: set[tuple[int, ...]]) -> Arguments | None:
        """One item among as many copies of another as fit.

        The two are equal and unequal in a way that is not yet among `patterns`, if one is found.
        """
        sizes = {name: self._clamped(name, values // 2) for name in self._one_size(values)}
        for _ in range(_PATTERN_ATTEMPTS):
            small, pair = self._seed(sizes, 2)
            if pair and (pattern := _pattern(pair)) not in patterns:
                patterns.add(pattern)
                break

        def one_last(items: int, length: int) -> list[int]:
            return [0] * (length - items + 1) + list(range(1, items))

        return pair and self._grown(
            pair, small, self._within(small | sizes, values + _TINY_VALUES), one_last
        )

    def resized(self, arguments: Arguments, size: str, indexes: list[int]) -> Arguments:
        """With these items along that size. It may not be legal."""
        resized = {
            name: self.spec.arguments[name].tree.resize(value, size, indexes)
            for name, value in arguments.items()
        }
        return resized | ({size: len(indexes)} if size in resized else {})

    def argument(self, name: str, sizes: _Sizes, others: Arguments) -> Any:
        """One more for an input that has these sizes and arguments. It may not be legal."""
        if name in sizes and type(others[name]) is int:
            return others[name]
        known = self._tiny_sizes() | sizes
        known |= {size: self._spread(size, 40) for size in sizes if self.spec.sizes[size].varies}
        source = InputSource(self.spec, self.rng, known, self._any_style())
        source.known |= {key: value for key, value in others.items() if key not in known}
        return self.spec.arguments[name].tree.draw(source)

    def legal(self, arguments: Arguments) -> Arguments | None:
        with contextlib.suppress(BoundsError):
            return self.legalise(arguments)
        return None

    def _stretched(
        self, sizes: _Sizes, indexes: _Indexes, values: int | None = None
    ) -> Arguments | None:
        small, seed = self._seed(sizes, self.rng.choice([2, 2, 3]))
        sizes = self._within(small | sizes, values) if values else small | sizes
        return seed and self._grown(seed, small, sizes, indexes)

    def _seed(self, growing: _Sizes, items: int) -> tuple[_Sizes, Arguments | None]:
        """A tiny input with so many items along the sizes that will grow, and its sizes."""
        small = self._tiny_sizes()
        if self.rng.random() < 0.3:  # full rows, for a total that grows with both sizes
            small = self._within(
                {name: self._clamped(name, 12) for name in small}, 6 * _TINY_VALUES
            )
        small |= {name: self._clamped(name, items) for name in growing}
        # Small whole numbers make a rare item differ by little.
        return small, self._draw(small, self.rng.choice(["small", self._any_style()]))

    def _grown(
        self, arguments: Arguments, small: _Sizes, sizes: _Sizes, indexes: _Indexes
    ) -> Arguments | None:
        for name, length in sizes.items():
            if length > small[name] > 0 and not self.spec.sizes[name].varies:
                try:
                    arguments = self.resized(arguments, name, indexes(small[name], length))
                except IndexError:  # the author's `repair` has changed a size
                    return None
        return self.legal(arguments)

    def _shuffled(self, items: int, length: int) -> list[int]:
        return self.rng.choices(range(items), k=length)

    def _runs(self, items: int, length: int) -> list[int]:
        few = self.rng.choice([1, 1, 1, 1, 2, length // 10, length // items])
        counts = [min(max(1, few), length // items)] * items
        # One item fills the rest, or two do.
        for _ in range(self.rng.choice([0, 0, 1])):
            counts[self.rng.randrange(items)] += (length - sum(counts)) // 2
        counts[self.rng.randrange(items)] += length - sum(counts)
        return [index for index, count in enumerate(counts) for _ in range(count)]

    def _draw(self, sizes: _Sizes, style: Style) -> Arguments | None:
        source = InputSource(self.spec, self.rng, dict(sizes), style)
        declared, drawn = self.spec.arguments, {}
        passed = list(declared)
        while passed and declared[passed[-1]].has_default and self.rng.random() < 0.3:
            name = passed.pop()
            source.known[name] = declared[name].default_value
        # Lone numbers come first, since a dimension may be computed from them.
        for name in sorted(passed, key=lambda name: bool(declared[name].shape)):
            is_size = name in sizes and declared[name].type == "int"
            drawn[name] = sizes[name] if is_size else declared[name].tree.draw(source)
            source.known.setdefault(name, drawn[name])
        return self.legal({name: drawn[name] for name in passed})

    def _any_style(self) -> Style:
        return self.rng.choice(list(STYLES.values()))

    def _tiny_sizes(self) -> _Sizes:
        sizes = {
            name: self._clamped(name, size.min + self.rng.choice(_TINY_STEPS))
            for name, size in self.spec.sizes.items()
        }
        return self._within(sizes, _TINY_VALUES)

    def _one_size(self, most: int) -> _Sizes:
        """Large, and for a size that is more often one that can be large."""
        sizes = self.spec.sizes
        weights = [math.log(size.max + 2) ** 2 for size in sizes.values()]
        chosen = self.rng.choices(list(sizes), weights) if sizes else []
        return {name: max(self._spread(name, most) for _ in range(3)) for name in chosen}

    def _spread(self, name: str, most: int) -> int:
        """Spread evenly over the powers of two."""
        size = self.spec.sizes[name]
        low = math.log(size.min + 1)
        high = max(low, math.log(min(size.max, most) + 2))
        return self._clamped(name, round(math.exp(self.rng.uniform(low, high))))

    def _clamped(self, name: str, length: int) -> int:
        return min(max(length, self.spec.sizes[name].min), self.spec.sizes[name].max)

    def _within(self, sizes: _Sizes, values: int) -> _Sizes:
        """Shrunk until the arguments, and a result of a declared shape, hold so many values."""
        sizes = dict(sizes)
        while sum(self._volumes(sizes)) > values:
            room = {name: sizes[name] - self.spec.sizes[name].min for name in sizes}
            if not any(room.values()):
                break
            [name] = self.rng.choices(list(room), list(room.values()))
            sizes[name] -= math.ceil(room[name] / 4)
        return sizes

    def _volumes(self, sizes: _Sizes) -> Iterator[int]:
        for declared in (*self.spec.arguments.values(), self.spec.result):
            yield math.prod(length_of(each, sizes, 1) or 1 for each in declared.shape)
        yield from (sizes[name] for name in self.spec.arguments if name in sizes)


def _pattern(arguments: Arguments) -> tuple[int, ...]:
    """Which of the values are equal."""
    values = flat(arguments)
    return tuple(map(values.index, values))
