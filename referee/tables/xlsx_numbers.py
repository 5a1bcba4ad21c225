"""What a number in an Excel cell is to the rules, and what the cell shows."""

import re
from functools import lru_cache
from typing import NamedTuple

from referee.tables.date_format import is_system_date, plain_date
from referee.tables.format_code import UnknownFormatError, section_for
from referee.tables.grid import Doubt
from referee.tables.number_format import number_text, shown_number
from referee.tables.xlsx_styles import CellStyle

# Plain text keeps these, so that 50%, 007 and 1.50 read as they would from a CSV file. Records' fingerprints hold it.
_KEPT_FORMAT = re.compile(r"0{1,20}(\.0{1,15})?(\\? ?%)?")


class NumberCell(NamedTuple):
    """`shown` is None if the cell has no format."""

    plain: str
    shown: str | None = None
    is_date: bool = False
    doubt: Doubt | None = None


@lru_cache(maxsize=4096)
def number_cell(number: float, style: CellStyle, from_1904: bool) -> NumberCell:
    plain, code = number_text(number), style.code
    if code == "":
        return NumberCell(plain)
    try:
        if code is None or not abs(number) < float("inf"):
            raise UnknownFormatError
        section, _ = section_for(number, code)
        if not (section and section.is_date):
            shown = shown_number(number, code)
            if _KEPT_FORMAT.fullmatch(code) and abs(number) < 1e15:
                plain = "-" * (number < 0) + shown_number(abs(number), re.sub(r"[\\ ]", "", code))
            return NumberCell(plain, shown)
        plain = plain_date(number, section, from_1904)
        shown = shown_number(number, code, from_1904)
        return NumberCell(
            plain, shown, True, _regional(shown) if style.is_regional or is_system_date(section) else None
        )
    except UnknownFormatError:
        named = f"the format {code[:60]}" if code else "its format"
        problem = f"This cell cannot be shown here in {named}, so it is read as {plain}."
        remedy = "Choose another format, or format the cell as Text and type what should print."
        return NumberCell(plain, doubt=Doubt(problem, remedy, True, "unknown-format", once_a_column=True))


def _regional(shown: str) -> Doubt:
    problem = f"The workbook leaves the look of this date to each computer, so it is read as {shown}."
    remedy = "To choose its look, pick a type with no * under Format Cells, Date."
    return Doubt(problem, remedy, True, "regional-date", once_a_column=True)
