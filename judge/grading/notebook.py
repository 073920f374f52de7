"""The code cells of a Jupyter notebook, read in memory that its contents cannot multiply."""

import codecs
import re
from collections.abc import Iterator

import msgspec

from judge.supervisor.ipython import cell_magic

# JSON spends at most six bytes on one of text, and a line of its own costs an indent and quotes.
_MAX_JSON_FOR_A_BYTE = 16
_STARTS_WITH_A_MAGIC = re.compile(rb'[\[\s]*"%%(\w+)(?: [^"\\]*)?')
_MAX_MAGIC_LINE = 200


class TooMuchCode(Exception):
    pass


class _Cell(msgspec.Struct, gc=False):
    cell_type: str
    source: msgspec.Raw = msgspec.Raw(b'""')  # a view of the file, decoded only if it is code


class _Notebook(msgspec.Struct):
    """Outputs and metadata are skipped without being built."""

    cells: list[_Cell]


def code_cells(content: bytes, max_bytes: int) -> Iterator[tuple[int, bytes]]:
    """Each with its number from the top, text cells included. Raises `ValueError`."""
    start = len(codecs.BOM_UTF8) if content.startswith(codecs.BOM_UTF8) else 0
    try:
        cells = msgspec.json.decode(memoryview(content)[start:], type=_Notebook).cells
        for number, cell in enumerate(cells, 1):
            if cell.cell_type == "code" and (code := _code(cell.source, max_bytes).encode()):
                max_bytes -= len(code)
                if max_bytes < 0:
                    raise TooMuchCode
                yield number, code
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError(error) from error


def _code(source: msgspec.Raw, max_bytes: int) -> str:
    """Of a cell in another language, only the magic that says so."""
    is_whole = len(source) <= _MAX_JSON_FOR_A_BYTE * max_bytes + _MAX_MAGIC_LINE
    if is_whole:
        text = "".join(msgspec.json.decode(source, type=str | list[str]))
    elif start := _STARTS_WITH_A_MAGIC.match(bytes(memoryview(source)[:_MAX_MAGIC_LINE])):
        text = start[0].partition(b'"')[2].decode(errors="replace")
    else:
        raise TooMuchCode
    magic = cell_magic(text.replace("\r\n", "\n"))
    if magic and not (magic.runs_python or magic.python_file):
        return f"%%{magic.name}"[:_MAX_MAGIC_LINE]
    if not is_whole:
        raise TooMuchCode
    return text
