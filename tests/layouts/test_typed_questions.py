"""Questions with their choices and answers under them, as in a test paper or a chat."""

import pytest

from referee.base.faults import FaultError
from tests.layouts.test_old_lists import build, fronts
from tests.layouts.test_pasted_markdown import backs
from tests.support.matching import card_texts, key_text, told


@pytest.mark.parametrize(
    ("title", "question", "choice", "answer"),
    [
        ("", "{q}", "{}. {}", "ANSWER: B"),
        ("Metals quiz\n\n", "{n}.\t{q}", "{})\t{}", "Answer: b"),
        ("## Quiz\nHave a go!\n\n", "**{n}. {q}**", "- {}) {}", "\n**Answer: B) Iron**\n\n---"),
        ("", "### Question {n}\n{q}\n", "**{})** {}", "✅ Answer: B"),
        ("", "**Question {n}:** {q}", "({}) {}", "**Correct answer:** Iron"),
    ],
)
def test_a_test_paper_is_a_quiz(tmp_path, title, question, choice, answer):
    choices = "\n".join(map(choice.format, "ABC", ["Neon", "Iron", "Salt, or sand"]))
    asked = ["Which is a metal?", "Which rusts?"]
    blocks = [f"{question.format(n=n, q=q)}\n{choices}\n{answer}\n" for n, q in enumerate(asked, 1)]
    printed = build(tmp_path, None, title + "\n".join(blocks))
    assert card_texts(printed) == [f"{n} {q} A Neon B Iron C Salt, or sand" for n, q in enumerate(asked, 1)]
    assert "1 B Iron 2 B Iron" in printed.page_text(3)
    assert not told(printed)


def test_a_choice_that_runs_on_is_told_by_its_line(tmp_path):
    whole = "Which rusts?\nA. Neon\nB. Iron\nANSWER: B\nExplanation: It meets oxygen.\n"
    printed = build(
        tmp_path, "quiz", f"{whole}{whole.replace('rusts', 'sinks')}{whole.replace('rusts', 'bends')}and water\n"
    )
    assert "It meets oxygen." in backs(printed)[0]
    assert [row for row, _, problem in told(printed) if "and water" in problem] == [16]


def paper(*choices):
    return "".join(f"{n}. {asked}\n" + "\n".join(choices) + "\n\n" for n, asked in ((1, "Rusts?"), (2, "Metal?")))


@pytest.mark.parametrize(
    "text",
    [
        paper("a) Neon", "b) Iron ✅"),
        "1. Rusts? a) Neon  b) Iron\n2. Metal?  a) Neon  b) Iron\n\nAnswers: 1b, 2b\n",
        paper("a) Neon ❌", "b) Iron ✅"),
        paper("A. Neon", "**B. Iron**"),
        paper("A. Neon", "B. Iron") + "Answers: B, B\n",
        paper("A. Neon", "*B. Iron"),
        paper("A. Neon", "B. Iron (correct)"),
        paper("a) Neon  b) Iron", "Answer: b"),
        paper("A: Neon", "B: Iron", "Answer: Iron"),
        paper("A. Neon", "B. Iron") + "Answers: 1-b, 2-b\n",
        paper("A. Neon", "B. Iron") + "---\n### Answer key\n2. B) Iron\n1. **B**\n\nWould you like more?\n",
        paper("A. Neon", "B. Iron") + "**Answers**\n\n| Q | Answer |\n|---|---|\n| 1 | B |\n| 2 | B |\n",
    ],
)
def test_the_right_choice_is_marked_only_on_the_back(tmp_path, text):
    printed = build(tmp_path, "quiz", text)
    assert card_texts(printed) == ["1 Rusts? A Neon B Iron", "2 Metal? A Neon B Iron"]
    assert (backs(printed), told(printed)) == (["1 B Iron", "2 B Iron"], [])


@pytest.mark.parametrize(
    "answer",
    [
        "**Answer: B** – It is hard.",
        "Answer: B (It is hard.)",
        "Answer: B) Iron – It is hard.",
        "Answer: B. It is hard.",
    ],
)
def test_a_reason_after_the_answer_is_printed(tmp_path, answer):
    printed = build(tmp_path, "quiz", paper("A. Neon", "B. Iron", answer))
    assert (backs(printed)[0], told(printed)) == ("1 B Explanation: It is hard. Iron", [])


@pytest.mark.parametrize(
    "answer", ["A (Tin), C (Iron)", "A) Tin and C) Iron", "A and C", "a) and c)", "a) c)", "a) Tin c) Iron"]
)
def test_each_of_several_answers_is_marked(tmp_path, answer):
    printed = build(tmp_path, "quiz", paper("A. Tin", "B. Neon", "C. Iron", f"Answer: {answer}"))
    assert (backs(printed)[0], told(printed)) == ("1 A) Tin C) Iron", [])


@pytest.mark.parametrize("answer", ["B (also accept A)", "B) Neon"])
def test_an_answer_that_says_two_things_is_warned_of(tmp_path, answer):
    printed = build(tmp_path, "quiz", paper("A. Neon", "B. Iron", f"Answer: {answer}"))
    assert [row for row, _, problem in told(printed) if answer in problem] == [1, 6]


def test_a_star_is_text_where_the_answers_are_given(tmp_path):
    assert card_texts(build(tmp_path, "quiz", paper("A. int*", "B. int", "Answer: B")))[0] == "1 Rusts? A int* B int"


def test_choices_that_are_all_bold_give_no_answer(tmp_path):
    printed = build(tmp_path, "quiz", paper("A. **Neon**", "B. **Iron**"))
    assert ["no answer" in problem for *_, problem in told(printed)] == [True]


@pytest.mark.parametrize(
    "card",
    ["**Q{n}:** {q}\n**A{n}:** {a}\n", "- **Q:** {q}\n- **A:** {a}", "Q\u00a0: {q}\nR\u00a0: {a}",
     "Q: {q} A: {a}", "{n}. {q}\n   - Answer: {a}",
     "**Card {n}**\nFront: {q}\nBack: {a}\n"],
)  # fmt: skip
def test_a_question_and_its_answer_are_one_flashcard(tmp_path, card):
    cards = [card.format(n=1, q="Who hoots?", a="An owl"), card.format(n=2, q="Who hops?", a="A frog")]
    printed = build(tmp_path, None, "Here you are:\n\n" + "\n".join(cards) + "\n\nWant more?\n")
    assert (fronts(printed), backs(printed), told(printed)) == (["Who hoots", "Who hops"], ["An owl", "A frog"], [])


def test_an_answer_may_be_a_numbered_list(tmp_path):
    printed = build(tmp_path, "flashcards", "Q: Two states?\nA:\n1. Solid\n2. Gas\n\nQ: A metal?\nA: Tin\n")
    assert (backs(printed), told(printed)) == (["1. Solid 2. Gas", "Tin"], [])


def test_statements_may_be_true_or_false(tmp_path):
    printed = build(tmp_path, "quiz", "1. Owls hoot.\nAnswer: True\n2. Bats are blind.\nAnswer: False – they see.\n")
    assert backs(printed) == ["1 A True", "2 B Explanation: they see. False"]


def test_a_passage_between_questions_is_not_lost_in_silence(tmp_path):
    first, second = paper("A. Neon", "B. Iron", "Answer: B").split("\n\n", 1)
    assert [row for row, *_ in told(build(tmp_path, "quiz", f"{first}\n\nTom has a nail.\n\n{second}"))] == [6]


def test_numbers_may_start_again_only_if_the_keys_do(tmp_path):
    text = paper("A. Neon", "B. Iron") + "Part B\n" + paper("A. Tin", "B. Air") + "Answers\n1. B\n2. A\n"
    assert any("no answer for rows 1, 5, 10 and 14" in problem for *_, problem in told(build(tmp_path, "quiz", text)))
    printed = build(tmp_path, "quiz", f"{text}Part B\n1. A\n2. B\n")
    assert (backs(printed), told(printed)) == (["1 B Iron", "2 A Neon", "3 A Tin", "4 B Air"], [])


@pytest.mark.parametrize(
    "lines", [("a) A", "b) C ✓", "c) B"), ("A. A", "B. C", "C. B", "Answer: B"), ("a) A", "b) C", "c) B", "Answer: C")]
)
def test_choices_that_are_letters_do_not_confuse_the_key(tmp_path, lines):
    printed = build(tmp_path, "quiz", paper(*lines))
    assert (backs(printed), told(printed)) == (["1 B C", "2 B C"], [])


def test_a_letter_is_doubted_where_other_answers_are_texts(tmp_path):
    text = "1. Fifth above C?\nA. F\nB. G\nAnswer: G\n2. Tone above A?\nA. B\nB. C\nAnswer: B\n"
    assert [row for row, _, problem in told(build(tmp_path, "quiz", text)) if "may mean" in problem] == [5]


def test_parts_with_their_own_answers_are_no_choices(tmp_path):
    text = "1. Add\n(a) 2 + 3\n(b) 4 + 4\n2. Halve\n(a) 6\n(b) 10\n\nAnswers\n1. (a) 5 (b) 8\n2. (a) 3 (b) 5\n"
    printed = build(tmp_path, "flashcards", text)
    assert fronts(printed) == ["Add (a) 2 + 3 (b) 4 + 4", "Halve (a) 6 (b) 10"]
    assert backs(printed) == ["(a) 5 (b) 8", "(a) 3 (b) 5"]


@pytest.mark.parametrize(
    ("text", "row"), [("Tom has a nail.\n\n{}", 1), ("{}Tin is one too.\n", 11), ("Which is odd?\n\n{}", 1)]
)
def test_a_sentence_before_or_after_the_questions_is_not_lost_in_silence(tmp_path, text, row):
    printed = build(tmp_path, "quiz", text.format(paper("A. Neon", "B. Iron", "Answer: B")))
    assert [at for at, *_ in told(printed)] == [row]


@pytest.mark.parametrize(
    "lines",
    [
        ["A: Tea?", "B: Yes please.", "A: Milk?", "B: No.", "A: Here.", "B: Thanks."],
        ["Frage: question", "Antwort: answer", "Aufgabe: task", "Lösung: solution"],
        ["1. Why?", "a) Give a reason.", "b) Give another.", "2. How?", "a) Draw it.", "b) Label it."],
        ["1. Add:", "a) 3 + 4", "*b) 57 + 68", "2. Halve:", "a) 6", "*b) 93"],
    ],
)
def test_what_only_resembles_a_test_is_a_card_a_line(tmp_path, lines):
    assert card_texts(build(tmp_path, "cards", "\n".join(lines))) == lines


def test_an_interview_can_be_put_in_order(tmp_path):
    printed = build(tmp_path, "sort", "Q: Since when?\nA: Since May.\nQ: And why?\nA: For fun.\n")
    assert "1 Q: Since when? 2 A: Since May. 3 Q: And why?" in key_text(printed)


@pytest.mark.parametrize(
    "choices",
    [
        ("- [ ] Neon", "- [x] Iron", "- [ ] Salt", "- [ ] Sand"),
        ("• Neon", "• Iron ✓", "• Salt", "• Sand"),
        ("A) Neon", "B) Iron", "C) Salt", "D) Sand", "Ans: b"),
        ("☐ A. Neon", "☒ B. Iron", "☐ C. Salt", "☐ D. Sand"),
        ("A. Neon\tB. Iron", "C. Salt\tD. Sand", "Answer: B"),
        ("a) Neon     c) Salt", "b) Iron     d) Sand", "Odpowiedź: b"),
    ],
)
def test_choices_may_have_boxes_or_stand_in_two_columns(tmp_path, choices):
    printed = build(tmp_path, None, paper(*choices))
    assert card_texts(printed)[0] == "1 Rusts? A Neon B Iron C Salt D Sand"
    assert (backs(printed), told(printed)) == (["1 B Iron", "2 B Iron"], [])


@pytest.mark.parametrize("numbers", [("1. ", "2. "), ("", ""), ("\n", "\n"), ("- ", "- ")])
def test_a_statement_may_end_in_its_answer(tmp_path, numbers):
    printed = build(tmp_path, "quiz", "True or false?\n{}Whales are fish. (F)\n{}Bats fly (true)\n".format(*numbers))
    assert card_texts(printed) == ["1 Whales are fish. A True B False", "2 Bats fly A True B False"]
    assert (backs(printed), told(printed)) == (["1 B False", "2 A True"], [])


def test_a_statement_that_lacks_its_answer_joins_no_other(tmp_path):
    printed = build(tmp_path, "quiz", "Whales are fish. (F)\nOwls can swim.\nBats can fly. (T)\n")
    assert (backs(printed), [row for row, *_ in told(printed)]) == (["1 B False", "2 A True"], [2])


@pytest.mark.parametrize("number", ["Q{}. ", "{}\t"])
def test_an_exam_paper_has_bare_letters_and_a_mark_scheme(tmp_path, number):
    text = paper("A\tNeon", "B\tIron", "C\tSalt").replace("1. ", number.format(1)).replace("2. ", number.format(2))
    printed = build(tmp_path, "quiz", f"Test\nCircle the correct answer.\n\n{text}Mark scheme\nQ1 B\nQ2 C\n")
    assert card_texts(printed)[0] == "1 Rusts? A Neon B Iron C Salt"
    assert (backs(printed), told(printed)) == (["1 B Iron", "2 C Salt"], [])


def test_a_numbered_statement_among_questions_has_choices_too(tmp_path):
    printed = build(tmp_path, "quiz", paper("- Neon", "- Iron ✓") + "3. A gas is:\n- Neon ✓\n- Iron\n")
    assert (backs(printed), told(printed)) == (["1 B Iron", "2 B Iron", "3 A Neon"], [])


def test_an_alphabet_under_a_question_is_no_quiz(tmp_path):
    printed = build(tmp_path, "flashcards", "What starts so?\n\nA\tant\nB\tbee\nC\tcat\n")
    assert backs(printed) == ["ant", "bee", "cat"]


@pytest.mark.parametrize(
    ("layout", "text", "remedy"),
    [
        ("quiz", "1. Who?\nAnswer: Ada\n2. When?\nAnswer: May\n", "It suits the layout flashcards"),
        ("quiz", "1. Iron rusts. T\n2. Gold rusts. F\n3. Tin bends. T\n", '"Answer: True" under each question'),
        ("bingo", "Words\ncat, dog, pig, hen, sun, bus, cup, hat, bed, fox, map, net\n", "on a line of its own"),
    ],
)
def test_a_list_that_lacks_a_column_is_told_the_way_on(tmp_path, layout, text, remedy):
    with pytest.raises(FaultError, match=remedy):
        build(tmp_path, layout, text)


@pytest.mark.parametrize(
    "text",
    [
        "1. table (f)\n2. lit (m)\n3. tonne (t)\n",
        "1. Name this (t)\n2. Name that (f)\n3. And this (m)\n",
        "Ready?\n- [ ] Coat\n- [ ] Bag\n- [x] Hat\n",
    ],
)
def test_genders_and_things_to_do_are_no_quiz(tmp_path, text):
    assert len(card_texts(build(tmp_path, "cards", text))) == 3


@pytest.mark.parametrize("layout", ["flashcards", "pairs", "dominoes"])
def test_lettered_answers_without_their_choices_are_warned_of(tmp_path, layout):
    text = "".join(f"{n}. Is {n} odd?\nA. Yes {n}\nB. No {n}\nAnswer: {'BA'[n % 2]}\n" for n in (1, 2, 3))
    [warning] = build(tmp_path, layout, text).warnings
    assert "--as quiz" in warning.remedy
