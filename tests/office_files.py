"""Makes small spreadsheets and documents."""

import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape

import openpyxl

_ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def xlsx(change=None, **sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(out)
    return out.getvalue()


def _ods_cell(held):
    if held is None:
        return "<table:table-cell/>"
    if isinstance(held, bytes):  # The cell's own XML.
        return held.decode()
    kind = 'office:value-type="string"'
    if isinstance(held, date):
        kind = f'office:value-type="date" office:date-value="{held}"'
    elif not isinstance(held, str):
        kind = f'office:value-type="float" office:value="{held}"'
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(held).split("\n"))
    return f"<table:table-cell {kind}>{lines}</table:table-cell>"


def ods(repeat=1, manifest="", **sheets):
    """Pads each sheet with empty cells to its far corner, as LibreOffice does."""
    pad = '<table:table-cell table:number-columns-repeated="16000"/>'
    start = '<table:table-row table:number-rows-repeated="{}">'.format
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"{start(repeat)}{''.join(map(_ods_cell, row))}{pad}</table:table-row>" for row in rows)
        + f"{start(1_048_000)}{pad}</table:table-row></table:table>"
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest>{manifest}</manifest>",
            "content.xml": f"<office:document-content {_ODF}>{body}</office:document-content>",
        }
    )
