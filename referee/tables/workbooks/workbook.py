"""Opening XLSX, ODS and XLS files, and reading one of their sheets."""

import io
import zipfile
import zlib
from dataclasses import replace
from xml.parsers import expat

from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.tables.documents import refuse_document
from referee.tables.grid import Grid
from referee.tables.header import IsKnown
from referee.tables.workbooks.archive import Archive
from referee.tables.workbooks.ods import OdsWorkbook
from referee.tables.workbooks.sheet_cells import Workbook, refuse_locked
from referee.tables.workbooks.sheet_choice import UseOf, likeliest_sheet
from referee.tables.workbooks.sheet_grid import grid_of
from referee.tables.workbooks.xlsx import XlsxWorkbook

_SEARCHED_SHEETS = 30
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError),
    *(LookupError, ValueError, ArithmeticError, EOFError, RuntimeError, OSError),
)


def read_workbook(data: bytes, file: str, is_known: IsKnown, sheet: str = "", use_of: UseOf | None = None) -> Grid:
    """The named sheet; with none named, the likeliest of the visible ones."""
    refuse_document(data, file)
    try:
        if not data.startswith(b"PK"):
            return _read_old(data, file, is_known, sheet, use_of)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = Archive(archive, file)
            is_ods = "content.xml" in parts or "encrypted-package" in parts
            book: Workbook = OdsWorkbook(parts) if is_ods else XlsxWorkbook(parts)
            return _chosen_grid(book, file, is_known, sheet, use_of)
    except DAMAGE as error:
        problem = "This file is damaged, or is not a workbook that can be read."
        raise FaultError(Fault(Place(file), problem, "Open it and save it again as .xlsx, .ods or .csv.")) from error


def _read_old(data: bytes, file: str, is_known: IsKnown, sheet: str, use_of: UseOf | None) -> Grid:
    # Excel wraps a locked .xlsx in the old format's container.
    if "EncryptedPackage".encode("utf-16-le") in data:
        refuse_locked(file)
    from referee.tables.workbooks.xls import XlsWorkbook

    grid = _chosen_grid(XlsWorkbook(data, file), file, is_known, sheet, use_of)
    problem = (
        "This workbook is in Excel's old .xls format, so only its values are read: not its formatting "
        "(such as 50%, £ or superscripts), its pictures, its formula errors or which rows are hidden."
    )
    warning = Fault(Place(file), problem, "Open it and save it as .xlsx.", warning=True, code="old-workbook")
    return grid._replace(warnings=(*grid.warnings, warning))


def _chosen_grid(book: Workbook, file: str, is_known: IsKnown, sheet: str, use_of: UseOf | None) -> Grid:
    if sheet:
        name = _named(book, sheet, file)
        return grid_of(book.sheet(name), name, file)
    grids, warnings = _filled_grids(book, file)
    if not grids:
        return Grid(file, {})
    best = likeliest_sheet(grids, book.active, is_known, use_of)
    visible = [name for name, shown in book.visible.items() if shown][:_SEARCHED_SHEETS]
    blank = tuple(name for name in visible if name not in (best.sheet, *best.other_sheets))
    return best._replace(warnings=(*best.warnings, *warnings), blank_sheets=blank)


def _named(book: Workbook, wanted: str, file: str) -> str:
    names = list(book.visible)
    spellings = {str(number): name for number, name in enumerate(names, 1)}
    spellings |= {name.strip().casefold(): name for name in names}
    if found := spellings.get(wanted.strip().casefold()):
        return found
    remedy = f"{did_you_mean(wanted, names)}Its sheets are: {', '.join(names)}."
    raise FaultError(Fault(Place(file), f'This workbook has no sheet "{wanted}".', remedy))


def _filled_grids(book: Workbook, file: str) -> tuple[list[Grid], list[Fault]]:
    """A sheet past the limits is a fault if it comes first, and a warning if the workbook was saved on it."""
    grids: list[Grid] = []
    warnings: list[Fault] = []
    for position, name in enumerate(name for name, shown in book.visible.items() if shown):
        if position >= _SEARCHED_SHEETS and name != book.active:
            continue
        try:
            grid = grid_of(book.sheet(name), name, file)
        except FaultError as error:
            if not grids:
                raise
            if name == book.active:
                start = f'The sheet "{name}" was not read.'
                warnings += [replace(f, problem=f"{start} {f.problem}", warning=True) for f in error.faults]
        else:
            grids += [grid] if grid.rows else []
    return grids, warnings
