"""Questions with numbers beside them, and those that a class typed into a form."""

import pytest

from tests.layouts.test_old_lists import build
from tests.support.kits import faults_of
from tests.support.matching import told
from tests.support.study import side_texts
from tests.support.workbooks import xlsx

ASKED = ["Where is the Louvre?", "Which gas is green?", "Who wrote Emma?"]
CHOICES = [["Paris", "Rome", "Oslo"], ["Neon", "Chlorine", "Argon"], ["Keats", "Blake", "Austen"]]
ANSWERS = ["Paris", "Chlorine", "Austen"]
SENT = "01/12/2026 10:00:00"


def sides(folder, headings, *columns):
    """Each card's front and back, by the layout that the table gets unasked."""
    printed = build(folder, None, xlsx({"S": [headings, *zip(*columns, strict=True)]}))
    assert told(printed) == []
    return list(zip(side_texts(printed, "front"), side_texts(printed, "back"), strict=True))


def check_answers(cards):
    for (front, back), question, answer in zip(cards, ASKED, ANSWERS, strict=True):
        assert (question in front, answer in back) == (True, True)


@pytest.mark.parametrize("heading", ["Q", "Q.", "Q No", "Qn", "Q#", "Qu"])
def test_a_quizs_numbers_change_nothing(tmp_path, heading):
    headings, columns = ["Question", "A", "B", "C", "Answer"], (ASKED, *zip(*CHOICES, strict=True), "ABC")
    assert sides(tmp_path, [heading, *headings], [1, 2, 3], *columns) == sides(tmp_path, headings, *columns)


@pytest.mark.parametrize(
    ("headings", "numbers"),
    [(["Q", "Question"], ["Q1", "Q2", "Q3"]), (["Question", "Question text"], ["1a", "1b", "2"])],
)
def test_flashcards_do_not_ask_a_questions_number(tmp_path, headings, numbers):
    plain = sides(tmp_path, ["Question", "Answer"], ASKED, ANSWERS)
    assert sides(tmp_path, [*headings, "Answer"], numbers, ASKED, ANSWERS) == plain


@pytest.mark.parametrize("headings", [["Question", "Answer", "Topic"], ["Q", "A", "Topic"]])
def test_numbers_may_be_the_questions(tmp_path, headings):
    cards = sides(tmp_path, headings, [1, 2, 3], ["It is one", "It is two", "It is three"], "xyz")
    assert [(str(at) in front, "It is" in back) for at, (front, back) in enumerate(cards, 1)] == [(True, True)] * 3


def test_q_heads_a_quizs_questions(tmp_path):
    check_answers(sides(tmp_path, ["Q", "A", "B", "C", "Answer"], ASKED, *zip(*CHOICES, strict=True), "ABC"))


@pytest.mark.parametrize("asking", [["Your question", "What is the answer?"], ["Write a question here:", "Its answer"]])
@pytest.mark.parametrize(
    "recorded",
    [
        {"Timestamp": [SENT] * 3, "Email Address": ["a@b.example"] * 3, "Score": ["0 / 2"] * 3},
        {"ID": [1, 2, 3], "Start time": [SENT] * 3, "Completion time": [SENT] * 3, "Email": ["a@b.example"] * 3},
    ],
)
def test_a_forms_responses_print_without_what_the_form_recorded(tmp_path, recorded, asking):
    plain = sides(tmp_path, ["Question", "Answer"], ASKED, ANSWERS)
    assert sides(tmp_path, [*recorded, *asking], *recorded.values(), ASKED, ANSWERS) == plain


@pytest.mark.parametrize(
    ("headings", "columns"),
    [
        (
            ["Option A", "Option B", "Option C", "Which option is correct?"],
            (*zip(*CHOICES, strict=True), ["Option A", "Option B", "Option C"]),
        ),
        (["What is the right answer?", "Write a wrong answer", "Another wrong answer"], (ANSWERS, "pqr", "stu")),
    ],
)
def test_a_form_may_ask_for_choices(tmp_path, headings, columns):
    cards = sides(tmp_path, ["Timestamp", "Write your question", *headings], [SENT] * 3, ASKED, *columns)
    check_answers(cards)
    assert [answer in front for (front, _), answer in zip(cards, ANSWERS, strict=True)] == [True] * 3


def test_times_are_printed_from_a_table_that_is_no_forms(tmp_path):
    [(front, _)] = sides(tmp_path, ["Name", "Start time", "Email"], ["Fair"], ["noon"], ["fair@b.example"])
    assert ("noon" in front, "fair@b.example" in front) == (True, True)


def test_a_heading_that_asks_for_the_answers_number_settles_what_a_number_means(tmp_path):
    headings = ["Question", "Answer 1", "Answer 2", "Answer 3", "Correct Answer(s) (Only include Answer #)"]
    cards = sides(
        tmp_path, headings, ["Half of ten less two?", "Louvre?"], [3, "Paris"], [2, "Rome"], [1, "Oslo"], [1, 1]
    )
    assert ("3" in cards[0][1], "Paris" in cards[1][1]) == (True, True)


def test_a_forms_headings_may_be_whole_sentences(tmp_path):
    headings = [
        "Timestamp",
        "What is your name?",
        "Write a question for the class quiz",
        "What is the answer to your question?",
    ]
    plain = sides(tmp_path, ["Question", "Answer"], ASKED, ANSWERS)
    assert sides(tmp_path, headings, [SENT] * 3, ["Ann", "Bo", "Cy"], ASKED, ANSWERS) == plain


@pytest.mark.parametrize(
    ("headings", "columns", "title"),
    [
        (["Which key word did you choose?", "Explain it"], (ANSWERS, ASKED), "Paris"),
        (["Your animal", "Speed", "Mass"], (["Elk", "Fox", "Owl"], [1, 2, 3], [3, 2, 1]), "Elk"),
        (["Speed", "Mass"], ([1, 2, 3], [3, 2, 1]), "Ann"),
        (["Best food", "Best sport"], (["Figs", "Rice", "Soup"], ["Judo", "Golf", "Polo"]), "Ann"),
    ],
)
def test_a_senders_name_is_the_title_only_where_nothing_else_is(tmp_path, headings, columns, title):
    [(front, _), *_] = sides(tmp_path, ["Timestamp", "Your name", *headings], [SENT] * 3, ["Ann", "Bo", "Cy"], *columns)
    assert (front.split()[0], "Ann" in front) == (title, title == "Ann")


def test_a_forms_bare_name_is_printed_but_is_not_the_question(tmp_path):
    headings = ["Timestamp", "Name", "Your statement", "The answer"]
    cards = sides(tmp_path, headings, [SENT] * 3, ["Ann", "Bo", "Cy"], ASKED, ANSWERS)
    check_answers(cards)
    assert "Name: Ann" in cards[0][1]


def test_the_name_that_a_form_adds_by_itself_is_left_off(tmp_path):
    headings = ["ID", "Start time", "Completion time", "Email", "Name", "Key word", "Definition"]
    recorded = ([1, 2, 3], [SENT] * 3, [SENT] * 3, ["a@b.example"] * 3, ["Ann", "Bo", "Cy"])
    assert sides(tmp_path, headings, *recorded, ANSWERS, ASKED) == sides(tmp_path, headings[5:], ANSWERS, ASKED)


@pytest.mark.parametrize(("heading", "cells"), [("Q", [20, 5, 12]), ("Timestamp", ["0:45", "2:10", "5:32"])])
def test_charges_and_moments_in_a_video_are_printed(tmp_path, heading, cells):
    cards = sides(tmp_path, [heading, "Question", "Answer"], cells, ASKED, ANSWERS)
    assert f"{heading}: {cells[0]}" in cards[0][1]


def test_answers_that_are_letters_show_that_lettered_columns_are_choices(tmp_path):
    headings = ["Question No.", "Stem", "A", "B", "C", "Correct"]
    check_answers(sides(tmp_path, headings, [3, 7, 9], ASKED, *zip(*CHOICES, strict=True), "ABC"))


@pytest.mark.parametrize("ending", [". (F) - it floats", " (F - it floats)"])
def test_a_correction_after_a_truth_is_printed_with_the_answer(tmp_path, ending):
    printed = build(tmp_path, None, f"1. Steam is a gas. (T)\n2. Ice sinks{ending}\n3. Salt melts ice. (T)\n")
    front, back = side_texts(printed, "front")[1], side_texts(printed, "back")[1]
    assert ("(F)" in front, "floats" in front, "False" in back, "it floats" in back) == (False, False, True, True)


def test_the_symbols_of_quantities_are_no_truths(tmp_path):
    printed = build(tmp_path, "cards", "1. Net force (F) - a push\n2. Time period (T) - one wave\n")
    assert "Net force (F)" in side_texts(printed, "front")[0]
    printed = build(tmp_path, None, "Capacitance is in farads (F)\nFlux density is in teslas (T)\n")
    assert "farads (F)" in side_texts(printed, "front")[0]


def test_truths_in_a_workbooks_only_column_are_told_where_to_go(tmp_path):
    book = xlsx({"S": [["Whales are fish. (F)"], ["Bats are mammals. (T)"], ["Owls are birds. (T)"]]})
    assert ["headed Answer" in fault.remedy for fault in build(tmp_path, None, book).warnings] == [True]
    assert "headed Answer" in faults_of(build, tmp_path, "quiz", book)[0]


@pytest.mark.parametrize("headings", [["Task", "Answer"], ["Riddle", "Answers"], ["Énigme", "Réponse"]])
def test_an_answer_goes_on_the_back_whatever_the_questions_are_called(tmp_path, headings):
    assert sides(tmp_path, headings, ASKED, ANSWERS) == sides(tmp_path, ["Question", "Answer"], ASKED, ANSWERS)
