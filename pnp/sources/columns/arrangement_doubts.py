"""Warnings that a table is arranged for the eye, so that a row does not hold all of one card and no more."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_lowercase

from pnp.parts.functions.figures import is_unit
from pnp.sources.columns.bookkeeping import counts_from_one, sample
from pnp.sources.columns.roles import names_a_measure, period_of
from pnp.sources.columns.uses import ColumnUses
from pnp.sources.layouts import Layout
from referee.base.faults import Fault, Place
from referee.tables.above_header import named_rows
from referee.tables.table import Table

_FEWEST_ROWS = 3


def arrangement_doubts(table: Table, uses: ColumnUses, layout: Layout, remarks: Sequence[str]) -> Iterator[Fault]:
    """The `remarks` quote any instruction that stands above the table."""
    first = table.rows[0].number
    if _has_cards_across(table, uses, layout) or _is_a_timeline_across(table, layout):
        problem = "The cards seem to run across the top, but each row is printed as a card."
        remedy = "Copy the table, and paste it into a new sheet with Paste Special and Transpose."
        yield Fault(Place(table.file, first), problem, remedy, True, "cards-across")
    if len(table.rows) < _FEWEST_ROWS:
        return
    key = _lettered_out_of_order(table)
    if not layout.sorts and (key or _asks_for_lines(table, " ".join(remarks))):
        problem = "This looks like a matching exercise that is already mixed up, but each row is printed as it stands."
        remedy = "Put each answer in the row of its own question, and delete any instruction, numbers and letters."
        yield Fault(Place(table.file, first, table.headers.get(key, "")), problem, remedy, True, "mixed-up-rows")
    if layout.sorts and (rows := [row.number for row in table.rows if any(map(_is_bulleted, row.plain.values()))])[1:]:
        problem = f"A cell with a list in it is printed as one card, in {named_rows(sorted(set(rows)))}."
        remedy = "Give each card a cell of its own, below its group's heading."
        yield Fault(Place(table.file, rows[0]), problem, remedy, True, "listed-cell")
    if not (layout.sorts or uses.choices) and _has_a_list_in_each_row(table, uses):
        problem = "Each row seems to hold a list of words, but is printed as one card."
        remedy = "For a card of each word, put all the words in one column."
        yield Fault(Place(table.file, first), problem, remedy, True, "cards-across")
    for key in () if layout.sorts else (uses.roles.get("kind", ""), *uses.lines):
        if rows := _tops_of_blocks(table, key, uses):
            problem = f"This column is filled only in {named_rows(rows)}, so the cards below print without it."
            remedy = "If it is meant for them too, copy each cell down, or merge it with the empty ones below."
            yield Fault(Place(table.file, rows[0], table.headers[key]), problem, remedy, True, "typed-once")


def _asks_for_lines(table: Table, instructions: str) -> bool:
    """In so many words, or by leaving room for them between the lists that are to be matched."""
    has_room = len(table.columns) == 2 and abs(table.indexes[table.columns[0]] - table.indexes[table.columns[1]]) > 1
    return bool(re.search(r"(?i)\bdraw (?:a line|lines)\b" + r"|\bmatch (?:the|each|up)\b" * has_room, instructions))


def _has_a_list_in_each_row(table: Table, uses: ColumnUses) -> bool:
    """Such as Week, Word 1, Word 2, Word 3. Without the week, they may be one card's words, to find the odd one out."""
    first, *others = (table.headers[key] for key in table.columns)
    numbered = [found for header in others if (found := re.fullmatch(r"(\D+)\d\d?", header))]
    is_run = len(numbered) == len(others) > 2 and len({found[1] for found in numbered}) == 1
    return is_run and bool(period_of(f"{first} 1")) and "name" not in uses.named


def _lettered_out_of_order(table: Table) -> str:
    """The column of a worksheet that letters its answers A, B, C, beside questions that are numbered or keyed."""
    columns = {key: cells for key in table.columns if len(cells := sample(table, key)) >= _FEWEST_ROWS}
    letters = {key: [_mark(cell) for cell in cells] for key, cells in columns.items()}
    for at, (key, marks) in enumerate(letters.items()):
        before, after = list(columns)[:at], list(columns)[at + 1 :]
        alphabet = list(ascii_lowercase[: len(marks)])
        if sorted(marks) != alphabet or not any(_has_words(columns[other]) for other in before):
            continue
        # Beside a quiz's choices, the letters are its answers.
        if len(before) < 3 and all(re.match(r"\(?[A-Za-z][.)]\s", cell) for cell in columns[key]):
            return key
        is_numbered = any(counts_from_one(letters[other]) for other in before)
        if marks != alphabet:
            are_bare = all(len(cell) < 4 for cell in columns[key])
            if is_numbered and are_bare and len(before) == 2 and after and _has_words(columns[after[0]]):
                return key
            continue
        is_keyed = any(sorted(others) == marks != others for others in letters.values())
        if (is_numbered or is_keyed) and any(_has_words(columns[other]) for other in (key, *after)):
            return key
    return ""


def _mark(cell: str) -> str:
    """The number or letter that it is, or with which it begins as a list's item does."""
    found = re.match(r"\(?(\d{1,2}|[A-Za-z])[.)]?(?:$|\s)", cell)
    return found[1].lower() if found else ""


def _is_bulleted(cell: str) -> bool:
    return "\n" in cell and all(line.startswith(("•", "- ", "◦", "▪")) for line in cell.splitlines())


def _has_words(cells: Sequence[str]) -> bool:
    return 2 * sum(len(cell) > 3 - cell.isalpha() for cell in cells) > len(cells)


def _has_cards_across(table: Table, uses: ColumnUses, layout: Layout) -> bool:
    """Its first column names measures, such as "Length (km)", and its headings do not."""
    key, *others = table.columns
    if (
        not table.header_row
        or len(table.rows) < _FEWEST_ROWS
        or len(others) < 2
        or layout.sorts
        or key != uses.roles.get("name")
    ):
        return False
    names = sample(table, key)
    has_figures = any(any(map(str.isdecimal, "".join(sample(table, other)))) for other in others)
    is_unheaded = key.startswith("column ") or "figures" in layout.places
    measures = sum(map(_is_a_measure, names))
    are_headed = any(_is_a_measure(table.headers[other]) for other in others)
    return has_figures and is_unheaded and not are_headed and measures >= max(2, len(names) / 3)


def _is_a_timeline_across(table: Table, layout: Layout) -> bool:
    """Its years are in one row, and its events in the other."""
    rows = [*[table.headers] * bool(table.header_row), *(row.plain for row in table.rows[:_FEWEST_ROWS])]
    are_years = [all(re.search(r"\b\d{3,4}\b", cell) for cell in list(row.values())[1:]) for row in rows]
    return layout.sorts and len(table.columns) > _FEWEST_ROWS and sorted(are_years) == [False, True]


def _is_a_measure(text: str) -> bool:
    unit = re.search(r"\(([^()]{1,14})\)$", text)
    return names_a_measure(text) or bool(unit and is_unit(unit[1]))


def _tops_of_blocks(table: Table, key: str, uses: ColumnUses) -> list[int]:
    """Of a column such as Round, which stands before the cards' names and is typed once for several rows."""
    if not key or "name" not in uses.roles or table.indexes[key] > table.indexes[uses.roles["name"]]:
        return []
    filled = [at for at, row in enumerate(table.rows) if row.cells[key]]
    are_apart = all(later - earlier > 1 for earlier, later in pairwise((*filled, len(table.rows))))
    return [table.rows[at].number for at in filled] if filled[:1] == [0] and are_apart else []
