"""LibreOffice workbooks.

A few bytes of ODS can repeat a cell a billion times, and calamine expands every sheet as it opens the file.
Checking the repeats first would mean reading each cell anyway, so the cells are simply kept.
"""

from referee.tables.archive import Archive
from referee.tables.grid import Doubt, check_size
from referee.tables.sheet_cells import UNCALCULATED, SheetCells, number_text

_CELLS = ("table-cell", "covered-table-cell")
# Comments and drawings have paragraphs too, which are no part of the cell.
_ASIDES = ("annotation", "frame", "custom-shape", "shapes", "tracked-changes", "dde-links")


class OdsWorkbook:
    """A cell is its text as shown, except that a plain number is spelt the same in every language."""

    def __init__(self, archive: Archive) -> None:
        self.visible: dict[str, bool] = {}
        self._file = archive.file
        self._sheets: dict[str, SheetCells] = {}
        self._sheet = SheetCells()
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._row, self._rows, self._column, self._asides, self._size = 1, 1, 0, 0, 0
        self._cell: dict[str, str] = {}
        self._paragraphs: list[list[str]] = []
        self._in_paragraph = False
        archive.walk("content.xml", self._start, self._end, self._text)

    def sheet(self, name: str) -> SheetCells:
        return self._sheets[name]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._asides or tag in _ASIDES:
            self._asides += 1
        elif tag in _CELLS:
            self._cell, self._paragraphs = attributes, []
        elif tag in ("p", "h"):
            self._paragraphs.append([])
            self._in_paragraph = True
        elif tag in ("s", "tab", "line-break"):
            self._text("\n" if tag == "line-break" else " " * min(_count(attributes, "text:c"), 20))
        elif tag == "table-row":
            self._rows, self._column = _count(attributes, "table:number-rows-repeated"), 0
        elif tag == "table":
            name = attributes.get("table:name", f"Sheet{len(self._sheets) + 1}")
            self._sheet = self._sheets[name] = SheetCells()
            self.visible[name] = attributes.get("table:style-name") not in self._hidden_styles
            self._row = 1
        elif tag == "style":
            self._style = attributes.get("style:name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)

    def _text(self, characters: str) -> None:
        if self._in_paragraph and not self._asides:
            self._paragraphs[-1].append(characters)

    def _end(self, tag: str) -> None:
        if self._asides:
            self._asides -= 1
        elif tag in ("p", "h"):
            self._in_paragraph = False
        elif tag == "table-row":
            self._row += self._rows
        elif tag in _CELLS:
            columns = _count(self._cell, "table:number-columns-repeated")
            text, doubt = self._content()
            if text and tag == "table-cell":
                self._keep(text, doubt, columns)
            self._column += columns

    def _content(self) -> tuple[str, Doubt | None]:
        cell, shown = self._cell, "\n".join(map("".join, self._paragraphs))
        kind = cell.get("office:value-type")
        if "table:formula" in cell and not kind and not self._paragraphs:
            return "=", UNCALCULATED
        if kind == "float" and "office:value" in cell and not shown.isdecimal() and not shown.startswith(("#", "Err")):
            return number_text(float(cell["office:value"])), None
        stored = (cell.get(f"office:{name}value") for name in ("string-", "date-", "boolean-", ""))
        return shown or next(filter(None, stored), ""), None

    def _keep(self, text: str, doubt: Doubt | None, columns: int) -> None:
        self._size += self._rows * (self._column + columns - len(self._sheet.rows.get(self._row, ())))
        check_size(self._file, self._row + self._rows - 1, self._column + columns, self._size)
        for number in range(self._row, self._row + self._rows):
            for column in range(self._column, self._column + columns):
                self._sheet.put(number, column, text)
                if doubt:
                    self._sheet.doubt(number, column, doubt)
        if (spanned := _count(self._cell, "table:number-rows-spanned")) > 1:
            self._sheet.merges.append((self._row, self._row + spanned - 1, self._column))


def _count(attributes: dict[str, str], name: str) -> int:
    return max(int(attributes.get(name, 1)), 1)
