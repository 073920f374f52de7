"""The cells that have run in this kernel, as a notebook.

All count, in the order they ran, so the last definition wins here as it does in the kernel.
"""

import ast
import difflib
import functools
import json
import re
import sys
import traceback
from typing import Any

from judge.notebook.superseded import parsed, without_superseded

Shell = Any  # IPython's, which is no dependency of ours

_WORD = re.compile(r"\w+|\S")
_MIN_SIMILARITY = 0.6  # of a cell to its corrected version

_failed_lines: dict[str, int] = {}  # by the text of a cell whose last run raised


def shell() -> Shell:
    """None outside IPython."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def as_notebook(shell: Shell) -> bytes:
    """Each cell is numbered as its prompt is: the cell that ran as `[7]` is cell 7."""
    cells = shell.history_manager.input_hist_raw[1:]
    cells = [_as_corrected(cell, cells[number:]) for number, cell in enumerate(cells, 1)]
    stored = [{"cell_type": "code", "source": cell} for cell in without_superseded(cells)]
    return json.dumps({"nbformat": 4, "cells": stored}).encode()


def _as_corrected(cell: str, later: list[str]) -> str:
    """Less the statement that raised, once the student has run a new version of the cell.

    A later definition replaces a failed one, but nothing would replace `table[key] = 1 / 0`.
    """
    if not (line := _failed_lines.get(cell)) or not any(_is_like(cell, each) for each in later):
        return cell
    lines = cell.split("\n")
    for statement in parsed(cell):
        first, last = statement.lineno, statement.end_lineno or statement.lineno
        if first <= line <= last and not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            lines[first - 1 : last] = [""] * (last - first + 1)
    return "\n".join(lines)


@functools.lru_cache(maxsize=1 << 14)
def _is_like(cell: str, other: str) -> bool:
    matcher = difflib.SequenceMatcher(None, _WORD.findall(cell), _WORD.findall(other))
    if cell == other or matcher.quick_ratio() <= _MIN_SIMILARITY:  # a cheap upper bound
        return False
    return matcher.ratio() > _MIN_SIMILARITY


def _note_failure(result: Any) -> None:
    cell = result.info.raw_cell.rstrip("\n")  # as the history keeps it
    _failed_lines.pop(cell, None)
    if error := result.error_in_exec:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_globals is shell().user_ns]
        blank = len(cell) - len(cell.lstrip("\n"))  # which IPython does not count
        _failed_lines[cell] = lines[0] + blank if lines else 0


if shell():
    shell().events.register("post_run_cell", _note_failure)
