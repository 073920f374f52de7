"""A student's file, and the code in it."""

import codecs
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from judge.errors import JudgeError
from judge.text import printable, shorten

MAX_CODE_BYTES = 100_000
MAX_FILE_BYTES = 20 << 20  # a notebook holds its plots too

Units = tuple[tuple[str, bytes], ...]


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

    @classmethod
    def read(cls, path: str | Path) -> "Submission":
        try:
            with Path(path).open("rb") as file:
                return cls(file.read(MAX_FILE_BYTES + 1), str(path))
        except OSError as error:
            raise JudgeError(f"Cannot read {path}: {error.strerror}.") from error

    @classmethod
    def of(cls, source: "Source") -> "Submission":
        if isinstance(source, Submission):
            return source
        if isinstance(source, Path):
            return cls.read(source)
        return cls(source.encode() if isinstance(source, str) else source)

    @property
    def is_notebook(self) -> bool:
        start = self.source[:64].removeprefix(codecs.BOM_UTF8).lstrip()
        return start.startswith(b"{") and (
            b'"nbformat"' in self.source or self.name.lower().endswith(".ipynb")
        )

    def units(self) -> Units:
        """The name and code of the file, or of each cell. Raises `InvalidSubmission`."""
        if self.source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise InvalidSubmission(
                "The file is saved as UTF-16, which Python cannot read from line 1 on.",
                "Save it as UTF-8: the choice is under Encoding in your editor's Save As.",
            )
        if self.is_notebook:
            return self._cells()
        _require_small(len(self.source))
        return ((shorten(printable(Path(self.name).name), 80), self.source),)

    def _cells(self) -> Units:
        from judge.grading.notebook import python_cells, without_magics

        if len(self.source) > MAX_FILE_BYTES:
            raise InvalidSubmission(
                f"The notebook is over {MAX_FILE_BYTES >> 20} MB.", "Clear its outputs and save it."
            )
        try:
            cells = python_cells(self.source)
        except ValueError as error:
            raise InvalidSubmission(
                "The notebook is damaged, or not in Jupyter's format 4.",
                "Open it in Jupyter and save it again, or put the function in a .py file.",
            ) from error
        _require_small(sum(len(cell.encode()) for cell in cells.values()))
        return tuple((name, without_magics(cell).encode()) for name, cell in cells.items())


Source = Submission | Path | bytes | str  # text is code, never a file's name


def _require_small(code_bytes: int) -> None:
    if code_bytes > MAX_CODE_BYTES:
        raise InvalidSubmission(
            f"The file has over {MAX_CODE_BYTES:,} bytes of code.",
            "Remove pasted data and whatever else the function does not need.",
        )
