"""A problem folder, loaded. Judging reads data only: none of the folder's code runs here."""

import contextlib
import pickle
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from judge.bundled_files import PROBLEMS
from judge.errors import BoundsError, ProblemError
from judge.problem import layout
from judge.problem.bounds import Arguments, Bounds
from judge.problem.case_files import read_file
from judge.problem.cases import PROBES_NAME, UNKNOWN, Case, Group, Mistake, grouped
from judge.problem.catalogue import find_problem
from judge.problem.files import read_text
from judge.problem.spec import FORMAT_VERSION, Spec
from judge.problem.starter import function_starter, starter_like
from judge.problem.tables import read_table
from judge.shell import command_line
from judge.supervisor.wire import PICKLE_PROTOCOL
from judge.values.comparison import RESULT

Record = dict[str, Any]  # a case as it is stored


def load_problem(name_or_path: str | Path) -> "Problem":
    """The problem in a folder, or the bundled one of that name."""
    return Problem(find_problem(name_or_path))


class Problem:
    """Each part is loaded when first needed, and then kept."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.name = folder.resolve().name
        self.spec = read_table(folder / layout.SPEC, Spec, FORMAT_VERSION)
        self.bounds = Bounds(self.spec)
        self.driver = self.text(layout.DRIVER) if self.spec.defines else ""
        self.checker = self.optional_text(layout.CHECKER)
        if self.spec.result.lacks_rule and not self.checker:
            rules = "'decimals', 'tolerance', or 'rtol' with 'atol'"
            raise ProblemError(f"result: one with floats needs {rules}.", folder / layout.SPEC)

    @property
    def is_bundled(self) -> bool:
        return self.folder.parent == PROBLEMS

    @property
    def typed_name(self) -> str:
        """What to type as PROBLEM on the command line."""
        return self.name if self.is_bundled else str(self.folder)

    def text(self, file: str) -> str:
        return read_text(self.folder / file)

    def optional_text(self, file: str) -> str:
        return self.text(file) if (self.folder / file).exists() else ""

    @property
    def starter(self) -> str:
        if written := self.optional_text(layout.STARTER):
            return written
        if self.spec.function:
            return function_starter(self.spec)
        return starter_like(self.text(layout.REFERENCE), self.spec.defines)

    @property
    def theory(self) -> str:
        return self.optional_text(layout.THEORY)

    @property
    def images(self) -> list[Path]:
        """Those that its pages show. Raises `ProblemError` for one that cannot be shown."""
        from judge.problem.pages import images

        return images(self.folder, self.text(layout.STATEMENT), self.theory, *self.spec.hints)

    @cached_property
    def samples(self) -> list[Case]:
        return self._cases(layout.SAMPLES)

    @cached_property
    def is_handout(self) -> bool:
        """Whether this is a student's copy, which has no hidden cases."""
        return bool(read_file(self.folder / layout.SAMPLES).get("handout"))

    @cached_property
    def hidden(self) -> list[Case]:
        """From small to large."""
        return [] if self.is_handout else self._cases(layout.HIDDEN)

    @cached_property
    def probes(self) -> list[Case]:
        """Public small inputs, smallest first."""
        return self._cases(layout.PROBES)

    @cached_property
    def recipes(self) -> list[Case]:
        """Public large inputs that are short to write down. They only explain a failure."""
        return self._cases(layout.RECIPES) if (self.folder / layout.RECIPES).exists() else []

    @cached_property
    def mistakes(self) -> list[Mistake]:
        with self._reading(layout.PROBES) as content:
            return [Mistake(**mistake) for mistake in content["mistakes"]]

    @cached_property
    def groups(self) -> list[Group]:
        """What a submission is scored on, in running order: samples, probes, hidden cases."""
        return [*grouped(self.samples), Group(tuple(self.probes)), *grouped(self.hidden)]

    def case(
        self,
        args: Arguments,
        expected: Any = UNKNOWN,
        name: str = PROBES_NAME,
        hidden: bool = False,
    ) -> Case:
        """A case from arguments that are within bounds."""
        values = tuple(self.spec.arguments[key].tree.pack(value) for key, value in args.items())
        return Case(name, hidden, tuple(args), pickle.dumps(values, PICKLE_PROTOCOL), expected)

    def stored(self, args: Arguments) -> dict[str, Any]:
        """The arguments as JSON can hold them."""
        return {name: self.spec.arguments[name].tree.store(value) for name, value in args.items()}

    def record(self, case: Case) -> Record:
        named = {"name": case.name} if case.name != PROBES_NAME else {}
        expected = self.spec.result.tree.store(case.expected)
        note = {"note": case.note} if case.note else {}
        return named | {"args": self.stored(case.args), "expected": expected} | note

    def _case_from(self, record: Record, hidden: bool) -> Case:
        declared, stored = self.spec.arguments, self.bounds.by_name(record["args"])
        args = {name: declared[name].tree.restore(value) for name, value in stored.items()}
        if "name" in record:  # measuring the many probes too would slow each run's start
            self.bounds.measure(args)
        expected = self.spec.result.tree.validate(record["expected"], RESULT)
        case = self.case(args, expected, str(record.get("name", PROBES_NAME)), hidden)
        case.note = record.get("note", "")
        return case

    def _cases(self, file: str) -> list[Case]:
        with self._reading(file) as content:
            if not content["cases"] and file != layout.RECIPES:
                raise ValueError("it holds no case")
            return [self._case_from(record, file == layout.HIDDEN) for record in content["cases"]]

    @contextlib.contextmanager
    def _reading(self, file: str) -> Iterator[dict[str, Any]]:
        try:
            yield read_file(self.folder / file)
        except (BoundsError, AttributeError, LookupError, TypeError, ValueError) as error:
            cause = f"it does not fit {layout.SPEC}: {str(error).rstrip('.')}."
            cure = f"Run `{command_line('judge', 'build', self.folder)}`."
            raise ProblemError(f"{cause} {cure}", self.folder / file) from error
