"""The choices behind one drawn input: its blocks of scalars, and how they relate to each other."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any, get_args

import numpy as np

from judge.authoring.drawing.palettes import Palette, Palettes, Style, reach
from judge.problem.bounds import length_of
from judge.problem.spec import Spec
from judge.values.base import Dimension
from judge.values.scalars import Float, Int, Scalar, Text

_STYLES: tuple[Style, ...] = get_args(Style)
_PLAIN: tuple[Style, ...] = ("small", "typical")
_MOST_DISTINCT = 64  # in a large block of floats, which would otherwise fill the case files
_LARGE_BLOCK = 500


class InputSource:
    """`known` has each size, and gains the lone numbers as they are drawn."""

    def __init__(self, spec: Spec, rng: Random, known: dict[str, Any], style: Style) -> None:
        self.rng, self.known = rng, known
        self._sizes, self._style = spec.sizes, style
        self._numpy = np.random.Generator(np.random.SFC64(rng.getrandbits(64)))
        self._palettes = Palettes(self._numpy, list(known.values()))
        self._used: dict[Scalar, Palette] = {}
        self._blocks: list[tuple[Scalar, Any]] = []

    def varies(self, dimension: Dimension) -> bool:
        return dimension is None or (
            dimension in self._sizes and self._sizes[str(dimension)].varies
        )

    def length(self, dimension: Dimension) -> int:
        if dimension is None:
            return self.rng.randint(1, 4)
        length: int = max(0, length_of(dimension, self.known, 1) or 0)
        if self.varies(dimension) and self.rng.random() < 0.7:
            return self.rng.randint(self._sizes[str(dimension)].min, length)
        return length

    def block(self, scalar: Scalar, dimensions: Sequence[Dimension]) -> Any:
        shape = tuple(map(self.length, dimensions))
        if isinstance(scalar, Text) and scalar.size is not None:
            texts = [self._spelt(scalar) for _ in range(math.prod(shape))]
            return np.array(texts, object).reshape(shape)
        if not shape:
            return np.array(self._palettes.setting(scalar, self._style), object)
        palette, count = self._palette(scalar), math.prod(shape)
        if count > _LARGE_BLOCK and isinstance(scalar, Float):
            block = self._numpy.choice(palette(_MOST_DISTINCT), shape)
        else:
            block = palette(count).reshape(shape)
        if count:
            block = self._arranged(scalar, self._related(scalar, block))
        self._blocks = [*self._blocks[-3:], (scalar, block)]
        return block

    def _palette(self, scalar: Scalar) -> Palette:
        """Arguments with the same bounds mostly share their values, as labels and guesses do."""
        if scalar not in self._used or (len(self._blocks) < 8 and self.rng.random() < 0.3):
            styles = _PLAIN if self._style in _PLAIN else (*_PLAIN, *_STYLES)
            style = self._style if self.rng.random() < 0.7 else self.rng.choice(styles)
            self._used[scalar] = self._palettes.make(scalar, style)
        return self._used[scalar]

    def _spelt(self, scalar: Text) -> Any:
        if scalar.choices:
            return self.rng.choice(scalar.choices)
        letters = {"small": "ab", "repeats": "aab", "typical": "abc "}.get(self._style, "abAB1 é")
        text = "".join(self.rng.choices(letters, k=self.length(scalar.size)))
        return text if scalar.python_type is str else text.encode("latin-1")

    def _related(self, scalar: Scalar, block: Any) -> Any:
        """Often much like an earlier block, as predictions are like the truth."""
        earlier = [
            other
            for kind, other in self._blocks
            if kind == scalar and other.size and other.shape[1:] == block.shape[1:]
        ]
        if not earlier or self.rng.random() < 0.55:
            return block
        model = self.rng.choice(earlier)
        if len(model) != len(block) or self.rng.random() < 0.1:
            model = model[self._numpy.integers(len(model), size=len(block))]
        if isinstance(scalar, Float) and not scalar.choices and self.rng.random() < 0.5:
            # An error of any size, in each value or in all of them alike.
            low, high = reach(scalar)
            wide = [10.0**power for power in range(-6, 10) if 10.0**power < (high - low) / 4]
            step = self.rng.choice([1, 0.25] if self._style in _PLAIN or not wide else wide[-8:])
            errors = self._numpy.integers(-3, 4, self.rng.choice([block.shape, block.shape, ()]))
            return np.clip(np.round(model + step * errors, 12), low, high)
        is_kept = self._numpy.random(block.shape) < self.rng.choice([0.5, 0.8, 0.8, 1])
        return np.where(is_kept, model, block)

    def _arranged(self, scalar: Scalar, block: Any) -> Any:
        """Now and then in a pattern: some are degenerate, and some are what constraints ask for."""
        if not isinstance(scalar, Int | Float) or scalar.choices:
            return block
        low, high = reach(scalar)
        patterns = ["sorted", "reversed"]
        if isinstance(scalar, Int):
            patterns += ["distinct"] * 2
        elif self._style not in _PLAIN:
            patterns += ["near tie"] * 2 + ["scaled line"] * 2 * (block.ndim > 1)
        if isinstance(scalar, Float) and low <= 0 and high > 1:
            patterns += ["shares"]
        if block.ndim > 1:
            patterns += ["constant line", "zero line", "repeated line", "symmetric"]
        is_share = isinstance(scalar, Float) and 0 <= low < high == 1
        if is_share and self.rng.random() < 0.4:
            totals = block.sum(-1, keepdims=True)
            block = np.divide(block, totals, out=np.full(block.shape, low * 1.0), where=totals > 0)
        if self.rng.random() > (0.5 if self._style in ("repeats", "scales") else 0.25):
            return block
        block = block.copy()
        lines = np.moveaxis(block, self.rng.randrange(block.ndim), 0)
        line = self.rng.randrange(len(lines))
        match self.rng.choice(patterns):
            case "sorted":
                return np.sort(block)
            case "reversed":
                return np.sort(block)[..., ::-1]
            case "distinct":
                return np.argsort(self._numpy.random(block.shape)) + int(max(low, min(0, high)))
            case "shares":
                counts = self._numpy.multinomial(
                    8, [1 / block.shape[-1]] * block.shape[-1], block.shape[:-1]
                )
                return counts / 8
            case "near tie":
                gap = self.rng.choice([-1, 1]) * 10.0 ** self.rng.randint(-6, -3)
                lines[line] = np.clip(np.round(lines[line - 1] + gap, 12), low, high)
            case "scaled line":
                scaled = np.round(lines[line] / 10 ** self.rng.randint(2, 5), 12)
                lines[line] = np.clip(scaled, low, high)
            case "constant line":
                lines[line] = block.flat[0]
            case "zero line":
                lines[line] = min(max(0, low), high)
            case "repeated line":
                lines[line] = lines[line - 1]
            case "symmetric" if block.shape[-1] == block.shape[-2]:
                is_upper = np.triu(np.ones(block.shape[-2:], bool))
                return np.where(is_upper, block, block.swapaxes(-1, -2))
        return block
