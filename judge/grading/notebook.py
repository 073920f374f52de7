"""The Python in a Jupyter notebook, without its magics and shell lines."""

import re

from pydantic import BaseModel

_PYTHON_CELL_MAGICS = ("time", "timeit", "capture", "prun")
_CELL_MAGIC = re.compile(r"\s*%%(\w+)")
_TIMED = r"(?:%time[ \t]+(?=\S))"
_NOT_PYTHON = r"(?:[\w., ]+=[ \t]*)?[%!](?:\\\n|.)*|\?.*|[\w.]+\?\??[ \t]*$|pip3? install .*"
_MAGIC = re.compile(rf"([ \t]*+)(?:({_TIMED})|{_NOT_PYTHON})", re.MULTILINE)
# Enough of Python's lexer to tell where a statement starts: `% n` may just continue one.
_TOKEN = re.compile(
    r"""(?P<quote>'''|\"\"\")(?:\\.|.)*?(?:(?P=quote)|\Z)"""
    r"""|(?P<short>['"])(?:\\.|[^\n])*?(?:(?P=short)|(?=\n)|\Z)|\#[^\n]*|\\\n|\w+|.""",
    re.DOTALL,
)


class _Cell(BaseModel):
    cell_type: str
    source: str | list[str] = ""


class _Notebook(BaseModel):
    cells: list[_Cell]


def python_cells(content: bytes) -> dict[str, str]:
    """By name. Cells are numbered from the top, text cells included. Raises `ValueError`."""
    cells = {}
    notebook = _Notebook.model_validate_json(content.decode("utf-8-sig"))
    for number, cell in enumerate(notebook.cells, 1):
        text = "".join(cell.source).replace("\r\n", "\n")
        magic = _CELL_MAGIC.match(text)
        if cell.cell_type == "code" and text and (not magic or magic[1] in _PYTHON_CELL_MAGICS):
            cells[f"cell {number}"] = text
    return cells


def without_magics(cell: str) -> str:
    """Line numbers stay as they were."""
    indent = re.match(r"\n*([ \t]*)", cell)  # IPython takes the first line's off every line
    cell = re.sub(f"(?m)^{indent[1] if indent else ''}", "", cell)
    pieces, position, depth, at_statement = [], 0, 0, True
    while position < len(cell):
        if at_statement and (match := _MAGIC.match(cell, position)):
            pieces.append(match[1] + ("" if match[2] else "pass" + "\n" * match[0].count("\n")))
        else:
            match = _TOKEN.match(cell, position)
            assert match
            pieces.append(match[0])
            depth += (match[0] in "([{") - (match[0] in ")]}")
        at_statement = match[0] == "\n" and depth <= 0
        position = match.end()
    return "".join(pieces)
