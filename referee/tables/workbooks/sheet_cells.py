"""One sheet of a workbook as it is being read, whatever the format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn, Protocol

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.tables.grid import MOST_ROWS, Doubt, column_letters

UNCALCULATED = Doubt(
    "This cell holds a formula whose result was not saved.",
    "Open the file in Excel or LibreOffice and save it again, or type the value itself.",
)
# Quoted text, and references to other sheets as Excel and as LibreOffice write them.
_ELSEWHERE = re.compile(r'"[^"]*"|![$A-Z0-9:]+|\[[^.\[\]]+\.[^\[\]]*\]')
_ROW_REFERRED_TO = re.compile(r"(?<![\w$])\$?[A-Z]{1,3}\$?([0-9]{1,7})(?![\w(])")


class CellArea(NamedTuple):
    """Row numbers and column indexes."""

    rows: range
    columns: range


@dataclass
class SheetCells:
    """Cells by row number, then column index. `rows`, `shown`, `doubts` and the like are as in a Grid."""

    rows: dict[int, list[str]] = field(default_factory=dict)
    shown: dict[int, dict[int, str]] = field(default_factory=dict)
    doubts: dict[int, dict[int, Doubt]] = field(default_factory=dict)
    own_row_formulas: dict[int, set[int]] = field(default_factory=dict)
    money: dict[int, dict[int, str]] = field(default_factory=dict)
    dates: set[tuple[int, int]] = field(default_factory=set)
    merges: list[CellArea] = field(default_factory=list)
    indented_rows: set[int] = field(default_factory=set)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)

    def put(self, number: int, column: int, text: str) -> int:
        """Returns how many cells longer the row became."""
        row = self.rows.setdefault(number, [])
        added = max(column + 1 - len(row), 0)
        row += [""] * added
        row[column] = text
        return added

    def show(self, number: int, column: int, text: str) -> None:
        self.shown.setdefault(number, {})[column] = text

    def doubt(self, number: int, column: int, doubt: Doubt) -> None:
        self.doubts.setdefault(number, {})[column] = doubt


class Workbook(Protocol):
    @property
    def visible(self) -> Mapping[str, bool]:
        """Each sheet's name, in order, and whether it is shown."""

    @property
    def active(self) -> str:
        """The sheet that was in front when the file was saved, if that is known."""

    def sheet(self, name: str) -> SheetCells: ...


def refers_to_row(formula: str, number: int) -> bool:
    """Whether a formula reads a cell in that row of its own sheet."""
    if "[#This Row]" in formula or "[@" in formula:
        return True
    return str(number) in formula and str(number) in _ROW_REFERRED_TO.findall(_ELSEWHERE.sub("", formula))


def check_position(file: str, number: int, column: int) -> None:
    if number < 1:
        raise ValueError(number)
    if number > MOST_ROWS or column >= limits.TABLE_COLUMNS:
        limit = f"{limits.TABLE_ROWS:,} rows" if number > MOST_ROWS else f"{limits.TABLE_COLUMNS} columns"
        cell = f"{column_letters(column)}{number}"
        problem = f"Cell {cell} is filled, which is past the limit of {limit}."
        remedy = (
            f"If it is a stray, type {cell} in the Name Box, left of the formula bar, and delete it. "
            "Otherwise split the table into smaller files."
        )
        raise FaultError(Fault(Place(file), problem, remedy, code="far-cell", value=cell))


def refuse_locked(file: str) -> NoReturn:
    remedy = "Open it in your spreadsheet program and save a copy with no password."
    raise FaultError(Fault(Place(file), "This file is locked with a password.", remedy, code="password"))
