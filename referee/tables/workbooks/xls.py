"""Excel's old .xls workbooks, of which calamine gives the values alone."""

import datetime
import io
import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from referee.tables.workbooks.date_format import iso_text
from referee.tables.workbooks.number_format import general_text, number_text
from referee.tables.workbooks.sheet_cells import SheetCells, check_position, refuse_locked

_STDERR_LOCK = threading.Lock()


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
            found = self._book.get_sheet_by_name(name, load_merged_cells=False)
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
                    if isinstance(value, float) and general_text(value) != number_text(value):
                        sheet.show(number, column, general_text(value))
        return sheet

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with _without_stderr():
                yield
        except PasswordError:
            refuse_locked(self._file)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a Rust panic is not an Exception
            raise ValueError(self._file) from error


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Rust writes a panic straight to the process's error stream."""
    with _STDERR_LOCK, ExitStack() as stack:
        with suppress(OSError):  # a program with no console has none
            kept = os.dup(2)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, 2)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        yield
