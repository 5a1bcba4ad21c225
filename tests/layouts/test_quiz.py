"""The marked answer is the table's."""

import re

import pytest

from tests.support.study import build_rows, side_texts, warned_rows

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
