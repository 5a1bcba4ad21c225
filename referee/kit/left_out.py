"""What a workbook holds besides the one sheet's text, which is all that is read of a board or a further table."""

from collections.abc import Iterator
from contextlib import suppress

from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import some_of
from referee.tables.grid import Grid, column_letters


def left_out_of_workbook(grid: Grid, data: bytes) -> Iterator[Fault]:
    place = Place(grid.file)
    if grid.other_sheets:
        others = some_of(f'"{name}"' for name in grid.other_sheets)
        remedy = "Keep the sheet that you mean, and delete or hide the others."
        yield Fault(place, f'Only the sheet "{grid.sheet}" was read, not {others}.', remedy, True, "unread-sheet")
    from referee.tables.pictures.reading import with_objects

    with suppress(FaultError):  # pictures past a limit are no reason to refuse the text
        found = with_objects(grid, data)
        yield from found.warnings[len(grid.warnings) :]
        if cells := [f"{column_letters(each.column)}{each.rows[0].line}" for each in found.objects]:
            problem = (
                f"The picture or drawing at {some_of(dict.fromkeys(cells))} is left out: only cells are read here."
            )
            remedy = (
                "Delete it. A board that shows icons takes them from the kit's icons folder, by the name in a cell."
            )
            yield Fault(place, problem, remedy, True, "unprinted-on-board", cells[0])
