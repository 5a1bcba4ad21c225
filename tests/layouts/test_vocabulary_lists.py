"""Word lists with more columns than a pair needs."""

import re
from datetime import date

import pytest
from openpyxl.styles import Font

from tests.layouts.test_old_lists import build, fronts
from tests.support.matching import card_texts, key_text, told
from tests.support.workbooks import xlsx

WORDS = {"le chien": "dog", "le chat": "cat", "la vache": "cow", "le lapin": "rabbit"}


def bold_top(book):
    for cell in book["S"][1]:
        cell.font = Font(bold=True)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("French\tEnglish\tExample\n", "{0}\t{1}\tIl y en a {2} dans le jardin.\n"),
        ("French\tExample sentence\tEnglish\n", "{0}\tIl y en a {2} dans le jardin.\t{1}\n"),
        ("Word\tPart of speech\tEnglish\n", "{0}\tnoun\t{1}\n"),
        ("Word\tPronunciation\tEnglish\n", "{0}\tsound{2}\t{1}\n"),
        ("", "{0}\t{1}\tJe vois {0} dans le jardin.\n"),
    ],
)
def test_a_word_is_matched_with_its_translation(tmp_path, header, row):
    rows = "".join(row.format(*pair, n) for n, pair in enumerate(WORDS.items()))
    cards = card_texts(build(tmp_path, "pairs", header + rows))
    assert sorted(re.sub("^(French|English|Word) ", "", card) for card in cards) == sorted([*WORDS, *WORDS.values()])


@pytest.mark.parametrize(
    ("header", "more"),
    [("Word\tExample\n", ""), ("Word\tTopic\tExample\n", "Pets\t"), ("Word\tPage\tExample\n", "p. {}\t")],
)
def test_an_example_is_the_other_half_if_nothing_else_can_be(tmp_path, header, more):
    rows = "".join(f"{word}\t{more.format(n)}Je vois {word} ici.\n" for n, word in enumerate(WORDS))
    assert "Example Je vois le chat ici." in card_texts(build(tmp_path, "pairs", header + rows))


WEEKS = [["Week 1", "Week 2", "Week 3"], ["door", "find", "old"], ["poor", "kind", "cold"], ["floor", None, "gold"]]


def test_each_weeks_words_are_one_list(tmp_path):
    printed = build(tmp_path, "cards", xlsx({"S": WEEKS}, bold_top))
    assert (card_texts(printed), told(printed)) == (
        ["door", "poor", "floor", "find", "kind", "old", "cold", "gold"],
        [],
    )


@pytest.mark.parametrize(
    ("rows", "cards"),
    [
        ([["Lesson 1", "Lesson 1 English"], ["Tür", "door"], ["Dach", "roof"]], ["Tür", "Dach"]),
        (
            [["Unit 1", "Meaning", "Unit 2", "Meaning"], ["Tür", "door", "rot", "red"], ["Dach", "roof"]],
            ["Tür", "Dach", "rot"],
        ),
    ],
)
def test_a_lessons_words_keep_their_meanings(tmp_path, rows, cards):
    printed = build(tmp_path, "flashcards", xlsx({"S": rows}, bold_top))
    assert (fronts(printed), told(printed)) == (cards, [])


def test_one_week_can_be_chosen(tmp_path):
    printed = build(tmp_path, "cards", xlsx({"S": WEEKS}, bold_top), name_column="Week 3")
    assert fronts(printed) == ["old", "cold", "gold"]


def test_weeks_are_the_groups_of_a_sort(tmp_path):
    assert "Week 2 find · kind" in key_text(build(tmp_path, "sort", xlsx({"S": WEEKS}, bold_top)))


def test_bold_headings_win_over_a_row_of_words_that_could_be_headings(tmp_path):
    rows = [
        ["Noun", "Verb", "Adjective"],
        ["dog", "run", "happy"],
        ["picture", "answer", "kind"],
        ["pen", "hop", "red"],
    ]
    printed = build(tmp_path, "sort", xlsx({"S": rows}, bold_top))
    assert "Noun dog · picture · pen" in key_text(printed)
    assert not told(printed)


def test_a_bold_line_above_the_headings_does_not_win(tmp_path):
    rows = [["Year 3", "Spring"], ["Question", "Answer"], ["Who hoots", "Owl"], ["Who hops", "Frog"]]
    assert fronts(build(tmp_path, "flashcards", xlsx({"S": rows}, bold_top))) == ["Who hoots", "Who hops"]


@pytest.mark.parametrize("shown", ["dd/mm/yyyy", "mm/dd/yyyy"])
def test_a_workbooks_dates_are_sorted_whichever_way_round_they_show(tmp_path, shown):
    def show(book):
        for cell in book["S"]["B"][1:]:
            cell.number_format = shown

    rows = [["Event", "Date"], ["Fair", date(2001, 9, 2)], ["Ball", date(1999, 1, 1)], ["Race", date(2001, 3, 4)]]
    printed = build(tmp_path, "sort", xlsx({"S": rows}, show))
    assert [word for word in key_text(printed).split() if word in ("Fair", "Ball", "Race")] == ["Ball", "Race", "Fair"]
    assert not told(printed)
