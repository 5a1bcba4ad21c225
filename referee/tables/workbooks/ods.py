"""LibreOffice workbooks, which hold each cell as it is shown beside its value.

A few bytes of ODS can repeat a cell a billion times, so the limits are checked before a cell is kept.
"""

from bisect import bisect_right

from referee.base import limits
from referee.tables.grid import Doubt, check_size, too_large
from referee.tables.workbooks.archive import Archive
from referee.tables.workbooks.emphasis import NO_EMPHASIS, Emphasis, Run, markup, without_tags
from referee.tables.workbooks.lost_looks import font_doubt, minus_doubt
from referee.tables.workbooks.number_format import number_text
from referee.tables.workbooks.ods_styles import OdsStyles
from referee.tables.workbooks.sheet_cells import (
    UNCALCULATED,
    CellArea,
    SheetCells,
    check_position,
    refers_to_row,
    refuse_locked,
)

_CELLS = ("table-cell", "covered-table-cell")
# Comments and drawings have paragraphs too, which are no part of the cell.
_ASIDES = ("annotation", "frame", "custom-shape", "shapes", "tracked-changes", "dde-links")
_MANIFEST = "META-INF/manifest.xml"


class OdsWorkbook:
    def __init__(self, archive: Archive) -> None:
        self.visible: dict[str, bool] = {}
        self._file = archive.file
        self._sheets: dict[str, SheetCells] = {}
        self._sheet = SheetCells()
        self._styles = OdsStyles()
        self._row, self._rows, self._column, self._asides, self._size, self._characters = 1, 1, 0, 0, 0, 0
        self._row_style = ""
        # The index after each group of columns, and the style of its cells.
        self._column_ends: list[int] = []
        self._column_styles: list[str] = []
        self._cell: dict[str, str] = {}
        self._runs: list[Run] = []
        self._paragraphs = 0
        self._has_link = False
        self._emphases: list[Emphasis] = []
        if "encrypted-package" in archive or (_MANIFEST in archive and b":encryption-data" in archive.read(_MANIFEST)):
            refuse_locked(archive.file)
        if "styles.xml" in archive:
            archive.walk("styles.xml", self._styles.start)
        archive.walk("content.xml", self._start, self._end, self._text)
        self.active = _active_sheet(archive) if len(self._sheets) > 1 and "settings.xml" in archive else ""

    def sheet(self, name: str) -> SheetCells:
        return self._sheets[name]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._asides or tag in _ASIDES:
            self._asides += 1
        elif tag in _CELLS:
            self._cell, self._runs, self._paragraphs, self._has_link = attributes, [], 0, False
        elif tag in ("p", "h"):
            self._runs += [("\n", NO_EMPHASIS)] * bool(self._paragraphs)
            self._paragraphs += 1
            self._emphases = [self._cell_emphasis()]
        elif tag == "span" and self._emphases:
            self._emphases.append(self._styles.emphasis(attributes.get("text:style-name", ""), self._emphases[-1]))
        elif tag == "a":
            self._has_link = True
        elif tag in ("s", "tab", "line-break"):
            self._text("\n" if tag == "line-break" else " " * min(_count(attributes, "text:c"), 20))
        elif tag == "table-row":
            self._rows, self._column = _count(attributes, "table:number-rows-repeated"), 0
            self._row_style = attributes.get("table:default-cell-style-name", "")
            if _is_hidden(attributes):
                self._sheet.hidden_rows.append(range(self._row, self._row + self._rows))
        elif tag == "table-column":
            first = self._column_ends[-1] if self._column_ends else 0
            self._column_ends.append(first + _count(attributes, "table:number-columns-repeated"))
            self._column_styles.append(attributes.get("table:default-cell-style-name", ""))
            if _is_hidden(attributes):
                self._sheet.hidden_columns.append(range(first, self._column_ends[-1]))
        elif tag == "table":
            name = attributes.get("table:name", f"Sheet{len(self._sheets) + 1}")
            self._sheet = self._sheets[name] = SheetCells()
            self.visible[name] = attributes.get("table:style-name") not in self._styles.hiding
            self._row, self._column_ends, self._column_styles = 1, [], []
        else:
            self._styles.start(tag, attributes)

    def _text(self, characters: str) -> None:
        if self._emphases and not self._asides:
            self._runs.append((characters, self._emphases[-1]))

    def _end(self, tag: str) -> None:
        if self._asides:
            self._asides -= 1
        elif tag in ("p", "h"):
            self._emphases = []
        elif tag == "span" and len(self._emphases) > 1:
            self._emphases.pop()
        elif tag == "table-row":
            self._row += self._rows
        elif tag in _CELLS:
            columns = _count(self._cell, "table:number-columns-repeated")
            if tag == "table-cell":
                self._close_cell(columns)
            self._column += columns

    def _cell_emphasis(self, column: int | None = None) -> Emphasis:
        return self._styles.emphasis(self._cell_style(self._column if column is None else column))

    def _cell_style(self, column: int) -> str:
        group = bisect_right(self._column_ends, column)
        return self._cell.get("table:style-name") or self._row_style or "".join(self._column_styles[group : group + 1])

    def _close_cell(self, columns: int) -> None:
        cell, sheet = self._cell, self._sheet
        text, formula = "".join(text for text, _ in self._runs), cell.get("table:formula", "")
        is_uncalculated = bool(formula) and "office:value-type" not in cell and not self._paragraphs
        if not (plain := "=" if is_uncalculated else _plain(cell, text)):
            return
        check_position(self._file, self._row + self._rows - 1, self._column + columns - 1)
        self._size += self._rows * (self._column + columns - len(sheet.rows.get(self._row, ())))
        check_size(self._file, cells=self._size)
        is_over_own_row = bool(formula) and refers_to_row(formula, self._row)
        for column in range(self._column, self._column + columns):
            runs = self._shown_runs(text, plain, column)
            shown = markup(runs) if text != plain or any(emphasis for _, emphasis in runs) else None
            doubt = UNCALCULATED if is_uncalculated else self._lost_look(runs, column)
            self._characters += self._rows * len(shown or plain)
            if self._characters > limits.FILE_BYTES:
                too_large(self._file, f"{limits.FILE_BYTES // limits.MEGABYTE} MB of text")
            for number in range(self._row, self._row + self._rows):
                sheet.put(number, column, plain)
                if shown is not None:
                    sheet.show(number, column, shown)
                if text and cell.get("office:value-type") == "currency":
                    sheet.money.setdefault(number, {})[column] = text
                if doubt:
                    sheet.doubt(number, column, doubt)
                if self._styles.indenting and self._cell_style(column) in self._styles.indenting:
                    sheet.indented_rows.add(number)
                if is_over_own_row:
                    sheet.own_row_formulas.setdefault(number, set()).add(column)
                if cell.get("office:value-type") in ("date", "time"):
                    sheet.dates.add((number, column))
        down, across = (_count(cell, f"table:number-{what}-spanned") for what in ("rows", "columns"))
        if down > 1 or across > 1:
            area = CellArea(range(self._row, self._row + down), range(self._column, self._column + across))
            sheet.merges.append(area)

    def _shown_runs(self, text: str, plain: str, column: int) -> list[Run]:
        runs = self._runs
        if not self._paragraphs or (text.startswith("##") and text != plain):
            runs = [(plain, self._cell_emphasis(column))]  # a column too narrow for its number shows ###
        elif column != self._column and all(emphasis == self._cell_emphasis() for _, emphasis in runs):
            runs = [(text, self._cell_emphasis(column))]  # a repeated cell takes each column's own style
        if text != plain and len(runs) == 1:
            runs = [(" ".join(filter(None, runs[0][0].split(" "))), runs[0][1])]
        if self._has_link or "HYPERLINK(" in self._cell.get("table:formula", ""):
            runs = without_tags(runs, "u")
        return runs

    def _lost_look(self, runs: list[Run], column: int) -> Doubt | None:
        if self._cell.get("office:value", "").startswith("-") and self._styles.colours_numbers(
            self._cell_style(column)
        ):
            return minus_doubt("".join(text for text, _ in runs))
        return font_doubt(runs)


def _plain(cell: dict[str, str], shown: str) -> str:
    """The text as shown, except that a number is spelt the same in every language."""
    is_number = cell.get("office:value-type") in ("float", "currency") and "office:value" in cell
    is_error = shown.startswith(("#", "Err")) and not shown.startswith("##") and not shown[1:2].isdecimal()
    if is_number and not shown.isdecimal() and not is_error:
        return number_text(float(cell["office:value"]))
    stored = (cell.get(f"office:{name}value") for name in ("string-", "date-", "boolean-", ""))
    return shown or next(filter(None, stored), "")


def _active_sheet(archive: Archive) -> str:
    names: list[str] = []
    item = ""

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal item
        item = attributes.get("config:name", "")

    def text(characters: str) -> None:
        if item == "ActiveTable":
            names.append(characters)

    archive.walk("settings.xml", start, text=text)
    return names[0] if names else ""


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("table:visibility") in ("collapse", "filter")


def _count(attributes: dict[str, str], name: str) -> int:
    return max(int(attributes.get(name, 1)), 1)
