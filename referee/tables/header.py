"""Telling a table's header from the title and notes above it."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import islice

IsKnown = Callable[[str], bool]
"""Says whether a cell is a header that the reader hopes to find."""

_SEARCHED_ROWS = 25


def column_key(header: str) -> str:
    """A header as templates and rules spell it: `Name (ES)` is `name_es`."""
    return "_".join(re.findall(r"[^\s_()\[\]:*-]+", header.casefold())) or header


def count_known(cells: Sequence[str], is_known: IsKnown) -> int:
    return len({cell for cell in cells if 0 < len(cell) < 60 and is_known(cell)})


def find_header(rows: Mapping[int, Sequence[str]], is_known: IsKnown) -> int:
    """The number of the header row: the one with most known headers, else the first that is as wide as the table."""
    top = dict(islice(rows.items(), _SEARCHED_ROWS))
    filled = {number: sum(map(bool, cells)) for number, cells in top.items()}
    known = {number: count_known(cells, is_known) for number, cells in top.items()}
    widest = max(filled.values())
    first_wide = next(number for number in top if 2 * filled[number] > widest)
    # Below the first wide row, one known word is more likely a card's own, such as the kind "Effect".
    candidates = [
        number
        for number in top
        if number == first_wide
        or (known[number] > 1 and (number < first_wide or 2 * known[number] >= filled[number]))
        or (known[number] and number < first_wide and (filled[number] > 1 or widest <= 2))
        or (known[number] and widest == 1 and number <= first_wide + 3)
    ]
    return max(candidates, key=lambda number: (known[number], known[number] and filled[number]))
