"""Legal inputs that are a step away from known ones."""

import contextlib
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from judge.authoring.drawing.inputs import Drawer
from judge.authoring.drawing.palettes import reach
from judge.errors import BoundsError
from judge.problem.bounds import Arguments
from judge.problem.cases import Case
from judge.problem.expressions import names_in
from judge.problem.folder import Problem
from judge.values.base import Domain
from judge.values.comparison import flat
from judge.values.scalars import Float

_MAX_VALUES = 1500
_ATTEMPTS = 3  # for each input that is wanted


@dataclass(frozen=True)
class Line:
    """The inputs that differ from `case` in one float, which is `start` there."""

    case: Case
    argument: str
    start: float
    end: float
    at: Callable[[float], Case | None]  # None where it is not legal


class Variations:
    def __init__(self, problem: Problem, drawer: Drawer) -> None:
        self._problem, self._drawer, self._rng = problem, drawer, drawer.rng
        self._seen: set[bytes] = set()

    def of(self, parents: Sequence[Case], wanted: int) -> list[Case]:
        """New ones, each made from a parent by a few changes."""
        changes = [self._moved] * 4 + [self._resized] * 2 + [self._redrawn] * 2
        made: list[Case] = []
        for _ in range(_ATTEMPTS * wanted):
            args: Arguments | None = self._rng.choice(parents).args
            for change in self._rng.choices(changes, k=self._rng.choice([1, 1, 2, 3])):
                args = args and change(args)
            if args and len(flat(args)) <= _MAX_VALUES and (case := self._legal(args)):
                made += [] if case.packed in self._seen else [case]
                self._seen.add(case.packed)
            if len(made) == wanted:
                break
        return made

    def lines(self, known: Sequence[Case], wanted: int) -> Iterator[Line]:
        for case in self._rng.choices(known, k=wanted if known else 0):
            args = case.args
            if not (name := self._with_floats(args)):
                continue
            floats = self._floats(name, args[name])
            position, ends = self._rng.randrange(len(floats)), self._reach(name)
            end = self._rng.choice(
                [*ends, self._rng.uniform(*ends), *self._rng.choices(floats, k=3)]
            )

            def at(
                number: float, args: Arguments = args, name: str = name, at: int = position
            ) -> Case | None:
                return self._legal(self._with(args, name, {at: number}))

            if math.isfinite(floats[position] - end):
                yield Line(case, name, floats[position], end, at)

    def _moved(self, args: Arguments) -> Arguments:
        """One, some or all of an argument's floats, each in the same way."""
        if not (name := self._with_floats(args)):
            return args
        rng, floats, (low, high) = self._rng, self._floats(name, args[name]), self._reach(name)
        first = rng.randrange(len(floats))
        positions = rng.choice(
            [range(len(floats))] * 3
            + [range(first, first + 1), range(first + 1), range(first, len(floats))]
        )
        factor = rng.choice([0.001, 0.03, 0.3, 3, 30, -1])
        target, pivot = rng.choice([low, high, 0.0, rng.choice(floats)]), floats[first]
        move: Callable[[float], float] = rng.choice(
            [
                lambda _: target,
                lambda number: number * factor,
                lambda number: pivot + (number - pivot) * factor,
                lambda number: number + 0.9 * (target - pivot),
                lambda number: target + (number - target) * factor,
            ]
        )
        moved = {at: float(f"{move(floats[at]):.9g}") + 0.0 for at in positions}
        inside = {at: min(max(x, low), high) for at, x in moved.items() if math.isfinite(x)}
        return self._with(args, name, inside)

    def _resized(self, args: Arguments) -> Arguments | None:
        """Along one size, an item or all of them are repeated, or some are left out."""
        rng, declared = self._rng, self._problem.spec.sizes
        with contextlib.suppress(BoundsError):
            sizes = self._problem.bounds.measure(args)
            if names := [name for name in sizes if sizes[name] and not declared[name].varies]:
                old = sizes[name := rng.choice(names)]
                most = min(declared[name].max, _MAX_VALUES * old // max(1, len(flat(args))))
                new = max(
                    declared[name].min,
                    1,
                    min(most, rng.choice([old // 2, old + 1, 3 * old, 3 * old, most])),
                )
                kept = sorted(rng.sample(range(old), min(old, new)))
                more = rng.choice([kept, [rng.choice(kept)]]) * new
                args = self._drawer.resized(args, name, sorted(kept + more[: new - len(kept)]))
                for other in sorted(self._computed_from(name).intersection(args)):
                    args[other] = self._drawer.argument(other, sizes | {name: new}, args)
                return args
        return None

    def _computed_from(self, size: str) -> set[str]:
        """The arguments with a dimension such as `size + 1`, which resizing leaves as it is."""
        return {
            name
            for name, declared in self._problem.spec.arguments.items()
            for each in declared.shape
            if isinstance(each, str) and each != size and size in names_in(each)
        }

    def _redrawn(self, args: Arguments) -> Arguments | None:
        """One argument is drawn anew, for the same sizes."""
        with contextlib.suppress(BoundsError):
            sizes, name = self._problem.bounds.measure(args), self._rng.choice(list(args))
            return args | {name: self._drawer.argument(name, sizes, args)}
        return None

    def _legal(self, args: Arguments) -> Case | None:
        legal = self._drawer.legal(args)
        return self._problem.case(legal) if legal else None

    def _with_floats(self, args: Arguments) -> str | None:
        names = [name for name, value in args.items() if self._floats(name, value)]
        return self._rng.choice(names) if names else None

    def _floats(self, name: str, value: Any) -> list[float]:
        found: list[float] = []

        def note(number: float) -> float:
            found.append(number)
            return number

        self._problem.spec.arguments[name].tree.map_floats(value, note)
        return found

    def _with(self, args: Arguments, name: str, floats: dict[int, float]) -> Arguments:
        """With these floats of one argument, by their position, replaced."""
        tree, positions = self._problem.spec.arguments[name].tree, count()
        return args | {name: tree.map_floats(args[name], lambda x: floats.get(next(positions), x))}

    def _reach(self, name: str) -> tuple[float, float]:
        declared = self._problem.spec.arguments[name]
        low, high = reach(Float(Domain(declared.min, declared.max)))
        return float(low), float(high)
