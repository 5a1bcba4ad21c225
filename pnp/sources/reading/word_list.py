"""A numbered or bulleted list that was copied from a word processor."""

import re
from collections.abc import Sequence
from itertools import pairwise

from referee.tables.above_header import has_blanks, named_rows, quoted_row

_MOST_TITLES = 3
_MARK = re.compile(r"[ \t]*+(\(?(?:\d{1,3}|[a-z]|[ivx]{2,5})[.)]|[-–*o•◦▪·§Øü➢✓\uf020-\uf0ff])\t")
_TYPED_NUMBER = re.compile(r"(\d{1,3})[.)] ++([^\t]++)\t")


def as_outline(text: str, with_groups: bool) -> list[str]:
    """Its lines as Markdown has them, if it has headings or a second level. A word processor indents neither.

    Lettered lines are the parts of an exercise, each a card, unless they are wanted `with_groups`.
    """
    lines = text.split("\n")
    found = {at: _MARK.match(line) for at, line in enumerate(lines) if "\t" in line and not has_blanks([line])}
    marks = {at: mark for at, mark in found.items() if mark and not re.search(r"\t\s*+\S", lines[at][mark.end() :])}
    if len(marks) < max(len(found), 4):
        return []
    levels = {at: re.sub(r"\W*\d+\W+", "1", re.sub(r"\(?[a-z]+[.)]", "a", mark[1])) for at, mark in marks.items()}
    top, *lower = dict.fromkeys(levels.values())
    if lower:
        # Items with nothing under them may only have been pasted from a list with other bullets.
        has_under = [after != top for level, after in pairwise((*levels.values(), top)) if level == top]
        is_outline = 2 * sum(has_under) > len(has_under) > 1 and (with_groups or {"1", "a"}.isdisjoint(lower))
        is_outline |= with_groups and top == "1"
    else:
        is_outline = _has_headings(lines, list(marks))
    if not is_outline:
        return []
    for at, mark in marks.items():
        # Numbers that run on past the headings give an order.
        sign = mark[1].lstrip("(") if levels[at] == "1" else "-"
        lines[at] = f"{'    ' * (levels[at] != top)}{sign} {lines[at][mark.end() :]}"
    return lines


def _has_headings(lines: Sequence[str], items: Sequence[int]) -> bool:
    """Whether one short line stands over each of several runs of items."""
    between = [[line for line in lines[a + 1 : b] if line.strip()] for a, b in pairwise((-1, *items))]
    headings = [some[-1] for some in between if some]
    are_short = all(line.count(" ") < 5 or line.rstrip().endswith(":") for line in headings)
    return bool(between[0]) and 2 <= len(headings) <= len(items) // 2 and are_short


def without_list_marks(text: str) -> tuple[str, int, tuple[str, ...]]:
    """A word processor puts a tab after each number or bullet of a list, which would make a column of them.

    Gives the row of its first item too. The lines above that are its title.
    """
    lines = text.split("\n")
    tabbed = [index for index, line in enumerate(lines) if "\t" in line and not has_blanks([line])]
    if len(tabbed) < 2 or not all(_MARK.match(lines[index]) for index in tabbed):
        return text, 0, ()
    marks = [lines[index].split()[0].strip("(.)") for index in tabbed]
    if not _run_as_a_list(marks):
        return text, 0, ()
    remarks = []
    # Copying from a list's first word leaves that item's number behind.
    top = tabbed[0] - (marks[0] == "2" and tabbed[0] > 0)
    titles = [index for index in range(top) if lines[index].strip()]
    items = [line[mark.end() :] if (mark := _MARK.match(line)) else line for line in lines]
    if titles and len(titles) <= _MOST_TITLES:
        first = quoted_row([lines[titles[0]].strip()])
        remarks.append(f"Passed over {named_rows([index + 1 for index in titles])} above the list ({first}).")
        items[:top] = [""] * top
    return "\n".join(items), top + 1, tuple(remarks)


def without_typed_numbers(text: str) -> str:
    """Those with a space after them, before cells that tabs divide. "1. Person" and "2. Person" need theirs."""
    lines = text.split("\n")
    found = {at: mark for at, line in enumerate(lines) if (mark := _TYPED_NUMBER.match(line))}
    counts_up = [int(mark[1]) for mark in found.values()] == list(range(1, len(found) + 1))
    words = {mark[2].casefold() for mark in found.values()}
    if not counts_up or len(words) < max(len(found), sum("\t" in line for line in lines) - 1, 3):
        return text
    return "\n".join(line[found[at].start(2) :] if at in found else line for at, line in enumerate(lines))


def _run_as_a_list(marks: Sequence[str]) -> bool:
    """A list's numbers count up, perhaps past a deleted item, or start again. A sign that is its bullet repeats."""
    numbers = [int(mark) for mark in marks if mark.isdecimal()]
    counts_up = all(0 <= after - before <= 2 or after == numbers[0] == 1 for before, after in pairwise(numbers))
    return counts_up and (bool(numbers) or len(set(marks)) < len(marks) or set(marks).isdisjoint("-–*"))
