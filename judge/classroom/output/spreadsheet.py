"""CSV that opens right in Excel, and in which no text becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from judge.text import printable

Cell = str | float | None

# Where the list separator is a semicolon, Excel also starts a new cell after each one.
_FORMULA_START = re.compile(r'(?:^|(?<=[;\t\n]))(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


class Verbatim(str):
    """Text that the instructor typed, which is written back as it is."""


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """UTF-8 with a byte order mark. Pass numbers as numbers; `None` is an empty cell."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_inert, header))
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    if not isinstance(cell, str) or isinstance(cell, Verbatim) or cell == "-":
        return cell
    return _FORMULA_START.sub("'", printable(cell))
