"""Rows of a text table that two stray quotation marks have made into one cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from referee.tables.grid import Doubt


def joined_rows(fields: Sequence[Sequence[str]], delimiter: str) -> Iterator[tuple[int, int, Doubt]]:
    """Each such cell's row and index. It is only a warning, since by the rules of CSV the file is right."""
    width = 0
    for number, row in enumerate(fields, 1):
        for index, cell in enumerate(row) if "\n" in "".join(row) else ():
            if "\n" not in cell or not _has_cells(cell, delimiter):
                continue
            width = width or Counter(map(len, filter(None, fields))).most_common(1)[0][0]
            first, *between, last = cell.split("\n")
            lines = [delimiter * index + first, *filter(None, between), last + delimiter * (len(row) - index - 1)]
            if all(line.count(delimiter) + 1 == width for line in lines):
                more = "the next line" if len(lines) == 2 else f"the next {len(lines) - 1} lines"
                problem = f'A quotation mark (") here pairs with a later one, and so this cell takes in {more}.'
                remedy = "If each line is a row of its own, remove the marks, or type curly ones (“ ”)."
                yield number, index, Doubt(problem, remedy, True, "joined-rows")


def _has_cells(text: str, delimiter: str) -> bool:
    """Punctuation is followed by a space or stands between digits. Ditto marks each fill a cell."""
    is_between_dittos = text.startswith((delimiter, "\n")) and text.rstrip(" ").endswith((delimiter, "\n"))
    if delimiter == "\t" or is_between_dittos:
        return delimiter in text
    mark = re.escape(delimiter)
    return bool(re.search(rf"{mark}[^\s\d]|\D{mark}\d", text))
