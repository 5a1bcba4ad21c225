"""First cards that look like headers, notes among the cards, and tables side by side."""

import pytest
from openpyxl.styles import Font

from pnp.model.options import TableOptions
from pnp.sources.reading.table_reading import find_table
from pnp.sources.table_game import table_game
from referee.kit import open_kit
from tests.pnp.sources.test_table_reading import codes, find, rows
from tests.support.workbooks import xlsx


def game(data, file="list.txt"):
    return table_game(data.encode() if isinstance(data, str) else data, file, TableOptions(), open_kit())


@pytest.mark.parametrize(
    "text",
    [
        "title\tthe name of a song\nchorus\tthe part that comes again\ntempo\thow fast it goes",
        "Term,a part of a sum\nRatio,a way to compare\nCube,has six faces",
        "name,il nome\nsun,il sole\nsea,il mare",
        "picture,la imagen\nsun,el sol\nmoon,la luna",
        "name,Name\nsun,Sonne\nmoon,Mond",
    ],
)
def test_a_headers_word_with_its_meaning_is_a_card(text):
    found = find(text)
    assert (found.table.header_row, len(found.table.rows), codes(found)) == (0, 3, [])


@pytest.mark.parametrize(
    "text",
    ["term,trimestre\nsun,soleil\nsea,mer", "Title,What a song is called\nTempo,How fast it goes\nBar,Four beats"],
)
def test_a_headers_word_beside_what_may_be_its_meaning_is_a_warning(text):
    assert codes(find(text)) == [("doubtful-header", 1)]


def test_a_header_that_little_sets_apart_is_named():
    found = find("Name,Food\nOwl,Mice\nElk,Hay")
    assert codes(found) == []
    assert found.remarks == ("Row 1 was taken as the headings; if it is a card, add --no-header.",)


GOOD = {
    "a header with an article": ("Word,The meaning\nOwl,A bird\nElk,A deer", "Owl¦A bird / Elk¦A deer"),
    "a small header": ("name,colour\nOwl,brown\nFox,red", "Owl¦brown / Fox¦red"),
    "a card with only a name": ("name,text\nOwl,Hoots\nJoker\nFox,Hunts", "Owl¦Hoots / Joker / Fox¦Hunts"),
    "double spacing": ("name,text\n\nOwl,Hoots\n\nFox,Hunts\n\nJoker", "Owl¦Hoots / Fox¦Hunts / Joker"),
    "a group of names": ("name,text\nOwl,x\nFox,y\n\nAnt\nBee\nCow\nElk", "Owl¦x / Fox¦y / Ant / Bee / Cow / Elk"),
    "a spacer": ("name,text,,qty,kind\nOwl,Hoots,,2,bird\nFox,Hunts,,1,dog", "Owl¦Hoots¦2¦bird / Fox¦Hunts¦1¦dog"),
    "halves": ("Word 1,Hint 1,Word 2,Hint 2\nup,sky,down,pit", "up¦sky¦down¦pit"),
}


@pytest.mark.parametrize("case", GOOD)
def test_good_tables_are_read_whole_and_without_warnings(case):
    text, cards = GOOD[case]
    found = find(text)
    assert (rows(found), codes(found)) == (cards, [])


def test_notes_that_stand_apart_are_passed_over_and_named():
    found = find("Word,Meaning\nowl,bird\nelk,deer\n\nWoods\nWord,Meaning\nfox,dog\nbee,insect\n\nLearn these!")
    assert (rows(found), codes(found)) == ("owl¦bird / elk¦deer / fox¦dog / bee¦insect", [])
    assert found.remarks[-1].startswith('Passed over rows 5 and 10 ("Woods") as notes or headings')


@pytest.mark.parametrize(
    ("text", "row"),
    [("Word,Meaning\nowl,bird\nUnit 2\nfox,dog", 3), ("name,text\nOwl,x\nJoker\nFox,y\nElk,z\n\nLearn these", 7)],
)
def test_a_lone_cell_in_doubt_is_a_card_with_a_warning(text, row):
    found = find(text)
    assert codes(found) == [("lone-cell", row)]
    assert row in [each.number for each in found.table.rows]


def test_a_header_of_two_rows_makes_no_card():
    def merge(book):
        for area in "A1:A2", "B1:C1", "D1:E1":
            book["S"].merge_cells(area)
        book["S"]["A1"].font = Font(bold=True)

    sheet = [["Name", "Day", None, "Night"], [None, "Low", "High", "Low", "High"], ["Oslo", 1, 5, 0, 2]]
    found = find(xlsx({"S": [*sheet, ["Rome", 9, 15, 4, 8]]}, merge))
    assert list(found.table.headers.values()) == ["Name", "Day Low", "Day High", "Night Low", "Night High"]
    assert (rows(found), codes(found)) == ("Oslo¦1¦5¦0¦2 / Rome¦9¦15¦4¦8", [])
    assert found.remarks[0].startswith("Rows 1 and 2 were both taken as the headings")


@pytest.mark.parametrize(
    ("header", "column"),
    [("Question,Answer,,Question,Answer", "E"), ("Question,Answer,,Question 2,Answer 2", "Answer 2")],
)
def test_a_second_table_with_the_same_headers_is_further_rows_in_their_own_places(header, column):
    made = game(f"{header}\nowl,bird,,elk,deer\nfox,dog,,bee,#REF!\n,,,ant,insect")
    assert [(card.name, card.row) for card in made.cards] == [
        ("owl", 2),
        ("fox", 3),
        ("elk", 2),
        ("bee", 3),
        ("ant", 4),
    ]
    assert [(fault.place.row, fault.place.column) for fault in made.faults] == [(3, column)]
    assert made.cards[2].place("text").column == column
    assert "Read columns D to E as further rows" in made.summary


def test_like_tables_need_no_gap_and_stay_apart_if_a_later_column_is_asked_for():
    text = "Word,Meaning,Word 2,Meaning 2\nowl,bird,elk,deer"
    assert rows(find(text)) == "owl¦bird / elk¦deer"
    assert rows(find(text, name_column="Word 2")) == "owl¦bird¦elk¦deer"


def test_a_different_table_beside_the_first_is_a_warning():
    made = game("Word,Meaning,,Verb,Past\nowl,bird,,go,went\n,,,be,was")
    assert [fault.code for fault in made.faults] == ["second-table", "unprinted-row"]
    assert "under the first" in made.faults[0].remedy
    assert 'only something under "Verb" and "Past"' in made.faults[1].problem


def test_the_terms_of_a_numbered_list_are_the_names():
    made = game("1. Owl – hunts by night\n2. Elk – eats bark, in winter\n3. Bee – makes honey")
    assert [card.name for card in made.cards] == ["Owl", "Elk", "Bee"]


@pytest.mark.parametrize("text", ["0,5\n1,25\n3,75", "2\n-0,5\n1,5", "1,5 kg\n2,25 kg"])
def test_decimal_commas_divide_nothing(text):
    assert rows(find(text)) == text.replace("\n", " / ")


def test_numbers_in_pairs_are_still_split():
    assert rows(find("2+2,4\n3+3,6")) == "2+2¦4 / 3+3¦6"
    squares = find_table(b"2,4\n3,9", "squares.csv", TableOptions())
    assert rows(squares) == "2¦4 / 3¦9"
    assert "--separator none" in squares.remarks[0]


def test_a_definition_may_run_over_several_lines():
    found = find("owl\ta bird\nthat hunts, mostly\nat night, alone\nelk\ta deer\nbee\tan insect\nwith a sting")
    assert [row.number for row in found.table.rows] == [1, 4, 5]
    assert rows(found) == "owl¦a bird\nthat hunts, mostly\nat night, alone / elk¦a deer / bee¦an insect\nwith a sting"
    assert found.remarks[0].startswith("Joined rows 2, 3 and 6 to the definition above")


def test_a_cell_that_prints_nothing_is_a_warning():
    made = game("Term,Definition\n<br>,a break\n\\n,another\n<b>bold</b>,&nbsp;")
    told = [(fault.code, fault.place.row) for fault in made.faults]
    assert told == [("blank-markup", 2), ("blank-markup", 3), ("markup-in-code", 4)]


@pytest.mark.parametrize(
    ("closing", "left_out"),
    [
        ("Average,49.3,£174.67", {5: "average"}),
        ("Grand total,148,\nMean:,49,\nMax,70,£500", {5: "total", 6: "average", 7: "maximum"}),
        ("Average Joe,12,£80", {}),
        ("Average,49.3,Ordinary", {}),
    ],
)
def test_closing_rows_that_follow_from_the_others_are_left_out_with_a_warning(closing, left_out):
    made = game(f"Name,Speed,Price\nCat,48,£4\nDog,30,£20\nHorse,70,£500\n{closing}")
    assert {fault.place.row: fault.problem for fault in made.faults} == {
        row: f"This row looks like the table's {what}, so it is left out." for row, what in left_out.items()
    }
    assert len(made.cards) == (3 if left_out else 4)


@pytest.mark.parametrize(
    ("table", "cards"),
    [
        ("Name,Qty\nRadio,1\nPress,1\nFilm,1\nSocial media,1", 4),
        ("Name,Qty\nRadio,1\nPress,2\nFilm,2\nSocial media,2", 4),
        ("Name,Qty\nMode,1\nRange,1\nMean,1\nMedian,1", 4),
        ("Name,Copies\nMarie Curie,2\nNiels Bohr,1\nLise Meitner,2\nMax Planck,2", 4),
        ("Name,Age\nAnna,11\nBen,12\nLeo,11\nMax,12", 4),
        ("Name,Age,Height\nAnna,11,140\nBen,12,138\nLeo,11,151\nMax,12,151", 3),
        ("Name,Age\nAnna,11\nBen,12\nLeo,13\nClass average,12", 3),
        ("Nombre,Nota\nAna,6\nLuis,7\nEva,9\nMedia,7.3", 3),
        ("Name,Qty\nRadio,1\nPress,1\nFilm,1\nTotal,3", 3),
    ],
)
def test_a_last_card_is_not_taken_for_a_closing_row_because_it_shares_a_figure_with_another(table, cards):
    assert len(game(table).cards) == cards


@pytest.mark.parametrize(
    ("table", "told"),
    [
        ([["Name", "Kind"], ["Ice", "Solid"], ["Sand", '"'], ["Milk", "Liquid"]], [(3, "Kind", "row 3")]),
        (
            [
                ["Name", "Text", "Habitat"],
                ["Frog", "Hops", "Ponds"],
                ["Newt", "Swims", "Ditto"],
                ["Eel", "Slips", "〃"],
            ],
            [(3, "Habitat", "rows 3 and 4")],
        ),
        (
            [["Question", "Answer"], ["2 + 2", "4"], ["1 + 3", "as above"], ["8 / 2", "as above"]],
            [(3, "Answer", "rows 3 and 4")],
        ),
        ([["Front", "Back"], [",", "Comma"], ["“", "Opens speech"], ["”", "Closes speech"], ["ditto", "Again"]], []),
    ],
)
def test_a_ditto_mark_is_named_unless_the_card_is_about_it(table, told):
    faults = game(xlsx({"Sheet1": table}), "list.xlsx").faults
    assert [(fault.place.row, fault.place.column) for fault in faults] == [each[:2] for each in told]
    assert all(f"in {rows} will not repeat" in fault.problem for fault, (*_, rows) in zip(faults, told, strict=True))


def test_a_title_may_stand_over_an_empty_column():
    made = game(",Animals\nFrog,\nNewt,\nEel,\n", "list.csv")
    assert [card.name for card in made.cards][-3:] == ["Frog", "Newt", "Eel"]


def test_two_rows_of_headings_are_told_once():
    found = find("River,Length,Discharge\n,km,m³/s\nDanube,2850,7000\nNile,6650,2830\nVolga,3531,8060\n")
    assert found.remarks == ("Rows 1 and 2 were both taken as the headings; --header-row N names one row.",)
