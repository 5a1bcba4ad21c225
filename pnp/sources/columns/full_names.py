"""People whose names stand in several columns, of which a card needs all."""

from collections.abc import Collection
from dataclasses import replace

from pnp.sources.columns.bookkeeping import sample
from pnp.sources.columns.roles import are_honorifics, part_of_a_name, role_name
from referee.base.prose import listed
from referee.tables.grid import column_letters
from referee.tables.header import column_key
from referee.tables.table import Row, Table


def with_full_names(table: Table, named: Collection[str]) -> tuple[Table, tuple[str, ...]]:
    """One column takes their place, unless the user has `named` one of them. Gives the remark that says so."""
    keys, whose = _parts(table)
    ways = {
        way for key in keys for at in [table.indexes[key]] for way in (key, column_letters(at).lower(), str(at + 1))
    }
    others = [key for key in table.columns if key not in keys]
    # "Name" would be taken for the cards' own, before a column such as Title.
    has_rival = any(role_name(table.headers[key]) == "name" for key in others)
    header = f"{whose.capitalize()} name" if whose else "Full name" if has_rival else "Name"
    new = column_key(header)
    are_quoted = any("{" in cell for row in table.rows for cell in row.cells.values())
    if not keys or new in others or are_quoted or ways & set(map(column_key, named)):
        return table, ()
    headers, left = [table.headers[key] for key in keys], min(keys, key=table.indexes.__getitem__)
    columns = tuple(new if key == left else key for key in table.columns if key in (left, *others))

    def joined(row: Row) -> Row:
        cells, plain = (" ".join(filter(None, (texts[key] for key in keys))) for texts in (row.cells, row.plain))
        return row._replace(
            cells={key: cells if key == new else row.cells[key] for key in columns},
            unformatted={key: text for key, text in row.unformatted.items() if key not in keys}
            | ({new: plain} if plain != cells else {}),
            faults=tuple(
                replace(fault, place=replace(fault.place, column=header)) if fault.place.column in headers else fault
                for fault in row.faults
            ),
        )

    quoted = listed(f'"{each}"' for each in headers)
    return table._replace(
        columns=columns,
        rows=tuple(map(joined, table.rows)),
        headers={key: header if key == new else table.headers[key] for key in columns},
        indexes={key: table.indexes[left if key == new else key] for key in columns},
        is_rearranged=True,
    ), (f'Joined {quoted} into "{header}"; to keep them apart, give one of them another heading.',)


def _parts(table: Table) -> tuple[list[str], str]:
    """Neighbouring columns in the order of a name, with any title such as Dr first; and whose name it is."""
    parts = {found: key for key in table.columns if table.header_row and (found := part_of_a_name(table.headers[key]))}
    for (part, whose), first in parts.items():
        last = parts.get(("last", whose), "")
        if part == "first" and last and abs(table.indexes[first] - table.indexes[last]) == 1:
            before = min(table.indexes[first], table.indexes[last]) - 1
            titles = [
                key for key in table.columns if table.indexes[key] == before and are_honorifics(sample(table, key))
            ]
            return [*titles, first, last], whose
    return [], ""
