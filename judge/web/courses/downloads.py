"""A table as a file to save."""

import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from judge.classroom.output.spreadsheet import Cell, csv_bytes
from judge.web.courses.marks import Stale

_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class ExportTable(NamedTuple):
    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    stale: Sequence[Mapping[str, Stale]] = ()  # for each row, why each stale score is so

    def download(self, kind: str) -> HttpResponse:
        """While any score is stale, two more columns and the file's name say so."""
        header, rows = self.header, self.rows
        if number := sum(map(len, self.stale)):
            header = [*header, "stale", "stale_because"]
            rows = [
                [*cells, len(stale), ", ".join(f"{name}: {why}" for name, why in stale.items())]
                for cells, stale in zip(rows, self.stale, strict=True)
            ]
        write = csv_bytes if kind == "csv" else _workbook
        return attachment(write(header, rows), self.name, kind, number)


def attachment(content: bytes, name: str, kind: str, stale: int) -> HttpResponse:
    name = f"{name}-{stale}-stale" if stale else name
    response = HttpResponse(content, _TYPES[kind])
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.{kind}"))
    return response


def _workbook(header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> bytes:
    """Unlike a CSV, it says which cells are text, so the id 0012345 keeps its zeros."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 1)
        for row, cells in enumerate([header, *rows]):
            for column, cell in enumerate(cells):
                if cell not in (None, ""):
                    write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    write(row, column, cell)
        sheet.autofit()
    return file.getvalue()
