"""Where a table starts, and what divides its cells."""

import csv
import io
import random
import re
from itertools import count, takewhile

import pytest
from openpyxl.styles import Font

from pnp.model.option_types import OptionError
from pnp.model.options import TableOptions
from pnp.sources.reading.table_reading import find_table
from referee.base.faults import FaultError
from referee.kit.card_table import read_card_table
from tests.support.kits import build_demo
from tests.support.workbooks import xlsx


def find(data, **options):
    return find_table(data.encode() if isinstance(data, str) else data, "list.txt", TableOptions(**options))


def rows(found):
    return " / ".join("¦".join(row.cells.values()).rstrip("¦") for row in found.table.rows)


def codes(found):
    return [(fault.code, fault.place.row) for fault in found.table.all_faults()]


# The text, its header's row, and its cards. None of these deserves a warning.
PLAIN = {
    "a pair that reads like a header": (
        "Italian\tEnglish\nsole\tsun\nrisposta\tanswer\nmare\tsea",
        1,
        "sole¦sun / risposta¦answer / mare¦sea",
    ),
    "opposites": ("hot,cold\nfront,back\nup,down", 0, "hot¦cold / front¦back / up¦down"),
    "opposites under a header": ("Word,Opposite\nquestion,answer\nup,down", 1, "question¦answer / up¦down"),
    "a list with a header's word": ("owl\nfox\nname\nelk", 0, "owl / fox / name / elk"),
    "a list with one comma": ("Big owl\nRed fox\nName, title\nOld elk", 0, "Big owl / Red fox / Name, title / Old elk"),
    "a list whose last line has one": ("owl\nfox\nelk,bat", 0, "owl / fox / elk,bat"),
    "a list whose first line has one": ("Salt, oil\nRice\nTea", 0, "Salt, oil / Rice / Tea"),
    "a list with several": ("a, b\nRice\nc, d\ne, f, g\nTea", 0, "a, b / Rice / c, d / e, f, g / Tea"),
    "sentences": ("If it rains, stay in.\nWhen you win, bow.", 0, "If it rains, stay in. / When you win, bow."),
    "thousands": ("1,000\n25,000\n300", 0, "1,000 / 25,000 / 300"),
    "sums": ("7 - 3\n9 - 2\nx - 1", 0, "7 - 3 / 9 - 2 / x - 1"),
    "a headed list": ("Words\nowl\nfox, red", 1, "owl / fox, red"),
    "semicolons": (
        "eng;tight, close\nArt;kind, type, class\nalt;old",
        0,
        "eng¦tight, close / Art¦kind, type, class / alt¦old",
    ),
    "semicolons and a comma each": ("eng;tight, close\nweit;far, wide", 0, "eng¦tight, close / weit¦far, wide"),
    "decimal commas": ("Wren;1,5;2,5\nOwl;3,5;4,5", 0, "Wren¦1,5¦2,5 / Owl¦3,5¦4,5"),
    "commas and spaces": ("owl, búho\nfox, zorro", 0, "owl¦búho / fox¦zorro"),
    "a term with no definition": ("owl\nfox,zorro\nelk,alce\nbee,abeja", 0, "owl / fox¦zorro / elk¦alce / bee¦abeja"),
    "Quizlet's commas": ("owl,a bird, awake at night\nfox,a hunter", 0, "owl¦a bird, awake at night / fox¦a hunter"),
    "Quizlet's quotes": ('"Go"\tan order\n"so\tthus\ninch\t1"', 0, '"Go"¦an order / "so¦thus / inch¦1"'),
    "Quizlet's dashes": (
        "owl - a bird, wise\nword - Wort - das\nelk - deer",
        0,
        "owl¦a bird, wise / word¦Wort - das / elk¦deer",
    ),
    "Quizlet's one line": ("owl\tbird; wise;fox\thunter;elk\tdeer;", 0, "owl¦bird; wise / fox¦hunter / elk¦deer"),
    "Quizlet's one line of commas": ("owl,bird;fox,red, sly", 0, "owl¦bird / fox¦red, sly"),
    "a spreadsheet's quotes": ('owl,"a bird, wise"\nfox,"the ""red"" one"', 0, 'owl¦a bird, wise / fox¦the "red" one'),
    "subjects": ("Country,Capital\nPeru,Lima\nMali,Bamako", 1, "Peru¦Lima / Mali¦Bamako"),
    "no subjects": ("Chad,N'Djamena\nPeru,Lima", 0, "Chad¦N'Djamena / Peru¦Lima"),
    "words over numbers": ("Beast,Legs\nAnt,6\nOwl,2", 1, "Ant¦6 / Owl¦2"),
    "a title": ("Birds of the wood\n\nowl,búho\nwren,chochín", 0, "owl¦búho / wren¦chochín"),
    "a title that could be a header": ("Vocabulary\nowl,búho\nelk,alce", 0, "owl¦búho / elk¦alce"),
    "a list's title": ("Birds of the wood:\nowl\nwren", 0, "owl / wren"),
    "questions": ("Who hoots?\tAn owl\nWhat is 2+2?\t4", 0, "Who hoots?¦An owl / What is 2+2?¦4"),
    "an alphabet": ("a,A\nm,M\nz,Z", 0, "a¦A / m¦M / z¦Z"),
    "an empty column": ("name,colour\nOwl\nFox\nElk", 1, "Owl / Fox / Elk"),
    "a table from a chat": ("| Term | Meaning |\n|---|:---:|\n| owl | bird |", 1, "owl¦bird"),
    "a comment": ("# Deck: Birds\nname,text\nowl,bird", 2, "owl¦bird"),
    "a form": ("Name,Class,Date\n\nWord,Definition\nowl,bird", 3, "owl¦bird"),
    "a form with blanks": ("Name: ____,Date: ____\nTerms,Meanings\nowl,bird", 2, "owl¦bird"),
    "a form above a list": ("Name: ______ Class: ____\nowl\nfox", 0, "owl / fox"),
    "a class list": ("Name,Class,Date\nAna,7b,May\nBo,7c,June", 1, "Ana¦7b¦May / Bo¦7c¦June"),
    "instructions": ("Birds\nCut them out.\nTopic:,Woods\nKey word,Definitions\nowl,bird", 4, "owl¦bird"),
}


@pytest.mark.parametrize("case", PLAIN)
def test_lists_and_tables_are_read_as_their_writers_meant(case):
    text, header, cards = PLAIN[case]
    found = find(text)
    assert (found.table.header_row, rows(found), codes(found)) == (header, cards, [])


def test_a_stray_cell_beside_a_list_in_a_workbook_is_no_header():
    assert rows(find(xlsx({"S": [["owl"], ["fox"], ["salt", "pepper"], ["elk"]]}))) == "owl / fox / salt¦pepper / elk"


@pytest.mark.parametrize(("cells", "header"), [("A1 B1", 1), ("A1 A2 A3", 0), ("A1 B1 A2 B2 A3 B3", 0)])
def test_a_first_row_that_alone_is_bold_is_the_header(cells, header):
    def embolden(book):
        for cell in cells.split():
            book["S"][cell].font = Font(bold=True)

    found = find(xlsx({"S": [["Beast", "Food"], ["Owl", "Mice"], ["Elk", "Hay"]]}, embolden))
    assert (found.table.header_row, codes(found)) == (header, [])


def test_what_is_passed_over_is_named():
    found = find("Birds\nName,Class,Date\n\nWord,Definition\nowl,bird\nWord,Definition\nfox,hunter")
    assert found.remarks == (
        'Passed over rows 1 and 2 above the table ("Birds").',
        "Passed over the headings where they come again, in row 6.",
    )


SORTED_WITH_ITS_HEADER = "Ant,2,Digs\nBee,1,Hums\nname,qty,text\nOwl,3,Hoots\n"


def test_cards_above_a_true_header_are_a_warning_in_a_table_and_in_a_kit():
    for table in find(SORTED_WITH_ITS_HEADER).table, read_card_table(SORTED_WITH_ITS_HEADER.encode(), "cards.csv"):
        [fault] = table.all_faults()
        assert (fault.code, fault.warning, table.header_row) == ("above-header", True, 3)
        assert fault.problem.startswith('Rows 1 and 2 ("Ant, 2, Digs") are above the headings in row 3')


@pytest.mark.parametrize(
    "text",
    ["go,went,gone\nsee,saw,seen", "word,Wort\nsun,Sonne", "key,llave\nsun,sol", "Beast,Food\nowl,mice\nelk,hay"],
)
def test_a_header_in_doubt_is_a_warning_that_either_flag_ends(text):
    assert codes(find(text)) == [("doubtful-header", 1)]
    as_card, as_header = find(text, no_header=True), find(text, header_row=1)
    assert codes(as_card) == codes(as_header) == []
    assert len(as_card.table.rows) == len(as_header.table.rows) + 1 == text.count("\n") + 1


def test_rows_above_the_header_of_a_kits_other_tables_are_a_warning(tmp_path):
    front = '<textbox x="3" y="3" width="57" height="80">{{ read_table("boards/evolution.csv")|length }}</textbox>'
    printed = build_demo(tmp_path, front, files={"boards/evolution.csv": "neutral,3\nkind,share\npositive,2\n"})
    assert [fault.place.row for fault in printed.warnings if fault.code == "above-header"] == [1]


def test_a_column_that_the_user_names_shows_the_header():
    found = find("xx,yy\nowl,búho", name_column="yy")
    assert (found.table.header_row, codes(found)) == (1, [])


def test_the_header_row_can_be_named():
    found = find("name,text\nBeast,Food\nowl,mice", header_row=2)
    assert (rows(found), codes(found), "row 1" in found.remarks[0]) == ("owl¦mice", [], True)
    with pytest.raises(FaultError, match=r"row 9: This row is empty.* from 1 to 2"):
        find("a\nb", header_row=9)
    with pytest.raises(OptionError, match="only one"):
        TableOptions(header_row=2, no_header=True)


@pytest.mark.parametrize(
    ("typed", "between"), [("::", " :: "), ("tab", "\t"), ("\\t", "\t"), ("=", "="), (" -> ", " -> "), (";", ";")]
)
def test_a_separator_can_be_named(typed, between):
    found = find(f'owl{between}a bird, "wise"\nfox{between}red, sly', separator=typed)
    assert (rows(found), codes(found)) == ('owl¦a bird, "wise" / fox¦red, sly', [])


def test_a_separator_can_be_none_and_must_occur():
    assert rows(find("a,b\nc,d", separator="none")) == "a,b / c,d"
    assert '--separator "::"' in find("owl :: bird\nfox :: hunter").remarks[0]
    with pytest.raises(FaultError, match='No line has the separator "::"'):
        find("a,b\nc,d", separator="::")
    assert codes(find(xlsx({"S": [["name"], ["owl"]]}), separator=";")) == [("no-separator", None)]


TOPS = ["Birds", "Year 7, spring", "Name,Class,Date", "Name: ____", "Cut them out, then shuffle.", "", "Topic:,Woods"]
WORDS = ["owl", "Red fox", "salt, pepper", "a; b", '"so"', 'say "hi', "7", "x - y", "It hops away.", "1,000", ""]
HEADERS = ["name", "Answer", "risposta", "Front", "back", "Definitions", "qty", "kind", "Option A", "English"]


def generated(chance):
    width, between = chance.choice([1, 2, 2, 3, 5]), chance.choice([",", ";", "\t", "|", " - "])
    table = [chance.choices(HEADERS if chance.random() < 0.25 else WORDS, k=width) for _ in range(chance.randint(2, 9))]
    body = [between.join(cells) for cells in table]
    if len(between) == 1 and chance.random() < 0.5:
        text = io.StringIO()
        csv.writer(text, delimiter=between).writerows(table)
        body = text.getvalue().splitlines()
    return chance.sample(TOPS, chance.randint(0, 3)) + body


def rows_named(sentence):
    named = re.findall(r"[Rr]ows? ((?:\d+(?: to |, | and )?)+)", sentence)
    spans = re.findall(r"(\d+)(?: to (\d+))?", " ; ".join(named))
    return {number for first, last in spans for number in range(int(first), int(last or first) + 1)}


def letters(text):
    return re.sub(r"[\W_]", "", text)


def test_every_line_is_a_card_or_the_header_or_is_named():
    chance, read = random.Random(14), 0
    for _ in range(1500):
        lines = generated(chance)
        try:
            found = find("\n".join(lines))
        except FaultError as error:
            assert all(fault.remedy for fault in error.faults)
            continue
        read += 1
        table = found.table
        told = [*found.remarks, *(fault.problem for fault in table.faults if fault.code == "above-header")]
        named = {table.header_row}.union(*(rows_named(sentence) for sentence in told if "looks like" not in sentence))
        cards = {row.number: letters("".join(row.cells.values())) for row in table.rows}
        joined = set().union(*(rows_named(sentence) for sentence in told if sentence.startswith("Joined")))
        for number, line in enumerate(lines, 1):
            if letters(line) and number not in named:
                line += "".join(lines[n - 1] for n in takewhile(joined.__contains__, count(number + 1)))
                assert number in cards, (lines, number)
                assert table.header_row or cards[number] == letters(line), (lines, number)
    assert read > 1200
