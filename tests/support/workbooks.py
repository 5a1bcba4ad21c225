"""Small workbooks, made as spreadsheet programs make them."""

import io
import re
from xml.sax.saxutils import escape

from openpyxl import Workbook

from tests.support.zips import unzipped, zipped

SHEET = "xl/worksheets/sheet1.xml"


def xlsx(sheets, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_xml(data, old, new, part=SHEET):
    parts = unzipped(data)
    return zipped({**parts, part: re.sub(old, new, parts[part].decode())})


def xlsx_sharing(text, rows):
    """One column whose cells all point at one stored string, which is how Excel keeps text."""
    cells = '<row><c t="s"><v>0</v></c></row>' * rows
    sheet = f"<worksheet><sheetData>{cells}</sheetData></worksheet>"
    strings = f"<sst><si><t>{text}</t></si></sst>"
    return zipped({**unzipped(xlsx({"S": []})), SHEET: sheet, "xl/sharedStrings.xml": strings})


def ods(rows):
    """A cell is a number, a text, or its own XML."""

    def cell(value):
        if isinstance(value, str) and value.startswith("<table:"):
            return value
        if isinstance(value, str):
            return f"<table:table-cell><text:p>{escape(value)}</text:p></table:table-cell>"
        shown = f"<text:p>{value:.2f}</text:p>".replace(".", ",")
        return f'<table:table-cell office:value-type="float" office:value="{value}">{shown}</table:table-cell>'

    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{padding}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})
