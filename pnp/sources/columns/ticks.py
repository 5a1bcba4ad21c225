"""A table to be sorted that has a column for each group, and a tick in one of them for each card."""

from pnp.sources.columns.headed_lists import KIND
from pnp.sources.reading.table_reading import FoundTable
from referee.base.prose import listed
from referee.tables.table import Row

_TICKS = {"x", "×", "✓", "✔", "√", "☑", "✅", "yes", "y"}


def by_ticks(found: FoundTable) -> FoundTable | None:
    """The ticked heading becomes the row's kind. Nothing if a row has several, since it then belongs nowhere."""
    table = found.table
    marks = {key: {row.plain[key].lower().rstrip("\ufe0f") for row in table.rows} for key in table.columns}
    keys = [key for key, cells in marks.items() if "" in cells and cells - {""} and cells - {""} <= _TICKS]
    if not table.header_row or "kind" in table.columns or not 2 <= len(keys) < len(table.columns):
        return None
    if any(sum(bool(row.plain[key]) for key in keys) > 1 for row in table.rows):
        return None
    kept = [key for key in table.columns if key not in keys]

    def with_kind(row: Row) -> Row:
        kind = next((table.shown_headers.get(key, table.headers[key]) for key in keys if row.plain[key]), "")
        return row._replace(cells={**{key: row.cells[key] for key in kept}, "kind": kind})

    ticked = listed(f'"{table.headers[key]}"' for key in keys)
    grouped = table._replace(
        columns=(*kept, "kind"),
        rows=tuple(map(with_kind, table.rows)),
        headers={**{key: table.headers[key] for key in kept}, "kind": KIND},
        indexes={**{key: table.indexes[key] for key in kept}, "kind": table.indexes[keys[0]]},
    )
    return found._replace(
        table=grouped, remarks=(*found.remarks, f"Each card's heading is the one ticked of {ticked}.")
    )
