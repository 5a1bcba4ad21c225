"""A board as it looks in a spreadsheet: one cell per space."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, stop_on_errors
from referee.tables.grid import Grid, column_index, column_letters
from referee.tables.table import table_from


@dataclass(frozen=True, slots=True)
class Board:
    """`spaces` maps each space's name (`a1` is top left) to its cell in lower case, in reading order.

    `labels` has the same cells as typed or shown, for printing.
    """

    file: str
    columns: int
    rows: int
    spaces: Mapping[str, str]
    labels: Mapping[str, str] = field(default_factory=dict, compare=False)
    warnings: tuple[Fault, ...] = field(default=(), compare=False)


def space_name(column: int, row: int) -> str:
    """The name of the space at a column and row, both counted from 0."""
    return f"{column_letters(column).lower()}{row + 1}"


def space_position(name: str) -> tuple[int, int] | None:
    """The column and row, counted from 0, that a name stands for; None if it is no space's name."""
    match = re.fullmatch(r"([a-z]{1,2})([1-9][0-9]{0,2})", name)
    return (column_index(match[1]), int(match[2]) - 1) if match else None


def read_board(grid: Grid) -> Board:
    """Empty rows and columns before the first space count, so that each space keeps the name of its cell."""
    place = Place(grid.file)
    if not grid.rows:
        raise FaultError(Fault(place, "This board has no spaces.", "Put a full stop in each cell that is a space."))
    columns, rows = max(map(len, grid.rows.values())), max(grid.rows)
    if max(columns, rows) > limits.BOARD_SIDE:
        problem = f"This board is {columns} by {rows} spaces, and the limit is {limits.BOARD_SIDE} each way."
        raise FaultError(Fault(place, problem, "Make it smaller, or delete stray cells far from the board."))
    first = min(grid.rows)
    gap = next(number for number in range(first, rows + 2) if number not in grid.rows)
    above = [cell for number in range(first, gap) for cell in grid.rows[number] if cell]
    if gap < rows and len(above) < len(grid.rows[rows]) + gap - first and " " in above[0]:
        problem = f'"{above[0][:40]}" looks like a title, but every filled cell of a board is a space.'
        raise FaultError(Fault(Place(grid.file, first), problem, "Delete the rows above the board."))
    # A board has no headings: a merged cell is a space like any other.
    faults = table_from(grid._replace(merged_rows={}), 0).all_faults()
    stop_on_errors(faults)
    board = board_from([grid.rows.get(number, []) for number in range(1, rows + 1)], grid.file)
    shown = {space_name(x, number - 1): text for number, cells in grid.shown.items() for x, text in cells.items()}
    return replace(board, labels={**board.labels, **shown}, warnings=faults)


def board_from(rows: Sequence[Sequence[str]], file: str) -> Board:
    labels = {space_name(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell}
    spaces = {name: re.sub(r"^([0-9]+)[.,]0$", r"\1", cell).lower() for name, cell in labels.items()}
    return Board(file, max(map(len, rows)), len(rows), spaces, labels)
