"""People whose names stand in two columns, of which a card needs both."""

from collections.abc import Collection
from dataclasses import replace

from pnp.sources.columns.roles import part_of_a_name
from referee.tables.grid import column_letters
from referee.tables.header import column_key
from referee.tables.table import Row, Table


def with_full_names(table: Table, named: Collection[str]) -> tuple[Table, tuple[str, ...]]:
    """One column takes the place of the two, unless the user has `named` either. Gives the remark that says so."""
    parts = {part_of_a_name(table.headers[key]): key for key in table.columns if table.header_row}
    if not {"first", "last"} <= parts.keys() or "name" in table.columns:
        return table, ()
    keys = parts["first"], parts["last"]
    indexes = [table.indexes[key] for key in keys]
    ways = {*keys, *(column_letters(index).lower() for index in indexes), *(str(index + 1) for index in indexes)}
    are_quoted = any("{" in cell for row in table.rows for cell in row.cells.values())
    if abs(indexes[0] - indexes[1]) > 1 or are_quoted or ways & set(map(column_key, named)):
        return table, ()
    headers = [table.headers[key] for key in keys]
    header, (left, right) = " and ".join(headers), sorted(keys, key=table.indexes.__getitem__)
    columns = tuple("name" if key == left else key for key in table.columns if key != right)

    def joined(row: Row) -> Row:
        cells, plain = (" ".join(filter(None, (texts[key] for key in keys))) for texts in (row.cells, row.plain))
        return row._replace(
            cells={key: cells if key == "name" else row.cells[key] for key in columns},
            unformatted={key: text for key, text in row.unformatted.items() if key not in keys}
            | ({"name": plain} if plain != cells else {}),
            faults=tuple(
                replace(fault, place=replace(fault.place, column=header)) if fault.place.column in headers else fault
                for fault in row.faults
            ),
        )

    table = table._replace(
        columns=columns,
        rows=tuple(map(joined, table.rows)),
        headers={key: header if key == "name" else table.headers[key] for key in columns},
        indexes={key: table.indexes[left if key == "name" else key] for key in columns},
    )
    return table, (f'To print only one part of each name, add --name-column "{headers[0]}".',)
