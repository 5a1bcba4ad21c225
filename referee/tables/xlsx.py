"""Excel workbooks.

Calamine reads the values. It lays a sheet out in full, so one stray cell can exhaust the memory, and it drops
formula errors and number formats. So each sheet is surveyed first, and calamine sees only what was surveyed.
"""

import datetime
import io
import posixpath
import re
import zipfile
from decimal import ROUND_HALF_UP, Context, Decimal

from referee.base import limits
from referee.tables.archive import Archive
from referee.tables.grid import check_size, column_index, too_large
from referee.tables.sheet_cells import UNCALCULATED, SheetCells, date_doubt, number_text

_BOOK, _LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
_STRINGS, _STYLES = "xl/sharedStrings.xml", "xl/styles.xml"
_REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?([1-9][0-9]{0,6})")


class XlsxWorkbook:
    def __init__(self, parts: Archive) -> None:
        self.visible: dict[str, bool] = {}
        self.parts = parts
        self.string_lengths: list[int] = []
        self.formats: list[str] = []
        self._paths: dict[str, str] = {}
        self._shared = [name for name in parts.names if name.lower() in (_STRINGS.lower(), _STYLES)]
        self._list_sheets()
        for name in self._shared:
            (self._read_formats if name.lower() == _STYLES else self._measure_strings)(name)

    def sheet(self, name: str) -> SheetCells:
        survey = _Survey(self)
        self.parts.walk(self._paths[name], survey.start, survey.end, survey.text)
        sheet = survey.sheet
        for number, values in enumerate(self._values(name) if survey.last_row else [], 1):
            for column, value in enumerate(values):
                if value != "":
                    sheet.put(number, column, text := _as_text(value, survey.formats.get((number, column), "")))
                    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
                        sheet.doubt(number, column, date_doubt(text))
        return sheet

    def _values(self, name: str) -> list[list[object]]:
        from python_calamine import CalamineWorkbook

        surveyed = io.BytesIO()
        with zipfile.ZipFile(surveyed, "w") as archive:
            for part in {"_rels/.rels", _BOOK, _LINKS, self._paths[name], *self._shared} & self.parts.names:
                archive.writestr(part, self.parts.read(part))
        surveyed.seek(0)
        try:
            sheet = CalamineWorkbook.from_filelike(surveyed).get_sheet_by_name(name)
            return [list(row) for row in sheet.to_python(skip_empty_area=False)]
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a Rust panic is not an Exception
            raise ValueError(name) from error

    def _list_sheets(self) -> None:
        targets: dict[str, str] = {}

        def start(tag: str, attributes: dict[str, str]) -> None:
            if tag == "Relationship" and attributes["Type"].endswith("/worksheet"):
                targets[attributes["Id"]] = posixpath.join("xl", attributes["Target"]).lstrip("/")
            elif tag == "sheet":
                for key, link in attributes.items():
                    if key.endswith(":id") and link in targets:
                        self._paths[attributes["name"]] = targets[link]
                        self.visible[attributes["name"]] = attributes.get("state", "visible") == "visible"

        self.parts.walk(_LINKS, start)
        self.parts.walk(_BOOK, start)
        if not self.visible:
            raise ValueError(_BOOK)

    def _measure_strings(self, part: str) -> None:
        lengths = self.string_lengths

        def start(tag: str, attributes: dict[str, str]) -> None:
            if tag == "si":
                lengths.append(0)
            elif tag == "sst":
                check_size(self.parts.file, cells=int(attributes.get("uniqueCount") or 0))

        def text(characters: str) -> None:
            if lengths:
                lengths[-1] += len(characters)

        self.parts.walk(part, start, text=text)

    def _read_formats(self, part: str) -> None:
        """Each cell style's number format, if it is one that changes the digits shown: 50%, 007 or 1.50."""
        codes = {"9": "0%", "10": "0.00%", "2": "0.00"}
        section = ""

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal section
            if tag in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
                section = tag
            elif tag == "numFmt" and section == "numFmts":
                codes[attributes["numFmtId"]] = attributes.get("formatCode", "")
            elif tag == "xf" and section == "cellXfs":
                code = codes.get(attributes.get("numFmtId", ""), "")
                self.formats.append(code if re.fullmatch(r"0{1,20}(\.0{1,15})?(\\? ?%)?", code) else "")

        self.parts.walk(part, start)


class _Survey:
    """Follows one sheet's XML, refusing it at the first cell past a limit and noting what calamine would lose."""

    def __init__(self, book: XlsxWorkbook) -> None:
        self.sheet = SheetCells()
        self.formats: dict[tuple[int, int], str] = {}
        self.last_row = 0
        self._book = book
        self._row, self._column, self._last_column, self._characters = 0, -1, 0, 0
        self._cell: dict[str, str] = {}
        self._holds: set[str] = set()
        self._tag = self._value = ""
        self._in_cell = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag = tag
        if self._in_cell and tag in ("c", "row"):
            raise ValueError(tag)
        if tag == "c":
            self._in_cell = True
            self._cell, self._value, self._column = attributes, "", self._column + 1
            self._holds.clear()
            if "r" in attributes:
                self._row, self._column = _position(attributes["r"])
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
        elif tag == "mergeCell" and ":" in attributes["ref"]:
            (first, column), (last, _) = map(_position, attributes["ref"].split(":"))
            self.sheet.merges.append((first, last, column))
        else:
            self._holds.add(tag)

    def text(self, characters: str) -> None:
        if self._tag == "v":
            self._value += characters

    def end(self, tag: str) -> None:
        self._tag = ""
        if tag == "c":
            self._in_cell = False
            if self._holds:
                self._close_cell()

    def _close_cell(self) -> None:
        file, kind = self._book.parts.file, self._cell.get("t", "n")
        self.last_row, self._last_column = max(self.last_row, self._row), max(self._last_column, self._column + 1)
        check_size(file, self.last_row, self._last_column, self.last_row * self._last_column)
        if kind == "s" and self._value:
            self._characters += self._book.string_lengths[int(self._value)]
            if self._characters > limits.FILE_BYTES:
                too_large(file, f"{limits.FILE_BYTES // limits.MEGABYTE} MB of text")
        elif kind == "e":
            self.sheet.put(self._row, self._column, self._value)
        elif "f" in self._holds and not self._value and kind != "str":
            self.sheet.put(self._row, self._column, "=")
            self.sheet.doubt(self._row, self._column, UNCALCULATED)
        elif kind == "n" and (style := int(self._cell.get("s") or 0)) < len(self._book.formats):
            self.formats[self._row, self._column] = self._book.formats[style]


def _position(reference: str) -> tuple[int, int]:
    if not (match := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    return int(match[2]), column_index(match[1])


def _as_text(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if not number_format or not abs(value) < 1e15:
            return number_text(value)
        digits, percent = number_format.rstrip("\\ %"), "%" * number_format.endswith("%")
        shown = Decimal(number_text(value * 100 if percent else value))
        shown = shown.quantize(Decimal(digits), context=Context(prec=40, rounding=ROUND_HALF_UP))
        return f"{shown:0{len(digits)}f}{percent}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(":00").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return value.isoformat("seconds").removesuffix(":00")
    return str(value)
