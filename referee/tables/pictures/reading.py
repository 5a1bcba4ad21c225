"""Adding to a sheet's grid what lies on the sheet."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.tables.grid import Grid

if TYPE_CHECKING:
    from referee.tables.pictures.objects import SheetObject

# What a cell holds, for older programs, when its value is a picture.
_STAND_IN = compile_late(r"|0|=.*|#[A-Z/0]+[!?]?|Err:\d+", re.DOTALL)


def with_objects(grid: Grid, data: bytes) -> Grid:
    """`data` is the file that the grid was read from. Raises FaultError past a limit."""
    if not data.startswith(b"PK\x03\x04"):
        return grid
    from referee.tables.pictures.ods_sheet import ods_objects
    from referee.tables.pictures.package import Package
    from referee.tables.pictures.xlsx_sheet import xlsx_objects
    from referee.tables.workbooks.workbook import DAMAGE

    try:
        package = Package(data, grid.file)
        objects_on = ods_objects if "content.xml" in package.parts else xlsx_objects
        objects = list(objects_on(package, grid.sheet))
    except (*DAMAGE, ArithmeticError):
        problem = "The pictures of this workbook cannot be read, so none of them is printed."
        remedy = "Open it and save it again as .xlsx or .ods."
        return grid._replace(warnings=(*grid.warnings, Fault(Place(grid.file), problem, remedy, True, "bad-drawing")))
    for sheet in grid.blank_sheets:
        # A sheet that is not read cannot stop the one that is.
        with suppress(*DAMAGE, FaultError):
            if any(each.picture for each in objects_on(Package(data, grid.file), sheet)):
                problem = f'The pictures on the sheet "{sheet}" are left out: only "{grid.sheet}" is read.'
                remedy = "Move those that are for cards into their cards' rows. Then delete or hide that sheet."
                warning = Fault(Place(grid.file), problem, remedy, True, "unread-sheet", sheet)
                grid = grid._replace(warnings=(*grid.warnings, warning))
    return _without_stand_ins(grid, objects) if objects else grid


def _without_stand_ins(grid: Grid, objects: list["SheetObject"]) -> Grid:
    rows = {number: list(cells) for number, cells in grid.rows.items()}
    doubts = {number: dict(found) for number, found in grid.doubts.items()}
    shown = {number: dict(cells) for number, cells in grid.shown.items()}
    kept = []
    for each in objects:
        if each.in_cell:
            number, cells = each.rows[0].line, rows.get(each.rows[0].line, [])
            if not each.picture and not _STAND_IN.fullmatch("".join(cells[each.column : each.column + 1])):
                continue  # a formula that could have given a picture, and gave text
            cells[each.column : each.column + 1] = [""]
            doubts.get(number, {}).pop(each.column, None)
            shown.get(number, {}).pop(each.column, None)
            while cells and not cells[-1]:
                cells.pop()
        kept.append(each)
    rows = {number: cells for number, cells in rows.items() if cells}
    return grid._replace(rows=rows, shown=shown, doubts=doubts, objects=tuple(kept))
