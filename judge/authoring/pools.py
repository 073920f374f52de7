"""The drawn inputs that `judge build` chooses from, and how many of each kind it keeps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random

from judge.authoring.drawing.inputs import ENDS, LARGEST, RARE, STYLES, Drawer
from judge.authoring.drawing.variations import Variations
from judge.authoring.generator import Generator
from judge.errors import ProblemError
from judge.problem import layout
from judge.problem.bounds import Arguments
from judge.problem.cases import PROBES_NAME, Case
from judge.problem.folder import Problem
from judge.values.comparison import flat
from judge.values.show import python_text

_ATTEMPTS = 40  # that may fail, besides a few for each input that is wanted
_MAX_RECIPE_TEXT = 500
_RECIPE_VALUES = (100, 100, 600, 600, 3000, 3000, 10_000, 10_000, 70_000)


@dataclass(frozen=True)
class Quota:
    drawn: int
    kept: int  # at first; others join when only they catch a mistake or a mutant
    values: int  # in those kept, arguments and results together, which bounds the files' size
    is_varied: bool = False  # only one for each result, where most draws are degenerate alike


_PROBES = Quota(drawn=100, kept=46, values=1000)  # of each style
# A mutant that survives is run on every drawn input, and a call with autograd is far dearer.
_TORCH_PROBES = Quota(drawn=30, kept=24, values=900)
_LONGER_PROBES = Quota(drawn=14, kept=2, values=300)  # of each style
_RECIPES = Quota(drawn=46, kept=28, values=300_000, is_varied=True)
_LONGEST_RECIPES = Quota(drawn=14, kept=6, values=1_250_000, is_varied=True)
_MEDIUM = Quota(drawn=20, kept=8, values=900)  # of each style
_RARE = Quota(drawn=40, kept=30, values=30_000)
_VERY_RARE = Quota(drawn=16, kept=9, values=205_000, is_varied=True)
_RAREST = Quota(drawn=6, kept=1, values=0, is_varied=True)
_ENDS = Quota(drawn=16, kept=8, values=2000)
_LARGEST = Quota(drawn=3, kept=1, values=0)


@dataclass
class Pool:
    quota: Quota
    cases: list[Case] = field(default_factory=list)

    def split(self) -> tuple[list[Case], list[Case]]:
        """Those kept at first, and the spare ones. The cases must have their values."""
        kept: list[Case] = []
        spare = []
        room = self.quota.values
        seen = set()
        for case in _ends_first(self.cases) if self.quota.is_varied else self.cases:
            size = len(flat(case.args, case.expected))
            # A result is new once among small inputs, and once more among much larger ones.
            kind = (repr(case.expected), len(str(size))) if self.quota.is_varied else id(case)
            if not kept or (len(kept) < self.quota.kept and size <= room and kind not in seen):
                kept.append(case)
                seen.add(kind)
                room -= size
            else:
                spare.append(case)
        return kept, spare


class Pools:
    """Public inputs have a random stream of their own, and so tell nothing of the hidden ones."""

    def __init__(self, problem: Problem, generator: Generator, seed: int) -> None:
        self._problem = problem
        self._seen: set[int] = set()
        public = Drawer(problem.spec, Random("public"), generator.legalise)
        self.variations = Variations(
            problem, Drawer(problem.spec, Random("search"), generator.legalise)
        )
        self.examples = self._pool("example", Quota(30, 30, 10_000), public.example)
        quota = _TORCH_PROBES if "torch" in problem.spec.allowed_imports else _PROBES
        self.probes = [
            self._pool(PROBES_NAME, quota, partial(public.tiny, style)) for style in STYLES.values()
        ]
        self.probes += [
            self._pool(PROBES_NAME, _LONGER_PROBES, partial(public.medium, style, 150))
            for style in STYLES.values()
        ]
        if not any(pool.cases for pool in (self.examples, *self.probes)):
            raise ProblemError(
                "no drawn input keeps the constraints. Define repair(*arguments) in "
                f"{layout.GENERATOR}, to turn any input within the bounds into one that does.",
                problem.folder / layout.SPEC,
            )
        self.recipes = [
            self._recipes(
                _RECIPES, lambda: public.in_runs(public.rng.choice(_RECIPE_VALUES), True)
            ),
            self._recipes(_LONGEST_RECIPES, partial(public.with_rare_item, 200_000, set())),
        ]
        self._seen.clear()
        self.hidden = list(self._hidden(Drawer(problem.spec, Random(seed), generator.legalise)))

    def _hidden(self, drawer: Drawer) -> Iterator[Pool]:
        rng = drawer.rng
        for name, style in STYLES.items():
            sized = partial(drawer.medium, style)
            yield self._pool(name, _MEDIUM, lambda: sized(rng.choice([20, 40, 100, 400])))  # noqa: B023
        yield self._pool(RARE, _RARE, lambda: drawer.in_runs(rng.choice([60, 300, 3000])))
        yield self._pool(ENDS, _ENDS, partial(drawer.at_ends, 400))
        yield self._pool(RARE, _VERY_RARE, partial(drawer.with_rare_item, 68_000, set()))
        yield self._pool(RARE, _RAREST, partial(drawer.with_rare_item, 200_000, set()))
        largest = self._pool(LARGEST, _LARGEST, drawer.largest)
        yield largest
        reached = [self._problem.bounds.measure(case.args) for case in largest.cases]
        for name, size in self._problem.spec.sizes.items():
            if not reached or any(sizes.get(name) != size.max for sizes in reached):
                yield self._pool(LARGEST, _LARGEST, partial(drawer.largest, name))

    def _recipes(self, quota: Quota, attempt: Callable[[], Arguments | None]) -> Pool:
        def short() -> Arguments | None:
            args = attempt()
            return args if args and len(python_text(args)) <= _MAX_RECIPE_TEXT else None

        return self._pool(PROBES_NAME, quota, short)

    def _pool(self, name: str, quota: Quota, attempt: Callable[[], Arguments | None]) -> Pool:
        pool = Pool(quota)
        failures = 0
        while len(pool.cases) < quota.drawn and failures < _ATTEMPTS + 4 * quota.drawn:
            args = attempt()
            if args is None or (key := input_key(self._problem, args)) in self._seen:
                failures += 1
            else:
                self._seen.add(key)
                pool.cases.append(self._problem.case(args, name=name))
        return pool


def _ends_first(cases: list[Case]) -> list[Case]:
    """Where results are single numbers, the highest and the lowest go before the others."""
    numbers = [case for case in cases if type(case.expected) is float]
    ends = [end(numbers, key=lambda case: case.expected) for end in (max, min) if numbers]
    return list({id(case): case for case in (*ends, *cases)}.values())


def input_key(problem: Problem, args: Arguments) -> int:
    """The same for equal inputs."""
    return hash(repr(problem.stored(args)))
