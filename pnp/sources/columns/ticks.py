"""A table that has a column for each group, or for true and false, and a tick in one of them for each card."""

from collections.abc import Mapping
from typing import TypeVar

from pnp.sources.reading.table_reading import FoundTable
from referee.base.faults import Fault, Place
from referee.base.prose import listed
from referee.tables.table import Row, Table

_Value = TypeVar("_Value")
_TICKS = {"✓", "✔", "√", "☑", "✅", "yes", "y", "true"}
_CROSSES = {"✗", "✘", "❌", "☐", "no", "n", "false"}
# A tick, unless the table has real ones.
_EITHER = {"x", "×"}


def mark_columns(table: Table) -> list[str]:
    """Those that hold nothing but ticks and crosses."""
    marks = {key: {_mark(row, key) for row in table.rows} - {""} for key in table.columns}
    return [key for key, used in marks.items() if table.header_row and used and used <= _TICKS | _CROSSES | _EITHER]


def by_ticks(found: FoundTable, keys: list[str]) -> FoundTable | None:
    """The ticked heading becomes the row's kind. Nothing if each of the `keys` asks a question of its own."""
    table = found.table
    used = {_mark(row, key) for row in table.rows for key in keys}
    has_gaps = "" in used
    ticks = _TICKS | _EITHER if has_gaps or used.isdisjoint(_TICKS) else _TICKS
    ticked = [[key for key in keys if _mark(row, key) in ticks] for row in table.rows]
    if "kind" in table.columns or not 2 <= len(keys) < len(table.columns):
        return None
    if not has_gaps and any(len(some) != 1 for some in ticked):
        return None
    kept = [key for key in table.columns if key not in keys]

    def quoted(some: list[str]) -> str:
        return listed(f'"{table.headers[key]}"' for key in some)

    def with_kind(row: Row, some: list[str]) -> Row:
        kind = table.shown_headers.get(some[0], table.headers[some[0]]) if some else ""
        problem = f"This row is ticked under {quoted(some)}, but a card can lie under only one heading."
        remedy = "Leave it one tick. Or write each card's group in one column, headed Kind."
        faults = [Fault(Place(table.file, row.number), problem, remedy)] if some[1:] else []
        return row._replace(
            cells={**{key: row.cells[key] for key in kept}, "kind": kind}, faults=(*row.faults, *faults)
        )

    grouped = table._replace(
        columns=(*kept, "kind"),
        rows=tuple(map(with_kind, table.rows, ticked)),
        headers={**{key: table.headers[key] for key in kept}, "kind": " / ".join(table.headers[key] for key in keys)},
        indexes={**{key: table.indexes[key] for key in kept}, "kind": max(table.indexes.values()) + 1},
    )
    remark = f"Each card's heading is the one ticked of {quoted(keys)}."
    return found._replace(table=grouped, remarks=(*found.remarks, remark))


def truth_columns(table: Table) -> list[str]:
    """Those headed True and False, or T and F."""
    return next((pair for pair in (["true", "false"], ["t", "f"]) if set(pair) <= set(table.columns)), [])


def with_ticked_answers(table: Table) -> tuple[Table, tuple[str, ...]]:
    """Columns headed True and False become one of answers. Gives the remark that says so."""
    keys = [key for key in truth_columns(table) if key in mark_columns(table)]
    grouped = by_ticks(FoundTable(table, ()), keys) if len(keys) == 2 and "answer" not in table.columns else None
    if not grouped:
        return table, ()
    ticked = grouped.table

    def renamed(values: Mapping[str, _Value]) -> dict[str, _Value]:
        return {"answer" if key == "kind" else key: value for key, value in values.items()}

    return ticked._replace(
        columns=(*ticked.columns[:-1], "answer"),
        rows=tuple(row._replace(cells=renamed(row.cells)) for row in ticked.rows),
        headers=renamed({**ticked.headers, "kind": "Answer"}),
        indexes=renamed({**ticked.indexes, "kind": table.indexes[keys[0]]}),
        is_rearranged=True,
    ), (f'Each answer is the one ticked of "{table.headers[keys[0]]}" and "{table.headers[keys[1]]}".',)


def _mark(row: Row, key: str) -> str:
    return row.plain[key].lower().rstrip("\ufe0f")
