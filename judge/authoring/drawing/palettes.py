"""The scalars that a drawn argument is made of. Each style is a kind that trips solutions up."""

import math
from collections.abc import Callable, Sequence
from typing import Any, Literal

import numpy as np

from judge.values.scalars import Bool, Bytes, Float, Int, Scalar, Text

Style = Literal[
    "small", "typical", "repeats", "cancelling", "bounds", "untidy", "offset", "scales", "limits"
]
Palette = Callable[[int], Any]  # gives an array of so many scalars

_UNDECLARED_REACH = 1000
# Just inside where `exp` overflows or underflows, in float64 and in float32.
_EXP_LIMITS = (708.5, 708.5, -744.0, -708.5, 87.5, -102.0, 36.5, -36.5)
_WIDTH_LIMITS = (2**7, -(2**7), 2**8, 2**15, 2**16, 2**24, 2**31, 2**53)  # of narrower types
_SENTINELS = (-100, -1, 0, 255, 999, -999, 1)  # which code may take for "missing" or "ignore"
_WORDS = (
    ("a", "b", "c", "d"),
    ("cat", "dog", "bird", "fish", "ant", "bee", "cow", "eel"),
    ("a", "ab", "abc", "b", "ba", "aa"),
    ("cat", "Cat", "CAT", "dog", "Zebra"),
    ("1", "2", "10", "9", "01", "-1"),
    ("é", "e", "ß", "猫", "z"),
    ("a b", "a", "b a a", "the cat", "the", "cat the cat", " a", "a  b"),
    ("", "a", "None", "nan", "0"),
)


class Palettes:
    """For one input. `lengths` are its sizes, which indexes and labels often stay below."""

    def __init__(self, rng: np.random.Generator, lengths: Sequence[int]) -> None:
        self._rng, self._lengths = rng, lengths

    def pick(self, options: Sequence[Any]) -> Any:
        return options[int(self._rng.random() * len(options))]

    def make(self, scalar: Scalar, style: Style) -> Palette:
        if scalar.choices or isinstance(scalar, Bool):
            return self._pool(np.array(scalar.choices or [False, True], object), style)
        if isinstance(scalar, Text):
            return self._texts(scalar, style)
        low, high = reach(scalar)
        if isinstance(scalar, Int):
            return self._integers(int(low), int(high), style)
        floats = self._floats(low, high, style)
        return self._with_infinities(floats) if scalar.domain.infinities else floats

    def setting(self, scalar: Scalar, style: Style) -> Any:
        """A lone value, such as a rate, a count or an epsilon."""
        if scalar.choices or not isinstance(scalar, Int | Float):
            return self.make(scalar, style)(1)[0]
        low, high = reach(scalar)
        if isinstance(scalar, Int):
            return self._count(int(low), int(high))
        anywhere = float(self._rng.uniform(low, high))
        scaled = float(self._magnitudes(low, high, 1)[0])
        options = [low, high, anywhere, anywhere, scaled, scaled, float(f"{scaled:.1g}")]
        options += [round(anywhere, 1), round(anywhere, 2), 0.0, 1.0, 0.5, 0.25, 2.0, 0.1, 1 / 3]
        return float(self.pick([each for each in options if low <= each <= high]))

    def _count(self, low: int, high: int) -> int:
        """Mostly small, or close to one of the sizes."""
        options = [0, 1, 1, 2, 2, 3, 4, low, low + 1, high, int(self._rng.integers(low, high + 1))]
        options += [*self._lengths, *(length - 1 for length in self._lengths)]
        options += self._rng.integers(1, max([1, *self._lengths]) + 1, 3).tolist()
        return int(self.pick([each for each in options if low <= each <= high]))

    def _pool(self, values: Any, style: Style) -> Palette:
        """These values again and again, often unevenly."""
        weights = self._rng.random(len(values)) ** self.pick([0, 0, 1, 3 + (style == "repeats")])
        ends = np.cumsum(weights + 1e-9)
        return lambda n: values[np.searchsorted(ends, self._rng.random(n) * ends[-1])]

    def _texts(self, scalar: Text, style: Style) -> Palette:
        words = self.pick(_WORDS[:2] if style in ("small", "typical") else _WORDS)
        words = self._rng.permutation(words)[: self.pick([1, 2, 2, 3, 3, 4, 8])].tolist()
        if style == "untidy":
            words = ["".join(self._rng.choice(list("abcxyz"), 4)) for _ in words]
        if isinstance(scalar, Bytes):
            words = [word.encode() for word in words] + [b"\0\xff"] * (style == "bounds")
        return self._pool(np.array(words, object), style)

    def _integers(self, low: int, high: int, style: Style) -> Palette:
        rng = self._rng
        count = self.pick([1, 2, 2, 3, 3, 4, 5, 8, 12, 20, 50, *self._lengths, *self._lengths]) or 1
        first = min(max(low, self.pick([0, 0, 0, 0, 1, -1])), high)
        steps = np.arange(min(count, 1000))
        match style:
            case "repeats":
                values = first + steps[: self.pick([1, 2, 3])] * self.pick([1, 1, 2, 5])
            case "cancelling":
                values = np.outer(rng.integers(0, 9, 1 + count // 3), [1, -1]).ravel()
            case "bounds":
                values = rng.permutation([low, high, first, low + 1, high - 1])[: max(count, 2)]
            case "untidy" if rng.random() < 0.5:
                values = rng.integers(low, high, len(steps), endpoint=True)
            case "offset":
                values = self.pick([high - steps, low + steps, 250 + steps * 3])
            case "limits" if rng.random() < 0.4:
                values = rng.permutation(_SENTINELS)[: max(count, 3)]
            case "limits":
                limits = [limit for limit in _WIDTH_LIMITS if low <= limit <= high] or [high]
                values = self.pick(limits) + rng.permutation([-1, 0, 1, 2])[: max(count, 2)]
            case "scales":
                # Alike in their low bits or their digits, or in another order as text.
                values = first + self.pick([2**8, 2**16, 10, 9]) * steps
                values = self.pick([values, rng.permutation([1, 11, 111, 2, 10, -1, -2, 100])[:5]])
            case _:
                values = first + steps
        inside = values[(low <= values) & (values <= high)]
        return self._pool(inside if len(inside) else np.array([first]), style)

    def _floats(self, low: float, high: float, style: Style) -> Palette:
        rng = self._rng
        widest = max(abs(low), abs(high))
        scale = min(widest, self.pick([1, 3, 3, 10, 30, widest]))

        def around(n: int) -> Any:
            return rng.uniform(
                max(low, min(-scale, high - scale)), min(high, max(low, 0) + scale), n
            )

        def inside(values: Any) -> Any:
            values = np.where(values < low, -values, values)
            is_outside = (values < low) | (values > high)
            values[is_outside] = self._short(low, high, int(is_outside.sum()))
            return values + 0.0

        def pool(values: Any) -> Palette:
            return self._pool(inside(np.array(values, float)), style)

        match style:
            case "small":
                step = self.pick([1, 1, 0.5] if widest > 1 else [0.5, 0.25, 0.125])
                return pool(np.arange(-3, 5) * step)
            case "typical":
                grid = self.pick([1, 4, 10, 100] if scale > 1 else [16, 10, 100, 100])
                return lambda n: inside(np.round(around(n) * grid) / grid)
            case "repeats":
                values = [0, 0, 1, *(np.round(around(3) * 4) / 4)]
                return pool(rng.permutation(values)[: self.pick([1, 2, 2, 3, 4])])
            case "cancelling":
                values = np.round(around(self.pick([1, 1, 2])) * 2) / 2
                return pool([*values, *-values, *[0] * self.pick([0, 1])])
            case "bounds":
                far = np.round(rng.uniform(low, high, self.pick([0, 1, 6])), 1)
                return pool([low, high, *far, *[0] * self.pick([0, 1])])
            case "untidy":
                return lambda n: inside(around(n))
            case "offset":
                spread = min(self.pick([0.01, 0.3, 1, 1, 3, 10]), (high - low) / 10)
                centres = [high - spread, low + spread, rng.uniform(low, high), 0.9 * high]
                centre = self.pick(centres)
                digits = self.pick([1, 3, 3]) + max(0, -math.floor(math.log10(spread or 1)))
                return lambda n: inside(np.round(centre + rng.uniform(-spread, spread, n), digits))
            case "limits" if limits := [each for each in _EXP_LIMITS if low <= each <= high]:
                centre, spread = self.pick(limits[:2] * 2 + limits), self.pick([0.25, 0.25, 2, 30])
                return pool(
                    np.round(centre + spread * rng.uniform(-1, 1, self.pick([1, 4, 16])), 2)
                )
        tiny = min(self.pick([widest, widest, 1e-2, 1e-4, 1e-6]), widest)
        bounds = (max(low, -tiny), tiny) if low < tiny < high else (low, high)
        return lambda n: inside(_significant(self._magnitudes(*bounds, n), 3))

    def _magnitudes(self, low: float, high: float, n: int) -> Any:
        """Spread evenly over the powers of ten."""
        largest = max(abs(low), abs(high)) or 1.0
        least = max(low, -high, 0) or largest * self.pick([1e-2, 1e-4, 1e-7])
        sizes = np.exp(self._rng.uniform(math.log(least), math.log(largest), n))
        is_negative = self._rng.random(n) < (0.5 if low < 0 < high else high <= 0)
        return np.clip(np.where(is_negative, -sizes, sizes), low, high)

    def _short(self, low: float, high: float, n: int) -> Any:
        """Any legal numbers that are quick to read."""
        return np.clip(_significant(self._rng.uniform(low, high, n), 2), low, high) if n else []

    def _with_infinities(self, floats: Palette) -> Palette:
        share, sign = self.pick([0, 0, 0.2, 0.5]), self.pick([-1, -1, 1])
        return lambda n: np.where(self._rng.random(n) < share, sign * math.inf, floats(n))


def reach(scalar: Scalar) -> tuple[float, float]:
    """The finite bounds to draw within."""
    low, high = (None if end is None or math.isinf(end) else end for end in _ends(scalar))
    if low is None:
        low = min(high or 0, 0) - _UNDECLARED_REACH
    if high is None:
        high = max(low, 0) + _UNDECLARED_REACH
    return (math.ceil(low), math.floor(high)) if isinstance(scalar, Int) else (low, high)


def _ends(scalar: Scalar) -> tuple[float | None, float | None]:
    return scalar.domain.min, scalar.domain.max


def _significant(values: Any, digits: int) -> Any:
    return np.array([float(f"{value:.{digits}g}") for value in values.tolist()])
