"""A problem folder, loaded. Judging reads data only: none of the folder's code runs here."""

import contextlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from judge.bundled_files import PROBLEMS
from judge.errors import BoundsError, ProblemError
from judge.problem import cases
from judge.problem.bounds import Bounds, convert, type_adapter
from judge.problem.cases import Case, Mistake
from judge.problem.catalogue import SPEC_FILE, find_problem
from judge.problem.files import read_text
from judge.problem.spec import Argument, Spec, read_table


def load_problem(name_or_path: str | Path) -> "Problem":
    """The problem in a folder, or the bundled one of that name."""
    return Problem(find_problem(name_or_path))


class Problem:
    """Each part is loaded when first needed, and then kept."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.name = folder.resolve().name
        self.spec = read_table(folder / SPEC_FILE, Spec)

    @property
    def typed_name(self) -> str:
        """What to type as PROBLEM on the command line."""
        return self.name if self.folder.parent == PROBLEMS else str(self.folder)

    def text(self, file: str) -> str:
        return read_text(self.folder / file)

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds(self.spec)

    def as_result(self, value: Any) -> Any:
        """The value as the declared result type. Raises `BoundsError`."""
        return convert("result", self._result_type, value)

    @cached_property
    def samples(self) -> list[Case]:
        with self._reading(cases.SAMPLES) as content:
            return self._cases(content, hidden=False)

    @cached_property
    def is_handout(self) -> bool:
        """Whether this is a student's copy, which has no hidden cases."""
        with self._reading(cases.SAMPLES) as content:
            return bool(content.get("handout"))

    @cached_property
    def hidden(self) -> list[Case]:
        if self.is_handout:
            return []
        with self._reading(cases.HIDDEN) as content:
            return self._cases(content, hidden=True)

    @cached_property
    def probes(self) -> list[Case]:
        """Public tiny inputs, smallest first."""
        with self._reading(cases.PROBES) as content:
            return self._cases(content, hidden=False)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        with self._reading(cases.PROBES) as content:
            return [Mistake(**mistake) for mistake in content["mistakes"]]

    def load_cases(self) -> list[Case]:
        """Every case in running order: the samples, then the hidden ones from small to large."""
        return self.samples + self.hidden

    def case(self, record: dict[str, Any], hidden: bool) -> Case:
        """A case from its stored form: `args`, and optionally `name`, `expected` and `note`."""
        args, sizes = self.bounds.measure(record["args"])
        expected = self.as_result(record["expected"]) if "expected" in record else None
        args = self.bounds.restore(args)
        return Case(
            name=str(record.get("name", "probe")),
            hidden=hidden,
            packed=cases.pack(args, self.spec),
            sizes=sizes,
            expected=expected,
            max_result_bytes=cases.room_for(expected),
            args=None if hidden else args,
            note=record.get("note", ""),
        )

    @cached_property
    def _result_type(self) -> Any:
        return type_adapter(Argument(type=self.spec.result.type))

    def _cases(self, content: dict[str, Any], hidden: bool) -> list[Case]:
        if not content["cases"]:
            raise ValueError("it holds no case")
        return [self.case(record, hidden) for record in content["cases"]]

    @contextlib.contextmanager
    def _reading(self, file: str) -> Iterator[dict[str, Any]]:
        try:
            yield cases.read_file(self.folder / file)
        except (BoundsError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise ProblemError(
                f"{self.folder / file} does not fit {SPEC_FILE}: {str(error).rstrip('.')}. "
                f"Run `judge build {self.folder}`."
            ) from error
