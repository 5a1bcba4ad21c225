"""Lines of a dashed list that became cards, but may be the rest of the definition above."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.tables.grid import Doubt

_DASH = re.compile(" [-–—] ")
# No preposition, since "to be afraid of" is a whole definition.
_UNFINISHED = re.compile(r"(?:,| (?:an?|the|and|or|but|which|whose|because))$")
# A page breaks no line that is shorter.
_NARROWEST_PAGE = 50


class _DashedLine(NamedTuple):
    line: str
    term: str
    definition: str


def run_on_doubts(lines: Sequence[str], dash: str) -> dict[int, dict[int, Doubt]]:
    """By row and column. A line is doubted only for something that sets it apart from the list's others."""
    split = ((line, line.split(dash, 1) if dash in line else _DASH.split(line, 1)) for line in map(str.rstrip, lines))
    entries = {
        row: _DashedLine(line, *map(str.strip, cells)) for row, (line, cells) in enumerate(split, 1) if cells[1:]
    }

    def rare(has: Callable[[_DashedLine], bool]) -> set[int]:
        rows = {row for row, entry in entries.items() if has(entry)}
        return rows if 4 * len(rows) <= len(entries) else set()

    lower = {row for row, entry in entries.items() if entry.term[:1].islower() and entry.term.split()[0].islower()}
    uncapitalised = rare(lambda entry: not entry.term[:1].isupper()) & lower
    wordy = {row for row in rare(lambda entry: entry.term.count(" ") > 1) & lower if entries[row].term.count(" ") > 3}
    indented, other_dash = rare(lambda entry: entry.line[0].isspace()), rare(lambda entry: dash not in entry.line)
    unfinished = rare(lambda entry: entry.definition.count(" ") > 2 and bool(_UNFINISHED.search(entry.definition)))
    longest = max((len(entry.line) for entry in entries.values()), default=0)

    def is_broken_off(row: int) -> bool:
        """It has no closing stop, and the next line's first word had no room on it."""
        line, following = entries[row].line, entries[row + 1].line.split()[0]
        return len(line) >= _NARROWEST_PAGE and line[-1] not in ".?!" and len(line) + len(following) >= 0.9 * longest

    odd = uncapitalised | wordy | indented
    return {
        row: {0: _doubt(row)}
        for row in entries
        if row - 1 in entries
        if (row - 1 in unfinished and row in lower)
        or (row in odd and is_broken_off(row - 1))
        or (row in wordy and (row in indented or row in other_dash))
    }


def _doubt(row: int) -> Doubt:
    problem = f"This line holds a dash and so is a card, but it reads like the rest of row {row - 1}."
    remedy = "If it is, join the two lines. If not, put an empty line between them."
    return Doubt(problem, remedy, True, "doubtful-split")
