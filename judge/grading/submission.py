"""A student's file, and the code in it."""

import codecs
import contextlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from judge.errors import JudgeError
from judge.grading.modules import files_in, imported_modules
from judge.supervisor.units import Cell, Module, OversizeModule, SharedScript, Unit
from judge.text import printable, shorten

MAX_CODE_BYTES = 100_000
MAX_FILE_BYTES = 20 << 20  # a notebook holds its plots too
TOO_MUCH_CODE_HINT = "Remove pasted data and whatever else the function does not need."

Units = tuple[Unit, ...]


class InvalidSubmission(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


@dataclass(frozen=True)
class Submission:
    source: bytes
    name: str = "solution.py"
    # The student's other files, by their path from this one's folder, with forward slashes.
    modules: Mapping[str, bytes] = field(default_factory=dict)
    is_shared: bool = False  # it holds answers to other problems too

    @classmethod
    def read(cls, path: str | Path, *, with_modules: bool = False) -> "Submission":
        """`with_modules` says that the files beside it are the same student's."""
        try:
            with Path(path).open("rb") as file:
                submission = cls(file.read(MAX_FILE_BYTES + 1), str(path))
        except OSError as error:
            raise JudgeError(f"Cannot read {path}: {error.strerror}.") from error
        return (
            submission.with_modules_in(Path(path).resolve().parent) if with_modules else submission
        )

    @classmethod
    def of(cls, source: "Source") -> "Submission":
        if isinstance(source, Submission):
            return source
        if isinstance(source, Path):
            return cls.read(source)
        return cls(source.encode() if isinstance(source, str) else source)

    def with_modules_in(self, folder: Path) -> "Submission":
        with contextlib.suppress(InvalidSubmission):  # judging will say so
            beside = files_in(folder, MAX_CODE_BYTES + 1)
            found = imported_modules((code for _, code in self.own_units()), beside)
            return replace(self, modules=dict(found.values()))
        return self

    def shared_with(self, names: Iterable[str]) -> "Submission":
        """As one answer of an assignment, whose other problems ask for these names."""
        return replace(self, is_shared=any(name.encode() in self.source for name in names))

    @property
    def is_notebook(self) -> bool:
        start = self.source[:64].removeprefix(codecs.BOM_UTF8).lstrip()
        return start.startswith(b"{") and (
            b'"nbformat"' in self.source or self.name.lower().endswith(".ipynb")
        )

    def units(self) -> Units:
        """All the code that the sandbox is sent. Raises `InvalidSubmission`."""
        units = list(self.own_units())
        if not self.modules:
            return tuple(units)
        found = imported_modules((code for _, code in units), self._module)
        room = MAX_CODE_BYTES - sum(len(code) for _, code in units)
        # One that does not fit may be scratch work's, so it fails only an answer that imports it.
        for name, (_, code) in sorted(found.items(), key=lambda item: len(item[1][1])):
            room -= len(code)
            units.append(Module(name, code) if room >= 0 else OversizeModule(name, b""))
        return tuple(units)

    def own_units(self) -> Units:
        """The file, or each of its cells, without modules. Raises `InvalidSubmission`."""
        if self.source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise InvalidSubmission(
                "The file is saved as UTF-16, which Python cannot read from line 1 on.",
                "Save it as UTF-8: the choice is under Encoding in your editor's Save As.",
            )
        if self.is_notebook:
            return self._cells()
        if len(self.source) > MAX_CODE_BYTES:
            raise _too_much_code()
        script = SharedScript if self.is_shared else Unit
        return (script(shorten(printable(Path(self.name).name), 80), self.source),)

    def _module(self, path: str) -> bytes | None:
        return self.modules[path][: MAX_CODE_BYTES + 1] if path in self.modules else None

    def _cells(self) -> Units:
        from judge.grading.notebook import TooMuchCode, code_cells

        if len(self.source) > MAX_FILE_BYTES:
            raise InvalidSubmission(
                f"The notebook is over {MAX_FILE_BYTES >> 20} MB.", "Clear its outputs and save it."
            )
        try:
            cells = code_cells(self.source, MAX_CODE_BYTES)
            return tuple(Cell(f"cell {number}", code) for number, code in cells)
        except TooMuchCode:
            raise _too_much_code() from None
        except ValueError as error:
            raise InvalidSubmission(
                "The notebook is damaged, or not in Jupyter's format 4.",
                "Open it in Jupyter and save it again, or put the function in a .py file.",
            ) from error


Source = Submission | Path | bytes | str  # text is code, never a file's name


def _too_much_code() -> InvalidSubmission:
    message = f"The file has over {MAX_CODE_BYTES:,} bytes of code."
    return InvalidSubmission(message, TOO_MUCH_CODE_HINT)
