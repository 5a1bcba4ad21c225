"""Opening XLSX, ODS and XLS files, and choosing the sheet that holds the table."""

import io
import zipfile
import zlib
from dataclasses import replace
from xml.parsers import expat

from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.tables.grid import Grid
from referee.tables.header import IsKnown, count_known, find_header
from referee.tables.workbooks.archive import Archive
from referee.tables.workbooks.ods import OdsWorkbook
from referee.tables.workbooks.sheet_cells import Workbook, refuse_locked
from referee.tables.workbooks.sheet_grid import grid_of
from referee.tables.workbooks.xlsx import XlsxWorkbook

_SEARCHED_SHEETS = 30
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError),
    *(LookupError, ValueError, ArithmeticError, EOFError, RuntimeError, OSError),
)


def read_workbook(data: bytes, file: str, is_known: IsKnown, sheet: str = "") -> Grid:
    """The named sheet; with none named, a visible one with the most known headers."""
    try:
        if not data.startswith(b"PK"):
            return _read_old(data, file, is_known, sheet)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = Archive(archive, file)
            is_ods = "content.xml" in parts or "encrypted-package" in parts
            book: Workbook = OdsWorkbook(parts) if is_ods else XlsxWorkbook(parts)
            return _chosen_grid(book, file, is_known, sheet)
    except DAMAGE as error:
        problem = "This file is damaged, or is not a workbook that can be read."
        raise FaultError(Fault(Place(file), problem, "Open it and save it again as .xlsx, .ods or .csv.")) from error


def _read_old(data: bytes, file: str, is_known: IsKnown, sheet: str) -> Grid:
    # Excel wraps a locked .xlsx in the old format's container.
    if "EncryptedPackage".encode("utf-16-le") in data:
        refuse_locked(file)
    from referee.tables.workbooks.xls import XlsWorkbook

    grid = _chosen_grid(XlsWorkbook(data, file), file, is_known, sheet)
    problem = (
        "This workbook is in Excel's old .xls format, so only its values are read: not its formatting "
        "(such as 50%, £ or superscripts), its pictures, its formula errors or which rows are hidden."
    )
    warning = Fault(Place(file), problem, "Open it and save it as .xlsx.", warning=True, code="old-workbook")
    return grid._replace(warnings=(*grid.warnings, warning))


def _chosen_grid(book: Workbook, file: str, is_known: IsKnown, sheet: str) -> Grid:
    if sheet:
        name = _named(book, sheet, file)
        return grid_of(book.sheet(name), name, file)
    grids, warnings = _filled_grids(book, file)
    if not grids:
        return Grid(file, {})
    headers = {grid.sheet: grid.rows[find_header(grid.rows, is_known)] for grid in grids}
    known = {name: count_known(header, is_known) for name, header in headers.items()}

    tables = [grid.sheet for grid in grids if sum(len(cells) > 1 for cells in grid.rows.values()) > 2]
    # A cover has a title and perhaps a line below it. Where no sheet has a table, two lines may be a short list.
    lines = {grid.sheet: len(grid.rows) for grid in grids if len(grid.rows) < 3 and _is_one_column(grid)}
    covers = [name for name, count in lines.items() if count == 1 or tables]
    first = next((grid.sheet for grid in grids if grid.sheet not in covers), grids[0].sheet)

    def merit(grid: Grid) -> tuple[int, bool, bool]:
        # A sheet of one column beside wider ones is more likely the instructions.
        is_alike = sum(map(bool, headers[grid.sheet])) >= min(sum(map(bool, headers[first])), 2)
        return known[grid.sheet], grid.sheet not in covers, grid.sheet == book.active and is_alike

    best = max(grids, key=merit)
    visible = [name for name, shown in book.visible.items() if shown][:_SEARCHED_SHEETS]
    best = best._replace(blank_sheets=tuple(name for name in visible if name not in known))
    # One known header is little to go by: a cover sheet has a Title, and a class list a Name.
    if known.pop(best.sheet) < 2:
        # The same headings on another sheet are only more of the same, such as the next week's words.
        best = best._replace(rival_sheets=tuple(name for name in tables if headers[name] != headers[best.sheet]))
    return best._replace(warnings=(*best.warnings, *warnings), other_sheets=tuple(known), known_elsewhere=known)


def _is_one_column(grid: Grid) -> bool:
    return all(sum(map(bool, cells)) == 1 for cells in grid.rows.values())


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
