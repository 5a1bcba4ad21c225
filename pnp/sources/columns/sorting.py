"""Finding what a table's rows are to be sorted by, for a layout that says `sorts = true`."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import fmean
from typing import Any

from pnp.model.languages import is_translation
from pnp.model.options import TableOptions
from pnp.parts.functions.ordering import are_amounts
from pnp.sources.columns.bookkeeping import counts_from_one, sample
from pnp.sources.columns.form_responses import opens_a_form
from pnp.sources.columns.headed_lists import KIND, further_heading_doubts, further_headings, under_headings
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
from pnp.sources.columns.picture_columns import pictures_of
from pnp.sources.columns.recognising import holds_pictures, is_picture
from pnp.sources.columns.roles import (
    are_opposed,
    heads_comparisons,
    heads_quotations,
    is_bookkeeping,
    is_numbering,
    is_taught,
    may_head_a_column,
    role_name,
    timeline_header,
)
from pnp.sources.columns.ticks import by_ticks, mark_columns
from pnp.sources.columns.unused_keys import unused_key_doubts
from pnp.sources.reading.table_reading import DOUBTFUL_HEADER, FoundTable, find_table
from pnp.sources.reading.text_list import was_split_at_dashes
from referee.base.faults import Fault, Place
from referee.base.prose import listed
from referee.tables.above_header import named_rows
from referee.tables.grid import column_letters
from referee.tables.table import Row, Table

_LONGEST_FIGURE = 30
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
    keys = [key for key in _filled(table) if key not in _taken(table, options)]
    if options.kind_column is None and any(_role(table, key) == "kind" for key in keys):
        return found, options
    marks = mark_columns(table)
    others = [key for key in _filled(table) if key not in marks]
    if any(_gives_an_order(table, key) or _holds_kinds(table, key) for key in others[1:]):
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
        if side := _labels_down_the_side(table):
            letter = column_letters(table.indexes[side])
            problem = f"The labels in column {letter} are not printed: each other column is a group of cards."
            remedy = "If a card needs its label, write that into the card's cell. Then delete that column."
            doubt = Fault(Place(file, table.header_row), problem, remedy, True, "doubtful-column")
            return _stacked(found if side in left_out else found.with_faults(doubt), options, {*left_out, side})
        if _are_lists(headed.table, ignoring_lengths=len(table.rows) < _FEWEST_CARDS):
            return _stacked(headed if table.header_row else _with_doubt(headed), options, left_out)
    free = [key for key in keys if _role(table, key) not in ("qty", "art", "back_art", "id")]
    free = [key for key in free if not holds_pictures(table, key) and len(_filled(table)) > 1]
    kinds = [key for key in free if options.kind_column is None and _holds_kinds(table, key)]
    if kinds:
        best = min(kinds, key=lambda key: (_holds_figures(table, key), len(set(sample(table, key)))))
        found = found if options.no_header else found.with_faults(*heading_doubts(table, best))
        doubts = list(timeline_doubts(table, best)) or list(small_group_doubts(table, best))
        doubts += tick_doubts(table, best, marks)
        return found.with_faults(*doubts), replace(options, kind_column=table.headers[best])
    values = [key for key in free if options.value_column is None and _gives_an_order(table, key)]
    if values:
        found, options = _ordered_by_one(found, values, options)
        return with_direction(found, data, options), options
    remark = "The order to find is the table's; --kind-column sorts under headings, and --value-column by number."
    doubts = list(date_doubts(table)) if len(table.columns) == 1 else []
    if len(alone := _filled(table) or table.columns) == 1 and are_amounts(sample(table, alone[0])) and not doubts:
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
    rivals = [table.headers[key] for key in keys if key != _filled(table)[0] or len(keys) < len(_filled(table))]
    header = timeline_header(rivals) if table.header_row else ""
    if rivals[1:] and header:
        found = found._replace(remarks=(*found.remarks, "To order them by another column, add --value-column."))
    elif rivals[1:]:
        problem = "The cards are to be put in order of this column, but there are others with figures."
        remedy = f"Name the right one with --value-column: {listed(rivals, 'or')}."
        doubt = Fault(Place(table.file, column=rivals[-1]), problem, remedy, True, "doubtful-order")
        found = found.with_faults(doubt)
    return found, replace(options, value_column=header or table.headers[keys[-1]])


def _with_doubt(found: FoundTable) -> FoundTable:
    """Two full columns whose first row reads like a card may just as well be a list of pairs."""
    table = found.table
    if len(table.columns) != 2 or not all(all(row.cells.values()) for row in table.rows):
        return found
    if are_opposed(*table.headers.values()) and not any(are_opposed(*row.plain.values()) for row in table.rows):
        return found
    problem = "This row is taken for two headings, each with its cards below it, though it reads like a card."
    remedy = f"If it is a card, add a row of headings above it; if not, add --header-row {table.header_row}."
    doubt = Fault(Place(table.file, table.header_row), problem, remedy, True, DOUBTFUL_HEADER)
    return found.with_faults(doubt)


def _filled(table: Table) -> list[str]:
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
        return counts_from_one(sample(table, key)) and not any(_holds_kinds(table, each) for each in table.columns)
    header = table.headers[key]
    return is_bookkeeping(header) and not is_taught(header, table.headers.values())


def _taken(table: Table, options: TableOptions) -> list[str]:
    names = {name.strip().casefold() for name in (*options.columns.values(), *(options.text_column or ()))}
    return [
        key
        for key, index in table.indexes.items()
        if names & {key, table.headers[key].casefold(), column_letters(index).lower(), str(index + 1)}
    ]


def _role(table: Table, key: str) -> str:
    return role_name(table.headers[key]) if table.header_row else ""


def _holds_figures(table: Table, key: str) -> bool:
    """Numbers or dates: short, and with few words beside their digits."""
    cells = sample(table, key)
    figures = [cell for cell in cells if len(cell) <= _LONGEST_FIGURE and any(map(str.isdecimal, cell))]
    starts = sum(any(map(str.isdecimal, cell[:4] + cell[-4:-3])) for cell in figures)
    return 4 * len(figures) >= 3 * len(cells) and 2 * starts > len(cells)


def _gives_an_order(table: Table, key: str) -> bool:
    """Figures, or such cells as "Step 2"."""
    return _holds_figures(table, key) or are_amounts(sample(table, key))


def _has_words_over_figures(table: Table) -> bool:
    """Such as "When" over dates, which shows that the first row is a header."""
    if len(table.columns) == 1:
        first, *rest = sample(table, table.columns[0]) or [""]
        return not any(map(str.isnumeric, first)) and are_amounts(rest)
    columns = ([any(map(str.isdecimal, cell)) for cell in sample(table, key)] for key in table.columns)
    is_full = sum(map(bool, table.rows[0].plain.values())) > 1
    return is_full and any(digits[2:] and not digits[0] and all(digits[1:]) for digits in columns)


def _holds_kinds(table: Table, key: str) -> bool:
    """Its cells repeat; or it comes first and is filled only here and there, at the top of each block of rows."""
    cells = [cell.casefold() for cell in sample(table, key)]
    if key == table.columns[0] and _has_gaps(table, key) and 2 * len(cells) <= len(table.rows):
        return True
    return len(set(cells)) <= len(cells) * (0.5 if _holds_figures(table, key) else 0.85)


def _has_gaps(table: Table, key: str) -> bool:
    filled = [bool(row.cells[key]) for row in table.rows]
    return not all(filled[: sum(filled)])


def _are_lists(table: Table, ignoring_lengths: bool) -> bool:
    """Whether each header is a heading over its own cards: the columns are of one sort, and none tells of another.

    The cells' lengths tell nothing in a grid, or where the rows are too few to be sorted themselves.
    """
    keys = _filled(table)
    if len(keys) < 2 or any(key.startswith("column ") or _holds_kinds(table, key) for key in keys):
        return False
    if any(heads_quotations(table.headers[key]) for key in keys):
        return False
    lengths = [fmean(map(len, sample(table, key))) for key in keys]
    is_ragged = len({len(sample(table, key)) for key in keys}) > 1
    usual = sum(_role(table, key) not in ("", "fact") for key in keys)
    return (
        len({(holds_pictures(table, key), _gives_an_order(table, key)) for key in keys}) == 1
        and (ignoring_lengths or max(lengths) <= (4 if is_ragged else 2.5) * min(lengths))
        and usual <= (len(keys) > 2)
    )


def _labels_down_the_side(table: Table) -> str:
    """The first column of a grid with an empty corner, such as Wind and Coal beside Advantages and Disadvantages."""
    first, *others = table.columns
    is_corner = first.startswith("column ") or (
        heads_comparisons(table.headers[first]) and not any(may_head_a_column(table.headers[key]) for key in others)
    )
    if not (table.header_row and is_corner and first in _filled(table)):
        return ""
    rest = table._replace(columns=tuple(others))
    are_words = not any(_gives_an_order(table, key) for key in _filled(table))
    return first if are_words and _are_lists(rest, ignoring_lengths=True) else ""


def _lists(table: Table, keys: list[str], further: dict[str, list[int]]) -> Iterator[tuple[str, str, list[Row]]]:
    """Each heading, with its column and the rows of its cards. `further` has the indexes of a column's later ones."""
    spans = [(span, key) for key in keys for span in pairwise((-1, *further.get(key, ()), len(table.rows)))]
    for (top, end), key in sorted(spans, key=lambda each: each[0][0]):
        own = table.rows[top].cells[key] if top >= 0 else table.shown_headers.get(key, table.headers[key])
        art = pictures_of(table, key)
        cards = [row for row in table.rows[top + 1 : end] if row.cells[key] or row.cells.get(art)]
        yield re.sub("</?[bu]>", "", own), key, cards


def _stacked(found: FoundTable, options: TableOptions, left_out: Collection[str]) -> tuple[FoundTable, TableOptions]:
    """A row for each cell, with its header as its kind. It keeps its row's number, so a fault can be found."""
    table = found.table
    keys = [key for key in _filled(table) if key not in left_out] or _filled(table)
    together = " / ".join(table.headers[key] for key in keys)
    headers = {"name": together, "kind": "Heading", "art": f"{together} (pictures)"}
    further = further_headings(table, keys)
    numbers = sorted({table.rows[at].number for heads in further.values() for at in heads})
    faults = [
        f for f in table.faults if f.code != "bold-row" and not (f.code == "lone-cell" and f.place.row in numbers)
    ]
    faults += further_heading_doubts(table, keys, further)

    def rows() -> Iterator[Row]:
        for kind, key, cards in _lists(table, keys, further):
            art = pictures_of(table, key)
            for row in cards:
                role = "art" if is_picture(row.plain[key]) else "name"
                cells = {"name": "", "art": row.plain.get(art, ""), "kind": kind}
                faults = tuple(
                    replace(fault, place=replace(fault.place, column=fault.place.column and headers[role]))
                    for fault in row.faults
                    if fault.place.column in ("", table.headers[key])
                )
                plain = {role: row.unformatted[key]} if key in row.unformatted else {}
                yield Row(row.number, cells | {role: row.cells[key]}, faults, plain)

    stacked = tuple(rows())
    used = [role for role in headers if any(row.cells[role] for row in stacked)]
    quoted = listed(f'"{table.headers[key]}"' for key in keys)
    remarks = ["Each column's heading is a group, with its cards below it; if not, add --kind-column or --name-column."]
    if further:
        remarks.append(f"Further groups are headed in {named_rows(numbers)}; take the bold off what is a card.")
    printed = {*keys, *(pictures_of(table, key) for key in keys)}
    if others := [f'"{table.headers[key]}"' for key in table.columns if key not in printed and sample(table, key)]:
        remarks.append(f"Left out {listed(others)}.")
    table = table._replace(columns=tuple(used), rows=stacked, headers={role: headers[role] for role in used},
        indexes={role: index for index, role in enumerate(used)}, shown_headers={}, faults=tuple(faults),
    )  # fmt: skip
    named: dict[str, Any] = {f"{role}_column": headers[role] for role in used}
    return FoundTable(table, (*found.remarks, *remarks), taken=f"{quoted} as lists"), replace(options, **named)
