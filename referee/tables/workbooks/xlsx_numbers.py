"""What a number in an Excel cell is to the rules, and what the cell shows."""

from functools import lru_cache
from typing import NamedTuple

from referee.tables.grid import Doubt
from referee.tables.workbooks.date_format import is_system_date, plain_date
from referee.tables.workbooks.format_code import UnknownFormatError, has_colour, section_for
from referee.tables.workbooks.lost_looks import minus_doubt
from referee.tables.workbooks.number_format import general_text, number_text, shown_number
from referee.tables.workbooks.xlsx_styles import CellStyle


class NumberCell(NamedTuple):
    """`shown` is None if the cell has no format and shows its plain text."""

    plain: str
    shown: str | None = None
    is_date: bool = False
    doubt: Doubt | None = None


@lru_cache(maxsize=4096)
def number_cell(number: float, style: CellStyle, from_1904: bool) -> NumberCell:
    plain, code = number_text(number), style.code
    if code == "":
        general = general_text(number)
        return NumberCell(plain, None if general == plain else general)
    try:
        if code is None or not abs(number) < float("inf"):
            raise UnknownFormatError
        section, _ = section_for(number, code)
        if not (section and section.is_date):
            shown = shown_number(number, code)
            if style.is_in_plain_text and abs(number) < 1e15:
                plain = _figures(number, code)
            return NumberCell(plain, shown, doubt=minus_doubt(shown) if number < 0 and has_colour(code) else None)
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


def _figures(number: float, code: str) -> str:
    digits, percent = code.rstrip("\\ %"), "%" * code.endswith("%")
    unpadded = shown_number(abs(number), f"0{digits.lstrip('0')}{percent}")
    return ("-" * (number < 0) + unpadded).zfill(len(digits + percent))


def _regional(shown: str) -> Doubt:
    problem = f"The workbook leaves the look of this date to each computer, so it is read as {shown}."
    remedy = "To choose its look, pick a type with no * under Format Cells, Date."
    return Doubt(problem, remedy, True, "regional-date", once_a_column=True)
