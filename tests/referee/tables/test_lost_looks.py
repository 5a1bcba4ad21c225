"""A cell whose meaning lies in its typeface or its colour prints with a warning."""

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import pnp
from tests.support.libreoffice import converted
from tests.support.prints import Printed
from tests.support.workbooks import xlsx

# What is in the cell, its font and format, what prints, and the warning.
CELLS = [
    (CellRichText("5 ", TextBlock(InlineFont(rFont="Symbol"), "m"), "g"), "Calibri", "General", "5 mg", "sign-font"),
    ("ü", "Wingdings", "General", "ü", "sign-font"),
    ("4", "Wingdings 3", "General", "4", "sign-font"),
    ("2+2=4", "Symbol", "General", "2+2=4", ""),
    ("π day", "Segoe UI Symbol", "General", "π day", ""),
    (-5, "Calibri", "0;[Red]0", "5", "coloured-minus"),
    (-1.5, "Calibri", '"£"0.00;[Red]"£"0.00;0', "£1.50", "coloured-minus"),
    (-0.25, "Calibri", "0%;[Red]0%", "25%", "coloured-minus"),
    (6, "Calibri", "0;[Red]0", "6", ""),
    (-7, "Calibri", "0;[Red]-0", "-7", ""),
    (-8, "Calibri", "0;[Red](0)", "(8)", ""),
    (-44, "Calibri", '0" AD";0" BC"', "44 BC", ""),
    (-55, "Calibri", '0" AD";[Red]0" BC"', "55 BC", ""),
    (-3, "Calibri", '"↑"0;[Red]"↓"0', "↓3", ""),
    (-9, "Calibri", '0" °C";[Red]0" °C"', "9 °C", "coloured-minus"),
]


@pytest.fixture(scope="module")
def workbook(tmp_path_factory):
    def change(book):
        for cell, (_, font, code, *_) in zip(book["S"][2][1:], CELLS, strict=True):
            cell.font, cell.number_format = Font(name=font), code

    file = tmp_path_factory.mktemp("looks") / "looks.xlsx"
    headings = [f"Line {at}" for at in range(len(CELLS))]
    file.write_bytes(xlsx({"S": [["Name", *headings], ["Card", *(cell[0] for cell in CELLS)]]}, change))
    return file


@pytest.mark.parametrize("saved_as", ["", "xlsx", "ods"])
def test_each_such_cell_is_named_and_no_other(workbook, saved_as, tmp_path):
    if saved_as:
        [workbook] = converted([workbook], saved_as, tmp_path)
    built = pnp.build(workbook, out=tmp_path, layout="cards", size="a6")
    text = Printed(built.pdf).page_text(1)
    assert [cell[3] for at, cell in enumerate(CELLS) if f"Line {at}: {cell[3]}" not in text] == []
    told = [(fault.place.row, fault.place.column, fault.code) for fault in built.warnings]
    assert told == [(2, f"Line {at}", cell[4]) for at, cell in enumerate(CELLS) if cell[4]]
