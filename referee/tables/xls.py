"""Excel's old .xls workbooks, of which calamine gives the values alone."""

import datetime
import io
from collections.abc import Iterator
from contextlib import contextmanager

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from referee.tables.date_format import iso_text
from referee.tables.number_format import number_text
from referee.tables.sheet_cells import SheetCells, check_position, refuse_locked


class XlsWorkbook:
    active = ""

    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        with self._reading():
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
            sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.visible = {sheet.name: sheet.visible == SheetVisibleEnum.Visible for sheet in sheets}

    def sheet(self, name: str) -> SheetCells:
        with self._reading():
            found = self._book.get_sheet_by_name(name)
        if found.end:
            check_position(self._file, found.end[0] + 1, found.end[1])
        with self._reading():
            rows = found.to_python(skip_empty_area=False)
        sheet = SheetCells()
        for number, values in enumerate(rows, 1):
            for column, value in enumerate(values):
                if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
                    sheet.put(number, column, iso_text(value))
                    sheet.dates.add((number, column))
                elif isinstance(value, bool):
                    sheet.put(number, column, str(value).upper())
                elif value != "":
                    sheet.put(number, column, value if isinstance(value, str) else number_text(value))
        return sheet

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except PasswordError:
            refuse_locked(self._file)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a Rust panic is not an Exception
            raise ValueError(self._file) from error
