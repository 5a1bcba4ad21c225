"""Making and editing Excel workbooks, in which text stays text."""

import io
import re
import warnings
import zipfile
from collections.abc import Sequence
from copy import copy
from pathlib import PurePath
from typing import Any, NoReturn

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.tables.apostrophe import PLAIN_NUMBER, with_apostrophe, without_apostrophe
from referee.tables.edit_plan import EditPlan
from referee.tables.spreadsheet import OLD_OFFICE_MARK
from referee.tables.table import Table
from referee.tables.workbooks.archive import Archive
from referee.tables.workbooks.emphasis import NO_EMPHASIS, Emphasis, runs_of
from referee.tables.workbooks.moved_ranges import MovedRanges
from referee.tables.workbooks.xlsx_repairs import repaired

_TEXT_FORMAT = "@"
_NARROWEST, _WIDEST = 7, 48
_SHEET = re.compile(r"xl/worksheets/[^/]*\.xml")
_AREA = re.compile(rb"(?:mergeCell|hyperlink)\b[^>]{0,500}?\bref=.([A-Z0-9:]+)")
# Parts of a workbook that openpyxl would drop or spoil.
_DRAWING = re.compile(r"xl/drawings/drawing")
_FRAGILE = re.compile(r"xl/(slicers/|threadedComments/|richData/|embeddings/|vbaProject)")


def new_workbook(grid: Sequence[Sequence[str]], all_text: bool = False) -> bytes:
    """A workbook that is easy to edit: the header stays in view, and long text wraps."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "cards", "A2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for index, cells in enumerate(zip(*grid, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(index)]
        column.width = min(max(_NARROWEST, *(len(cell) + 2 for cell in cells)), _WIDEST)
        # In a column formatted as text, "+1 growth" or "1-2" typed later stays as typed too.
        is_text = all_text or not all(PLAIN_NUMBER.fullmatch(cell) for cell in cells[1:] if cell)
        column.number_format, column.alignment = _TEXT_FORMAT if is_text else "General", wrapped
        for number, text in enumerate(cells, 1):
            cell = sheet.cell(number, index)
            cell.number_format, cell.alignment = column.number_format, wrapped
            _put(cell, text)
        sheet.cell(1, index).font = Font(bold=True, color="FFFFFF")
        sheet.cell(1, index).fill = PatternFill("solid", fgColor="1D2747")
    return _saved(book)


def edited_workbook(data: bytes, table: Table, plan: EditPlan) -> bytes:
    book = _opened(data, table.file)
    if table.columns and table.sheet not in book:
        _refuse(table.file, "no sheet with its cards in proper columns")
    sheet = book[table.sheet] if table.sheet else book.worksheets[0]
    first, last = (table.header_row or 1) + 1, table.rows[-1].number if table.rows else table.header_row or 1
    if any(merged.max_row >= first for merged in sheet.merged_cells.ranges):
        _refuse(table.file, "merged cells among its cards")
    old = {
        number: [_Kept(sheet.cell(number, index + 1)) for index in range(plan.width)] for number in range(1, last + 1)
    }
    # A formula's result is lost when openpyxl saves it, and its references would not follow rows that move.
    if any(kept.data_type == "f" for number, row in old.items() if number >= first - 1 for kept in row):
        _refuse(table.file, "formulas among its cards")
    heights = {number: sheet.row_dimensions[number].height for number in old}
    columns = {index for step in plan.steps for index in step.numbers}
    formats = {(number, index): sheet.cell(number, index + 1).number_format for number in old for index in columns}
    blank = [_Kept(sheet.cell(last + 1, index + 1)) for index in range(plan.width)]
    model = old[plan.model] if plan.model >= first else blank

    for number, step in enumerate(plan.steps, 1):
        if step.source != number:
            sheet.row_dimensions[number].height = heights.get(step.source)
            for index, kept in enumerate(old.get(step.source, model)):
                kept.restore(sheet.cell(number, index + 1), look_only=not step.source)
        for index, text in step.changes.items():
            cell = sheet.cell(number, index + 1)
            if number < first or index in plan.plain_columns:
                _put(cell, text)
            elif index in step.numbers:
                value, example = step.numbers[index]
                _emphasise(cell, runs_of(text)[0][1])
                cell.value, cell.number_format = float(value), formats[example, index]
            else:
                _put_with_emphasis(cell, text)
    if (spare := last - len(plan.steps)) > 0:
        sheet.delete_rows(len(plan.steps) + 1, spare)
    _stretch_filters(sheet, last, len(plan.steps))
    ranges = MovedRanges(plan, first, last)
    ranges.move_in(sheet)
    return repaired(_saved(book), data, table.file, {sheet.title: ranges.in_extension})


class _Kept:
    """A cell's content and look, held while rows move."""

    def __init__(self, cell: Any) -> None:
        self.value, self.data_type, self.style = cell.value, cell.data_type, copy(cell._style)
        self.comment, self.hyperlink = cell.comment, copy(cell.hyperlink)

    def restore(self, cell: Any, look_only: bool) -> None:
        cell._style = copy(self.style)
        cell.comment, cell.hyperlink = (None, None) if look_only else (copy(self.comment), self.hyperlink)
        cell.value, cell.data_type = (None, "n") if look_only else (self.value, self.data_type)


def _put(cell: Any, text: str) -> None:
    text = _storable(text)
    if PLAIN_NUMBER.fullmatch(text) and cell.number_format != _TEXT_FORMAT:
        cell.value, cell.number_format = int(text), "General"
    elif text:
        # A leading apostrophe is read as a guard.
        cell.value = _escaped(text if without_apostrophe(text) == text else with_apostrophe(text))
        cell.data_type = "s"
        if len(text) > 255:
            cell.number_format = "General"  # some versions of Excel show a long cell of Text format as ####
        cell.quotePrefix = with_apostrophe(text) != text
    else:
        cell.value = None


def _put_with_emphasis(cell: Any, text: str) -> None:
    """Markup becomes the workbook's own emphasis, and nothing else of the cell's look is left to change its text."""
    runs = runs_of(_storable(text))
    if "@" in cell.number_format:
        cell.number_format = _TEXT_FORMAT
    # The underline of a link is not read, so there it has to be typed.
    if cell.hyperlink or "Hyperlink" in cell.style:
        runs = [(text, NO_EMPHASIS)] if "<u>" in text else runs
        _emphasise(cell, (runs[0][1] if len(runs) == 1 else NO_EMPHASIS) | ({"u"} if cell.font.u else set()))
    elif text:
        _emphasise(cell, runs[0][1] if len(runs) == 1 else NO_EMPHASIS)
    _put(cell, "".join(piece for piece, _ in runs))
    if len(runs) > 1:
        font = {"rFont": cell.font.name, "sz": cell.font.sz, "color": copy(cell.font.color)}
        blocks = (TextBlock(InlineFont(**font, **_font_settings(tags)), _escaped(piece)) for piece, tags in runs)
        cell.value = CellRichText(*blocks)


def _emphasise(cell: Any, emphasis: Emphasis) -> None:
    font = copy(cell.font)
    for name, setting in _font_settings(emphasis).items():
        setattr(font, name, setting)
    cell.font = font


def _font_settings(tags: Emphasis) -> dict[str, Any]:
    position = "superscript" if "sup" in tags else "subscript" if "sub" in tags else None
    flags = {"b": "b" in tags, "i": "i" in tags, "strike": "s" in tags or None}
    return {**flags, "u": "single" if "u" in tags else None, "vertAlign": position}


def _storable(text: str) -> str:
    """Word and PowerPoint paste a line break as a control character, which a workbook cannot hold."""
    return str(ILLEGAL_CHARACTERS_RE.sub(" ", re.sub("[\v\f]", "\n", text)))


def _escaped(text: str) -> str:
    """Excel reads _x0041_ as an escape for A."""
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)


def _stretch_filters(sheet: Worksheet, old_last: int, new_last: int) -> None:
    """Make Excel's own tables and filters end where the cards now end."""
    tables = list(sheet.tables.values())
    for area in (sheet.auto_filter, *tables, *(table.autoFilter for table in tables)):
        if area and area.ref and (cells := CellRange(area.ref)).max_row == old_last:
            cells.max_row = max(new_last, cells.min_row + 1)
            area.ref = cells.coord


def _opened(data: bytes, file: str) -> Workbook:
    if data.startswith(OLD_OFFICE_MARK):
        remedy = f"Save it as {PurePath(file).stem}.xlsx and remove this file, or make the change in Excel."
        raise FaultError(Fault(Place(file), "An .xls table can be read but not saved from here.", remedy))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_parts(Archive(archive, file))
        with warnings.catch_warnings(action="ignore"):
            return load_workbook(io.BytesIO(data), rich_text=True)
    except FaultError:
        raise
    except Exception:  # openpyxl raises all sorts for a style or property that it does not expect
        _refuse(file, "parts of an unknown kind")


def _check_parts(parts: Archive) -> None:
    if "content.xml" in parts:
        remedy = f"Save it as {PurePath(parts.file).stem}.xlsx and remove this file, or make the change in LibreOffice."
        raise FaultError(Fault(Place(parts.file), "An .ods table can be read but not saved from here.", remedy))
    drawn: set[str] = set()
    for name in filter(_DRAWING.match, parts.names):
        parts.walk(name, lambda tag, attributes: drawn.add(tag))
    # Google Sheets gives every sheet a drawing, empty or not.
    if drawn - {"wsDr"} or any(map(_FRAGILE.match, parts.names)):
        _refuse(parts.file, "pictures, charts, threaded comments or macros")
    # openpyxl makes an object for each cell that a merge or a link covers, so a vast one would never load.
    areas = [area for name in filter(_SHEET.fullmatch, parts.names) for area in _AREA.findall(parts.read(name))]
    sizes = [CellRange(area.decode()).size for area in areas]
    if sum(size["rows"] * size["columns"] for size in sizes) > limits.TABLE_ROWS:
        _refuse(parts.file, "very large merged areas")


def _refuse(file: str, what: str) -> NoReturn:
    problem = f"This workbook has {what}, which saving from here would spoil. Nothing was changed."
    raise FaultError(Fault(Place(file), problem, "Make the change in Excel, or save a plain copy of the table."))


def _saved(book: Workbook) -> bytes:
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
