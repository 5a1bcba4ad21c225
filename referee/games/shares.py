"""A spinner's table: a row for each sector, with its `kind` and its `share` of the circle."""

import math

from referee.base.faults import Fault, FaultError, Place, stop_on_errors
from referee.tables.table import Row, Table

SHARE_REMEDY = "Write a number, such as 2 for a sector twice as wide as one with 1; 0 leaves it out."
_LARGEST_SHARE = 1e9


def read_share(cell: str) -> float | None:
    """A share as people write it: 2, 12.5 or 12,5%. None if it is no share."""
    try:
        share = float(cell.removesuffix("%").replace(",", "."))
    except ValueError:
        return None
    if not 0 <= share <= _LARGEST_SHARE:
        return None
    return int(share) if share.is_integer() else share


def read_shares(table: Table) -> list[tuple[Row, float]]:
    """Each sector's row and share. Raises FaultError."""
    if not {"kind", "share"} <= set(table.columns):
        raise FaultError(Fault(Place(table.file), "This is not a spinner's table.", "Head two columns kind and share."))
    read = [(row, read_share(row.cells["share"])) for row in table.rows]
    stop_on_errors(
        Fault(Place(table.file, row.number, "share"), f'"{row.cells["share"]}" is no share.', SHARE_REMEDY)
        for row, share in read
        if share is None
    )
    shares = [(row, share or 0) for row, share in read]
    # A last row that adds up the others would otherwise take half of the circle.
    for row, total in shares[-1:]:
        label = row.cells["kind"].lower().rstrip(":")
        if label in ("", "total", "sum") and math.isclose(total, sum(share for _, share in shares[:-1])):
            return shares[:-1]
    return shares
