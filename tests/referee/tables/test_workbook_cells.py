"""What only Excel writes, what is told about a workbook, and what is refused."""

import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.styles import Font

from pnp.model.options import TableOptions
from pnp.sources.reading.table_reading import find_table
from referee.base.faults import FaultError
from referee.kit.board import read_board
from referee.kit.card_table import read_card_table
from referee.tables.spreadsheet import OLD_OFFICE_MARK, read_grid
from referee.tables.workbooks.sheet_cells import refers_to_row
from referee.tables.workbooks.xlsx_numbers import number_cell
from referee.tables.workbooks.xlsx_styles import CellStyle
from tests.support.workbooks import ods, with_xml, xlsx
from tests.support.zips import unzipped, zipped


def column(values, code, header="text"):
    def change(book):
        for (cell,) in book["S"].iter_rows(min_row=2):
            cell.number_format = code if cell.value != 5 else "General"

    return read_card_table(xlsx({"S": [[header], *([value] for value in values)]}, change), "cards.xlsx")


@pytest.mark.parametrize(
    ("number", "code", "shown", "plain"),
    [
        (1.005, "0%", "101%", "101%"),
        (-0.001, "0.00", "0.00", "-0.00"),
        (-2, '[=1]0" point";0" points"', "-2 points", "-2"),
        (2, '0.##" kg"', "2 kg", "2"),
        (33.4, "0", "33", "33.4"),
        (-2, "000", "-002", "-02"),
        (7, ";;;", "", "7"),
        (16565, "[$-407]d/\\ mmmm\\ yyyy;@", "8. Mai 1945", "1945-05-08"),
        (16565, "[$-fr-FR]dddd d mmmm", "mardi 8 mai", "1945-05-08"),
        (1, "d mmm yyyy", "1 Jan 1900", "1900-01-01"),
        (0.5 - 0.4 / 86400, "h:mm:ss", "12:00:00", "11:59:59"),
        (1.51041666666667, "[h]:mm", "36:15", "1 day, 12:15:00"),
        ("Rex", '@" the dog"', "Rex the dog", "Rex"),
    ],
)
def test_a_cell_is_shown_as_excel_shows_it(number, code, shown, plain):
    table = column([number], code)
    assert (table.rows[0].cells["text"], table.rows[0].plain["text"], table.all_faults()) == (shown, plain, ())


@pytest.mark.parametrize("code", ["[DBNum1]0", "[$-2000401]0", "[$-411]ggge", "bbbb", "[$-1070000]d/m/yy", '0"open'])
def test_a_format_that_cannot_be_shown_is_told_once_for_its_column(code):
    table = column([12, 13, 14], code)
    [fault] = table.all_faults()
    assert (fault.code, fault.warning, fault.place.row) == ("unknown-format", True, 2)
    assert "rows 3 and 4" in fault.problem


@pytest.mark.parametrize(
    ("header", "code", "told"),
    [
        ("text", "d-mmm", ["made-date"]),
        ("value", "mm/dd/yy", ["made-date"]),
        ("text", "mm-dd-yy", ["regional-date"]),
        ("text", "dd/mm/yyyy", []),
        ("value", "d mmmm yyyy", []),
    ],
)
def test_only_a_date_that_was_not_chosen_is_told(header, code, told):
    assert [fault.code for fault in column([5, datetime.date(2024, 3, 1)], code, header).all_faults()] == told


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.floats(allow_nan=False, allow_infinity=False), st.text('0#?.,%/;@E+-ymdhs[]$<=1"\\_* ', max_size=10))
def test_any_format_gives_text_or_a_warning(number, code):
    cell = number_cell(number, CellStyle(code), False)
    assert cell.plain and (cell.shown is not None or not code or cell.doubt.code == "unknown-format")


def test_a_run_has_the_cells_font_until_it_has_its_own_and_reading_aids_are_no_text():
    def change(book):
        book["S"]["A2"].font = Font(i=True)

    runs = '<is><r><t>E. coli</t></r><r><rPr><i val="0"/></rPr><t> K_x0031_2</t></r><rPh><t>aid</t></rPh></is>'
    data = with_xml(xlsx({"S": [["name"], ["x"]]}, change), "<is><t>x</t></is>", runs)
    assert read_card_table(data, "cards.xlsx").rows[0].cells["name"] == "<i>E. coli</i> K12"


@pytest.mark.parametrize("formula", ["COUNTA(B7:C7)", "$B7+1", "of:=SUM([.B7:.C7])", "SUM(T[[#This Row],[a]:[b]])"])
def test_formulas_over_their_own_row_are_known(formula):
    assert refers_to_row(formula, 7)


@pytest.mark.parametrize("formula", ["B70*7", "Pupils!B7", "of:=[$Pupils.B7]", '"B7"', "$B$1*2"])
def test_other_formulas_are_not(formula):
    assert not refers_to_row(formula, 7)


def test_a_formula_that_was_filled_down_is_known_in_every_row():
    data = xlsx({"S": [["name", "qty"], ["A", "=1"], ["B", "=2"]]})
    data = with_xml(data, "<f>1</f>.*?</c>", '<f t="shared" ref="B2:B3" si="0">LEN(A2)</f><v>1</v></c>')
    data = with_xml(data, "<f>2</f>.*?</c>", '<f t="shared" si="0"/><v>1</v></c>')
    assert [row.own_row_formulas for row in read_card_table(data, "cards.xlsx").rows] == [{"qty"}, {"qty"}]


def test_a_title_a_short_merge_and_empty_hidden_lines_are_not_worth_a_warning():
    def change(book):
        sheet = book["S"]
        sheet.merge_cells("A1:D1")
        sheet.merge_cells("A4:B4")
        sheet.row_dimensions[9].hidden = sheet.column_dimensions["F"].hidden = True

    rows = [["Year 8"], ["name", "text", "kind", "value"], ["A", "b", "c", 1], ["A long name"]]
    table = read_card_table(xlsx({"S": rows}, change), "cards.xlsx")
    assert (len(table.rows), table.all_faults()) == (2, ())


def test_the_sheet_in_front_does_not_beat_one_with_better_headers():
    def change(book):
        book.active = 1

    data = xlsx({"Cards": [["name", "text"], ["A", "b"]], "Marks": [["name", "mark"], ["Ana", 3]]}, change)
    assert read_card_table(data, "cards.xlsx").sheet == "Cards"


def test_a_board_is_read_past_its_formatting():
    def change(book):
        book["S"]["A1"].font, book["S"]["B1"].number_format = Font(b=True), "+0"

    board = read_board(read_grid(xlsx({"S": [["Start", 2]]}, change), "board.xlsx", lambda header: False))
    assert (board.spaces, board.labels) == ({"a1": "start", "b1": "2"}, {"a1": "<b>Start</b>", "b1": "+2"})


SMALL = [["name"], ["A"]]
FAR_IN_ODS = (
    '<table:table-cell table:number-columns-repeated="1023"/><table:table-cell><text:p>x</text:p></table:table-cell>'
)
LOCKED_ODS = {**unzipped(ods(SMALL)), "META-INF/manifest.xml": "<manifest:encryption-data/>"}
REFUSALS = [
    ("folder/~$words.xlsx", b"\x03Ana" + b" " * 160, "lock-file", 'Use "words.xlsx"'),
    (".~lock.words.ods#", b",ana,desk,01.03.2024 10:00,file:///x;", "lock-file", 'Use "words.ods"'),
    ("a.xlsx", with_xml(xlsx({"S": SMALL}), 'r="A2"', 'r="XFD1048576"'), "far-cell", "Cell XFD1048576 "),
    ("a.ods", ods([["name"], [FAR_IN_ODS]]), "far-cell", "Cell AMJ2 "),
    ("a.xlsx", OLD_OFFICE_MARK + bytes(600) + "EncryptedPackage".encode("utf-16-le"), "password", "no password"),
    ("a.ods", zipped(LOCKED_ODS), "password", "no password"),
]


@pytest.mark.parametrize(("file", "data", "code", "words"), REFUSALS, ids=[f"{r[2]} {r[0]}" for r in REFUSALS])
def test_a_refusal_names_its_cause(file, data, code, words):
    for read in (read_card_table, lambda data, file: find_table(data, file, TableOptions())):
        with pytest.raises(FaultError, match=words) as refusal:
            read(data, file)
        assert refusal.value.faults[0].code == code
