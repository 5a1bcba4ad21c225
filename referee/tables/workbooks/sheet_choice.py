"""Choosing the sheet of a workbook that holds the table."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from referee.tables.grid import Grid
from referee.tables.header import IsKnown, count_known, find_header


class SheetUse(Enum):
    """What a sheet's name and headers say of it.

    `LIKELY` counts for as much as two known headers. One for an `OTHER` use gives way, but not to an `UNLIKELY` one.
    """

    LIKELY = auto()
    ANY = auto()
    UNLIKELY = auto()
    OTHER = auto()


UseOf = Callable[[str, Sequence[str]], SheetUse]


def likeliest_sheet(grids: Sequence[Grid], active: str, is_known: IsKnown, use_of: UseOf | None) -> Grid:
    """The one with the most known headers, and with what it is to say of the others."""
    headers = {grid.sheet: grid.rows[find_header(grid.rows, is_known)] for grid in grids}
    known = {name: count_known(header, is_known) for name, header in headers.items()}
    uses = {name: use_of(name, header) if use_of else SheetUse.ANY for name, header in headers.items()}
    signs = {name: max(count, 2 * (uses[name] is SheetUse.LIKELY)) for name, count in known.items()}

    tables = [grid.sheet for grid in grids if sum(len(cells) > 1 for cells in grid.rows.values()) > 2]
    # A cover has a title and perhaps a line below it. Where no sheet has a table, two lines may be a short list.
    lines = {grid.sheet: len(grid.rows) for grid in grids if len(grid.rows) < 3 and _is_one_column(grid)}
    covers = [name for name, count in lines.items() if count == 1 or tables]
    possible = [g.sheet for g in grids if uses[g.sheet] in (SheetUse.LIKELY, SheetUse.ANY) and len(g.rows) > 2]
    passed = [name for name, use in uses.items() if use is SheetUse.OTHER and possible]
    first = next((name for name in headers if name not in (*covers, *passed)), grids[0].sheet)

    def merit(grid: Grid) -> tuple[bool, int, bool, bool]:
        # A sheet of one column beside wider ones is more likely the instructions.
        name = grid.sheet
        is_alike = sum(map(bool, headers[name])) >= min(sum(map(bool, headers[first])), 2)
        return name not in passed, signs[name], name not in covers, name == active and is_alike

    best = max(grids, key=merit)
    # One known header is little to go by: a cover sheet has a Title, and a class list a Name.
    if signs[best.sheet] < 2:
        rivals = [name for name in tables if name not in passed]
    else:
        # Whoever saved the workbook on another sheet of words may well mean that one.
        rivals = [name for name in possible if name in (active, first) and best.sheet != active]
        if uses[best.sheet] is not SheetUse.LIKELY:
            rivals += [name for name in possible if uses[name] is SheetUse.LIKELY and name not in rivals]
    rivals += [name for name in passed if name == active and signs[name] >= signs[best.sheet]]
    del known[best.sheet]
    # The same headings on another sheet are only more of the same, such as the next week's words.
    differing = tuple(name for name in rivals if headers[name] != headers[best.sheet])
    return best._replace(rival_sheets=differing, other_sheets=tuple(known), known_elsewhere=known)


def _is_one_column(grid: Grid) -> bool:
    return all(sum(map(bool, cells)) == 1 for cells in grid.rows.values())
