"""Columns whose use their headings leave open, in tables that any classroom has."""

import re

import pytest

from pnp.model.options import Options, TableOptions
from pnp.sources.source import open_source
from referee.base.faults import FaultError
from tests.layouts.test_old_lists import build, fronts
from tests.support.kits import faults_of
from tests.support.matching import build_list, card_texts, key_text, told
from tests.support.prints import write_kit


def summary(folder, table, layout="", **options):
    file = write_kit(folder, {"t.csv": table}) / "t.csv"
    return open_source(file, None, TableOptions(layout=layout), Options(**options)).summary


@pytest.mark.parametrize("headings", ["Born,Died", "Start,End", "From,To", "Year,Deaths", "Jahr,Tote"])
def test_a_timeline_goes_by_its_first_years(tmp_path, headings):
    printed = build(tmp_path, "sort", f"Name,{headings}\nMozart,1756,1791\nHaydn,1732,1809\nBach,1685,1750\n")
    assert (re.findall(r"\b\d ([A-Z]\w+)", key_text(printed))[:3], told(printed)) == (["Bach", "Haydn", "Mozart"], [])


def test_a_choice_among_other_figures_is_warned_of_until_it_is_made(tmp_path):
    table = "Name,Mass,Length\nFox,6,70\nOwl,1,38\nElk,400,240\n"
    [warning] = build(tmp_path, "sort", table).warnings
    assert (warning.place.column, "--value-column: Mass or Length" in warning.remedy) == ("Length", True)
    assert not build(tmp_path, "sort", table, value_column="Mass").warnings


@pytest.mark.parametrize(
    "table",
    [
        "Number,Odd or even\n13,Odd\n8,Even\n21,Odd\n44,Even\n",
        "Number,Odd or even\n1,Odd\n2,Even\n3,Odd\n4,Even\n",
        "Card,Odd,Even\n13,x,\n8,,✓\n21,X,\n44,,x\n",
        "Card,Odd,Even\n13,✓,x\n8,✗,✓\n21,✓,x\n44,✗,✓\n",
        "Card,Odd,Even\n13,TRUE,FALSE\n8,FALSE,TRUE\n21,TRUE,FALSE\n44,FALSE,TRUE\n",
    ],
)
def test_numbers_are_sorted_under_a_named_or_ticked_heading(tmp_path, table):
    printed = build(tmp_path, "sort", table)
    odd, even = re.search(r"Odd\b(.*)Even\b(.*)", key_text(printed)).groups()
    numbers = re.findall(r"\d+", table)
    assert all(re.search(rf"\b{number}\b", odd if int(number) % 2 else even) for number in numbers)
    assert (card_texts(printed)[:2], sorted(card_texts(printed)[2:])) == (["Odd", "Even"], sorted(numbers))
    assert not told(printed)


def test_a_row_with_no_tick_is_named(tmp_path):
    printed = build(tmp_path, "sort", "Card,Metal,Wood\nIron,x,\nOak,,x\nWool,,\nTin,x,\n")
    assert [row for row, *_ in told(printed)] == [4]


@pytest.mark.parametrize(("heading", "squares"), [("Double", range(62, 80, 2)), ("Clue", range(31, 40))])
def test_results_beside_numbers_fill_the_bingo_squares_but_clues_do_not(tmp_path, heading, squares):
    printed = build(tmp_path, "bingo", f"Number,{heading}\n" + "".join(f"{n},{2 * n}\n" for n in range(31, 40)))
    assert sorted(map(int, re.findall(r"\b\d\d\b", card_texts(printed)[0]))) == list(squares)


def test_a_grid_of_words_is_told_to_be_one_column(tmp_path):
    with pytest.raises(FaultError) as refusal:
        build(tmp_path, "bingo", "the,and,said\nyou,they,have\nsome,come,were\none,when,out\n")
    assert any("Put all the words in one column" in fault.remedy for fault in refusal.value.faults)


@pytest.mark.parametrize(
    ("heading", "first", "warns"), [("Count", 20, True), ("Copies", 20, False), ("Count", 1, False)]
)
def test_large_counts_may_be_no_copies(tmp_path, heading, first, warns):
    printed = build(tmp_path, "cards", f"Name,{heading}\nJumps,{first}\nSquats,8\nLunges,6\n")
    assert (len(card_texts(printed)), bool(printed.warnings)) == (first + 14, warns)


def test_a_language_beside_its_own_name_is_a_card(tmp_path):
    printed = build(tmp_path, "flashcards", "French\tfrançais\nart\tle dessin\nhistory\tl’histoire\n")
    assert fronts(printed) == ["French", "art", "history"]


@pytest.mark.parametrize(("heading", "second"), [("Picture", ":fish:"), ("Emoji", "🐟")])
def test_emoji_are_pictures_beside_icons_or_under_their_own_heading(tmp_path, heading, second):
    assert f'"{heading}" as the picture' in summary(tmp_path, f"Word,{heading}\napple,🍎\nfish,{second}\n")


def test_the_summary_speaks_of_the_layouts_own_sides(tmp_path):
    table = "Question,Answer\nHalf of 8?,4\nHalf of 6?,3\n"
    assert '"Question" as the front and "Answer" as the back.' in summary(tmp_path, table)
    assert "Each answer prints under its question" in summary(tmp_path, table, backs="none")
    assert "under its question" not in summary(tmp_path, table, "flashcards", backs="none")


@pytest.mark.parametrize("headings", ["Yes,No", "Yes,No,Maybe"])
def test_no_heads_a_group_beside_yes(tmp_path, headings):
    rows = [["Iron", "Wood", "Water"], ["Tin", "Wool", "Soil"], ["Gold", "Cork", "Skin"]]
    groups = headings.split(",")
    printed = build(tmp_path, "sort", "\n".join([headings, *(",".join(row[: len(groups)]) for row in rows)]))
    assert (card_texts(printed)[: len(groups)], len(card_texts(printed))) == (groups, 4 * len(groups))


def test_birth_is_no_start_beside_another_beginning(tmp_path):
    printed = build(tmp_path, "sort", "King,Born,Crowned\nHenry,1491,1509\nEdward,1537,1547\nMary,1516,1553\n")
    assert re.findall(r"\b\d ([A-Z]\w+)", key_text(printed))[:3] == ["Henry", "Edward", "Mary"]
    assert [warning.place.column for warning in printed.warnings] == ["Crowned"]


def test_a_row_with_two_ticks_is_refused(tmp_path):
    [fault] = faults_of(build, tmp_path, "sort", "Card,Metal,Wood\nIron,x,\nOak,,x\nAxe,x,x\nTin,x,\n")
    assert re.search('row 4.*ticked under "Metal" and "Wood"', fault)


@pytest.mark.parametrize(
    "table",
    ["Event,Year,Taught,Revise\nB,1215,,x\nA,1066,x,\nC,1588,x,\n", "Event,Year,Hard\nB,1215,x\nA,1066,\nC,1588,x\n"],
)
def test_ticks_beside_years_leave_a_timeline(tmp_path, table):
    assert re.findall(r"\b\d ([ABC])\b", key_text(build(tmp_path, "sort", table))) == ["A", "B", "C"]


def test_emoji_stay_the_back_of_a_word(tmp_path):
    assert fronts(build(tmp_path, "flashcards", "Word,Emoji\napple,🍎\nfish,🐟\n")) == ["apple", "fish"]


@pytest.mark.parametrize(("heading", "warnings"), [("No.", 1), ("Number", 0)])
def test_row_numbers_as_clues_are_warned_of(tmp_path, heading, warnings):
    rows = "".join(f"{n},{letter}at\n" for n, letter in enumerate("bcefhmoprstv", 1))
    assert len(build(tmp_path, "bingo", f"{heading},Word\n{rows}").warnings) == warnings


def test_ticked_yes_and_no_are_the_whole_headings(tmp_path):
    printed = build(tmp_path, "sort", "Thing,Yes,No\nIron,x,\nWood,,x\nTin,x,\nWool,,x\n")
    assert card_texts(printed)[:2] == ["Yes", "No"]


def test_q_and_a_head_questions_and_answers(tmp_path):
    table = "Q,A\n1,one\n2,two\n3,three\n"
    assert fronts(build(tmp_path, None, table)) == ["1", "2", "3"]
    assert all(re.match(r"I have … [a-z]+ Who has.* \d$", card) for card in card_texts(build(tmp_path, "loop", table)))


@pytest.mark.parametrize("heading", ["Pop. (m)", "e.g.", "2020"])
@pytest.mark.parametrize("layout", ["flashcards", "bingo"])
def test_a_heading_may_hold_a_dot_or_only_digits(tmp_path, layout, heading):
    rows = [[f"land{letter}", f"town{letter}", f"more{letter}"] for letter in "abcdefghijklmn"]
    printed = build(tmp_path, layout, "\n".join(map("\t".join, [["Question", "Answer", heading], *rows])))
    text = " ".join(printed.page_text(page) for page in range(1, len(printed) + 1))
    assert (heading in text, "morei" in text, told(printed)) == (True, True, [])


def test_of_several_languages_the_second_is_the_back(tmp_path):
    table = "French,English,German\nchien,dog,der Hund\nchat,cat,die Katze\nvache,cow,die Kuh\n"
    assert '"English" as the back' in summary(tmp_path, table, "flashcards")


@pytest.mark.parametrize(("cell", "is_told"), [("2x^3", True), ("(a+b)^-1", True), ("$x^2$", False), ("^_^", False)])
def test_a_power_that_prints_as_typed_is_remarked_on(tmp_path, cell, is_told):
    assert ("write $x^2$" in summary(tmp_path, f"Question,Answer\n{cell},b\nc,d\n")) == is_told


def test_a_long_question_over_yes_and_no_is_a_heading_and_not_a_third_group(tmp_path):
    table = "Material\tIs it attracted to a magnet when you hold one close?\nNail\tYes\nWood\tNo\nCan\tYes\nWool\tNo\n"
    printed = build(tmp_path, "sort", table)
    assert (len(card_texts(printed)), "Material" in card_texts(printed), told(printed)) == (6, False, [])


@pytest.mark.parametrize(
    ("title", "heading", "first", "is_doubtful"),
    [
        ("Most expensive first", "Price", "Elk", False),
        ("Most acidic to least acidic", "pH", "Owl", True),
        ("Most acidic first, lowest first", "pH", "Owl", False),
        ("Most dangerous first (highest first)", "Danger", "Elk", False),
        ("Newest to oldest", "Age (years)", "Owl", False),
        ("Longest ago first", "Years ago", "Elk", False),
        ("Most recent first", "Years ago", "Owl", False),
        ("Highest to lowest", "League position", "Owl", False),
        ("Biggest First World War battles", "Year", "Owl", False),
    ],
)
def test_words_that_only_resemble_highest_first_do_not_turn_a_sort_round(tmp_path, title, heading, first, is_doubtful):
    printed = build(tmp_path, "sort", f"Name,{heading}\nFox,6\nOwl,2\nElk,40\n", title=title)
    assert (re.findall(r"\b1 ([A-Z]\w+)", key_text(printed))[0], bool(printed.warnings)) == (first, is_doubtful)


LINES = "A,Bonjour\nB,Salut\nA,Et toi\nB,Très bien\nA,Au revoir\nB,À bientôt\n"


def test_unknown_headings_that_would_be_a_group_of_a_sort_get_a_warning(tmp_path):
    [(row, _, problem)] = told(build_list(tmp_path, "sort", "Speaker,Line\n" + LINES))
    assert (row, "may hold the headings" in problem) == (1, True)


@pytest.mark.parametrize(
    ("table", "options"),
    [
        (LINES, {}),
        ("C,Pardon\n" + LINES + "D,Merci\n", {}),
        ("C,Pardon\n" + LINES, {"no_header": True}),
        ("Speaker,Line\n" + LINES, {"header_row": 1}),
    ],
)
def test_a_first_row_that_is_not_in_doubt_gets_none(tmp_path, table, options):
    assert told(build_list(tmp_path, "sort", table, **options)) == []


def test_timestamps_beside_events_give_their_order(tmp_path):
    table = "Timestamp,Event\n1969-07-20,Landing\n1969-07-24,Splashdown\n1969-07-16,Launch\n"
    assert re.findall("Launch|Landing|Splashdown", key_text(build_list(tmp_path, "sort", table))) == [
        "Launch",
        "Landing",
        "Splashdown",
    ]
