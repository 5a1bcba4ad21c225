"""The pictures inside a kit's workbook of cards."""

from collections.abc import Callable

from referee.tables.grid import Grid
from referee.tables.header import column_key


def with_art_cells(grid: Grid, header_row: int, is_card_column: Callable[[str], bool]) -> Grid:
    """Each picture is its row's `art`, unless it lies in a column that the kit has made for its own pictures."""
    if not grid.objects:
        return grid
    from referee.tables.pictures.placing import place_pictures

    uses = [column_key(header) if is_card_column(header) else "" for header in grid.rows.get(header_row, ())]
    return place_pictures(grid, header_row, uses, art_only=True)
