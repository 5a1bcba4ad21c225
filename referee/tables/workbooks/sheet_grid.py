"""A workbook's sheet, once read, as a grid."""

import re
from collections.abc import Iterable, Mapping, Sequence

from referee.base import limits
from referee.tables.decode import normalised
from referee.tables.grid import MOST_ROWS, Doubt, Grid, tidy_cell, tidy_rows, too_large
from referee.tables.workbooks.emphasis import without_emphasis
from referee.tables.workbooks.sheet_cells import SheetCells

# How Excel shows the date that it makes of 1/3, 1-2 or 1/50.
_MADE_DATE = re.compile(r"[0-9]{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-[0-9]{2}")
_NUMBER_HEADERS = ("value", "qty", "quantity", "copies")
_NUMBER = re.compile(r"-?[0-9.]+")


def grid_of(sheet: SheetCells, name: str, file: str) -> Grid:
    _doubt_made_dates(sheet)
    _spread_merges(sheet, file)
    texts = (*sheet.rows.values(), *(cells.values() for cells in sheet.shown.values()))
    if sum(sum(map(len, cells)) for cells in texts) > limits.FILE_BYTES:
        too_large(file, f"{limits.FILE_BYTES // limits.MEGABYTE} MB of text")
    composed = ((n, [cell and normalised(cell, file) for cell in cells]) for n, cells in sorted(sheet.rows.items()))
    rows = tidy_rows(composed, file)
    shown = {
        number: {
            column: tidy_cell(normalised(text, file))
            for column, text in cells.items()
            if any(rows[number][column : column + 1])
        }
        for number, cells in sheet.shown.items()
        if number in rows
    }
    money = {n: {at: tidy_cell(normalised(text, file)) for at, text in row.items()} for n, row in sheet.money.items()}
    spaced = {number for number, cells in sheet.rows.items() if next(filter(None, cells), "").startswith("  ")}
    return Grid(
        file, rows, sheet.doubts, sheet=name, shown=shown, own_row_formulas=sheet.own_row_formulas, money=money,
        hidden_rows=_covered(sheet.hidden_rows, MOST_ROWS + 1).intersection(rows),
        hidden_columns=_covered(sheet.hidden_columns, limits.TABLE_COLUMNS),
        merged_rows=_merged_rows(sheet, rows), indented_rows=frozenset(sheet.indented_rows | spaced),
    )  # fmt: skip


def _spread_merges(sheet: SheetCells, file: str) -> None:
    """A cell merged down several rows belongs to each of them, as it looks on the screen."""
    spread = 0
    for rows, columns in sheet.merges:
        first, column = rows.start, columns.start
        below = range(first + 1, min(rows.stop, limits.TABLE_ROWS + 1))
        spread += len(below)
        if spread > limits.TABLE_CELLS:
            too_large(file, f"{limits.TABLE_CELLS:,} cells")
        for text in sheet.rows.get(first, [])[column : column + 1]:
            for number in below:
                if any(sheet.rows.get(number, ())):
                    sheet.put(number, column, text)
                    sheet.shown.get(number, {}).pop(column, None)
                    if column in sheet.shown.get(first, {}):
                        sheet.show(number, column, sheet.shown[first][column])


def _merged_rows(sheet: SheetCells, rows: Mapping[int, Sequence[str]]) -> dict[int, range]:
    return {
        area.rows.start: area.columns
        for area in sheet.merges
        if area.columns.stop - area.columns.start > 1
        and [index for index, cell in enumerate(rows.get(area.rows.start, ())) if cell] == [area.columns.start]
    }


def _covered(spans: Iterable[range], end: int) -> frozenset[int]:
    covered: list[int] = []
    for span in sorted(spans, key=lambda span: span.start):
        covered += range(max(span.start, covered[-1] + 1 if covered else 0), min(span.stop, end))
    return frozenset(covered)


def _doubt_made_dates(sheet: SheetCells) -> None:
    """A date was probably not meant if it looks like one that Excel made, or is all figures in a column of numbers."""
    of_numbers = {column for column in {column for _, column in sheet.dates} if _holds_numbers(sheet, column)}
    for number, column in sheet.dates:
        shown = without_emphasis(sheet.shown.get(number, {}).get(column, sheet.rows[number][column]))
        if _MADE_DATE.fullmatch(shown) or (column in of_numbers and not any(map(str.isalpha, shown))):
            problem = f"The spreadsheet holds this cell as a date or time, so it is read as {shown}."
            remedy = (
                "If you typed something like 1/3 or 1-2, format the cell as Text and type it again; "
                "if you meant a date, choose a format that spells out the month in full."
            )
            sheet.doubt(number, column, Doubt(problem, remedy, warning=True, code="made-date"))


def _holds_numbers(sheet: SheetCells, column: int) -> bool:
    others = [row[column] for n, row in sheet.rows.items() if column < len(row) and (n, column) not in sheet.dates]
    return any(cell.strip().lower() in _NUMBER_HEADERS for cell in others) and any(map(_NUMBER.fullmatch, others))
