"""One small table, saved in many ways."""

import csv
import datetime
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.base import limits
from referee.base.faults import FaultError
from referee.kit.card_table import read_card_table
from tests.support.workbooks import ods, with_xml, xlsx, xlsx_sharing
from tests.support.zips import unzipped, zipped

ROWS = [["name", "qty", "text"], ["Spore", 2, 'Say "rest", then; wait'], ["Café", 1, "Buds"]]
CLEAN = 'name,qty,text\nSpore,2,"Say ""rest"", then; wait"\nCafé,1,Buds\n'


def read(data):
    return read_card_table(data.encode() if isinstance(data, str) else data, "cards.csv")


def cells(data):
    return [dict(row.cells) for row in read(data).rows]


def faults(data):
    return [str(fault) for fault in read(data).all_faults()]


def delimited(rows, delimiter, **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


SAVED = {
    "semicolons": delimited(ROWS, ";").encode("cp1252"),
    "tabs": delimited(ROWS, "\t").encode("utf-16"),
    "bars": delimited(ROWS, "|"),
    "all quoted": delimited(ROWS, ",", quoting=csv.QUOTE_ALL),
    "sep line": "sep=;\r\n" + delimited(ROWS, ";"),
    "old Mac": CLEAN.replace("\n", "\r").encode("mac-roman"),
    "headers": CLEAN.replace("name,qty,text", " Name ,QUANTITY,\u200bText:"),
    "title": "Microbes, by class 8; draft,,\n\n,,\n" + CLEAN,
    "labelled title": "Game,Microbes\n" + CLEAN,
    "margins": "".join(f",{line},,\n" for line in CLEAN.splitlines()) + ",,,,,\n" * 500,
    "spaces": 'name, qty, text\nSpore, 2, "Say ""rest"", then; wait" \nCafé , 1, Buds',
    "repeated header": CLEAN.replace("Café", "name,qty,text\nCafé"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "whole lines in one cell": delimited([[line] for line in CLEAN.splitlines()], ";"),
    "xlsx": xlsx({"Read me": [["How to play"]], "Cards": [["Microbes"], [], *ROWS]}),
    "whole lines in column A": xlsx({"S": [[line] for line in CLEAN.splitlines()]}),
    "ods": ods(ROWS),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_same_rows(way):
    assert cells(SAVED[way]) == [dict(zip(ROWS[0], map(str, row), strict=True)) for row in ROWS[1:]]
    assert faults(SAVED[way]) == []


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    assert [row.number for row in read('sep=,\nTitle\n\nname,text\nA,"two\nlines"\n\nB,x\n').rows] == [4, 6]
    assert [row.number for row in read(xlsx({"S": [[], [None, "name"], [], [None, "A"]]})).rows] == [4]


def test_a_short_row_is_filled_and_a_long_one_is_a_fault():
    text = "name,text\nA\nB,Draw, then pass\n"
    assert cells(text)[0]["text"] == ""
    assert faults(text)[0].startswith('cards.csv, row 3: This row has 3 cells but the row of headings has 2, so "then')


def test_commas_in_a_single_column_are_punctuation():
    assert cells("name\nSmall, round\nRod\n") == [{"name": "Small, round"}, {"name": "Rod"}]


def test_typed_quotes_are_kept_and_an_open_one_swallows_nothing():
    text = 'name,text\nA,"Grow" twice\nB,"never closed\nC,"fine, really"\nD,5" wide\n'
    assert [row["text"] for row in cells(text)] == ['"Grow" twice', '"never closed', "fine, really", '5" wide']
    assert [fault[:62] for fault in faults(text)] == ["cards.csv, row 3, column text: This cell opens a quotation mar"]


def test_a_repeated_column_is_a_fault_only_if_the_two_disagree():
    assert cells("name,text,Text,name\nA,,x,A\n") == [{"name": "A", "text": "x"}]
    assert "Columns B and C have the same heading" in faults("name,text,Text\nA,x,y\n")[0]


@pytest.mark.parametrize("text", ["????? ???", "Pa?eczka", "CO\ufffd", "BactÃ©rie"])
def test_spoilt_letters_get_a_warning(text):
    [fault] = read(f"name\n{text}\n").all_faults()
    assert fault.warning and "UTF-8" in fault.remedy


@pytest.mark.parametrize("text", ["Why? Ask!", "???", "Really??", "#1", "#winning!", "a.org/x?id=3", "NÃO", "¿Qué?"])
def test_ordinary_punctuation_gets_none(text):
    assert faults(f"name\n{text}\n") == []


def test_workbook_values_read_as_they_look():
    values = [2.0, 0.1 + 0.2, True, 0.125, 7, 1.5, datetime.date(2024, 3, 4), datetime.time(10, 30)]

    def format_cells(book):
        for cell, code in {"A5": "0%", "A6": "000", "A7": "0.00", "A9": "h:mm"}.items():
            book["S"][cell].number_format = code

    data = xlsx({"S": [["value"], *([value] for value in values)]}, format_cells)
    assert [row["value"] for row in cells(data)] == ["2", "0.3", "TRUE", "13%", "007", "1.50", "2024-03-04", "10:30"]
    assert "row 8, column value: The spreadsheet holds this cell as a date" in faults(data)[0]


def test_text_that_cells_share_is_read():
    assert cells(xlsx_sharing("Spore", rows=2)) == [{"spore": "Spore"}]


def test_formulas_give_their_result_or_a_fault():
    data = xlsx({"S": [["name", "qty"], ["A", "=1+1"], ["B", "#DIV/0!"], ["C", "=2+2"]]})
    data = with_xml(data, r"<f>1\+1</f>.*?</c>", "<f>1+1</f><v>2</v></c>")
    assert cells(data)[0]["qty"] == "2"
    error, unsaved = faults(data)
    assert "row 3, column qty" in error and "#DIV/0!" in error
    assert "row 4, column qty" in unsaved and "result was not saved" in unsaved
    assert "#NAME?" in faults("name,text\nA,#NAME?\n")[0]


def test_a_merged_cell_belongs_to_each_of_its_rows_and_hidden_sheets_are_passed_over():
    def change(book):
        book["Old"].sheet_state = "hidden"
        book["S"].merge_cells("B2:B3")

    data = xlsx({"Old": ROWS, "S": [["name", "kind"], ["A", "trait"], ["B"]]}, change)
    assert [row["kind"] for row in cells(data)] == ["trait", "trait"]


def test_ods_paragraphs_are_lines_and_comments_are_not_text():
    comment = "<office:annotation><text:p>check this</text:p></office:annotation>"
    paragraphs = "<text:p>a<text:s/><text:span>b</text:span></text:p><text:p>c</text:p>"
    cell = f"<table:table-cell>{comment}{paragraphs}</table:table-cell>"
    assert cells(ods([["text"], [cell]])) == [{"text": "a b\nc"}]


REPEATED = '<table:table-cell table:number-columns-repeated="999999999"><text:p>x</text:p></table:table-cell>'
REFUSED = {
    "50,000 rows": lambda: "name\n" + "a\n" * (limits.TABLE_ROWS + 100),
    "200 columns": lambda: "name" + ",a" * 300,
    "limit of 50,000 rows": lambda: with_xml(xlsx({"S": ROWS}), 'r="C3"', 'r="XFD1048576"'),
    "limit of 200 columns": lambda: ods([[REPEATED]]),
    "when unpacked": lambda: zipped({"content.xml": b" " * (limits.WORKBOOK_UNPACKED_BYTES + 1)}),
    "MB of text": lambda: xlsx_sharing("x" * 30_000, rows=2_000),
    "hundreds of accents": lambda: "name\na" + "\u0301\u0323" * 100_000,
    "damaged": lambda: xlsx({"S": ROWS})[:-200],
    "not a workbook": lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    "is not a workbook that": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "web page": lambda: "<!DOCTYPE html><table>",
}


@pytest.mark.parametrize("words", REFUSED)
def test_what_is_too_large_or_no_table_is_refused(words):
    with pytest.raises(FaultError, match=words):
        read(REFUSED[words]())


def test_a_cell_has_a_limit():
    assert "row 2, column text: This cell has 200,000 characters" in faults("name,text\nA," + "x" * 200_000)[0]


CELL = st.text('ab1 ,;\t"\né|', max_size=8).map(str.strip)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.tuples(CELL.filter(bool), CELL, CELL), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_cells_survive_any_delimiter(rows, delimiter):
    assert [tuple(row.values()) for row in cells(delimited([ROWS[0], *rows], delimiter))] == rows


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(sorted(SAVED)), st.integers(0, 3_000), st.binary(max_size=4))
def test_a_damaged_file_gives_a_table_or_a_fault(way, position, junk):
    def damaged(data):
        return data[: position % len(data)] + junk + data[position % len(data) + 2 :]

    data = SAVED[way].encode() if isinstance(SAVED[way], str) else SAVED[way]
    if data.startswith(b"PK"):
        parts = unzipped(data)
        data = zipped(
            {name: damaged(xml) if "sheet2" in name or "content" in name else xml for name, xml in parts.items()}
        )
    else:
        data = damaged(data)
    try:
        table = read(data)
    except FaultError as error:
        assert all(fault.place.file and fault.remedy for fault in error.faults)
    else:
        assert all(set(row.cells) == set(table.columns) for row in table.rows)
