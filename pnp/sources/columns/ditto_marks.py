"""Cells that mean "as above", which a card cannot say."""

from collections.abc import Iterator

from pnp.sources.columns.uses import ColumnUses
from referee.base.faults import Fault, Place
from referee.tables.above_header import named_rows
from referee.tables.table import Table

_WORDS = ("ditto", "dito", "dto.", "idem", "ídem", "as above", "same as above", "see above")
_MARKS = frozenset(('"', '""', "''", "”", "“", "„", "〃", '-"-', '- " -', *_WORDS, *map(str.capitalize, _WORDS)))


def ditto_doubts(table: Table, uses: ColumnUses) -> Iterator[Fault]:
    sides = (uses.roles.get("name"), uses.roles.get("text"), uses.roles.get("back"))
    for key in dict.fromkeys((*uses.roles.values(), *uses.more_text, *uses.lines)):
        rows = [row for row in table.rows[1:] if row.cells.get(key) in _MARKS]
        # A card may be about a quotation mark, but hardly two cards about the same one.
        if not rows or (key in sides and len({row.cells[key] for row in rows}) == len(rows)):
            continue
        where = named_rows([row.number for row in rows])
        problem = f'A ditto mark, or words such as "as above", in {where} will not repeat the cell above.'
        remedy = "Copy the cell above into each of them." if len(rows) > 1 else "Copy the cell above into it."
        yield Fault(Place(table.file, rows[0].number, table.headers[key]), problem, remedy, True, "ditto-mark")
