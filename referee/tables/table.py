"""A spreadsheet with a header row."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.tables.cell_faults import doubt_about, may_have_doubts
from referee.tables.grid import Grid, check_size, column_letters
from referee.tables.header import column_key
from referee.tables.workbooks.sheet_warnings import (
    heading_warning,
    headings_among,
    hidden_warnings,
    rows_named,
    struck_warnings,
)

if TYPE_CHECKING:
    from referee.tables.pictures.objects import WorkbookPicture

# What the row that adds up a table is called.
TOTALS = ("total", "totals", "sum", "summe", "gesamt", "totale", "totaal", "suma", "razem", "итого", "всего")
_HEADER_STYLE = compile_late("</?[bius]>")


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows. `cells` has every column of the table, empty or not.

    `cells` are for printing: as a workbook shows them, with its emphasis as markup. `unformatted` has the plain text
    of those that differ from it. `own_row_formulas` are the columns whose cell is worked out from others in this row.
    `money` has the text of each currency cell of an ODS file. In a row that stood beside the table, `moved_from` has
    the column that each header stands for.
    """

    number: int
    cells: Mapping[str, str]
    faults: tuple[Fault, ...] = ()
    unformatted: Mapping[str, str] = {}
    own_row_formulas: frozenset[str] = frozenset()
    money: Mapping[str, str] = {}
    moved_from: Mapping[str, str] = {}

    @property
    def plain(self) -> Mapping[str, str]:
        """Every cell without the workbook's formatting, for ids, file names and sums: `<b>£3.50</b>` is `3.5`.

        Markup that was typed stays, and so do a percent sign and padding with zeros: 50%, 007, 1.50.
        """
        return {**self.cells, **self.unformatted} if self.unformatted else self.cells


class Table(NamedTuple):
    """`columns` are the keys of each row's cells. `headers` has each one as typed, or its letter if it has none.

    `faults` are about the whole table; each row carries its own. `shown_headers` has those headers that must print
    otherwise than as plain text, such as km<sup>2</sup>.
    """

    file: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    headers: Mapping[str, str] = {}
    indexes: Mapping[str, int] = {}
    header_row: int = 0
    faults: tuple[Fault, ...] = ()
    sheet: str = ""
    pictures: Mapping[str, "WorkbookPicture"] = {}
    shown_headers: Mapping[str, str] = {}
    # Only where each row was put together from several lines of text: the lines that are in none, by number.
    unused_lines: Mapping[int, str] | None = None
    indented_rows: frozenset[int] = frozenset()
    # Its columns were joined or divided, and so are no longer the file's.
    is_rearranged: bool = False
    # For a column with pictures over its words, the one that holds those.
    pasted_over: Mapping[str, str] = {}

    def all_faults(self) -> tuple[Fault, ...]:
        return (*self.faults, *(fault for row in self.rows for fault in row.faults))


def table_from(grid: Grid, header_row: int, aliases: Mapping[str, str] | None = None) -> Table:
    """The rows below `header_row`, which is 0 if there is no header. `aliases` gives other names for columns."""
    header = grid.rows.get(header_row, ())
    # Long tables are sometimes pasted together, each part with its header.
    body = {n: cells for n, cells in grid.rows.items() if n > header_row and (cells != header or len(header) < 2)}
    headings = headings_among(grid, body)
    for number in headings:
        del body[number]
    width = max(map(len, (header, *body.values())))
    check_size(grid.file, cells=len(body) * width)
    named = [*header, *[""] * (width - len(header))]
    indexes, repeats = _name_columns(named, list(body.values()), aliases or {})
    headers = {key: " ".join(named[index].split()) or column_letters(index) for key, index in indexes.items()}
    faults = [_repeat_fault(grid, header_row, named, first, second) for first, second in repeats]
    faults += [fault for fault in _cell_faults(grid, header_row, header, named) if not fault.warning]
    faults += [*(heading_warning(grid, number) for number in headings), *hidden_warnings(grid, body, named)]
    faults += struck_warnings(grid, body)
    grid = _with_like_doubts_joined(grid, body)

    fields = grid.widths.get(header_row, width)
    keys = {index: key for key, index in indexes.items()}
    in_order = [keys.get(index, "") for index in range(width)]
    rows = []
    for number, cells in body.items():
        row = dict(zip_longest(in_order, cells, fillvalue=""))
        row.pop("", None)
        found: tuple[Fault, ...] = ()
        if may_have_doubts(" ".join(cells)) or number in grid.doubts:
            found = tuple(_cell_faults(grid, number, cells, named))
        if len(cells) > fields:
            found += (_ragged_fault(grid, number, cells, fields),)
        rows.append(_row(grid, number, row, found, keys))
    whole = (*grid.warnings, *faults)
    labels = {keys[i]: _HEADER_STYLE.sub("", text) for i, text in grid.shown.get(header_row, {}).items() if i in keys}
    labels = {key: " ".join(label.split()) for key, label in labels.items() if label.split() != headers[key].split()}
    return Table(
        grid.file, tuple(indexes), tuple(rows), headers, indexes, header_row, whole, grid.sheet, grid.pictures, labels,
        indented_rows=grid.indented_rows,
    )  # fmt: skip


def with_plain_cells(table: Table, is_plain: Callable[[str, str], bool]) -> Table:
    """Without formatting in the cells that `is_plain` picks by their column's key and their plain text."""

    def changed(row: Row) -> Row:
        plain = {key: text for key, text in row.unformatted.items() if is_plain(key, text)}
        rest = {key: text for key, text in row.unformatted.items() if key not in plain}
        return row._replace(cells={**row.cells, **plain}, unformatted=rest) if plain else row

    return table._replace(rows=tuple(changed(row) if row.unformatted else row for row in table.rows))


def own_row_formula_warnings(table: Table, rows: Sequence[Row], key: str) -> list[Fault]:
    """For the column that counts copies: a sum or a count of the row's own cells is seldom meant so."""
    if not (numbers := [row.number for row in rows if key in row.own_row_formulas]):
        return []
    problem = f"In {rows_named(numbers)}, the number of copies comes from a formula over other cells of the same row."
    remedy = "If the column does not count copies, give it another heading; if it does, paste its values over it."
    return [Fault(Place(table.file, numbers[0], table.headers[key]), problem, remedy, True, "formula-quantity")]


def _row(grid: Grid, number: int, plain: dict[str, str], faults: tuple[Fault, ...], keys: Mapping[int, str]) -> Row:
    if number not in grid.shown and number not in grid.own_row_formulas:
        return Row(number, plain, faults)
    shown = {keys[index]: text for index, text in grid.shown.get(number, {}).items() if index in keys}
    formulas = frozenset(keys[index] for index in grid.own_row_formulas.get(number, ()) if index in keys)
    money = {keys[index]: text for index, text in grid.money.get(number, {}).items() if index in keys}
    return Row(number, plain | shown, faults, {key: plain[key] for key in shown}, formulas, money)


def _with_like_doubts_joined(grid: Grid, body: Mapping[int, Sequence[str]]) -> Grid:
    alike: dict[tuple[int, str], list[int]] = {}
    for number in sorted(body.keys() & grid.doubts):
        for index, doubt in grid.doubts[number].items():
            if doubt.once_a_column:
                alike.setdefault((index, doubt.code), []).append(number)
    doubts = {number: dict(found) for number, found in grid.doubts.items()}
    for (index, _), (first, *others) in alike.items():
        if others:
            doubt = doubts[first][index]
            doubts[first][index] = doubt._replace(problem=f"{doubt.problem} The same goes for {rows_named(others)}.")
        for number in others:
            del doubts[number][index]
    return grid._replace(doubts=doubts)


def _name_columns(
    named: Sequence[str], body: Sequence[Sequence[str]], aliases: Mapping[str, str]
) -> tuple[dict[str, int], list[tuple[int, int]]]:
    """Each column's key and index, and the pairs of columns that share a header and disagree."""

    def column(index: int) -> list[str]:
        return [cells[index] if index < len(cells) else "" for cells in body]

    keys = list(map(column_key, named))
    indexes: dict[str, int] = {}
    repeats = []
    for index, key in enumerate(keys):
        if key in aliases and aliases[key] not in keys:
            key = aliases[key]
        if not key or key in indexes:
            if not any(cells := column(index)) or (key and cells == column(indexes[key])):
                continue
            if key and any(column(indexes[key])):
                repeats.append((indexes[key], index))
                key = ""
            key = key or f"column {column_letters(index).lower()}"
        indexes[key] = index
    return indexes, repeats


def _cell_faults(grid: Grid, number: int, cells: Sequence[str], named: Sequence[str]) -> Iterator[Fault]:
    doubts = grid.doubts.get(number, {})
    for index, cell in enumerate(cells):
        if doubt := doubts.get(index) or (cell and may_have_doubts(cell) and doubt_about(cell)):
            place = Place(grid.file, number, " ".join(named[index].split())[:60] or column_letters(index))
            yield doubt.at(place, cell)


def _ragged_fault(grid: Grid, number: int, cells: Sequence[str], fields: int) -> Fault:
    extra = next(filter(None, cells[fields:]))
    problem = (
        f'This row has {len(cells)} cells but the row of headings has {fields}, so "{extra[:40]}" belongs to no column.'
    )
    remedy = 'Put "quotation marks" around text that contains the separator, or give the extra column a heading.'
    return Fault(Place(grid.file, number), problem, remedy, code="long-row", value=extra)


def _repeat_fault(grid: Grid, header_row: int, named: Sequence[str], first: int, second: int) -> Fault:
    problem = f"Columns {column_letters(first)} and {column_letters(second)} have the same heading but differ."
    place = Place(grid.file, header_row, " ".join(named[first].split()))
    remedy = "Rename or delete one of them. If a second table starts there, move it under the first."
    return Fault(place, problem, remedy, code="repeated-header", value=named[first])
