"""The marked answer is the table's."""

import re

import pytest

import pnp
from pnp.faces.fields import Fields
from pnp.parts.functions.questions import questions
from tests.support.kits import faults_of
from tests.support.matching import build_list, key_text, told
from tests.support.prints import build, write_kit
from tests.support.study import build_rows, side_texts, warned_rows
from tests.support.type_sizes import letters_on, spelling
from tests.support.workbooks import xlsx

HEADER = "Question|Option A|Option B|Option C|Option D|Correct answer"


def marked(printed):
    """What each back says, without its card's number."""
    return [text.removeprefix(f"{n} ") for n, text in enumerate(side_texts(printed, "back"), 1)]


def test_an_answer_may_be_written_in_many_ways(tmp_path):
    ways = ["Neon", "neon.", "B", "b)", "(B)", "2", "B) Neon", "Option B"]
    printed = build_rows(tmp_path, [HEADER, *(f"Gas {n}?|Iron|Neon|Salt|Tin|{way}" for n, way in enumerate(ways))])
    assert marked(printed) == ["B Neon"] * len(ways)
    assert "Gas 0? A Iron B Neon C Salt D Tin" in side_texts(printed, "front")[0]
    assert " ".join(f"{n} B Neon" for n in range(1, 9)) in printed.page_text(3)
    assert not printed.warnings


@pytest.mark.parametrize("answer", ["1,4", "1.4", "A and D", "Iron; Tin"])
def test_several_choices_may_be_right(tmp_path, answer):
    assert marked(build_rows(tmp_path, [HEADER, f"Metals?|Iron|Neon|Salt|Tin|{answer}"])) == ["A) Iron D) Tin"]


def test_odd_rows_keep_their_letters_and_their_secrets(tmp_path):
    rows = ["Gap?|Iron||Neon||3", "Whales are fish.|||||FALSE", "Open?|||||Mars", "Ice is frozen…|water||||"]
    rows += ["Cobalt?|CO|Co|||Co", "Typed?|A) Iron|B) Neon|||Neon"]
    printed = build_rows(tmp_path, [HEADER, *rows])
    assert marked(printed) == ["C Neon", "B False", "Mars", "water", "B Co", "B Neon"]
    fronts = side_texts(printed, "front")
    assert "A Iron C Neon" in fronts[0]
    assert "A True B False" in fronts[1]
    assert "water" not in fronts[3]
    assert "A Iron B Neon" in fronts[5]
    assert not printed.warnings


@pytest.mark.parametrize("header", ["Correct Answer|Incorrect Answer 1|Incorrect Answer 2", "Right|Wrong|Wrong"])
def test_the_right_answer_is_shuffled_in_among_wrong_ones(tmp_path, header):
    rows = [f"Question|{header}", *(f"Sum {n}?|2|1|3" for n in range(9))]
    first, again, other = (build_rows(tmp_path, rows, seed=seed) for seed in (1, 1, 2))
    assert marked(first) == marked(again) != marked(other)
    assert set(marked(first)) == {"A 2", "B 2", "C 2"}
    assert all(back in front for front, back in zip(side_texts(first, "front"), marked(first), strict=True))
    assert not first.warnings


@pytest.mark.parametrize(
    ("others", "expected", "warned"),
    [
        (["54|56|58|64|56"] * 3, "A 2", []),
        (["Iron|Neon|Salt|Tin|3"] * 3, "B 3", []),
        (["Iron|Neon|Salt|Tin|3"], "B 3", [2]),
        ([], "A 2", [2]),
    ],
)
def test_the_table_decides_whether_a_number_is_a_place_or_a_text(tmp_path, others, expected, warned):
    printed = build_rows(tmp_path, [HEADER, "1 + 1?|2|3|4|1|2", *(f"Q{n}?|{row}" for n, row in enumerate(others))])
    assert (marked(printed)[0], warned_rows(printed)) == (expected, warned)


def test_choices_that_are_letters_are_not_taken_for_places(tmp_path):
    rows = [f"Vitamin {n}?|C|A|K|E|{answer}" for n, answer in enumerate("AKEK")]
    assert marked(build_rows(tmp_path, [HEADER, *rows])) == ["B A", "C K", "D E", "C K"]


def test_doubtful_answers_are_told_by_row(tmp_path):
    rows = ["Good?|54|56|58||56", "None?|a|b|||", "Other?|Iron|Tin|||Lead", "Blank?|Iron|Tin|||C", "Slip?|6|7|8||3"]
    printed = build_rows(tmp_path, [HEADER, *rows, "Twice?|Tin|Tin|||A"])
    assert warned_rows(printed) == [3, 4, 5, 6, 7]
    assert marked(printed)[2] == "Lead"


def test_an_explanation_is_no_answer_and_stays_off_the_front(tmp_path):
    printed = build_rows(tmp_path, ["Question|A|B|Explanation", "Gas?|Iron|Neon|It glows red"])
    assert warned_rows(printed) == [2]
    assert marked(printed) == ["Explanation: It glows red"]
    assert "glows" not in side_texts(printed, "front")[0]


@pytest.mark.parametrize("numbers", ["Question #", ""])
def test_a_quiz_sites_form_needs_no_flags(tmp_path, numbers):
    header = f"{numbers}|Question Text|Answer 1|Answer 2|Answer 3\n(Optional)|Time Limit (sec)|Correct Answer(s)"
    printed = build_rows(tmp_path, [header, "1|Gas?|Iron|Neon||20|2", "2|Metal?|Tin|Air|Ice|20|1", "3||||||"])
    assert (marked(printed), printed.warnings) == (["B Neon", "A Tin"], [])


def test_statements_become_true_or_false_questions(tmp_path):
    rows = ["Aussage|Stimmt das?", "Wale sind sehr große Fische im Meer.|falsch", "Igel halten Winterschlaf.|richtig"]
    printed = build_rows(tmp_path, rows, layout="quiz")
    assert (marked(printed), printed.warnings) == (["B Falsch", "A Richtig"], [])


def test_a_class_gets_one_key_which_holds_what_missing_backs_would(tmp_path):
    rows = [f"{HEADER}|Why", *(f"Q{n}?|Iron|Neon|||{'AB'[n % 2]}|because{n}" for n in range(20))]
    printed = build_rows(tmp_path, rows, backs="none", pupils=8)
    assert (len(printed.fronts()), printed.text.count("How to play"), printed.warnings) == (40, 1, [])
    found = re.findall(r"(\d+) ([AB]) \w+ · Why: because(\d+)", printed.text)
    assert found == [(str(n + 1), "AB"[n % 2], str(n)) for n in range(20)]


@pytest.mark.parametrize(
    ("row", "expected"),
    [("2|3|4|5|A) 2", "A 2"), ("3|1|6|2|A) 3", "A 3"), ("the|an|a||C) a", "C a"), ("2|3|4|1|A) 2; C) 4", "A) 2 C) 4")],
)
def test_a_letter_with_its_text_marks_only_that_choice(tmp_path, row, expected):
    printed = build_rows(tmp_path, [HEADER, f"Which?|{row}"])
    assert (marked(printed), printed.warnings) == ([expected], [])


def test_a_letter_with_another_choices_text_is_told(tmp_path):
    assert warned_rows(build_rows(tmp_path, [HEADER, "Which?|2|3|4|5|A) 3"])) == [2]


@pytest.mark.parametrize("answer", ["2", "2,3"])
def test_the_remedy_for_a_doubt_keeps_the_mark_and_ends_the_doubt(tmp_path, answer):
    before = build_rows(tmp_path, [HEADER, ["Which?", "2", "5", "3", "7", answer]])
    said, remedy = marked(before), before.warnings[0].remedy.split('"')[1]
    after = build_rows(tmp_path, [HEADER, ["Which?", "2", "5", "3", "7", remedy]])
    assert (marked(after), after.warnings) == (said, [])


@pytest.mark.parametrize(
    "rows",
    [
        ["Question|Answer|Option 1|Option 2|Option 3", "2+1|3|4|5|6", "1+1|2|7|5|6"],
        ["Question|Option 1|Option 2|Option 3|Answer", "2+1|4|5|6|3", "1+1|7|5|6|2", "Peru?|Quito|Cusco|La Paz|Lima"],
    ],
)
def test_an_answer_beside_wrong_ones_is_added_and_told(tmp_path, rows):
    printed = build_rows(tmp_path, rows)
    assert ([back[2:] for back in marked(printed)[:2]], warned_rows(printed)) == (["3", "2"], [2])


@pytest.mark.parametrize(
    ("header", "more", "warned"),
    [("Answer", [], [2]), ("Correct answer (number)", [], []), ("Answer", ["Gas?|Tin|Neon|Salt|2"], [])],
)
def test_numbers_among_numbers_do_not_prove_that_they_are_places(tmp_path, header, more, warned):
    rows = [f"Question|A|B|C|{header}", *(f"Sum {n}?|4|5|6|{n % 3 + 1}" for n in range(6)), *more]
    printed = build_rows(tmp_path, rows)
    assert (marked(printed)[:3], warned_rows(printed)) == (["A 4", "B 5", "C 6"], warned)


def test_none_of_the_above_stays_last(tmp_path):
    rows = [f"Q{n}?|All of the above|cat|dog|bat" for n in range(4)]
    rows += [f"R{n}?|eel|Ninguna de las anteriores|dog|bat" for n in range(4)]
    fronts = side_texts(build_rows(tmp_path, ["Question|Correct answer|Wrong 1|Wrong 2|Wrong 3", *rows]), "front")
    assert all("D All of the above" in front or "D Ninguna" in front for front in fronts)


def test_a_shuffled_choice_that_names_letters_is_told(tmp_path):
    choices = ["Both A and B", "A, B and C", "Neither a nor b", "A y B", "Cats and dogs", "Vitamins A and E"]
    rows = [f"Q{n}?|{choice}|cat|dog|bat" for n, choice in enumerate(choices)]
    printed = build_rows(tmp_path, ["Question|Correct answer|Wrong 1|Wrong 2|Wrong 3", *rows])
    (warning,) = printed.warnings
    assert "the choices are shuffled, in rows 2, 3, 4 and 5." in str(warning)


def test_a_forms_instructions_polls_and_links(tmp_path):
    rows = [
        "Question Text|Question Type|Option 1|Option 2|Correct Answer|Image Link",
        "The question (required)|Its type|First (required)|Second (optional)|Its number|Address (optional)",
        "Gas?|Multiple Choice|Iron|Neon|2|https://example.org/neon.png",
        "Best?|Poll|Tea|Milk||",
        "Describe rain|Open-Ended||||",
        "Ice is…|Fill-in-the-Blank|water|H2O||",
    ]
    printed = build_rows(tmp_path, rows)
    assert marked(printed) == ["B Neon", "2", "3", "water / H2O"]
    assert [(fault.code, fault.place.row) for fault in printed.warnings] == [("web-picture", 3)]


def test_a_number_shown_as_true_is_not_the_answer_one(tmp_path):
    def show_as_words(book):
        for cell in "B4", "C4":
            book.active[cell].number_format = '"TRUE";"TRUE";"FALSE"'

    rows = [["Question", "Answer 1", "Answer 2", "Correct answer(s)"], ["Gas?", "Tin", "Air", 2], ["Sum?", 5, 6, 1]]
    (path := tmp_path / "list.xlsx").write_bytes(xlsx({"Quiz": [*rows, ["Sun?", 0, 1, 1]]}, show_as_words))
    printed = build(path, tmp_path / "out")
    assert (marked(printed)[2], printed.warnings) == ("A FALSE", [])


def test_one_answer_that_is_no_place_shows_that_the_others_are_the_choices_own_numbers(tmp_path):
    rows = ["Question|A|B|C|Answer", "2 + 1|3|4|5|3", "4 - 3|2|3|1|1", "3 x 4|12|7|1|12"]
    printed = build_rows(tmp_path, rows)
    assert (marked(printed), warned_rows(printed)) == (["A 3", "C 1", "A 12"], [])
    assert warned_rows(build_rows(tmp_path, [*rows, "5 + 1|5|6|7|2"])) == [2, 3, 5]


def test_small_numbers_beside_large_choices_are_places(tmp_path):
    printed = build_rows(tmp_path, ["Question|A|B|C|Answer", *(f"{n + 6} x 7|49|56|63|{n}" for n in (1, 2, 3))])
    assert (marked(printed), warned_rows(printed)) == (["A 49", "B 56", "C 63"], [])


def is_bold(printed, piece, words):
    return "Bold" in spelling(letters_on(printed, piece), words)[0].font


@pytest.mark.parametrize(
    ("question", "answer", "bold_questions", "bold_answers"),
    [
        ("Which is a metal?", "Iron", True, True),
        ("Which of these four things conducts heat best of all?", "Iron", False, True),
        ("Which is **not** a gas?", "Iron", False, True),
        ("Which is a metal?", "Iron, since it is shiny and conducts heat well", True, False),
    ],
)
def test_all_questions_have_one_weight_and_so_have_all_answers(
    tmp_path, question, answer, bold_questions, bold_answers
):
    rows = [HEADER, "Which is a gas?|Iron|Iron gas|Salt|Tin|B", f"{question}|{answer}|Neon|Salt|Tin|A"]
    printed = build_rows(tmp_path, rows)
    assert [is_bold(printed, front, "Which") for front in printed.fronts()] == [bold_questions] * 2
    assert [is_bold(printed, back, "Iron") for back in printed.backs()] == [bold_answers] * 2
    assert "**" not in question or is_bold(printed, printed.fronts()[1], "not")


def test_a_sheet_that_is_no_quiz_is_named_with_the_workbooks_others(tmp_path):
    words = [["Word", "Meaning", "Type"], ["Otter", "Swims", "Mammal"]]
    book = write_kit(tmp_path, {"pond.xlsx": xlsx({"Words": words, "Test": [["Question", "A", "B"], ["1?", 1, 2]]})})
    [fault] = faults_of(pnp.build, book / "pond.xlsx", out=tmp_path, layout="quiz")
    assert fault.endswith('Read the sheet "Words", not Test; --sheet chooses another.')


@pytest.mark.parametrize(("heading", "answer"), [("", ""), ("Answer", "B")])
def test_a_missing_answer_is_placed_only_in_a_column_that_the_table_has(tmp_path, heading, answer):
    table = f"Question,A,B,{heading}\nWhich is a metal?,Tin,Neon,\nWhich is a gas?,Tin,Neon,{answer}\n"
    [(row, under, _)] = told(build_list(tmp_path, "quiz", table))
    assert (row, under) == (2, heading)


@pytest.mark.parametrize("heading", ["True or false", "True/False", "T / F", "True or false?"])
def test_a_heading_that_offers_true_or_false_is_no_question(tmp_path, heading):
    printed = build_list(tmp_path, "quiz", f"Statement,{heading}\nIron rusts,True\nGold rusts,False\nTin melts,True\n")
    assert "1 A True 2 B False 3 A True" in key_text(printed)
    assert not printed.warnings


@pytest.mark.parametrize("choice", ["Neither", "Both.", "All are correct", "Neither of the two", "Ni l’un ni l’autre"])
def test_neither_and_both_stay_last(tmp_path, choice):
    rows = [f"Q{n}?|cat|{choice}|dog" for n in range(6)]
    fronts = side_texts(build_rows(tmp_path, ["Question|Correct answer|Wrong 1|Wrong 2", *rows]), "front")
    assert [f"C {choice}" in front for front in fronts] == [True] * 6


def test_no_shuffle_gives_every_answer_one_letter():
    rows = [Fields(id=f"q{n}", text="Iron", wrong="Neon") for n in range(4)]
    for seed in range(50):
        asked = questions(seed, rows, {"choices": ["wrong"], "wrong-choices": ["wrong"]})
        assert {(each["right"][0]["letter"], each["right"][0]["text"]) for each in asked} == {
            ("A", "Iron"),
            ("B", "Iron"),
        }
