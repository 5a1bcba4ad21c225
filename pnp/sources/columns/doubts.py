"""Warnings that a table's columns were probably taken for the wrong things."""

from collections.abc import Iterator
from string import ascii_uppercase

from pnp.sources.columns.bookkeeping import sample
from pnp.sources.columns.uses import ColumnUses
from pnp.sources.layouts import Layout
from referee.base.faults import Fault, Place
from referee.tables.table import Table

# Fewer rows may well be alike by chance.
_FEWEST_ROWS = 3


def column_doubts(table: Table, uses: ColumnUses, layout: Layout) -> Iterator[Fault]:
    if len(table.rows) < _FEWEST_ROWS or {"name", "text"} & set(uses.named):
        return
    has_two_sides = any("text" in need for need in layout.needs) and len(layout.needs) > 1
    for role in (role for role in ("name", "text") if has_two_sides and role in uses.guessed):
        cells = sample(table, key := uses.roles[role])
        if len(set(cells)) == 1 and len(cells) >= _FEWEST_ROWS:
            problem = f'This column was taken as the {role}, but says "{cells[0][:40]}" in every row.'
            remedy = "Put each whole question in one column, or choose with --name-column and --text-column."
            yield Fault(Place(table.file, column=table.headers[key]), problem, remedy, True, "doubtful-column")
    choices, answers = len(table.columns) - 2, sample(table, table.columns[-1])
    if not table.header_row and choices > 1 and set(answers) <= set(ascii_uppercase[:choices]):
        problem = "This looks like a quiz with no headings, so its answers print like any other column."
        remedy = f"Add a first row with the headings Question, {', '.join(ascii_uppercase[:choices])} and Answer."
        yield Fault(Place(table.file, table.rows[0].number), problem, remedy, True, "doubtful-column")
