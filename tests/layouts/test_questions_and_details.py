"""Which column or part of a line asks, which answers, and which only adds a detail."""

import pytest

from referee.base.faults import FaultError
from tests.layouts.test_everyday_columns import summary
from tests.layouts.test_old_lists import build, fronts
from tests.support.matching import card_texts, key_text, told
from tests.support.study import side_texts
from tests.support.workbooks import xlsx

CLAIMS = [
    ["The crust is the thickest layer.", "False", "It is thinnest"],
    ["Iceland lies on an ocean ridge.", "True", "Plates part there"],
    ["The core of the Earth is cold.", "False", "It is far hotter than any oven that you have ever seen or used"],
]
TUDORS = [("Who won at Bosworth?", "Henry Tudor"), ("When did he die?", "1509"), ("Who was Henry's heir?", "His son")]


def sheet(*rows):
    return xlsx({"S": list(rows)})


@pytest.mark.parametrize("layout", [None, "quiz", "flashcards"])
@pytest.mark.parametrize("reason", ["Why", "Explanation"])
def test_a_statement_is_asked_and_its_reason_is_on_the_back(tmp_path, layout, reason):
    printed = build(tmp_path, layout, sheet(["Statement", "True or false?", reason], *CLAIMS))
    for front, back, (claim, truth, why) in zip(
        side_texts(printed, "front"), side_texts(printed, "back"), CLAIMS, strict=True
    ):
        assert (claim in front, why in front, truth in back, why in back) == (True, False, True, True)


@pytest.mark.parametrize("options", [{}, {"name_column": "Claim"}])
def test_a_quiz_finds_true_and_false_under_any_heading(tmp_path, options):
    printed = build(tmp_path, "quiz", sheet(["Claim", "Verdict", "Why"], *CLAIMS), header_row=1, **options)
    assert all(row[0] in front for row, front in zip(CLAIMS, side_texts(printed, "front"), strict=True))


def test_a_long_reason_after_the_choices_is_not_the_question(tmp_path):
    rows = [[claim, "Yes", "No", "B", f"{why} and more words to make it longer"] for claim, _, why in CLAIMS]
    printed = build(tmp_path, "quiz", sheet(["Claim", "Option A", "Option B", "Answer", "Why"], *rows))
    assert all(row[0] in front for row, front in zip(CLAIMS, side_texts(printed, "front"), strict=True))


@pytest.mark.parametrize("numbered", [False, True])
def test_an_answer_after_its_question_mark_goes_on_the_back(tmp_path, numbered):
    lines = [f"{at}. " * numbered + " ".join(pair) + "\n" for at, pair in enumerate(TUDORS, 1)]
    printed = build(tmp_path, None, "Tudors recap quiz\n\n" + "".join(lines))
    asked = [text.removeprefix("? ") for text in card_texts(printed)]
    assert list(zip(asked, side_texts(printed, "back"), strict=True)) == TUDORS


@pytest.mark.parametrize(
    "endings",
    [
        ["Explain briefly.", "Give two reasons.", "Why?"],
        ["(2 marks)", "(1 mark)", "(4 marks)"],
        ["Ask a partner.", "Ask a partner.", "Ask a partner."],
        ["Henry or Richard", "1485 or 1509", "Arthur or Henry"],
        ["Miss a turn", "Go back two spaces", "Roll again"],
        ["______", "______", "______"],
    ],
)
def test_more_of_the_question_after_its_mark_stays_with_it(tmp_path, endings):
    lines = [f"{question} {ending}" for (question, _), ending in zip(TUDORS, endings, strict=True)]
    assert card_texts(build(tmp_path, None, "\n".join(lines))) == lines


@pytest.mark.parametrize("layout", ["dominoes", "loop"])
def test_a_long_sum_on_the_left_is_the_question_and_loses_its_number(tmp_path, layout):
    lines = "".join(f"{n}) {n} + {n} + {n} + y = {4 * n}\ty = {n}\n" for n in (1, 2, 3))
    key = key_text(build(tmp_path, layout, lines))
    assert ("2 + 2 + 2 + y = 8 y = 2" in key, "2)" in key) == (True, False)


def test_ordinals_before_one_word_are_kept(tmp_path):
    printed = build(tmp_path, "flashcards", "1. Person\tich\n2. Person\tdu\n3. Person\ter\n")
    assert fronts(printed) == ["1. Person", "2. Person", "3. Person"]


def test_the_language_beside_a_verb_is_its_back(tmp_path):
    rows = [["aller", "to go", "je suis allé"], ["venir", "to come", "je suis venu"], ["faire", "to do", "j'ai fait"]]
    printed = build(tmp_path, "flashcards", sheet(["Infinitive", "English", "Perfect"], *rows))
    assert side_texts(printed, "back")[0].replace("Perfect: je suis allé", "").strip() == "to go"


def test_short_details_all_keep_their_headings(tmp_path):
    rows = [["Otter", "Rivers", "Fish and crabs"], ["Mole", "Fields", "Worms"], ["Bat", "Caves", "Small moths"]]
    printed = build(tmp_path, None, sheet(["Animal", "Habitat", "Diet"], *rows))
    assert card_texts(printed)[0] == "Otter Habitat: Rivers Diet: Fish and crabs"


def test_sentences_beside_a_detail_are_the_text(tmp_path):
    rows = [["Otter", "Rivers", "Swap a card with a neighbour."], ["Mole", "Fields", "Dig up the last card played."]]
    printed = build(tmp_path, None, sheet(["Animal", "Habitat", "Does"], *rows))
    assert card_texts(printed)[0] == "Otter Swap a card with a neighbour. Habitat: Rivers"


def test_numbers_under_card_are_no_note_in_a_sorts_key(tmp_path):
    rows = [[n, f"This is cause {n}x.", "Luck" if n % 2 else "Skill"] for n in range(1, 7)]
    assert "Card" not in key_text(build(tmp_path, "sort", sheet(["Card", "Statement", "Factor"], *rows)))


@pytest.mark.parametrize(
    ("layout", "text", "remedy"),
    [
        ("quiz", "Sentence\tMissing word\nI get up ___ 7.\tat\nI was born ___ May.\tin\n", "the layout flashcards"),
        ("dominoes", "24 : 6 = 4\n30 : 5 = 6\n14 : 7 = 2\n", '--separator "="'),
        ("bingo", "cat,dog,hen,pig,cow,rat,bat,ant,bee\n", "each on a line of its own"),
        ("dominoes", "go went\neat ate\nsee saw\n", "--separator space"),
    ],
)
def test_a_refusal_names_what_would_work(tmp_path, layout, text, remedy):
    with pytest.raises(FaultError) as refusal:
        build(tmp_path, layout, text)
    assert (remedy in str(refusal.value), "-column" in str(refusal.value)) == (True, False)


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("<b>...</b>", "only the dots"),
        ("&nbsp;", "prints nothing"),
        ("for i in range(3):\n    print(i)", "without their indents"),
        ("Name these:\n  the king\n  the queen", ""),
        ("Solve:\n  - x = 3 + 1\n  - y = 2 + 2", ""),
    ],
)
def test_code_that_would_not_print_as_typed_gets_a_warning(tmp_path, cell, words):
    printed = build(tmp_path, "flashcards", sheet(["Front", "Back"], ["print(1)", "1"], [cell, "2"]))
    assert [(row, words in problem) for row, _, problem in told(printed)] == [(3, True)] * bool(words)
    assert all("\n" not in str(fault.place) for fault in printed.warnings)


@pytest.mark.parametrize(("heading", "is_told"), [("Mile", True), ("Mile (lowest wins)", False)])
def test_trumps_say_that_the_longest_time_wins(tmp_path, heading, is_told):
    text = f"Name,Golds,Height,{heading}\nAnn,2,170,4:12\nBo,1,180,4:30\n"
    assert ("the longest time wins" in summary(tmp_path, text)) == is_told


def test_a_riddle_of_many_words_is_the_front(tmp_path):
    rows = [["I have keys but open no locks at all", "A piano"], ["I get wetter the more that I dry", "A towel"]]
    printed = build(tmp_path, None, sheet(["Riddle", "Answer"], *rows))
    assert [list(pair) for pair in zip(fronts(printed), side_texts(printed, "back"), strict=True)] == rows


@pytest.mark.parametrize(
    ("table", "layout"),
    [
        ("Swimmer,Free,Back,Fly\nMia,31.2,38.4,35.0\nTom,30.1,39.9,36.2\n", "stats"),
        ("Hazard,Place,Impact,Response\nFlood,York,Homes lost,Boats sent\nFire,Leeds,Mill lost,Crews sent\n", "cards"),
    ],
)
def test_back_and_response_among_other_details_are_no_answers(tmp_path, table, layout):
    assert f"Made as {layout}" in summary(tmp_path, table)


def test_a_word_is_matched_with_its_translation_and_not_its_topic(tmp_path):
    words = [("el pan", "bread"), ("la leche", "milk"), ("el huevo", "egg"), ("la sal", "salt")]
    printed = build(tmp_path, "flashcards", sheet(["Unit", "Spanish", "English"], *(["At table", *w] for w in words)))
    assert side_texts(printed, "back")[0].replace("Unit: At table", "").strip() == "bread"


def test_a_dash_that_lacks_a_space_divides_its_line_like_the_others(tmp_path):
    printed = build(tmp_path, "pairs", "cat - hat\ndog - log\nsun - bun\npig - wig\n\nbed- red\n")
    assert ("5 bed red" in key_text(printed), told(printed)) == (True, [])


def test_a_reason_is_not_the_question_wherever_it_stands(tmp_path):
    printed = build(tmp_path, None, sheet(["Why", "True or false?", "Statement"], *(row[::-1] for row in CLAIMS)))
    assert fronts(printed) == [row[0] for row in CLAIMS]
