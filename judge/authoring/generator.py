"""Running an author's generate.py. This is the only code of a problem that runs unconfined."""

import contextlib
import random
import sys
import traceback
from collections.abc import Iterable, Iterator
from itertools import islice
from types import ModuleType
from typing import Any

from judge.authoring.watchdog import Runaway, watchdog
from judge.errors import BoundsError, JudgeError, MissingExtraError, ProblemError
from judge.problem import layout
from judge.problem.bounds import Arguments
from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.text import shorten
from judge.values.comparison import flat
from judge.values.show import python_text

_MAX_CASES = 20_000
_MAX_VALUES = 20_000_000
_EXTRAS = {"sklearn": "author", "scipy": "author", "torch": "libraries", "pandas": "libraries"}
_CALLED = ("oracle", "samples", "hidden", "probes", "repair", "promise")


class Generator:
    """The file, and each function in it, is optional. Its cases have no expected values yet."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.path = problem.folder / layout.GENERATOR
        module = sys.modules["generate"] = ModuleType("generate")
        module.__file__ = str(self.path)
        source = problem.optional_text(layout.GENERATOR)
        with self._running():
            exec(compile(source, self.path, "exec", dont_inherit=True), vars(module))
        self._functions = {name: vars(module)[name] for name in _CALLED if name in vars(module)}

    @property
    def has_oracle(self) -> bool:
        return "oracle" in self._functions

    def answer(self, case: Case) -> Any:
        """The oracle's."""
        bounds = self._problem.bounds
        with self._running(case.args):
            answer = self._functions["oracle"](*bounds.with_defaults(case.args).values())
        try:
            return bounds.check_result(answer, case.args)
        except BoundsError as error:
            cause = f"the oracle's answer is not as declared. {error}"
            raise ProblemError(f"{cause}\n{input_text(case.args)}", self.path) from error

    def legalise(self, drawn: Arguments) -> Arguments:
        """A drawn input after the author's `repair`, if it is then legal. Raises `BoundsError`."""
        bounds = self._problem.bounds
        if "repair" in self._functions:
            with self._running(drawn):
                repaired = self._functions["repair"](*bounds.with_defaults(drawn).values())
            if repaired is None:
                raise BoundsError("It cannot be repaired.")
            if not (isinstance(repaired, tuple) and len(repaired) == len(bounds.with_defaults({}))):
                raise ProblemError("repair() must return a tuple of all the arguments.", self.path)
            return self.check(repaired[: len(drawn)])
        return self.check(drawn)

    def check(self, given: Any) -> Arguments:
        """Within bounds, and as the author's `promise` says. Raises `BoundsError`."""
        problem = self._problem
        args = problem.bounds.check(given)
        if "promise" in self._functions:
            copy = problem.case(problem.bounds.with_defaults(args)).args
            with self._running(args):
                is_kept = self._functions["promise"](*copy.values())
            if not is_kept:
                raise BoundsError("It breaks promise().")
        return args

    def samples(self) -> list[Case]:
        return self._named("samples")

    def hidden(self, seed: int) -> list[Case]:
        return self._named("hidden", random.Random(f"hidden {seed}"))

    def probes(self, seed: int = 0) -> list[Case]:
        """They have a random stream of their own, so they tell nothing of the hidden cases."""
        yielded = self._yielded("probes", random.Random(f"probes {seed}"))
        return [
            self._problem.case(self._checked(f"probe {number}", args))
            for number, args in enumerate(yielded, 1)
        ]

    def _named(self, function: str, *rng: random.Random) -> list[Case]:
        """Hidden cases may share a name, and then count as one."""
        cases: list[Case] = []
        for item in self._yielded(function, *rng):
            match item:
                case (str(name), given, *notes) if rng or all(name != each.name for each in cases):
                    args = self._checked(f"the case '{name}'", given)
                    cases.append(self._problem.case(args, name=name))
                    cases[-1].note = "" if rng else " ".join(notes)
                case _:
                    shape = "(name, arguments), with a name of its own for each sample"
                    raise ProblemError(f"{function}() must yield {shape}.", self.path)
        return cases

    def _yielded(self, function: str, *arguments: Any) -> Iterable[Any]:
        """One at a time, since the author may go on to change what was yielded."""
        with self._running():
            items = iter(
                self._functions[function](*arguments) if function in self._functions else ()
            )
        values = 0
        for _ in range(_MAX_CASES):
            with self._running():
                item = list(islice(items, 1))
            if not item:
                return
            if (values := values + len(flat(item))) > _MAX_VALUES:
                break
            yield item[0]
        limits = f"over {_MAX_CASES:,} cases or {_MAX_VALUES:,} values"
        raise ProblemError(
            f"{function}() yields {limits}. Look for a loop that never ends.", self.path
        )

    def _checked(self, what: str, given: Any) -> Arguments:
        try:
            return self.check(given)
        except BoundsError as error:
            raise ProblemError(f"{what} is out of bounds. {error}", self.path) from error

    @contextlib.contextmanager
    def _running(self, args: Arguments | None = None) -> Iterator[None]:
        try:
            # Standard output may be carrying JSON.
            with contextlib.redirect_stdout(sys.stderr), watchdog.watching():
                yield
        except JudgeError:
            raise
        except (Exception, SystemExit, Runaway) as error:
            if isinstance(error, ModuleNotFoundError) and error.name in _EXTRAS:
                raise MissingExtraError(_EXTRAS[error.name], f"{self.path}") from error
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
            where = f"line {lines[-1]}: " if lines else ""
            cause = f"{where}{type(error).__name__}: {error}."
            if isinstance(error, Runaway):
                cause = f"{where}{error}, and was stopped. Look for a loop that never ends."
            elif isinstance(error, ModuleNotFoundError):
                cause += " Install it. Files beside generate.py cannot be imported."
            raise ProblemError(
                cause + (f"\n{input_text(args)}" if args else ""), self.path
            ) from error


def input_text(args: Arguments) -> str:
    """As `--input` takes it."""
    return shorten(python_text(args), 2000)
