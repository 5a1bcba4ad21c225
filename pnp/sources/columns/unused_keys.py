"""A list to be put in order, whose rows are probably not in the right one, or are meant for groups."""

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
_TASK = re.compile(
    r"\W*+(?:put|sort|order|(?:re)?arrange|number|cut out|write) (?:these|the|them|each)\b"
    r".*\b(?:order|sequence|1 ?(?:to|[-–]) ?\d)",
    re.IGNORECASE,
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
    cards = [(row.number, next(filter(None, row.plain.values()), "")[:_LONGEST_LINE]) for row in table.rows]
    to_number = [number for number, card in cards if re.match(r"(?:__|\[ ?\]|\( ?\)|[☐□])", card)]
    if 2 * len(to_number) > len(cards) or (_TASK.match(cards[0][1]) and not _TASK.match(cards[-1][1])):
        problem = "This looks like an exercise that is already mixed up, but the answer sheet follows its rows."
        remedy = "Put the rows in the right order. Delete the instruction, and any spaces for writing numbers."
        yield Fault(Place(table.file, cards[0][0]), problem, remedy, True, "mixed-up-rows")
    headed = [key for key in table.columns[1:] if table.header_row and not key.startswith("column ")]
    if headed[1:] and not any(row.cells[key] for row in table.rows for key in headed):
        problem = "The columns beside the cards are empty, so the cards are printed as one order to find."
        remedy = "If those are the groups, put a tick or an x in each card's row, under its group."
        yield Fault(Place(table.file, table.header_row), problem, remedy, True, "doubtful-column")
    filled = [bool(row.cells[table.columns[0]]) for row in table.rows]
    if table.columns[1:] and filled[0] and 1 < sum(filled) <= 0.7 * len(filled) and not all(filled[: sum(filled)]):
        problem = "This column may name groups, each typed once, but the cards are printed as one order to find."
        remedy = "For groups, copy each name down into the empty cells below it."
        yield Fault(Place(table.file, column=table.headers[table.columns[0]]), problem, remedy, True, "typed-once")
    if not is_text(data) and (legend := [n for n, line in lines if n <= table.rows[0].number and _has_legend(line)]):
        problem = (
            "Colours seem to mark groups, but colours are not read, so the cards are printed as one order to find."
        )
        remedy = "Write each card's group beside it, in a column headed Kind."
        yield Fault(Place(table.file, legend[0]), problem, remedy, True, "doubtful-column")


def _has_legend(line: str) -> bool:
    return len(_LEGEND.findall(line)) > 1
