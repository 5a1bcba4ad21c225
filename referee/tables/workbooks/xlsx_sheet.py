"""The cells of one sheet of an Excel workbook."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from referee.base import limits
from referee.tables.grid import check_size, column_index, too_large
from referee.tables.workbooks.date_format import days_of
from referee.tables.workbooks.emphasis import Run, markup, without_tags
from referee.tables.workbooks.format_code import UnknownFormatError
from referee.tables.workbooks.lost_looks import font_doubt
from referee.tables.workbooks.number_format import text_affixes
from referee.tables.workbooks.sheet_cells import UNCALCULATED, CellArea, SheetCells, check_position, refers_to_row
from referee.tables.workbooks.xlsx_numbers import number_cell
from referee.tables.workbooks.xlsx_styles import CellStyle, PartialRun, RichTextReader, unescaped

_REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?([1-9][0-9]{0,6})")
_TRUE = ("1", "true")
_UNSTYLED = CellStyle()


class XlsxSheetReader:
    """Follows a sheet's XML, refusing it at the first cell past a limit."""

    def __init__(
        self, file: str, strings: Sequence[str | list[PartialRun]], styles: Sequence[CellStyle], from_1904: bool
    ) -> None:
        self._file, self._strings, self._styles, self._from_1904 = file, strings, styles, from_1904
        self._sheet = SheetCells()
        self._row, self._column, self._size, self._characters = 0, -1, 0, 0
        self._cell: dict[str, str] | None = None
        self._formula: dict[str, str] | None = None
        self._tag = self._value = self._formula_text = ""
        self._inline = RichTextReader()
        self._in_inline = False
        self._shared_over_own_row: set[str] = set()
        # Links are listed after the cells, and Excel underlines them unasked.
        self._underlined: dict[tuple[int, int], list[Run]] = {}
        self._links: list[CellArea] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag = tag
        if self._cell is not None:
            if tag in ("c", "row"):
                raise ValueError(tag)
            if self._in_inline:
                self._inline.start(tag, attributes)
            elif tag == "f":
                self._formula, self._formula_text = attributes, ""
            elif tag == "is":
                self._in_inline = True
        elif tag == "c":
            self._cell, self._formula, self._value, self._column = attributes, None, "", self._column + 1
            if "r" in attributes:
                self._row, self._column = _position(attributes["r"])
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
            if _is_hidden(attributes, "ht"):
                self._sheet.hidden_rows.append(range(self._row, self._row + 1))
        elif tag == "col" and _is_hidden(attributes, "width"):
            self._sheet.hidden_columns.append(range(int(attributes["min"]) - 1, int(attributes["max"])))
        elif tag == "mergeCell" and ":" in attributes["ref"]:
            self._sheet.merges.append(_area(attributes["ref"]))
        elif tag == "hyperlink":
            with suppress(ValueError):
                self._links.append(_area(attributes.get("ref", "")))

    def text(self, characters: str) -> None:
        if self._in_inline:
            self._inline.text(characters)
        elif self._tag == "v":
            self._value += characters
        elif self._tag == "f":
            self._formula_text += characters

    def end(self, tag: str) -> None:
        self._tag = ""
        if self._in_inline:
            self._inline.end(tag)
            self._in_inline = tag != "is"
        elif tag == "c" and self._cell is not None:
            self._close_cell(self._cell)
            self._cell = None

    def finish(self) -> SheetCells:
        allowance = limits.TABLE_CELLS
        for rows, columns in self._links if self._underlined else ():
            if (allowance := allowance - len(rows) * len(columns)) < 0:
                break
            for row, column in ((row, column) for row in rows for column in columns):
                if runs := self._underlined.get((row, column)):
                    self._sheet.show(row, column, markup(without_tags(runs, "u")))
        return self._sheet

    def _close_cell(self, cell: dict[str, str]) -> None:
        kind, value, sheet, at = cell.get("t", "n"), self._value, self._sheet, (self._row, self._column)
        index = int(cell.get("s") or 0)
        style = self._styles[index] if 0 <= index < len(self._styles) else _UNSTYLED
        if self._formula is not None:
            self._note_formula(self._formula)
        if style.is_indented and (value or kind == "inlineStr"):
            sheet.indented_rows.add(self._row)
        if kind == "inlineStr":
            self._put_text(self._inline.take() or value, style)
        elif not value:
            if self._formula is not None and kind != "str":
                self._put("=")
                sheet.doubt(*at, UNCALCULATED)
        elif kind == "s":
            self._put_text(self._strings[int(value)], style)
        elif kind == "e":
            self._put(value)
        elif kind == "b":
            self._put_text("TRUE" if value in _TRUE else "FALSE", CellStyle("", style.emphasis))
        elif kind == "str" or (number := self._number(kind, value)) is None:
            self._put_text(unescaped(value), style)
        else:
            plain, shown, is_date, doubt = number_cell(number, style, self._from_1904)
            self._put(plain)
            if shown is not None or style.emphasis:
                self._show([(plain if shown is None else shown, style.emphasis)])
            if is_date:
                sheet.dates.add(at)
            if doubt:
                sheet.doubt(*at, doubt)

    def _number(self, kind: str, value: str) -> float | None:
        try:
            if kind != "d":
                return float(value)
            moment = datetime.fromisoformat(value if "-" in value[:5] else f"1899-12-30T{value}")
            return days_of(moment.replace(tzinfo=None), self._from_1904 and "-" in value[:5])
        except ValueError:
            return None

    def _note_formula(self, formula: dict[str, str]) -> None:
        shared = formula.get("si")
        if refers_to_row(self._formula_text, self._row) or (
            not self._formula_text and shared in self._shared_over_own_row
        ):
            self._sheet.own_row_formulas.setdefault(self._row, set()).add(self._column)
            if shared:
                self._shared_over_own_row.add(shared)

    def _put_text(self, string: str | list[PartialRun], style: CellStyle) -> None:
        plain = string if isinstance(string, str) else "".join(text for text, _ in string)
        if not plain.strip():
            return
        self._put(plain)
        if isinstance(string, str) and not style.emphasis and not style.code:
            return
        pieces: list[PartialRun] = [(string, None)] if isinstance(string, str) else string
        with suppress(UnknownFormatError):
            before, after = text_affixes(style.code or "")
            pieces = [(before, None), *pieces, (after, None)] if before or after else pieces
        runs = [(text, style.emphasis if emphasis is None else emphasis) for text, emphasis in pieces]
        if any(emphasis for _, emphasis in runs) or "".join(text for text, _ in runs) != plain:
            self._show(runs)

    def _put(self, plain: str) -> None:
        check_position(self._file, self._row, self._column)
        self._size += self._sheet.put(self._row, self._column, plain)
        self._count(len(plain))

    def _show(self, runs: list[Run]) -> None:
        if self._formula is not None and "HYPERLINK(" in self._formula_text:
            runs = without_tags(runs, "u")
        elif any("u" in emphasis for _, emphasis in runs):
            self._underlined[self._row, self._column] = runs
        self._sheet.show(self._row, self._column, markup(runs))
        if doubt := font_doubt(runs):
            self._sheet.doubt(self._row, self._column, doubt)
        self._count(20 * (len(runs) - 1))

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > limits.FILE_BYTES:
            too_large(self._file, f"{limits.FILE_BYTES // limits.MEGABYTE} MB of text")
        if self._size > limits.TABLE_CELLS:
            check_size(self._file, cells=self._size)


def _is_hidden(attributes: dict[str, str], size: str) -> bool:
    return attributes.get("hidden") in _TRUE or attributes.get(size) == "0"


def _position(reference: str) -> tuple[int, int]:
    if not (match := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    return int(match[2]), column_index(match[1])


def _area(reference: str) -> CellArea:
    first, _, last = reference.partition(":")
    (top, left), (bottom, right) = _position(first), _position(last or first)
    return CellArea(range(top, bottom + 1), range(left, right + 1))
