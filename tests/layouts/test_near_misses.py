"""Tables that resemble an untidy one, but mean just what they say."""

import pytest

from tests.layouts.test_old_lists import PAIRS, build, fronts
from tests.support.kits import faults_of
from tests.support.matching import card_texts, key_text, told
from tests.support.workbooks import xlsx


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1.\tfirst\n2.\tsecond\n10.\ttenth\n", ["1.", "2.", "10."]),
        ("•\tbullet\n*\tasterisk\n-\thyphen\n", ["•", "*", "-"]),
        ("1.\tcat – chat\n3.\tdog – chien\n1.\tred – rouge\n", ["cat", "dog", "red"]),
        ("Animals\ncat – chat\n2.\tdog – chien\n3.\tcow – vache\n", ["cat", "dog", "cow"]),
        ("1.\tname – nom\n2.\tage – âge\n3.\ttown – ville\n", ["name", "age", "town"]),
        ("1914 - 1918 – Great War\n1950 - 1953 – Korean War\n", ["1914 - 1918", "1950 - 1953"]),
        ("delta, flat land at a mouth.\nsource, where a river begins.\n", ["delta", "source"]),
        ("Jahr,year\nMonat,month\nTag,day\n", ["Jahr", "Monat", "Tag"]),
        ("whole,one\nhalf,1/2\nquarter,1/4\n", ["whole", "half", "quarter"]),
    ],
)
def test_each_line_keeps_its_front(tmp_path, text, expected):
    printed = build(tmp_path, "flashcards", text)
    assert (fronts(printed), told(printed)) == (expected, [])


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("1.\tQuestion\n2.\tHypothesis\n3.\tExperiment\n", "Question"),
        ("Round 47 to the nearest ten\nDouble 16\nHalve 30\n", "Round 47 to the nearest ten"),
        ("Name,Value\n,X\nOne,1\nTwo,2\n", "X"),
    ],
)
def test_the_first_card_is_no_heading_title_or_unit(tmp_path, text, first):
    cards = card_texts(build(tmp_path, "cards", text))
    assert (len(cards), cards[0]) == (3, first)


@pytest.mark.parametrize("unit", ["kg", "years", "°C", "km/h", "(stone)"])
def test_a_single_unit_is_joined_to_its_heading(tmp_path, unit):
    printed = build(tmp_path, "cards", f"Name,Figure\n,{unit}\nLion,19\nFox,8\n")
    assert card_texts(printed)[0] == f"Lion Figure ({unit.strip('()')}): 19"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("3.\tWhisk\n1.\tWash\n2.\tCrack\n", "1 Wash 1. 2 Crack 2. 3 Whisk 3."),
        ("Name,Length BC\nP,5\nQ,3\nR,9\n", "1 Q 3 2 P 5 3 R 9"),
        ("Name,Price 10 years ago\nP,5\nQ,3\nR,9\n", "1 Q 3 2 P 5 3 R 9"),
    ],
)
def test_shuffled_numbers_give_the_order(tmp_path, text, key):
    assert key in key_text(build(tmp_path, "sort", text))


def test_times_across_midnight_keep_the_tables_order(tmp_path):
    printed = build(tmp_path, "sort", "Event,Time\nIceberg,11.40 pm\nLifeboats,12.05 am\nSinks,2.20 am\n")
    assert "1 Iceberg 11.40 pm 2 Lifeboats 12.05 am 3 Sinks 2.20 am" in key_text(printed)
    assert ["follows the table's order" in problem for *_, problem in told(printed)] == [True]


def test_copies_that_are_spelt_out_are_refused(tmp_path):
    faults = faults_of(build, tmp_path, "cards", "Name,Quantity\nApple,One\nPear,Two\nPlum,Three\n")
    assert ["not a number of copies" in fault for fault in faults] == [True] * 3


def test_start_and_finish_among_opposites_make_no_chain(tmp_path):
    assert not build(tmp_path, "dominoes", "Word,Opposite\nStart,Stop\nHot,Cold\nBegin,Finish\n").warnings


def test_a_sheet_for_each_week_is_no_doubtful_choice(tmp_path):
    week = [["French", "English"], *PAIRS]
    assert not build(tmp_path, "flashcards", xlsx({"Week 1": week, "Week 2": week[:-1]})).warnings


@pytest.mark.parametrize("layout", ["pairs", "loop", "dominoes", "triangles"])
def test_an_amount_may_be_its_own_answer_in_another_unit_but_not_another_rows(tmp_path, layout):
    table = "Question,Answer\n150p,£1.50\n2 kg,2000 g\n3 m,300 cm\n"
    assert not build(tmp_path, layout, table).warnings
    [(row, _, problem)] = told(build(tmp_path, layout, table + "Half of 6 m,3000 mm\n"))
    assert (row, problem[:12]) == (4, "Rows 4 and 5")


@pytest.mark.parametrize(
    "text",
    [
        "Hund – dog\nKatze – cat\nsich auf den Urlaub freuen – to look forward to\nMaus – mouse\nKuh – cow\n",
        "le – the\net – and\nun – a\ndevant – to be in front of\nsous – under\n",
        "Acid – a substance that gives up protons when it is in water\npH – a scale\nBase – takes them\nSalt – both\n",
        "Delta – flat land where a river splits up and meets the sea.\nmouth – its end.\nBed – floor.\nBank – side.\n",
        "owl – hunts mice by night and\nelk – eats leaves by day and\ncod – swims in the sea and\nant – digs.\n",
    ],
)
def test_an_entry_that_is_a_little_unlike_the_others_is_no_run_on_line(tmp_path, text):
    printed = build(tmp_path, "flashcards", text)
    assert (len(fronts(printed)), told(printed)) == (text.count("\n"), [])


@pytest.mark.parametrize(
    "text", ["•\towl\n•\telk\n•\tcod\n", "1.\towl: hibou\n2.\telk: élan\n3.\tcod: morue\n", "owl\n2.\telk\n3.\tcod\n"]
)
def test_bullets_and_the_numbers_of_unsplit_pairs_are_no_side_of_a_card(tmp_path, text):
    [fault] = faults_of(build, tmp_path, "flashcards", text)
    assert "lacks what the layout flashcards needs" in fault


def test_a_short_list_is_no_cover(tmp_path):
    book = xlsx({"Words": [["owl"], ["elk"]], "Help": [["Print it."], ["Cut it."], ["Play."]]})
    assert card_texts(build(tmp_path, "cards", book)) == ["owl", "elk"]
