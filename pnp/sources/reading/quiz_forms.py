"""What the sheets of quiz sites hold beside their questions."""

import re
from collections.abc import Iterator, Sequence

from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.base.picture_names import is_picture_name
from referee.tables.above_header import named_rows
from referee.tables.table import Table

_INSTRUCTION = compile_late(r"\((required|optional)\b", re.IGNORECASE)
_ON_THE_WEB = compile_late(r"https?://[^\s?#]+", re.IGNORECASE)


def without_instructions(table: Table) -> tuple[Table, tuple[str, ...]]:
    """A first row that says which columns are required is no card. Gives the remark that says so."""
    if not table.header_row or len(table.rows) < 2:
        return table, ()
    cells = [cell for cell in table.rows[0].plain.values() if cell]
    if 2 * sum(bool(_INSTRUCTION.search(cell)) for cell in cells) <= max(4, len(cells)):
        return table, ()
    remark = f"Passed over row {table.rows[0].number}, which says how to fill in the columns."
    return table._replace(rows=table.rows[1:]), (remark,)


def web_picture_warnings(table: Table, left_out: Sequence[str]) -> Iterator[Fault]:
    """A question may make no sense without the picture that it links to."""
    for key in left_out:
        header = table.headers[key]
        links = {row.number: found[0] for row in table.rows if (found := _ON_THE_WEB.match(row.plain[key]))}
        if rows := [number for number, link in links.items() if is_picture_name(link) or "image" in key]:
            problem = f"Nothing is fetched from the web, so there is no picture for {named_rows(rows)}."
            remedy = "Save each picture beside the table, and write its file's name in a column headed Picture."
            yield Fault(Place(table.file, rows[0], column=header), problem, remedy, True, "web-picture")
