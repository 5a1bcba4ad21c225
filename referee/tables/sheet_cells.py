"""One sheet of a workbook as it is being read, whatever the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from referee.tables.grid import Doubt

UNCALCULATED = Doubt(
    "This cell holds a formula whose result was not saved.",
    "Open the file in Excel or LibreOffice and save it again, or type the value itself.",
)


@dataclass
class SheetCells:
    """Cells by row number. `merges` are (first row, last row, column index) of cells that span several rows."""

    rows: dict[int, list[str]] = field(default_factory=dict)
    doubts: dict[int, dict[int, Doubt]] = field(default_factory=dict)
    merges: list[tuple[int, int, int]] = field(default_factory=list)

    def put(self, number: int, column: int, text: str) -> None:
        row = self.rows.setdefault(number, [])
        row += [""] * (column + 1 - len(row))
        row[column] = text

    def doubt(self, number: int, column: int, doubt: Doubt) -> None:
        self.doubts.setdefault(number, {})[column] = doubt


class Workbook(Protocol):
    @property
    def visible(self) -> Mapping[str, bool]:
        """Each sheet's name, in order, and whether it is shown."""

    def sheet(self, name: str) -> SheetCells: ...


def date_doubt(text: str) -> Doubt:
    problem = f"The spreadsheet holds this cell as a date or time, so it is read as {text}."
    return Doubt(problem, "If you meant something else, format the cell as Text and type it again.", warning=True)


def number_text(number: float) -> str:
    """A number as a spreadsheet shows it: 2, not 2.0; 0.3, not 0.30000000000000004."""
    return f"{number + 0.0:.15g}"
