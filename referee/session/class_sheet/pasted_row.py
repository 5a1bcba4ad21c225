"""A row from a spreadsheet, which has an empty cell for what is not known."""

import re

from referee.record.lines import split_words
from referee.session.class_sheet.sheet import UNKNOWN

# Any other comma parts two answers.
_THOUSANDS = re.compile(r"(?<!\S)[1-9][0-9]{0,2}(,[0-9]{3})+(?!\S)")
_QUOTED_OR_EMPTY_CELL = re.compile(r"""#.*|"[^"]*"|([,;\t]) *(?=\1)""")
_TYPED_BEFORE_A_TAB = re.compile(r"^(\D{0,6}\d+:? +)(?=\t)")


def read_row(line: str, *, is_table_known: bool) -> tuple[list[str], int]:
    """Its words, with a mark for each empty cell among them, and how many empty cells follow. Raises a Refusal."""
    line = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), line).rstrip(" \r\n")
    cells = line.rstrip(",;\t ")
    # People also end a typed list with a comma.
    last_blanks = 0 if ", " in line else len(line) - len(cells)
    cells = UNKNOWN + cells if is_table_known and cells.startswith((",", ";", "\t")) else cells
    cells = _TYPED_BEFORE_A_TAB.sub(rf"\1{UNKNOWN}", cells)
    cells = _QUOTED_OR_EMPTY_CELL.sub(lambda found: f"{found[1]}{UNKNOWN}" if found[1] else found[0], cells)
    return split_words(cells), last_blanks
