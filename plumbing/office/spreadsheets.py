"""Reads the sheets of an .xlsx or .ods workbook as text, with tabs between cells, as a paste has."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import date, time, timedelta
from typing import NamedTuple

from plumbing.office import survey, zipped


class Worksheet(NamedTuple):
    name: str
    text: str
    hidden: bool
    fault: str
    """Why the text isn't all that the sheet says, if it isn't."""


def is_workbook(members: dict[str, bytes]) -> bool:
    is_ods = b"opendocument.spreadsheet" in members.get("mimetype", b"")
    return (is_ods or "xl/workbook.xml" in members) and "xl/workbook.bin" not in members


def worksheets(members: dict[str, bytes]) -> list[Worksheet]:
    """Returns the sheets that hold anything."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    found = []
    with zipped.refusing_damage():
        faults = survey.faults(members)
        book = CalamineWorkbook.from_filelike(zipped.repack(members))
        for each in book.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet:
                rows = book.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
                text = as_text([[_written(cell) for cell in row] for row in rows])
                hidden = each.visible != SheetVisibleEnum.Visible
                found.append(Worksheet(each.name, text, hidden, faults.get(each.name, "")))
    return [each for each in found if each.text.strip() or each.fault]


def as_text(rows: Sequence[Iterable[str]]) -> str:
    """Writes a line for each row. A lone column is plain text, and needs no quotation marks."""
    cells = [list(row) for row in rows]
    if not any(any(row[1:]) for row in cells):
        return "".join(f"{''.join(row)}\n" for row in cells)
    out = io.StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(row if any(row) else [] for row in cells)
    return out.getvalue()


def _written(cell: object) -> str:
    """A date says that it is one, since a spreadsheet makes one of 4/25, and no part of it is a score."""
    match cell:
        case bool():
            return str(cell).upper()
        case float():
            return f"{cell:.15g}"
        case date():
            return f"date {cell:%Y-%m-%d}"
        case time() | timedelta():
            return f"time {cell}"
    return str(cell)
