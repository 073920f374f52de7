"""Running an author's generate.py. This is the only code of a problem that runs unconfined."""

import contextlib
import json
import random
import sys
import traceback
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

from judge.errors import BoundsError, JudgeError, MissingExtraError, ProblemError
from judge.problem.folder import Problem
from judge.values.comparison import flat

Record = dict[str, Any]
_MAX_DECIMAL_RESULT = 1e6
_ORACLE_PACKAGES = ("sklearn", "scipy")


class Generator:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._path = problem.folder / "generate.py"
        self._module = sys.modules["generate"] = ModuleType("generate")
        self._module.__file__ = str(self._path)
        source = problem.text("generate.py")
        with self._running():
            exec(compile(source, self._path, "exec", dont_inherit=True), vars(self._module))
        for name in ("oracle", "samples", "hidden", "probes"):
            if not hasattr(self._module, name):
                raise ProblemError(f"{self._path}: define a function called {name}.")

    def samples(self) -> list[Record]:
        with self._running():
            return self._named("samples", self._module.samples())

    def hidden(self, seed: int) -> list[Record]:
        with self._running():
            records = self._named("hidden", self._module.hidden(random.Random(f"hidden {seed}")))
        return sorted(records, key=_smallest_first)

    def probes(self, seed: int = 0) -> list[Record]:
        """They have a random stream of their own, so they tell nothing of the hidden cases."""
        with self._running():
            records = [
                self._record(f"probe {number}", args)
                for number, args in enumerate(
                    self._module.probes(random.Random(f"probes {seed}")), 1
                )
            ]
        if not records:
            raise ProblemError(f"{self._path}: probes() yields nothing.")
        distinct = {json.dumps(record["args"]): record for record in records}
        return sorted(distinct.values(), key=_smallest_first)

    def _record(self, what: str, given: Any) -> Record:
        try:
            args = self._problem.bounds.check(_plain(given))
            answer = self._module.oracle(*_plain(args).values())  # a copy, in case it is changed
            expected = self._problem.bounds.check_result(_plain(answer), args)
        except BoundsError as error:
            raise ProblemError(f"{self._path}: {what} is out of bounds. {error}") from error
        floats = [abs(value) for value in flat(expected) if isinstance(value, float)]
        if (
            self._problem.spec.result.decimals is not None
            and max(floats, default=0) > _MAX_DECIMAL_RESULT
        ):
            raise ProblemError(
                f"{self._path}: {what} has a result beyond a million, where fixed decimals are "
                "float noise. Declare a tolerance in place of decimals."
            )
        return {"args": args, "expected": expected}

    def _named(self, function: str, yielded: Iterable[Any]) -> list[Record]:
        records: dict[str, Record] = {}
        for item in yielded:
            match item:
                case (str(name), args, *notes) if name not in records:
                    records[name] = self._record(f"the case '{name}'", args) | {"name": name}
                    records[name] |= {"note": " ".join(notes)} if function == "samples" else {}
                case _:
                    shape = "(name, arguments), with a name of its own for each case"
                    raise ProblemError(f"{self._path}: {function}() must yield {shape}.")
        if not records:
            raise ProblemError(f"{self._path}: {function}() yields nothing.")
        return list(records.values())

    @contextlib.contextmanager
    def _running(self) -> Iterator[None]:
        try:
            with contextlib.redirect_stdout(sys.stderr):  # standard output may be carrying JSON
                yield
        except JudgeError:
            raise
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and error.name in _ORACLE_PACKAGES:
                raise MissingExtraError("author", f"{self._path}") from error
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
            where = f"line {lines[-1]}: " if lines else ""
            cause = f"{where}{type(error).__name__}: {error}."
            if isinstance(error, ModuleNotFoundError):
                cause += " Install it. Files beside generate.py cannot be imported."
            raise ProblemError(f"{self._path}: {cause}") from error


def _plain(value: Any) -> Any:
    """NumPy values and ranges as plain Python."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, list | tuple | range):
        is_flat = set(map(type, value)) <= {int, float, str}
        return list(value) if is_flat else [_plain(item) for item in value]
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    return value


def _smallest_first(record: Record) -> tuple[int, int]:
    return len(flat(record["args"])), len(json.dumps(record["args"]))
