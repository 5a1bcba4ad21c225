"""Finding what a table's rows are to be sorted by, for a layout that says `sorts = true`."""

from collections.abc import Collection
from dataclasses import replace

from pnp.model.options import TableOptions
from pnp.parts.functions.ordering import are_amounts
from pnp.sources.columns.bookkeeping import sample
from pnp.sources.columns.headed_lists import KIND, under_headings
from pnp.sources.columns.highest_first import with_direction
from pnp.sources.columns.listed_cells import HEADERS, by_listed_cells
from pnp.sources.columns.order_doubts import (
    date_doubts,
    group_doubts,
    heading_doubts,
    small_group_doubts,
    tick_doubts,
    timeline_doubts,
)
from pnp.sources.columns.recognising import holds_pictures
from pnp.sources.columns.roles import (
    timeline_header,
)
from pnp.sources.columns.sort_columns import gives_an_order, headed_role, holds_amounts, holds_kinds, sortable_columns
from pnp.sources.columns.stacked_lists import are_lists, labels_down_the_side, stacked_lists, with_heading_doubt
from pnp.sources.columns.ticks import by_ticks, mark_columns
from pnp.sources.columns.unused_keys import unused_key_doubts
from pnp.sources.reading.table_reading import DOUBTFUL_HEADER, FoundTable, find_table
from pnp.sources.reading.text_list import was_split_at_dashes
from referee.base.faults import Fault, Place
from referee.base.prose import listed
from referee.tables.grid import column_letters
from referee.tables.table import Table

_FEWEST_CARDS = 3


def find_sorted_table(
    data: bytes, file: str, options: TableOptions, left_out: Collection[str] = ()
) -> tuple[FoundTable, TableOptions]:
    """The options name a column of kinds or of values, if the table has one.

    Lists side by side become one list, but for those whose keys are `left_out`.
    """
    found = find_table(data, file, options, as_groups=True)
    is_one_list = len(found.table.columns) == 1 and not (found.is_list or options.header_row)
    is_one_list &= options.kind_column is None and not options.value_column
    if is_one_list and not options.no_header:
        whole = find_table(data, file, replace(options, no_header=True), as_groups=True)
        if len(whole.table.columns) == 1 and (grouped := under_headings(whole)):
            return grouped, replace(options, kind_column=KIND)
    headless = _without_doubted_header(found.table, data, options)
    if (
        not headless.header_row
        and not (options.no_header or found.two_sided or found.is_list)
        and _has_words_over_figures(headless)
    ):
        first = headless.rows[0].number
        found = find_table(data, file, replace(options, header_row=first), as_groups=True)
        remark = f"Row {first} was taken as the headings; if it is a card, add --no-header."
        found = found._replace(remarks=(*found.remarks, remark))
    table = found.table
    if options.kind_column or options.value_column:
        found = found if options.kind_column else with_direction(found, data, options)
        return found, replace(options, kind_column=options.kind_column or "")
    if options.kind_column is None and not options.columns and (groups := by_listed_cells(found)):
        return groups, replace(options, kind_column=HEADERS["kind"], name_column=HEADERS["name"])
    keys = [key for key in sortable_columns(table) if key not in _taken(table, options)]
    if options.kind_column is None and any(headed_role(table, key) == "kind" for key in keys):
        return found, options
    marks = mark_columns(table)
    others = [key for key in sortable_columns(table) if key not in marks]
    if any(gives_an_order(table, key) or holds_kinds(table, key) for key in others[1:]):
        # Beside those, a column that is ticked here and there is the teacher's own record.
        keys = [key for key in keys if key not in marks or len(set(sample(table, key))) > 1]
    elif options.kind_column is None and (ticked := by_ticks(found, marks)):
        return ticked, replace(options, kind_column=ticked.table.headers["kind"])
    are_pairs = found.two_sided or found.is_list or was_split_at_dashes(found.remarks)
    if not (options.columns or options.no_header or are_pairs) and keys[1:] and table.rows[1:]:
        first = options.header_row or table.header_row or table.rows[0].number
        headed = find_table(data, file, replace(options, header_row=first), as_groups=True)
        if table.header_row and headed.table.headers != table.headers:
            headed = found  # its headings take two rows
        if side := labels_down_the_side(table):
            letter = column_letters(table.indexes[side])
            problem = f"The labels in column {letter} are not printed: each other column is a group of cards."
            remedy = "If a card needs its label, write that into the card's cell. Then delete that column."
            doubt = Fault(Place(file, table.header_row), problem, remedy, True, "doubtful-column")
            return stacked_lists(found if side in left_out else found.with_faults(doubt), options, {*left_out, side})
        if are_lists(headed.table, ignoring_lengths=len(table.rows) < _FEWEST_CARDS):
            return stacked_lists(headed if table.header_row else with_heading_doubt(headed), options, left_out)
    free = [key for key in keys if headed_role(table, key) not in ("qty", "art", "back_art", "id")]
    free = [key for key in free if not holds_pictures(table, key) and len(sortable_columns(table)) > 1]
    kinds = [key for key in free if options.kind_column is None and holds_kinds(table, key)]
    if kinds:
        best = min(kinds, key=lambda key: (holds_amounts(table, key), len(set(sample(table, key)))))
        found = found if options.no_header else found.with_faults(*heading_doubts(table, best))
        doubts = list(timeline_doubts(table, best)) or list(small_group_doubts(table, best))
        doubts += tick_doubts(table, best, marks)
        return found.with_faults(*doubts), replace(options, kind_column=table.headers[best])
    values = [key for key in free if options.value_column is None and gives_an_order(table, key)]
    if values:
        found, options = _ordered_by_one(found, values, options)
        return with_direction(found, data, options), options
    remark = "The order to find is the table's; --kind-column sorts under headings, and --value-column by number."
    doubts = list(date_doubts(table)) if len(table.columns) == 1 else []
    if (
        len(alone := sortable_columns(table) or table.columns) == 1
        and are_amounts(sample(table, alone[0]))
        and not doubts
    ):
        found = with_direction(found, data, options)
        remarks = () if found.settings else ("The order to find is from the lowest or earliest.",)
        return found._replace(remarks=(*found.remarks, *remarks)), replace(options, value_column="")
    if len(table.columns) == 1 and options.kind_column is None and not options.header_row:
        doubts += group_doubts(table, found.is_list)
    found = found.with_faults(*doubts, *unused_key_doubts(table, data, options))
    return found._replace(remarks=(*found.remarks, remark)), replace(options, value_column="")


def _without_doubted_header(table: Table, data: bytes, options: TableOptions) -> Table:
    """With its header as its first row, if that is in doubt."""
    if not any(fault.code == DOUBTFUL_HEADER for fault in table.faults):
        return table
    whole = find_table(data, table.file, replace(options, no_header=True), as_groups=True).table
    return whole if whole.rows[0].number == table.header_row else table


def _ordered_by_one(found: FoundTable, keys: list[str], options: TableOptions) -> tuple[FoundTable, TableOptions]:
    """Of several columns of figures: that of the years, or else the last. The first column may be the cards."""
    table = found.table
    rivals = [
        table.headers[key]
        for key in keys
        if key != sortable_columns(table)[0] or len(keys) < len(sortable_columns(table))
    ]
    header = timeline_header(rivals) if table.header_row else ""
    if rivals[1:] and header:
        found = found._replace(remarks=(*found.remarks, "To order them by another column, add --value-column."))
    elif rivals[1:]:
        problem = "The cards are to be put in order of this column, but there are others with figures."
        remedy = f"Name the right one with --value-column: {listed(rivals, 'or')}."
        doubt = Fault(Place(table.file, column=rivals[-1]), problem, remedy, True, "doubtful-order")
        found = found.with_faults(doubt)
    return found, replace(options, value_column=header or table.headers[keys[-1]])


def _taken(table: Table, options: TableOptions) -> list[str]:
    names = {name.strip().casefold() for name in (*options.columns.values(), *(options.text_column or ()))}
    return [
        key
        for key, index in table.indexes.items()
        if names & {key, table.headers[key].casefold(), column_letters(index).lower(), str(index + 1)}
    ]


def _has_words_over_figures(table: Table) -> bool:
    """Such as "When" over dates, which shows that the first row is a header."""
    if len(table.columns) == 1:
        first, *rest = sample(table, table.columns[0]) or [""]
        return not any(map(str.isnumeric, first)) and are_amounts(rest)
    columns = ([any(map(str.isdecimal, cell)) for cell in sample(table, key)] for key in table.columns)
    is_full = sum(map(bool, table.rows[0].plain.values())) > 1
    return is_full and any(digits[2:] and not digits[0] and all(digits[1:]) for digits in columns)
