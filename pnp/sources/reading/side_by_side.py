"""Tables that stand beside one another on one sheet."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pnp.sources.columns.recognising import is_number
from pnp.sources.columns.roles import is_bookkeeping, is_choice, is_right_answer, period_of, role_of, side_of
from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.base.prose import listed
from referee.tables.above_header import column_of
from referee.tables.grid import Grid, column_letters
from referee.tables.header import column_key
from referee.tables.table import Row, Table

_NUMBERED = compile_late(r"(?<=\D)[_.]?\d{1,2}$")


def like_blocks(grid: Grid, header_row: int, asked: Collection[str]) -> list[range]:
    """The columns of each table, if several have the same headers. Nothing if the user `asked` for a later one's."""
    header = grid.rows.get(header_row, ())
    blocks = _blocks(grid, header_row)
    if not blocks or len(header) < blocks[-1].stop:
        return []
    keys = list(map(column_key, header))
    stems = [_NUMBERED.sub("", key) for key in keys]
    if len(blocks) == 1:
        start, stop = blocks[0].start, blocks[0].stop
        # "Word 1, Picture 1, Word 2, Picture 2" are the halves of one card.
        may_be_numbered = side_of(stems[start]) or period_of(header[start])
        if stems[start] not in stems[start + 1 :] or (stems[start] != keys[start] and not may_be_numbered):
            return []
        width = stems.index(stems[start], start + 1) - start
        blocks = [range(at, min(at + width, stop)) for at in range(start, stop, width)]
    first, *others = ([stems[index] for index in block] for block in blocks)
    if len(set(first)) < max(len(first), 2) or not all(first) or any(other != first for other in others):
        return []
    later = range(blocks[1].start, blocks[-1].stop)
    names = {name for index in later for name in (keys[index], column_letters(index).lower(), str(index + 1))}
    return blocks if (names - {keys[index] for index in blocks[0]}).isdisjoint(asked) else []


def period_columns(grid: Grid, header_row: int) -> list[range]:
    """Each column, if all are headed like Week 1 and Week 2, and so have nothing to do with each other."""
    filled = [index for block in _blocks(grid, header_row) for index in block]
    header = grid.rows.get(header_row, ())
    periods = {period_of(header[index]) for index in filled if index < len(header)} - {""}
    return [range(index, index + 1) for index in filled] if len(periods) == len(filled) > 1 else []


def only_columns(grid: Grid, block: range) -> Grid:
    """Each cell stays in its place."""
    rows = {}
    for number, cells in grid.rows.items():
        kept = [*[""] * block.start, *cells[block.start : block.stop]]
        if any(kept):
            rows[number] = kept[: max(index for index, cell in enumerate(kept) if cell) + 1]
    doubts = {n: {index: doubt for index, doubt in found.items() if index in block} for n, found in grid.doubts.items()}
    return grid._replace(rows=rows, doubts=doubts)


def one_under_another(tables: Sequence[Table]) -> Table:
    first = tables[0]
    rows = [*first.rows, *(row for table in tables[1:] for row in _rows_under(first, table))]
    faults = dict.fromkeys(fault for table in tables for fault in table.faults)
    return first._replace(rows=tuple(rows), faults=tuple(faults))


def told_as_further_rows(blocks: Sequence[range]) -> str:
    return f"Read columns {listed(map(_named, blocks[1:]))} as further rows, since they repeat the headings."


def unlike_block_warnings(grid: Grid, header_row: int) -> Iterator[Fault]:
    """An empty column may also part one table's columns, so what follows it must start as a table does."""
    blocks = [block for block in _blocks(grid, header_row) if len(block) > 1]
    body = [cells for number, cells in grid.rows.items() if number > header_row]
    for block in (block for block in blocks[1:] if block.start not in grid.pasted_over.values()):
        header = "".join(grid.rows.get(header_row, ())[block.start : block.start + 1])
        role = (role_of(header) or ("name",))[0]
        goes_on = role != "name" or is_choice(header) or is_right_answer(header) or is_bookkeeping(header)
        goes_on = goes_on or all(map(is_number, column_of(body, block.start)))
        if not goes_on or any(any(cells[block.start : block.stop]) and not any(cells[: block.start]) for cells in body):
            problem = (
                f"Columns {_named(block)} look like a second table, but each of their rows "
                f"is read as part of the card in columns {_named(blocks[0])}."
            )
            remedy = (
                "Move the second table under the first, or to its own sheet. If they are one, delete the empty column."
            )
            yield Fault(Place(grid.file, header_row or None), problem, remedy, True, "second-table")


def _blocks(grid: Grid, header_row: int) -> list[range]:
    """The stretches of columns between empty ones."""
    filled = {index for n, cells in grid.rows.items() if n >= header_row for index, cell in enumerate(cells) if cell}
    runs = ([index for _, index in run] for _, run in groupby(enumerate(sorted(filled)), lambda at: at[1] - at[0]))
    return [range(run[0], run[-1] + 1) for run in runs]


def _rows_under(first: Table, table: Table) -> Iterator[Row]:
    keys = dict(zip(table.columns, first.columns, strict=True))
    headers = {table.headers[own]: first.headers[key] for own, key in keys.items()}
    # A header that comes twice names no cell.
    places = {
        first.headers[key]: column_letters(table.indexes[own]) if own == key else table.headers[own]
        for own, key in keys.items()
    }
    for row in table.rows:
        faults = (
            replace(fault, place=replace(fault.place, column=headers.get(fault.place.column, fault.place.column)))
            for fault in row.faults
        )
        yield Row(
            row.number,
            {keys[own]: cell for own, cell in row.cells.items()},
            tuple(faults),
            {keys[own]: cell for own, cell in row.unformatted.items()},
            frozenset(keys[own] for own in row.own_row_formulas),
            moved_from=places,
        )


def _named(block: range) -> str:
    return f"{column_letters(block[0])} to {column_letters(block[-1])}"
