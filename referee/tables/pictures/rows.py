"""Which row of a table a picture belongs to. People drag pictures roughly, and seldom make the rows fit them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.base import limits
from referee.tables.grid import Grid
from referee.tables.pictures.objects import SheetObject, most_of

# A picture that covers this much of its first row was put at that row's top.
_FROM_THE_TOP = 0.75


def rows_of(grid: Grid, header_row: int, pictures: Sequence[SheetObject]) -> Iterator[int]:
    """The number of each picture's row, or 0 for one that belongs to none, such as a logo."""
    header = grid.rows.get(header_row, ())
    filled = {number for number in grid.rows if number > header_row}
    written = {index for number in filled for index, cell in enumerate(grid.rows[number]) if cell}
    width = max((len(cells) for number, cells in grid.rows.items() if number >= header_row), default=0)
    numbers = [_row_under(picture, grid, header_row) for picture in pictures]
    company = Counter(each.column for each, number in zip(pictures, numbers, strict=True) if number > header_row)
    for picture, number in zip(pictures, numbers, strict=True):
        column = picture.column
        under_heading = column < len(header) and bool(header[column]) and column not in written
        in_series = sum(company[overlap.line] for overlap in picture.columns) > 1
        if picture.in_cell or under_heading or in_series or not filled:
            belongs = True
        else:
            covered = [each for each in picture.rows if each.line in grid.rows and each.of_line > 0.5]
            belongs = number in filled and len(covered) <= 1 and (picture.columns[0].line <= width or len(filled) == 1)
        yield number if belongs and number > header_row and column < limits.TABLE_COLUMNS else 0


def is_in_doubt(picture: SheetObject, row: int, grid: Grid, header_row: int) -> bool:
    """It fits the row that it was given, but starts at the top of a shorter card's row above."""
    return _row_hung_from(picture, grid, header_row) not in (0, row)


def are_all_low(pictured: set[int], grid: Grid, header_row: int) -> bool:
    """Whether the rows with pictures are those just below the rows with words."""
    filled = {number for number in grid.rows if number > header_row}
    return len(pictured) > 1 and bool(pictured & filled) and pictured == {number + 1 for number in filled}


def _row_hung_from(picture: SheetObject, grid: Grid, header_row: int) -> int:
    """The card's row at whose top it starts, or 0. Sorting keeps a picture there, but not the row's height."""
    first = picture.rows[0]
    return first.line if first.of_line >= _FROM_THE_TOP and first.line > header_row and first.line in grid.rows else 0


def _row_under(picture: SheetObject, grid: Grid, header_row: int) -> int:
    """The row that holds most of it; for one that is too tall for that row, the filled row that it starts in."""
    most = most_of(picture.rows)
    if most.of_line > most.of_object and (top := _row_hung_from(picture, grid, header_row)):
        return top
    if most.of_object >= 0.5 and most.line in grid.rows:
        return most.line
    covered = [each.line for each in picture.rows if each.of_line > 0.5]
    if most.of_object >= 0.5 and not any(line in grid.rows for line in covered):
        return most.line
    return next((line for line in covered if line in grid.rows), covered[0] if covered else most.line)
