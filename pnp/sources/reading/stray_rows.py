"""Notes and sub-headings among a table's rows, each a cell alone in its row."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from pnp.sources.columns.recognising import is_picture
from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.tables.above_header import count_filled, has_blanks, named_rows, quoted_row
from referee.tables.grid import Grid

_HEADING = compile_late(
    r"""(?:week|unit|lesson|chapter|topic|part|section|round|term|semaine|unité|leçon|chapitre|semana|unidad|lección
    |tema|woche|lektion|kapitel|teil)\s\d{1,2}\b.*|(?:sources?|notes?|quelle|fuente):.*|.*:""",
    re.IGNORECASE | re.VERBOSE,
)
# More lone cells than this, one under another, are cards that have only a name.
_LONGEST_NOTE = 3


def reads_like_a_heading(cell: str) -> bool:
    return bool(_HEADING.fullmatch(cell.strip()))


def without_notes(grid: Grid, header_row: int, bold: Collection[int]) -> tuple[Grid, tuple[str, ...]]:
    """What is plainly a note is passed over with a remark. What may be one stays a card, with a warning."""
    header = grid.rows.get(header_row)
    body = {number: cells for number, cells in grid.rows.items() if number > header_row and cells != header}
    full = [number for number, cells in body.items() if count_filled(cells) > 1]
    lone = [
        number
        for number, cells in body.items()
        if count_filled(cells) == 1
        and not (is_picture(cells[-1]) or number in grid.merged_rows or number in grid.doubts)
    ]
    grid = _with_bold_rows_doubted(grid, full, bold)
    if not lone or len(full) < 2:
        return _with_headings_doubted(grid, [] if full else lone), ()
    # Empty rows set nothing apart if they stand between all the cards.
    gaps_tell = any(number + 1 in grid.rows for number in full)
    bold_tells = not any(number in bold for number in full)
    marked = {n for n in lone if reads_like_a_heading(body[n][-1]) or (bold_tells and n in bold)}
    apart: set[int] = set()
    for run in _runs(lone):
        gap_above = gaps_tell and run[0] - 1 not in grid.rows and run[0] > 1
        heads_a_table = header is not None and grid.rows.get(run[-1] + 1) == header
        if len(run) <= _LONGEST_NOTE and (gap_above or heads_a_table):
            apart.update(run)
    plain = apart if len(apart) <= len(full) and apart | marked == set(lone) else apart & marked
    doubtful = marked | {number for number in apart if number + 1 not in body}
    # Where many cards have only a name, a few more are nothing strange.
    doubtful = doubtful - plain if len(set(lone) - plain) <= len(full) else set()
    rows = {number: cells for number, cells in grid.rows.items() if number not in plain}
    warnings = [_warning(grid, sorted(doubtful))] if doubtful else []
    remarks = [_remark(grid, sorted(plain))] if plain else []
    return grid._replace(rows=rows, warnings=(*grid.warnings, *warnings)), tuple(remarks)


def _with_headings_doubted(grid: Grid, rows: Sequence[int]) -> Grid:
    """In a list of one column, a few cells such as "Week 2" are more likely headings than cards."""
    cells = {number: grid.rows[number][-1] for number in rows}
    headings = [
        n
        for n, cell in cells.items()
        if (re.match(r"\w+ \d+(?:$|:)", cell) and reads_like_a_heading(cell.partition(":")[0]))
        or (cell.endswith("__") and ":" in cell and has_blanks([cell]))
    ]
    if not 0 < 3 * len(headings) < len(rows):
        return grid
    named = f"{named_rows(headings)} ({quoted_row(grid.rows[headings[0]])})"
    problem = f"What reads like a heading is printed as a card: {named}."
    warning = Fault(Place(grid.file, headings[0]), problem, "If it is no card, delete it.", True, "lone-cell")
    return grid._replace(warnings=(*grid.warnings, warning))


def _with_bold_rows_doubted(grid: Grid, full: Sequence[int], bold: Collection[int]) -> Grid:
    """Such as "Los colores, Colours". Each opens a run of cards, from the top or after an empty row."""
    if not (marked := [number for number in full if number in bold]):
        return grid
    opening = [n for n in marked if (n == full[0] or n - 1 not in grid.rows) and n + 1 in grid.rows]
    are_sections = marked[:1] == full[:1] and all(b - a > 2 for a, b in pairwise((*marked, full[-1] + 1)))
    if not (opening == marked or are_sections) or len(marked) < 2 or 3 * len(marked) > len(full):
        return grid
    named = f"{named_rows(marked)} ({quoted_row(grid.rows[marked[0]])})"
    problem = f"What is bold like a heading is printed as a card: {named}."
    remedy = "If it is no card, delete the row. If it is one, take the bold off it."
    return grid._replace(
        warnings=(*grid.warnings, Fault(Place(grid.file, marked[0]), problem, remedy, True, "bold-row"))
    )


def _runs(numbers: Sequence[int]) -> list[list[int]]:
    return [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]


def _remark(grid: Grid, numbers: Sequence[int]) -> str:
    what = "notes or headings" if numbers[1:] else "a note or heading"
    rows = f"{named_rows(numbers)} ({quoted_row(grid.rows[numbers[0]])})"
    return f"Passed over {rows} as {what}; a card with only one cell must stand right under another card."


def _warning(grid: Grid, numbers: Sequence[int]) -> Fault:
    rows = f"{named_rows(numbers)} ({quoted_row(grid.rows[numbers[0]])})"
    problem = f"A cell that is alone in its row may be a note or heading, but is read as a card: {rows}."
    remedy = "If it is no card, delete the row. If it is one, fill in another of its cells."
    return Fault(Place(grid.file, numbers[0]), problem, remedy, True, "lone-cell")
