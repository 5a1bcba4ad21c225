"""A title in the first row of a list that has no headings, where it looks much like a card."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from string import digits

from pnp.sources.columns.roles import may_head_a_column, names_a_subject, role_of
from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.tables.above_header import quoted_row, rows_below
from referee.tables.grid import Grid

DOUBTFUL_TITLE = "doubtful-title"

_OF_A_TITLE = compile_late(
    r"""\b(?:vocab(?:ulary|ulaire|ulario)?|vokabeln|wortschatz|(?:key\s?)?words|wörter|mots|palabras|terms|glossary
    |spellings|(?:word|spelling)\s?(?:list|bank)|flash\s?cards|bingo|revision|homework|worksheet|ks[1-5]|gcse
    |(?:year|grade|class|unit|week|lesson|chapter|topic|klasse|lektion|unité|unidad)\s\d\d?|y\d\d?)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_KINDS_OF_THING = compile_late(
    r"""\b(?:animals|pets|birds|insects|minibeasts|plants|fruits|vegetables|foods|colou?rs|shapes|numbers|letters
    |sounds|verbs|nouns|adjectives|adverbs|countries|cities|capitals|planets|elements|sports|jobs|instruments|parts
    |objects|things|items|names|tasks?|instructions|statements|sentences|steps|prompts|challenges|activities|topics
    |exercises|characters|emotions|feelings)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_MOST_WORDS = 5
# Among fewer cards, the first may well stand out by chance.
_FEWEST_CARDS = 4


def is_title_with_a_dash(cells: Sequence[str]) -> bool:
    """Such as "Geography - Key Words", which has a heading's word in it, but does not head two columns."""
    if len(cells) != 2 or not _is_short(cells):
        return False
    first, second = cells
    if _OF_A_TITLE.search(second):
        return not role_of(first)
    return bool(_OF_A_TITLE.search(first)) and not (role_of(second) or names_a_subject(second))


def title_doubts(grid: Grid) -> Iterator[Fault]:
    """For a grid whose first row was taken for a card. It stays one, since a lost card is worse than a spare."""
    number = min(grid.rows)
    cells = [cell for cell in grid.rows[number] if cell]
    below = [[cell for cell in row if cell] for row in rows_below(grid.rows, number)]
    if len(cells) > 2 or len(below) < 3 or not (_is_short(cells) and cells[0].lstrip(digits)[:1].isupper()):
        return
    if _has_words_of_a_title(cells, below, grid) or _is_set_apart(grid, number) or _stands_out(cells, below):
        problem = f"This row ({quoted_row(cells)}) reads like a title, but is taken for a card."
        # Lines that are yet to be split need more than one heading.
        is_one_column = len(cells) == 1 == max(map(len, below)) and not all(": " in row[0] for row in below)
        as_heading = f" or add --header-row {number}" * is_one_column
        remedy = f"If it is no card, delete it{as_heading}. If it is one, add --no-header."
        yield Fault(Place(grid.file, number), problem, remedy, True, DOUBTFUL_TITLE)


def heading_row_doubts(grid: Grid) -> Iterator[Fault]:
    """For a list of pairs whose first was taken for a card. Pasting takes the bold off a table's headings."""
    number = min(grid.rows, default=0)
    cells, below = grid.rows.get(number, ()), [row for row in rows_below(grid.rows, number) if len(row) == 2]
    if len(cells) != 2 or len(below) < 3 or not all(cell[:1].isupper() and cell.count(" ") < 4 for cell in cells):
        return
    if any(sign(cells) and not any(map(sign, below)) for sign in (_names_columns, _names_a_column, _asks, _ends_alike)):
        problem = f"This row ({quoted_row(cells)}) reads like headings, but is taken for a card."
        remedy = f"If it holds the headings, add --header-row {number}. If it is a card, add --no-header."
        yield Fault(Place(grid.file, number), problem, remedy, True, DOUBTFUL_TITLE)


def _names_columns(cells: Sequence[str]) -> bool:
    return all(map(may_head_a_column, cells))


def _names_a_column(cells: Sequence[str]) -> bool:
    """Beside a longer text, it is more likely a term that is defined."""
    return any(map(may_head_a_column, cells)) and all(cell.count(" ") < 2 for cell in cells)


def _asks(cells: Sequence[str]) -> bool:
    """Such as "Person, Who were they?" and "Tool, What it does"."""
    return bool(re.search(r"\?$|^(?:How|Wh(?:at|o|y|ere|en|ich)) ", cells[1]))


def _ends_alike(cells: Sequence[str]) -> bool:
    """Such as "Long form, Short form"."""
    first, second = (cell.split() for cell in cells)
    return len(first) == len(second) == 2 and first[1] == second[1] and first[1].islower() and first != second


def _is_short(cells: Sequence[str]) -> bool:
    return all(0 < len(cell.split()) <= _MOST_WORDS and cell[-1] not in ".?" for cell in cells)


def _has_words_of_a_title(cells: Sequence[str], below: Sequence[Sequence[str]], grid: Grid) -> bool:
    """Those of the file's name or the sheet's, or usual ones that no other row has."""
    text, others = " ".join(cells), [" ".join(row) for row in below]
    if _letters(text) in {_letters(PurePath(grid.file).stem), _letters(grid.sheet)} - {""}:
        return True
    patterns = [_OF_A_TITLE, *[_KINDS_OF_THING] * (len(cells) == 1)]
    if any(pattern.search(text) and not any(map(pattern.search, others)) for pattern in patterns):
        return True
    return len(cells) == 1 and names_a_subject(text) and len(text) > 2 and not any(map(names_a_subject, others))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _is_set_apart(grid: Grid, number: int) -> bool:
    """By the list's only empty row, or its only underlining."""
    gaps = [each for each in grid.rows if each + 1 not in grid.rows]
    underlined = [each for each, shown in grid.shown.items() if "".join(shown.values()).startswith("<u>")]
    return gaps[:-1] == [number] or underlined == [number]


def _stands_out(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """By its capitals, or as the only lone cell, or as a phrase over single words. "New York" is no such phrase."""
    first, column = cells[0], [row[0] for row in below]
    if len(column) < _FEWEST_CARDS:
        return False
    if first.isupper() and sum(map(str.isalpha, first)) > 4:
        return not any(map(str.isupper, column))
    if len(cells) > 1:
        return False
    if all(row[1:] for row in below):
        return True
    is_phrase = first.count(" ") > 1 or (" " in first and first.endswith("s"))
    return all(cell[0].islower() for cell in column) or (is_phrase and not any(" " in cell for cell in column))
