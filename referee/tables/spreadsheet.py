"""Any spreadsheet file as a grid. What a file holds decides how it is read, since its name may be wrong."""

import re
from typing import TYPE_CHECKING

from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.tables.delimited import read_delimited
from referee.tables.grid import Grid
from referee.tables.header import IsKnown, count_known

if TYPE_CHECKING:
    from referee.tables.workbooks.sheet_choice import UseOf

OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Open it in your spreadsheet program and save it as .xlsx, .ods or .csv."
_LOCK_FILE = compile_late(r"(?:.*[/\\])?(?:~\$([^/\\]+)|\.~lock\.([^/\\]+?)#?)")


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06", OLD_OFFICE_MARK))


def is_text(data: bytes) -> bool:
    """Whether `read_grid` would read it as lines of cells."""
    return not (is_workbook(data) or _is_markup(data))


def _is_markup(data: bytes) -> bool:
    return data[:200].lstrip(b"\xef\xbb\xbf \r\n").lower().startswith((b"<?xml", b"<!doctype", b"<html"))


def read_grid(
    data: bytes, file: str, is_known: IsKnown, sheet: str = "", encoding: str = "", use_of: "UseOf | None" = None
) -> Grid:
    """`is_known` helps to choose among delimiters and among sheets, and `use_of` among sheets."""
    refuse_lock_file(data, file)
    if is_workbook(data):
        from referee.tables.workbooks.workbook import read_workbook

        return _spread_out(read_workbook(data, file, is_known, sheet, use_of), is_known)
    if _is_markup(data):
        raise FaultError(Fault(Place(file), "This is a web page or an XML file, not a table.", _SAVE_AS))
    return read_delimited(data, file, is_known, encoding)


def refuse_lock_file(data: bytes, file: str) -> None:
    if (lock := _LOCK_FILE.fullmatch(file)) and not is_workbook(data):
        program, name = ("Excel", lock[1]) if lock[1] else ("LibreOffice", lock[2])
        problem = f"This is no table, but the lock file that {program} keeps beside one while it is open."
        raise FaultError(Fault(Place(file), problem, f'Use "{name}" itself.', code="lock-file", value=name))


def _spread_out(grid: Grid, is_known: IsKnown) -> Grid:
    """A CSV file that Excel opened with the wrong delimiter, and saved as a workbook, has each line in column A."""
    if not grid.rows or any(len(cells) > 1 for cells in grid.rows.values()):
        return grid
    if count_known(re.split("[,;]", grid.rows[min(grid.rows)][0]), is_known) < 2:
        return grid
    lines = ("".join(grid.rows.get(number, ())) for number in range(1, max(grid.rows) + 1))
    spread = read_delimited("\n".join(lines).encode(), grid.file, is_known)
    return spread._replace(warnings=(*grid.warnings, *spread.warnings), hidden_rows=grid.hidden_rows)
