"""What a column could be to a sort: the groups, or what gives an order."""

from pnp.model.languages import is_translation
from pnp.parts.functions.ordering import are_amounts
from pnp.sources.columns.bookkeeping import counts_from_one, sample
from pnp.sources.columns.form_responses import opens_a_form
from pnp.sources.columns.picture_columns import pictures_of
from pnp.sources.columns.roles import (
    is_bookkeeping,
    is_numbering,
    is_taught,
    role_name,
)
from referee.tables.table import Table

_LONGEST_FIGURE = 30


def sortable_columns(table: Table) -> list[str]:
    """Without the pictures that lie over another column's words."""
    keys = [
        key
        for key in table.columns
        if sample(table, key) and not _is_aside(table, key) and not is_translation(key, table.columns)
    ]
    over_words = {pictures_of(table, key) for key in keys}
    return [key for key in keys if key not in over_words]


def _is_aside(table: Table, key: str) -> bool:
    """Beside one other column, "Timestamp" is the order, and "Number" the cards unless it only counts the rows."""
    if len(table.columns) == 2 and opens_a_form([table.headers[key]]):
        return False
    # "No" may also stand beside "Yes".
    if is_numbering(table.headers[key]) and not any(map(str.isdecimal, "".join(sample(table, key)))):
        return False
    if is_numbering(table.headers[key]) and len(table.columns) == 2:
        return counts_from_one(sample(table, key)) and not any(holds_kinds(table, each) for each in table.columns)
    header = table.headers[key]
    return is_bookkeeping(header) and not is_taught(header, table.headers.values())


def headed_role(table: Table, key: str) -> str:
    return role_name(table.headers[key]) if table.header_row else ""


def holds_amounts(table: Table, key: str) -> bool:
    """Numbers or dates: short, and with few words beside their digits."""
    cells = sample(table, key)
    figures = [cell for cell in cells if len(cell) <= _LONGEST_FIGURE and any(map(str.isdecimal, cell))]
    starts = sum(any(map(str.isdecimal, cell[:4] + cell[-4:-3])) for cell in figures)
    return 4 * len(figures) >= 3 * len(cells) and 2 * starts > len(cells)


def gives_an_order(table: Table, key: str) -> bool:
    """Figures, or such cells as "Step 2"."""
    return holds_amounts(table, key) or are_amounts(sample(table, key))


def holds_kinds(table: Table, key: str) -> bool:
    """Its cells repeat; or it comes first and is filled only here and there, at the top of each block of rows."""
    cells = [cell.casefold() for cell in sample(table, key)]
    if key == table.columns[0] and _has_gaps(table, key) and 2 * len(cells) <= len(table.rows):
        return True
    return len(set(cells)) <= len(cells) * (0.5 if holds_amounts(table, key) else 0.85)


def _has_gaps(table: Table, key: str) -> bool:
    filled = [bool(row.cells[key]) for row in table.rows]
    return not all(filled[: sum(filled)])
