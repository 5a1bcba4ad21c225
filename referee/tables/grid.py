"""One sheet as rows of text, whatever kind of file it came from."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.tables.apostrophe import without_apostrophe

if TYPE_CHECKING:
    from referee.tables.pictures.objects import SheetObject, WorkbookPicture

# The header and any title stand above the rows that count.
MOST_ROWS = limits.TABLE_ROWS + 20
_INVISIBLE = compile_late("[\ufeff\u200b\u2060\x00-\x08\x0e-\x1f\x7f]")


class Doubt(NamedTuple):
    """Something amiss in one cell, before its column has a name. `once_a_column` tells of all its like together."""

    problem: str
    remedy: str
    warning: bool = False
    code: str = ""
    once_a_column: bool = False

    def at(self, place: Place, cell: str = "") -> Fault:
        return Fault(place, self.problem, self.remedy, self.warning, self.code, cell)


class Grid(NamedTuple):
    """`rows` maps the number that a spreadsheet shows to that row's cells, up to its last filled one.

    Empty rows are left out. `doubts` are by row number, then column index. `widths` counts a text file's fields in
    each row, empty ones too. `other_sheets` names a workbook's further sheets that hold something, and
    `known_elsewhere` counts the known headers of each. `rival_sheets` are those that could as well be the table.

    A workbook's `rows` are plain text and bare numbers; `shown` has each cell that has a format or emphasis, as it is
    shown. `merged_rows` has the columns spanned by each merged cell that is alone in its row. `money` has the text of
    each currency cell of an ODS file.
    """

    file: str
    rows: Mapping[int, Sequence[str]]
    doubts: Mapping[int, Mapping[int, Doubt]] = {}
    warnings: tuple[Fault, ...] = ()
    widths: Mapping[int, int] = {}
    sheet: str = ""
    other_sheets: tuple[str, ...] = ()
    known_elsewhere: Mapping[str, int] = {}
    rival_sheets: tuple[str, ...] = ()
    # Visible sheets that hold no text.
    blank_sheets: tuple[str, ...] = ()
    shown: Mapping[int, Mapping[int, str]] = {}
    own_row_formulas: Mapping[int, Collection[int]] = {}
    money: Mapping[int, Mapping[int, str]] = {}
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    merged_rows: Mapping[int, range] = {}
    # What lies on a workbook's sheet, until its pictures have become cells; then those, by the names in the cells.
    objects: tuple["SheetObject", ...] = ()
    pictures: Mapping[str, "WorkbookPicture"] = {}
    # For a column with pictures over its words, the index of the new one that holds those.
    pasted_over: Mapping[int, int] = {}
    # The row that the file's own format marks as its headings. A list has none, but a first number or bullet.
    header_row: int = 0
    list_row: int = 0
    # Of a workbook: by a cell's format, or by spaces before the row's first word.
    indented_rows: frozenset[int] = frozenset()


def tidy_rows(rows: Iterable[tuple[int, Sequence[str]]], file: str) -> dict[int, list[str]]:
    """The rows that hold anything, with their cells trimmed, or a fault if they pass a limit."""
    tidy: dict[int, list[str]] = {}
    total = 0
    for number, raw in rows:
        joined = "".join(raw)
        if not joined:
            continue
        if not joined.isprintable() and _INVISIBLE.search(joined):
            raw = [_INVISIBLE.sub("", cell) for cell in raw]
        cells = list(map(str.strip, raw))
        if "'" in joined:
            cells = [without_apostrophe(cell) if "'" in cell else cell for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            tidy[number] = cells
            total += len(cells)
            check_size(file, len(tidy), len(cells), total)
    return tidy


def tidy_cell(cell: str) -> str:
    return without_apostrophe(_INVISIBLE.sub("", cell).strip())


def check_size(file: str, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    if rows > MOST_ROWS:
        too_large(file, f"{limits.TABLE_ROWS:,} rows")
    if columns > limits.TABLE_COLUMNS:
        too_large(file, f"{limits.TABLE_COLUMNS} columns")
    if cells > limits.TABLE_CELLS:
        too_large(file, f"{limits.TABLE_CELLS:,} cells")


def too_large(file: str, limit: str) -> NoReturn:
    remedy = "Delete any stray cells far below or to the right of the table, or split it into smaller files."
    raise FaultError(Fault(Place(file), f"This table goes past the limit of {limit}.", remedy))


def column_letters(index: int) -> str:
    """A spreadsheet's name for the column at an index counted from 0."""
    letters = ""
    while index >= 0:
        letters, index = chr(ord("A") + index % 26) + letters, index // 26 - 1
    return letters


def column_index(letters: str) -> int:
    index = 0
    for letter in letters.upper():
        index = index * 26 + ord(letter) - ord("A") + 1
    return index - 1
