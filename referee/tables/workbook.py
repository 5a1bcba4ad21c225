"""Opening XLSX and ODS files, and choosing the sheet that holds the table."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from xml.parsers import expat

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.tables.archive import Archive
from referee.tables.decode import normalised
from referee.tables.grid import Grid, tidy_rows, too_large
from referee.tables.header import IsKnown, count_known, find_header
from referee.tables.ods import OdsWorkbook
from referee.tables.sheet_cells import Workbook
from referee.tables.xlsx import XlsxWorkbook

_SEARCHED_SHEETS = 30
DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, LookupError, ValueError, EOFError, RuntimeError, OSError)


def read_workbook(data: bytes, file: str, is_known: IsKnown, sheet: str = "") -> Grid:
    """The named sheet; with none named, the first visible one of those with the most known headers."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = Archive(archive, file)
            book: Workbook = OdsWorkbook(parts) if "content.xml" in parts else XlsxWorkbook(parts)
            if sheet:
                return _grid(book, _named(book, sheet, file), file)
            grids = list(_filled_grids(book, file))
    except DAMAGE as error:
        problem = "This file is damaged, or is not a workbook that can be read."
        raise FaultError(Fault(Place(file), problem, "Open it and save it again as .xlsx, .ods or .csv.")) from error
    if not grids:
        return Grid(file, {})
    best = max(grids, key=lambda grid: count_known(grid.rows[find_header(grid.rows, is_known)], is_known))
    return replace(best, other_sheets=tuple(grid.sheet for grid in grids if grid is not best))


def _named(book: Workbook, wanted: str, file: str) -> str:
    names = list(book.visible)
    spellings = {str(number): name for number, name in enumerate(names, 1)}
    spellings |= {name.strip().casefold(): name for name in names}
    if found := spellings.get(wanted.strip().casefold()):
        return found
    remedy = f"{did_you_mean(wanted, names)}Its sheets are: {', '.join(names)}."
    raise FaultError(Fault(Place(file), f'This workbook has no sheet "{wanted}".', remedy))


def _filled_grids(book: Workbook, file: str) -> Iterator[Grid]:
    """A sheet past the limits is a fault only if it would have been the first choice."""
    found = False
    for name in [name for name, shown in book.visible.items() if shown][:_SEARCHED_SHEETS]:
        try:
            grid = _grid(book, name, file)
        except FaultError:
            if not found:
                raise
            return
        if grid.rows:
            found = True
            yield grid


def _grid(book: Workbook, name: str, file: str) -> Grid:
    sheet = book.sheet(name)
    # A cell merged down several rows belongs to each of them, as it looks on the screen.
    spread = 0
    for first, last, column in sheet.merges:
        spread += max(min(last, limits.TABLE_ROWS) - first, 0)
        if spread > limits.TABLE_CELLS:
            too_large(file, f"{limits.TABLE_CELLS:,} cells")
        for text in sheet.rows.get(first, [])[column : column + 1]:
            for number in range(first + 1, min(last, limits.TABLE_ROWS) + 1):
                if any(sheet.rows.get(number, ())):
                    sheet.put(number, column, text)
    if sum(sum(map(len, cells)) for cells in sheet.rows.values()) > limits.FILE_BYTES:
        too_large(file, f"{limits.FILE_BYTES // limits.MEGABYTE} MB of text")
    # Excel keeps a pasted carriage return as an escape.
    composed = (
        (number, [cell and normalised(cell.replace("_x000D_", "\r"), file) for cell in cells])
        for number, cells in sorted(sheet.rows.items())
    )
    return Grid(file, tidy_rows(composed, file), sheet.doubts, sheet=name)
