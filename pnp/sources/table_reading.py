"""Finding the header and the rows in a file that is no kit's."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from pnp.model.options import TableOptions
from pnp.sources.columns import is_number, is_picture
from pnp.sources.roles import is_usual_header, role_of
from pnp.sources.table_pictures import has_card_picture, with_picture_cells
from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import listed
from referee.tables.grid import Grid
from referee.tables.header import IsKnown, column_key, count_known, find_header
from referee.tables.pictures.reading import with_objects
from referee.tables.spreadsheet import read_grid
from referee.tables.table import Table, table_from


@dataclass(frozen=True)
class FoundTable:
    """`remarks` say how it was read. `two_sided` means that its format gives each row a front and a back."""

    table: Table
    remarks: tuple[str, ...]
    two_sided: bool = False


def find_table(data: bytes, file: str, options: TableOptions) -> FoundTable:
    """Raises FaultError if it has no rows."""
    asked = {column_key(name) for name in options.columns.values() if len(name) > 2}

    def is_known(header: str) -> bool:
        return not options.no_header and (is_usual_header(header) or column_key(header) in asked)

    grid = with_objects(read_grid(data, file, is_known, options.sheet, options.encoding), data)
    header_row = _header_row(grid, is_known) if not options.no_header and grid.rows else 0
    table = table_from(with_picture_cells(grid, header_row, options.columns), header_row)
    if not table.rows:
        remedy = "Write headers such as name and text in the first row, and one card in each row below."
        remedy += " If the only row is a card, add --no-header." if grid.rows else ""
        raise FaultError(*table.faults, Fault(Place(file), "This table has no cards.", remedy))
    return FoundTable(table, tuple(_remarks(grid, table, options)))


def _header_row(grid: Grid, is_known: IsKnown) -> int:
    """The header's row, or 0 if the row that stands in its place is plainly a card like those below it."""
    number = find_header(grid.rows, is_known)
    cells = grid.rows[number]
    known = count_known(cells, is_known)
    below = [row for other, row in islice(grid.rows.items(), 50) if other > number]
    numbers = [index for index, cell in enumerate(cells) if is_number(cell)]
    like_a_card = (
        any(all(is_number(cell) for row in below for cell in row[index : index + 1] if cell) for index in numbers)
        or any(map(is_picture, cells))
        or (not known and has_card_picture(grid, number))
        or any(len(cell.split()) > 6 or (len(cell.split()) > 2 and cell.endswith((".", "!"))) for cell in cells)
    )
    return 0 if like_a_card and 2 * known < min(sum(map(bool, cells)), 4) else number


def _remarks(grid: Grid, table: Table, options: TableOptions) -> Iterator[str]:
    if grid.other_sheets:
        yield f'Read the sheet "{grid.sheet}", not {listed(list(grid.other_sheets))}; --sheet chooses another.'
    if not options.no_header and not table.header_row:
        yield "The first row looks like a card, so the columns go by their letters."
    elif not options.no_header and not any(map(role_of, table.headers.values())) and not options.columns:
        yield f"Row {table.header_row} was taken as the header; if it is a card, add --no-header."
