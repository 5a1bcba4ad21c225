"""Columns that are each a group of cards under its heading, made into one list."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import fmean
from typing import Any

from pnp.model.options import TableOptions
from pnp.sources.columns.bookkeeping import sample
from pnp.sources.columns.headed_lists import further_heading_doubts, further_headings
from pnp.sources.columns.picture_columns import pictures_of
from pnp.sources.columns.recognising import holds_pictures, is_picture
from pnp.sources.columns.roles import (
    are_opposed,
    heads_comparisons,
    heads_quotations,
    may_head_a_column,
)
from pnp.sources.columns.sort_columns import gives_an_order, headed_role, holds_kinds, sortable_columns
from pnp.sources.reading.table_reading import DOUBTFUL_HEADER, FoundTable
from referee.base.faults import Fault, Place
from referee.base.prose import listed
from referee.tables.above_header import named_rows
from referee.tables.table import Row, Table


def with_heading_doubt(found: FoundTable) -> FoundTable:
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


def labels_down_the_side(table: Table) -> str:
    """The first column of a grid with an empty corner, such as Wind and Coal beside Advantages and Disadvantages."""
    first, *others = table.columns
    is_corner = first.startswith("column ") or (
        heads_comparisons(table.headers[first]) and not any(may_head_a_column(table.headers[key]) for key in others)
    )
    if not (table.header_row and is_corner and first in sortable_columns(table)):
        return ""
    rest = table._replace(columns=tuple(others))
    are_words = not any(gives_an_order(table, key) for key in sortable_columns(table))
    return first if are_words and are_lists(rest, ignoring_lengths=True) else ""


def are_lists(table: Table, ignoring_lengths: bool) -> bool:
    """Whether each header is a heading over its own cards: the columns are of one sort, and none tells of another.

    The cells' lengths tell nothing in a grid, or where the rows are too few to be sorted themselves.
    """
    keys = sortable_columns(table)
    if len(keys) < 2 or any(key.startswith("column ") or holds_kinds(table, key) for key in keys):
        return False
    if any(heads_quotations(table.headers[key]) for key in keys):
        return False
    lengths = [fmean(map(len, sample(table, key))) for key in keys]
    is_ragged = len({len(sample(table, key)) for key in keys}) > 1
    usual = sum(headed_role(table, key) not in ("", "fact") for key in keys)
    return (
        len({(holds_pictures(table, key), gives_an_order(table, key)) for key in keys}) == 1
        and (ignoring_lengths or max(lengths) <= (4 if is_ragged else 2.5) * min(lengths))
        and usual <= (len(keys) > 2)
    )


def _lists(table: Table, keys: list[str], further: dict[str, list[int]]) -> Iterator[tuple[str, str, list[Row]]]:
    """Each heading, with its column and the rows of its cards. `further` has the indexes of a column's later ones."""
    spans = [(span, key) for key in keys for span in pairwise((-1, *further.get(key, ()), len(table.rows)))]
    for (top, end), key in sorted(spans, key=lambda each: each[0][0]):
        own = table.rows[top].cells[key] if top >= 0 else table.shown_headers.get(key, table.headers[key])
        art = pictures_of(table, key)
        cards = [row for row in table.rows[top + 1 : end] if row.cells[key] or row.cells.get(art)]
        yield re.sub("</?[bu]>", "", own), key, cards


def stacked_lists(
    found: FoundTable, options: TableOptions, left_out: Collection[str]
) -> tuple[FoundTable, TableOptions]:
    """A row for each cell, with its header as its kind. It keeps its row's number, so a fault can be found."""
    table = found.table
    keys = [key for key in sortable_columns(table) if key not in left_out] or sortable_columns(table)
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
