"""Lines of a typed list that could as well have been split at another place."""

import re
from collections.abc import Iterator, Sequence

from referee.tables.grid import Doubt


def rival_sign_doubts(lines: Sequence[str]) -> dict[int, dict[int, Doubt]]:
    """By row and column, for lines such as "Oui, merci = Yes, thanks" that were split at their commas."""
    filled = {row: line for row, line in enumerate(lines, 1) if ", " in line}
    if len(filled) < 2 or not all(
        line.count("=") == 1 and re.search(r"[^\W\d]{2}\W* = \W?[^\W\d]{2}", line) for line in filled.values()
    ):
        return {}
    problem = 'Each line has "=" between its words, but was split at its commas.'
    remedy = 'To split it at the sign, add --separator "=". If the commas are right, add --separator ",".'
    return {max(filled): {0: Doubt(problem, remedy, True, "doubtful-split")}}


def joined_heading_doubts(
    fields: Sequence[Sequence[str]], lines: Sequence[str], joined: Sequence[int]
) -> Iterator[tuple[int, dict[int, Doubt]]]:
    """By row and column. A word or two with a capital, such as Verbs, may head the cards below it."""
    for row in joined:
        line = lines[row - 1].strip()
        is_over_a_card = any(len(cells) == 2 for cells in fields[row : row + 1])
        if is_over_a_card and line.count(" ") < 2 and line[0].isupper() and line[-1].isalpha():
            card = next(above for above in range(row - 1, 0, -1) if fields[above - 1])
            problem = f'"{line[:40]}", in row {row}, is printed as the end of this row, though it may be a heading.'
            remedy = "If it is one, delete it. If not, move it up to the end of this row."
            yield card, {1: Doubt(problem, remedy, True, "doubtful-split")}


def second_dash_doubts(fields: Sequence[Sequence[str]], dash: str) -> Iterator[tuple[int, dict[int, Doubt]]]:
    """By row and column. `fields` are the lines as they were split."""
    for row, cells in enumerate(fields, 1):
        if len(cells) == 2 and _may_end_later(cells[0], cells[1], dash):
            problem = f'This line has more than one dash, and was split at the first, after "{cells[0][-30:].strip()}".'
            remedy = "If that is wrong, take out the spaces around the dash that belongs to the card."
            yield row, {0: Doubt(problem, remedy, True, "doubtful-split")}


def _may_end_later(first: str, second: str, dash: str) -> bool:
    """As in "10 - 4 - 6", and in "der Onkel, - - uncle", where a dash stands for the plural."""
    is_sum = first[-1:].isdecimal() and re.match(rf"\d[\d.,/]*{dash}", second)
    return bool(is_sum) or f" {second}".startswith(dash)
