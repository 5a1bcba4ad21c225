"""A list to be put in order, which gives its solution in a way that is not read."""

import re
from collections.abc import Iterator

from pnp.model.options import TableOptions
from pnp.sources.reading.table_reading import read_cells
from referee.base.faults import Fault, Place
from referee.tables.decode import decode
from referee.tables.spreadsheet import is_text
from referee.tables.table import Table

_LONGEST_LINE = 200
_MARK = r"(?:[A-Za-z]|\d\d?)"
_ORDER = re.compile(
    r"\W*+(?i:(?:the )?(?:correct |right )?(?:answers?|answer key|key|order|sequence|solution)(?: is)?)\b"
    rf"\W*+((?:{_MARK}\b\W++){{2,}}{_MARK})\W*+"
)
_COLOUR = r"\b(?:red|green|blue|yellow|orange|amber|pink|purple|grey|gray)"
_LEGEND = re.compile(rf"{_COLOUR} ?(?:=|:|means\b|for\b|is\b) ?\w|= ?{_COLOUR}\b|\bin {_COLOUR}\b", re.IGNORECASE)


def unused_key_doubts(table: Table, data: bytes, options: TableOptions) -> Iterator[Fault]:
    """For a table whose key is to follow the order of its rows."""
    if is_text(data):
        typed = dict(enumerate(decode(data, table.file, options.encoding).text.splitlines(), 1))
    else:
        typed = {number: " ".join(cells) for number, cells in read_cells(data, table.file, options).rows.items()}
    lines = [(number, line[:_LONGEST_LINE]) for number, line in typed.items() if line.strip()]
    for (number, line), (_, below) in zip(lines, [*lines[1:], (0, "")], strict=False):
        found = _ORDER.fullmatch(line) or _ORDER.fullmatch(f"{line} {below}")
        if found and len(marks := re.findall(r"\w+", found[1])) == len(set(marks)):
            problem = f'The answer sheet follows the order of the rows, and not the "{found[1]}" that is given here.'
            remedy = "Put the rows in the right order. Delete their letters or numbers, any instruction, and this line."
            yield Fault(Place(table.file, number), problem, remedy, True, "doubtful-order")
            return
    if not is_text(data) and (legend := [n for n, line in lines if n <= table.rows[0].number and _has_legend(line)]):
        problem = (
            "Colours seem to mark groups, but colours are not read, so the cards are printed as one order to find."
        )
        remedy = "Write each card's group beside it, in a column headed Kind."
        yield Fault(Place(table.file, legend[0]), problem, remedy, True, "doubtful-column")


def _has_legend(line: str) -> bool:
    return len(_LEGEND.findall(line)) > 1
