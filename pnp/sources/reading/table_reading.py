"""Finding the header and the rows in a file that is no kit's."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from pnp.model.options import TableOptions
from pnp.sources.columns.roles import is_usual_header
from pnp.sources.reading.anki_signs import is_anki, refuse_package
from pnp.sources.reading.header_choice import TableStart, find_start, joined_header, spans_repeats
from pnp.sources.reading.list_titles import DOUBTFUL_TITLE, heading_row_doubts, is_title_with_a_dash, title_doubts
from pnp.sources.reading.side_by_side import (
    like_blocks,
    one_under_another,
    only_columns,
    period_columns,
    told_as_further_rows,
    unlike_block_warnings,
)
from pnp.sources.reading.stray_rows import without_notes
from pnp.sources.reading.table_pictures import has_card_picture, with_picture_cells
from pnp.sources.reading.text_list import (
    WITHOUT_LIST_MARKS,
    is_csv,
    may_be_split,
    separator_from,
    split_text,
    was_split_at_dashes,
)
from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import listed, some_of
from referee.tables.above_header import cards_above, named_rows, quoted_row, warn_of_cards_above
from referee.tables.decode import decode
from referee.tables.delimited import grid_from
from referee.tables.documents import refuse_document
from referee.tables.grid import Grid
from referee.tables.header import IsKnown, column_key, count_known
from referee.tables.spreadsheet import is_text, read_grid, refuse_lock_file
from referee.tables.table import Table, table_from

DOUBTFUL_HEADER = "doubtful-header"


class FoundTable(NamedTuple):
    """`remarks` say how it was read. `two_sided` means that its format gives each row a front and a back.

    `taken` says what the file's columns became, where the table's are no longer those. `with_numbers` is a numbered
    list of one column, read with its numbers as another. `settings` are what the file says of its game.
    """

    table: Table
    remarks: tuple[str, ...]
    two_sided: bool = False
    taken: str = ""
    with_numbers: "FoundTable | None" = None
    is_list: bool = False
    settings: Mapping[str, object] = MappingProxyType({})

    def with_faults(self, *faults: Fault) -> "FoundTable":
        return self._replace(table=self.table._replace(faults=(*self.table.faults, *faults)))


def read_cells(data: bytes, file: str, options: TableOptions) -> Grid:
    """Every row as it stands in the file, before any is taken for a header or a card. Raises FaultError."""
    return _grid(data, file, options)[0]


def find_table(
    data: bytes, file: str, options: TableOptions, needs_rows: bool = True, as_groups: bool = False
) -> FoundTable:
    """Every row that holds anything is in the table, is its header, or is named in a remark or a warning.

    Columns such as Week 1 and Week 2 become one list, unless they are wanted `as_groups`.
    Raises FaultError if it has no rows.
    """
    asked, is_known = _asked(options), _known_headers(options)
    refuse_lock_file(data, file)
    refuse_package(data, file)
    refuse_document(data, file)
    if is_text(data) and not options.header_row and is_anki((decoded := decode(data, file, options.encoding)).text):
        from pnp.sources.reading.anki import read_anki

        table, remarks = read_anki(decoded.text, file, separator_from(options.separator))
        table = table._replace(faults=(*filter(None, [decoded.doubt]), *table.faults))
        return FoundTable(_with_cards(table, "Export a deck that has notes in it."), remarks, two_sided=True)
    if is_text(data) and not as_groups and (quiz := _typed_questions(data, file, options)):
        return quiz
    grid, remarks = _grid(data, file, options, as_groups)
    start = _start(grid, options, is_known, asked)
    if grid.list_row and not options.header_row:
        # A list's item is a card, even if it says "Question" or is as long as a title.
        start = TableStart(min(start.row, grid.list_row), is_header=False)
    elif start.is_header and not options.header_row and was_split_at_dashes(remarks):
        start = _below_title_with_a_dash(grid, start)
    if not needs_rows and len(grid.rows) == 1 and not options.no_header:
        return FoundTable(table_from(grid, min(grid.rows)), remarks)
    may_join = start.is_header and not options.header_row and not has_card_picture(grid, start.row + 1)
    joined = joined_header(grid.rows, start.row, _bold_rows(grid)) if may_join else []
    if as_groups and may_join and not joined and spans_repeats(grid.rows, start.row):
        joined = joined_header(grid.rows, start.row - 1, _bold_rows(grid))
        start = TableStart(start.row - 1, is_header=True) if joined else start
    if joined:
        remarks += (
            f"Rows {start.row} and {start.row + 1} were both taken as the headings; --header-row N names one row.",
        )
        grid, start = _with_header(grid, start.row + 1, joined), TableStart(start.row + 1, is_header=True)
    table, of_rows = _table(grid, start, options, asked, as_groups or not needs_rows)
    remedy = "Write headings such as name and text in the first row, and one card in each row below."
    remedy += " If that row is a list of words, put each on a line of its own." * (len(grid.rows) == 1)
    remedy += " If the only row is a card, add --no-header." if grid.rows else ""
    remedy += " For empty cards with these headings, add --as blank." if grid.rows else ""
    table = _with_cards(table, remedy) if needs_rows or not grid.rows else table
    is_plain_list = WITHOUT_LIST_MARKS in remarks and len(table.columns) == 1 and not may_be_split(remarks)
    remarks += (*_remarks(grid, table, start, options, is_known, bool(joined)), *of_rows)
    with_numbers = _with_numbers(data, table, options) if is_plain_list else None
    return FoundTable(table, remarks, with_numbers=with_numbers, is_list=bool(grid.list_row))


def _typed_questions(data: bytes, file: str, options: TableOptions) -> FoundTable | None:
    if is_csv(file) or options.header_row or options.no_header or options.separator:
        return None
    from pnp.sources.reading.typed_questions import read_typed_questions

    decoded = decode(data, file, options.encoding)
    if not (read := read_typed_questions(decoded.text, file)):
        return None
    table, remarks = read
    return FoundTable(table._replace(faults=(*filter(None, [decoded.doubt]), *table.faults)), remarks, is_list=True)


def _with_numbers(data: bytes, table: Table, options: TableOptions) -> FoundTable | None:
    """Only if each of the table's rows has a number, and not a letter or a bullet."""
    with suppress(FaultError):
        found = find_table(data, table.file, replace(options, separator="tab"))
        marks = {row.number: next(filter(None, row.plain.values()), "") for row in found.table.rows}
        if list(marks) == [row.number for row in table.rows] and all(re.match(r"\(?\d", m) for m in marks.values()):
            problem = "This layout needs two columns, so the list's numbers are printed as one of them."
            remedy = "If they should be, add --separator tab. If not, put a dash between the halves of each line."
            doubt = Fault(Place(table.file, table.rows[0].number), problem, remedy, True, "doubtful-column")
            return found.with_faults(doubt)
    return None


def _asked(options: TableOptions) -> set[str]:
    return {column_key(name) for name in options.columns.values() if name}


def _known_headers(options: TableOptions) -> IsKnown:
    asked = _asked(options)

    def is_known(header: str) -> bool:
        named = len(header) > 2 and column_key(header) in asked
        return not options.no_header and (named or is_usual_header(header))

    return is_known


def _grid(data: bytes, file: str, options: TableOptions, as_groups: bool = False) -> tuple[Grid, tuple[str, ...]]:
    """With remarks on how its lines were split."""
    is_known, separator = _known_headers(options), separator_from(options.separator)
    if is_text(data):
        decoded = decode(data, file, options.encoding)
        records, remarks = split_text(decoded.text, file, is_known, separator, as_groups, options.header_row)
        return grid_from(records, file, decoded.doubt), remarks
    from pnp.sources.reading.sheet_names import sheet_use
    from referee.tables.pictures.reading import with_objects

    grid = with_objects(read_grid(data, file, is_known, options.sheet, options.encoding, sheet_use), data)
    if grid.rival_sheets:
        others = some_of(f'"{name}"' for name in grid.rival_sheets)
        problem = f'The sheet "{grid.sheet}" was read, but it may not be the one with the cards.'
        remedy = f"If it is not, --sheet chooses another. There is also a table on {others}."
        grid = grid._replace(warnings=(*grid.warnings, Fault(Place(file), problem, remedy, True, "doubtful-sheet")))
    if separator:
        problem = "A workbook has its own columns, so --separator was not used."
        remedy = 'Leave it out. To split a column, use the spreadsheet\'s "Text to Columns".'
        grid = grid._replace(warnings=(*grid.warnings, Fault(Place(file), problem, remedy, True, "no-separator")))
    return grid, ()


def _start(grid: Grid, options: TableOptions, is_known: IsKnown, asked: set[str]) -> TableStart:
    if options.no_header or not grid.rows:
        return TableStart(0, is_header=False)
    if not options.header_row and grid.header_row:
        return TableStart(grid.header_row, is_header=True)
    if not options.header_row:
        start = find_start(grid.rows, is_known, asked, _bold_rows(grid))
        is_card = has_card_picture(grid, start.row) and not count_known(grid.rows[start.row], is_known)
        return TableStart(start.row, is_header=False) if is_card else start
    if options.header_row not in grid.rows:
        remedy = f"Give --header-row a row from {min(grid.rows)} to {max(grid.rows)} that holds the headings."
        raise FaultError(Fault(Place(grid.file, options.header_row), "This row is empty.", remedy))
    return TableStart(options.header_row, is_header=True)


def _below_title_with_a_dash(grid: Grid, start: TableStart) -> TableStart:
    below = next((number for number in grid.rows if number > start.row), 0)
    if not (below and is_title_with_a_dash(grid.rows[start.row])):
        return start
    return TableStart(below, is_header=all(map(is_usual_header, grid.rows[below])))


def _bold_rows(grid: Grid) -> set[int]:
    return {
        number
        for number, shown in grid.shown.items()
        if all("<b>" in shown.get(index, "") for index, cell in enumerate(grid.rows.get(number, ())) if cell)
    }


def _with_header(grid: Grid, number: int, header: list[str]) -> Grid:
    """It takes the place of that row and the one above."""
    rows = {n: header if n == number else cells for n, cells in grid.rows.items() if n != number - 1}
    shown = {}
    for index, joined in enumerate(header):
        upper, lower = ("".join(grid.rows[n][index : index + 1]) for n in (number - 1, number))
        before, found, after = joined.rpartition(lower) if lower and lower in joined else (joined, "", "")
        if upper and before.startswith(upper):
            before = grid.shown.get(number - 1, {}).get(index, upper) + before.removeprefix(upper)
        shown[index] = before + (found and grid.shown.get(number, {}).get(index, found)) + after
    return grid._replace(rows=rows, shown={**grid.shown, number: shown})


def _table(
    grid: Grid, start: TableStart, options: TableOptions, asked: set[str], as_groups: bool
) -> tuple[Table, tuple[str, ...]]:
    """With remarks on how its rows were read."""
    header_row = start.row if start.is_header else 0
    titles = set() if start.is_header else {number for number in grid.rows if number < start.row}
    body = grid._replace(rows={n: cells for n, cells in grid.rows.items() if n not in titles})
    body = with_picture_cells(body, header_row or max(titles, default=0), options.columns)
    blocks = like_blocks(body, header_row, asked)
    remarks = [told_as_further_rows(blocks)] if blocks else []
    if not (blocks or asked or as_groups) and (blocks := period_columns(body, header_row)):
        remarks.append("Read the columns as one list; --name-column chooses just one of them.")
    warnings = () if blocks or asked else tuple(unlike_block_warnings(body, header_row))
    tables = []
    for part in [only_columns(body, block) for block in blocks] or [body]:
        cards, of_notes = (part, ()) if options.no_header else without_notes(part, header_row, _bold_rows(part))
        tables.append(table_from(cards, header_row))
        remarks += of_notes
    table = one_under_another(tables)
    if body.pasted_over and not blocks:
        keys = {index: key for key, index in table.indexes.items()}
        pairs = (pair for pair in body.pasted_over.items() if keys.keys() >= set(pair))
        table = table._replace(pasted_over={keys[words]: keys[art] for words, art in pairs})
    if start.is_header and not options.header_row:
        warnings += _header_warnings(grid, start)
    elif not (start.is_header or options.no_header or titles or grid.list_row) and table.rows:
        warnings += tuple(title_doubts(grid)) if table.rows[0].number == start.row else ()
    if not (start.is_header or options.no_header or grid.list_row or any(f.code == DOUBTFUL_TITLE for f in warnings)):
        warnings += tuple(heading_row_doubts(body))
    return table._replace(faults=(*table.faults, *warnings)), tuple(remarks)


def _header_warnings(grid: Grid, start: TableStart) -> tuple[Fault, ...]:
    remedy = "If the headings are in another row, or there are none, add --header-row N or --no-header."
    warnings = warn_of_cards_above(grid.file, grid.rows, start.row, remedy)
    if start.in_doubt:
        problem = f"This row ({quoted_row(grid.rows[start.row])}) was taken for the headings, so it is not printed."
        remedy = f"If it is a card, add --no-header. If it holds the headings, --header-row {start.row} says so."
        warnings += (Fault(Place(grid.file, start.row), problem, remedy, True, DOUBTFUL_HEADER),)
    return warnings


def _with_cards(table: Table, remedy: str) -> Table:
    if not table.rows:
        raise FaultError(*table.faults, Fault(Place(table.file), "This table has no cards.", remedy))
    return table


def _remarks(
    grid: Grid, table: Table, start: TableStart, options: TableOptions, is_known: IsKnown, is_joined: bool
) -> Iterator[str]:
    if grid.other_sheets:
        yield f'Read the sheet "{grid.sheet}", not {listed(list(grid.other_sheets))}; --sheet chooses another.'
    warned = set(cards_above(grid.rows, start.row) if start.is_header and not options.header_row else ())
    if passed := [number for number in grid.rows if number < start.row and number not in warned]:
        yield f"Passed over {named_rows(passed)} above the table ({quoted_row(grid.rows[passed[0]])})."
    if options.no_header or not start.row:
        return
    if not start.is_header and (grid.list_row or any(fault.code == DOUBTFUL_TITLE for fault in table.faults)):
        return
    if not start.is_header:
        remedy = f"if it holds the headings, add --header-row {start.row}"
        yield f"Row {start.row} looks like a card, so the columns go by their letters; {remedy}."
        return
    header = grid.rows[start.row]
    if not (options.header_row or grid.header_row or start.in_doubt or is_joined) and (
        start.is_guessed or not count_known(header, is_known)
    ):
        yield f"Row {start.row} was taken as the headings; if it is a card, add --no-header."
    kept = {row.number for row in table.rows}
    if again := [n for n, cells in grid.rows.items() if n > start.row and n not in kept and cells == header]:
        yield f"Passed over the headings where they come again, in {named_rows(again)}."
