"""Workbooks that LibreOffice saved, held against what LibreOffice shows."""

import csv
import io

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from referee.kit.card_table import cards_from, read_card_table
from referee.tables.workbooks.xlsx_numbers import number_cell
from referee.tables.workbooks.xlsx_styles import CellStyle
from tests.support.libreoffice import AS_SHOWN, converted
from tests.support.workbooks import with_xml, xlsx

NUMBERS = (0, 1, 2, -2, 0.5, 1 / 3, 2.75, -3.456, 37, 2.6251, 999.999, 1234.5, -1234567.891, 0.00012)
NUMBER_FORMATS = (
    *("0", "0.00", "000", "#,##0", "#,##0.00", "0.0#", '0.0#" kg"', "#.00", "0%", "0.0%", "0.0\\ %", '0.0,"k"'),
    *('"£"#,##0.00', "[$€-407]\\ #,##0.00", "#,##0.00\\ [$zł-415]", '0" °C"', '0" copies"', 'General" m"'),
    *("+0;-0", "+0;\\-0;0", '0.0;(0.0);"none"', "#,##0.00;[Red]\\-#,##0.00", "[$-409]0.00", "00\\-00", "0;-0;"),
    *(
        '[=1]0" point";[<0]\\-0;0" points"',
        '[>=1000]0.0,"k";[<0]"minus "0;0',
        '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-;_-@_-',
    ),
    *("0.00E+00", "##0.0E+0", "# ?/?", "# ??/??", "?/?", "# ?/8", "# ??/100", '# ?/?" cup"'),
)
DAYS = (16565, 45355.4380208333, 36526.99375, 61.5, 45657.04375)
DATE_FORMATS = (
    *("d mmmm yyyy", "dd.mm.yyyy", "dd/mm/yy", "yyyy-mm-dd", "dddd, mmmm d", "ddd d mmm yyyy", "mmmm yyyy", "d/m"),
    *("hh:mm", "hh:mm:ss", "h:mm AM/PM", "yyyy-mm-dd hh:mm", "[h]:mm", "[mm]:ss", "mm:ss.00", 'yyyy"年"m"月"d"日"'),
    *("[$-407]dddd, d. mmmm yyyy", "[$-40C]d mmmm yyyy", "[$-415]d mmmm yyyy", "[$-809]d mmmm yyyy;@"),
)
FORMATTED = [(number, code) for code in NUMBER_FORMATS for number in NUMBERS]
# LibreOffice exports 15 figures of this, where Excel shows nine.
FORMATTED.remove((1 / 3, 'General" m"'))
FORMATTED += [(day, code) for code in DATE_FORMATS for day in DAYS]


def formatted(pairs, epoch=None):
    def change(book):
        book.epoch = epoch or book.epoch
        for number, (_, code) in enumerate(pairs, 2):
            book["S"].cell(number, 2).number_format = code
            book["S"].cell(number, 1).data_type = "s"
        book["S"].column_dimensions["B"].width = 60

    return xlsx({"S": [["name", "text"], *([f"{number} as {code}", number] for number, code in pairs)]}, change)


def run(text, **font):
    return TextBlock(InlineFont(**font), text)


def emphasised():
    def change(book):
        sheet = book["Cards"]
        for cell in (*sheet[1], *sheet[2]):
            cell.font = Font(b=True, color="FF0000")
        sheet["B2"].number_format, sheet["D2"].number_format = '0" copies"', '"£"0.00'
        sheet["C3"].font, sheet["E3"].font = Font(i=True), Font(strike=True, u="single")
        sheet["E4"] = CellRichText(
            "10", run("6", vertAlign="superscript"), " in H", run("2", vertAlign="subscript"), "O"
        )
        sheet["E5"] = CellRichText(
            "un", run("believ", b=True), run("able", b=True, i=True), ", ", run("a\nb", u="single")
        )
        sheet["E6"].hyperlink, sheet["E6"].font = "https://example.org/", Font(u="single")
        sheet["B7"] = "=COUNTA(C7:C7)"
        sheet.merge_cells("A8:E8")
        sheet.row_dimensions[7].hidden = sheet.column_dimensions["D"].hidden = True
        book.active = 1

    header = ["id", "qty", "name", "value", "text"]
    rows = [["a", 2, "Spore", 3.5, "Rests"], ["b", 1, "E. coli", 1, "Gone"], ["c", 1, "C"], ["d", 1, "D"]]
    rows += [["e", 1, "E", None, "example.org"], ["f", 1, "F"], ["Unit two"], ["g", "=B3", "G"]]
    return xlsx({"Last year": [header, ["old", 1, "Old"]], "Cards": [header, *rows]}, change)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libreoffice")
    books = {
        "formats": formatted(FORMATTED),
        "mac": formatted([(day, code) for day in DAYS for code in ("d mmmm yyyy", "[h]:mm")], CALENDAR_MAC_1904),
        "emphasis": emphasised(),
    }
    for name, data in books.items():
        (folder / f"{name}.xlsx").write_bytes(data)
    workbooks = converted([folder / f"{name}.xlsx" for name in books], "xlsx", folder)
    last = converted(workbooks, "ods", folder)[-1]
    # With no window open, LibreOffice does not note which sheet is in front.
    in_front = '<config:config-item config:name="ActiveTable" config:type="string">Cards</config:config-item>'
    last.write_bytes(with_xml(last.read_bytes(), '(?<="ooo:view-settings">)', in_front, "settings.xml"))
    converted(workbooks[:2], AS_SHOWN, folder)
    converted(workbooks[2:], "xls", folder)
    return lambda name, ending: (folder / ending / f"{name}.{ending}").read_bytes()


@pytest.mark.parametrize("name", ["formats", "mac"])
@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_numbers_and_dates_read_as_libreoffice_shows_them(saved, name, ending):
    shown = list(csv.reader(io.StringIO(saved(name, "csv").decode())))[1:]
    table = read_card_table(saved(name, ending), "cards")
    assert len(shown) == len(table.rows) >= 10
    read = [(row.cells["name"], row.cells["text"].split()) for row in table.rows]
    assert [(ours, text) for ours, (_, text) in zip(read, shown, strict=True) if ours[1] != text.split()] == []


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_emphasis_is_markup_in_prose_and_the_rules_read_past_it(saved, ending):
    table = read_card_table(saved("emphasis", ending), "cards")
    cards, _ = cards_from(table, table.rows)
    assert [card.cells["text"] for card in cards[:5]] == [
        "<b>Rests</b>",
        "<u><s>Gone</s></u>",
        "10<sup>6</sup> in H<sub>2</sub>O",
        "un<b>believ<i>able</i></b>, <u>a</u>\n<u>b</u>",
        "example.org",
    ]
    assert (cards[0].id, cards[0].qty, cards[0].value, cards[0].cells["value"]) == ("a", 2, "3.5", "<b>£3.50</b>")
    assert (cards[1].name, cards[1].cells["name"]) == ("E. coli", "<i>E. coli</i>")


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_the_sheet_in_front_is_read_and_its_surprises_are_told(saved, ending):
    table = read_card_table(saved("emphasis", ending), "cards")
    cards, faults = cards_from(table, table.rows)
    assert "".join(card.id for card in cards) == "abcdefg"
    told = {fault.code: str(fault) for fault in faults if fault.warning}
    assert len(told) == len(faults) == 5
    assert "row 7 is hidden" in told["hidden-rows"]
    assert 'column D ("value") is hidden' in told["hidden-column"]
    assert 'row 8: "Unit two" is merged' in told["merged-heading"]
    assert "column qty: In row 7, the number of copies comes from a formula" in told["formula-quantity"]
    assert 'Only the sheet "Cards" was read' in told[""]


def test_an_old_workbook_gives_its_values_and_a_warning(saved):
    table = read_card_table(saved("emphasis", "xls"), "cards.xls")
    assert [dict(row.cells) for row in table.rows] == [
        {"id": "old", "qty": "1", "name": "Old", "value": "", "text": ""}
    ]
    assert [fault.warning for fault in table.faults if fault.code == "old-workbook"] == [True]


@pytest.mark.parametrize("bound", [".e9", ".", "-", "1.2.3"])
def test_a_condition_that_is_no_number_makes_the_format_unknown(bound):
    cell = number_cell(5.0, CellStyle(code=f"[>{bound}]0.0"), False)
    assert (cell.plain, cell.doubt.code) == ("5", "unknown-format")
