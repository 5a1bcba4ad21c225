"""Telling a table's header from the title and notes above it."""

import re
from collections.abc import Callable, Sequence
from itertools import islice

from referee.tables.above_header import Rows, count_filled, has_blanks, is_form_line

IsKnown = Callable[[str], bool]
"""Says whether a cell is a header that the reader hopes to find."""

_SEARCHED_ROWS = 25


def column_key(header: str) -> str:
    """A header as templates and rules spell it: `Name (ES)` is `name_es`."""
    return "_".join(re.findall(r"[^\s_()\[\]:*-]+", header.casefold())) or header


def count_known(cells: Sequence[str], is_known: IsKnown) -> int:
    return len({cell for cell in cells if 0 < len(cell) < 60 and is_known(cell)})


def find_header(rows: Rows, is_known: IsKnown) -> int:
    """The number of the row that is most like a header: the one with most known headers, else the table's first.

    Cards may stand above it, which `cards_above` tells.
    """
    top = _without_form_lines(rows, is_known)
    filled = {number: count_filled(cells) for number, cells in top.items()}
    known = {number: count_known(cells, is_known) for number, cells in top.items()}
    widest = max(filled.values())
    first = _first_wide(filled)
    # Below the table's first row, one known word is more likely a card's own, such as the kind "Effect".
    candidates = [
        number
        for number in top
        if number == first
        or (known[number] > 1 and (number < first or 2 * known[number] >= filled[number]))
        or (known[number] and number < first and (filled[number] > 1 or widest <= 2))
        or (known[number] and widest == 1 and number <= first + 3)
    ]
    return max(candidates, key=lambda number: (known[number], known[number] and filled[number]))


def find_first_row(rows: Rows, is_known: IsKnown) -> int:
    """The number of the row where the table starts, be it a header or a card."""
    return _first_wide({number: count_filled(cells) for number, cells in _without_form_lines(rows, is_known).items()})


def _first_wide(filled: dict[int, int]) -> int:
    """The first row that is about as wide as the table. A stray cell beside a list does not widen it."""
    widest = max(filled.values())
    first = next(number for number in filled if 2 * filled[number] > widest)
    from_there = [count for number, count in filled.items() if number >= first]
    wide = sum(count > 1 for count in from_there)
    is_list = 2 * wide < len(from_there) or (wide == 1 and len(filled) > 2)
    return next(iter(filled)) if is_list else first


def _without_form_lines(rows: Rows, is_known: IsKnown) -> Rows:
    """The top of the table. "Name, Class, Date" may be a true header, unless another table starts below it."""
    top = dict(islice(rows.items(), _SEARCHED_ROWS))
    for number, cells in list(top.items())[:-1][:8]:
        if is_form_line(cells):
            below = [row for other, row in top.items() if other > number][:4]
            wide = (row for row in below if count_filled(row) > 1 and not is_form_line(row))
            known = count_known(next(wide, below[0]), is_known)
            other_width = all(len(row) != len(cells) for row in below)
            apart = number + 1 not in top or ":" in "".join(cells)
            if has_blanks(cells) or known > 1 or (apart and (known or other_width)):
                del top[number]
    return top
