import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from openpyxl.styles import Font

from referee.base.faults import FaultError
from referee.kit import Kit
from referee.tables.apostrophe import with_apostrophe, without_apostrophe
from tests.support.kits import replace_game_rows, write_table
from tests.support.workbooks import ods, xlsx

RISKY = ["=1+1", "+1 growth", "-2 cells", "@home", "1-2", "3/4", "007", "50%", "1e5", "TRUE", "Mar 3", "-ase' ends it"]
SAFE = ["12", "-3", "Café, “two”\nlines", "'-ase' means enzyme", "'Tis", "'=typed", "_x0041_", "2 cells"]


@pytest.mark.parametrize("file", ["cards.csv", "cards.xlsx"])
def test_a_new_table_reads_back_as_written(tmp_path, file):
    write_table(tmp_path / file, ["game", "text"], [{"game": "g", "text": text} for text in RISKY + SAFE])
    assert [card.cells["text"] for card in Kit(tmp_path).cards("g")] == RISKY + SAFE


def test_no_cell_can_become_a_formula_or_a_date(tmp_path):
    for file in ("t.csv", "t.xlsx"):
        write_table(tmp_path / file, ["text"], [{"text": text} for text in RISKY])
    mark, *lines = (tmp_path / "t.csv").read_text("utf-8").splitlines()
    assert mark == "\ufefftext"
    assert all(cell.startswith("'") for [cell] in csv.reader(lines))
    cells = load_workbook(tmp_path / "t.xlsx").active["A"][1:]
    assert [(cell.value, cell.data_type, cell.number_format) for cell in cells] == [(text, "s", "@") for text in RISKY]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text("'=-+ 1a/\n", max_size=7))
def test_a_guard_always_comes_off(text):
    text = text.strip()
    assert without_apostrophe(with_apostrophe(text)) == text


def test_an_edit_keeps_the_rest_of_a_text_table(tmp_path):
    path = tmp_path / "cards.csv"
    before = "Year 8;;;\r\nGame;ID;Name;Notes\r\nG;a;Café;mine\r\nh;x;Other;\r\n;;;\r\nG;b;B;too\r\nh;y;Last;\r\n"
    path.write_bytes(before.encode("cp1252"))
    replace_game_rows(path, "g", [{"id": "b", "name": "β"}, {"id": "c", "text": "+1"}, {"id": "a", "name": "Café"}])
    assert path.read_bytes().decode("utf-8-sig").split("\r\n") == [
        *("Year 8;;;;", "Game;ID;Name;Notes;text", "G;b;β;too;", "h;x;Other;;", ";;;"),
        *("g;c;;;'+1", "G;a;Café;mine;", "h;y;Last;;", ""),
    ]


def test_another_game_can_join_a_table_that_names_none(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text("deck,name\nmutation,Mine\n")
    replace_game_rows(path, "evolution", [{"deck": "mutation", "name": "Yours"}])
    assert path.read_text("utf-8-sig") == "deck,name\nmutation,Yours\n"
    replace_game_rows(path, "bacttle", [{"name": "New"}])
    assert [card.name for game in ("evolution", "bacttle") for card in Kit(tmp_path).cards(game)] == ["Yours", "New"]


ROWS = [["Year 8"], ["game", "id", "qty"], ["g", "a", 1], ["g", "b", 2], ["h", "x", 3]]


@pytest.mark.parametrize("ids", ["b", "bcda"])
def test_an_edit_keeps_a_workbooks_other_sheets_and_its_look(tmp_path, ids):
    def decorate(book):
        book["Cards"]["B4"].font = Font(bold=True)
        book["Cards"].column_dimensions["B"].width = 33
        book["Cards"].row_dimensions[5].height = 44

    path = tmp_path / "cards.xlsx"
    path.write_bytes(xlsx({"Marks": [["Ana", "=1+1"]], "Cards": ROWS}, decorate))
    replace_game_rows(path, "g", [{"id": card_id, "qty": "5"} for card_id in ids])
    book = load_workbook(path)
    sheet = book["Cards"]
    assert list(sheet.values)[2:] == [*(("g", card_id, 5) for card_id in ids), ("h", "x", 3)]
    assert (sheet["A1"].value, sheet["B3"].font.bold, sheet.column_dimensions["B"].width) == ("Year 8", True, 33)
    assert sheet.row_dimensions[3 + len(ids)].height == 44
    assert book["Marks"]["B1"].value == "=1+1"


UNSAFE = {
    "ods table": ods(ROWS),
    "formulas": xlsx({"S": [*ROWS, ["h", "y", "=1+1"]]}),
    "never closed": b'game,id\ng,"a\n',
}


@pytest.mark.parametrize("words", UNSAFE)
def test_a_table_that_an_edit_would_spoil_is_left_alone(tmp_path, words):
    path = tmp_path / "cards"
    path.write_bytes(UNSAFE[words])
    with pytest.raises(FaultError, match=words):
        replace_game_rows(path, "g", [{"id": "new"}])
    assert path.read_bytes() == UNSAFE[words]
