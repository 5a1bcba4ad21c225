"""A numbered or bulleted list that was copied from a word processor."""

import re
from collections.abc import Sequence
from itertools import pairwise

from referee.tables.above_header import has_blanks, named_rows, quoted_row

_MOST_TITLES = 3


def without_list_marks(text: str) -> tuple[str, int, tuple[str, ...]]:
    """A word processor puts a tab after each number or bullet of a list, which would make a column of them.

    Gives the row of its first item too. The lines above that are its title.
    """
    mark = r"[ \t]*(?:\(?(?:\d{1,3}|[a-z]|[ivx]{2,5})[.)]|[-–*o•◦▪·§Øü➢✓\uf020-\uf0ff])\t"
    lines = text.split("\n")
    tabbed = [index for index, line in enumerate(lines) if "\t" in line and not has_blanks([line])]
    if len(tabbed) < 2 or not all(re.match(mark, lines[index]) for index in tabbed):
        return text, 0, ()
    marks = [lines[index].split()[0].strip("(.)") for index in tabbed]
    if not _run_as_a_list(marks):
        return text, 0, ()
    remarks = []
    # Copying from a list's first word leaves that item's number behind.
    top = tabbed[0] - (marks[0] == "2" and tabbed[0] > 0)
    titles = [index for index in range(top) if lines[index].strip()]
    items = [re.sub(f"^{mark}", "", line) for line in lines]
    if titles and len(titles) <= _MOST_TITLES:
        first = quoted_row([lines[titles[0]].strip()])
        remarks.append(f"Passed over {named_rows([index + 1 for index in titles])} above the list ({first}).")
        items[:top] = [""] * top
    return "\n".join(items), top + 1, tuple(remarks)


def _run_as_a_list(marks: Sequence[str]) -> bool:
    """A list's numbers count up, perhaps past a deleted item, or start again. A sign that is its bullet repeats."""
    numbers = [int(mark) for mark in marks if mark.isdecimal()]
    counts_up = all(0 <= after - before <= 2 or after == numbers[0] == 1 for before, after in pairwise(numbers))
    return counts_up and (bool(numbers) or len(set(marks)) < len(marks) or set(marks).isdisjoint("-–*"))
