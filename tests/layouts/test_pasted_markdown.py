"""Tables, lists and quizzes as they are copied from a chat or typed for a test."""

import pytest

from tests.layouts.test_old_lists import build, fronts
from tests.support.kits import faults_of
from tests.support.matching import card_texts, key_text, told
from tests.support.study import side_texts


def backs(printed):
    return [text.removesuffix("list").strip() for text in side_texts(printed, "back")]


@pytest.mark.parametrize(
    "table", ["| Organ | Job |\n|---|:-:|\n| Heart | Pumps |\n", "Organ | Job\n--- | ---\nHeart | Pumps\n"]
)
def test_the_row_above_the_dashes_is_the_headings(tmp_path, table):
    row = table.splitlines()[-1].replace("Heart", "Lungs").replace("Pumps", "Breathe")
    printed = build(tmp_path, "flashcards", f"Here you are:\n\n{table}{row}\n\nShall I add more?\n")
    assert (fronts(printed), backs(printed), told(printed)) == (["Heart", "Lungs"], ["Pumps", "Breathe"], [])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('"Come here."', '"Come here."'),
        ('"Open', '"Open'),
        (r"a \|\| b", "a || b"),
        (r"`a \| b`", "a | b"),
        (r"`\n` or `<br>`", r"\n or <br>"),
        ("`2**3**2`", "2**3**2"),
        ("`{term}` and `:fish:` and `&lt;`", "{term} and :fish: and &lt;"),
        ("don`t, it`s", "don`t, it`s"),
        (r"2 \+ 2 \= 4 \(see below\)", "2 + 2 = 4 (see below)"),
        (r"one<br>**two**", "one two"),
        ("-", "-"),
    ],
)
def test_a_cell_prints_as_markdown_shows_it(tmp_path, typed, shown):
    printed = build(
        tmp_path, "flashcards", f"| **Term** | **Meaning** |\n|---|---|\n| Owl | {typed} |\n| Fox | Sly |\n"
    )
    assert (backs(printed), told(printed)) == ([shown, "Sly"], [])


def test_brackets_mark_a_formula(tmp_path):
    def pixels(name, one, other):
        printed = build(tmp_path / name, "flashcards", f"| Front | Back |\n|---|---|\n| {one} | {other} |\n")
        assert not told(printed)
        return [printed.image(page).tobytes() for page in (1, 2)]

    assert pixels("chat", r"\( \frac{x^2}{2} \)", r"\( 2x \)") == pixels("ours", r"$\frac{x^2}{2}$", r"$2x\,$")


def test_a_stray_bar_is_refused_with_markdowns_remedy(tmp_path):
    [fault] = faults_of(build, tmp_path, "flashcards", "| Term | Meaning |\n|---|---|\n| Or | a | b |\n| Not | !a |\n")
    assert "row 3" in fault
    assert r"Write \| for a bar" in fault


def test_a_second_table_is_more_rows_unless_its_headings_differ(tmp_path):
    first = "| Term | Meaning |\n|---|---|\n| Owl | Bird |\n| Elk | Deer |\n\n## More\n\n"
    same = build(tmp_path / "a", "flashcards", f"{first}| Term | Meaning |\n|---|---|\n| Cod | Fish |\n")
    assert (fronts(same), told(same)) == (["Owl", "Elk", "Cod"], [])
    other = build(tmp_path / "b", "flashcards", f"{first}| Fish | Home |\n|---|---|\n| Cod | Sea |\n")
    assert [row for row, _, problem in told(other) if "another table" in problem] == [8]


def test_markdown_inside_a_spreadsheets_cell_is_only_text(tmp_path):
    printed = build(tmp_path, "cards", 'Name\tText\nTable\t"a | b\n--|--\nc | d"\nRule\tA line\n')
    assert card_texts(printed) == ["Table a | b --|-- c | d", "Rule A line"]


@pytest.mark.parametrize(
    "line", ["- **{}:** {}", "* **{}**: {}", "7. **{}** – {}", "**{}:** {}", "- {} – {}", "• {} - {}", "- **{}**—{}"]
)
def test_a_list_loses_its_marks_and_is_split_after_each_term(tmp_path, line):
    pairs = {"Delta": "Flat land, at a mouth", "Ford": "A crossing: shallow", "Source": "Where it starts"}
    printed = build(tmp_path, "flashcards", "\n".join(map(line.format, pairs, pairs.values())))
    assert (fronts(printed), backs(printed), told(printed)) == ([*pairs], [*pairs.values()], [])


def test_the_words_around_a_list_are_no_cards(tmp_path):
    text = "Here are some\n\n## Birds\n- Name\n- owl\n\n## Fish\n- cod\n- eel\n\nShall I add more?\n"
    assert card_texts(build(tmp_path, "cards", text)) == ["Name", "owl", "cod", "eel"]


@pytest.mark.parametrize(
    "lines", [["1. Mai", "2. Mai"], ["-ing", "-ed"], ["- 4", "- 7"], ["Who", "- me", "Why", "- fun", "So"]]
)
def test_marks_that_may_be_content_are_printed(tmp_path, lines):
    assert card_texts(build(tmp_path, "cards", "\n".join(lines))) == lines


@pytest.mark.parametrize(
    ("title", "question", "choice", "answer"),
    [
        ("", "{q}", "{}. {}", "ANSWER: B"),
        ("Metals quiz\n\n", "{n}.\t{q}", "{})\t{}", "Answer: b"),
        ("## Quiz\nHave a go!\n\n", "**{n}. {q}**", "- {}) {}", "\n**Answer: B) Iron**\n\n---"),
        ("", "**Question {n}:** {q}", "({}) {}", "**Correct answer:** Iron"),
    ],
)
def test_a_test_paper_is_a_quiz(tmp_path, title, question, choice, answer):
    choices = "\n".join(map(choice.format, "ABC", ["Neon", "Iron", "Salt, or sand"]))
    asked = ["Which is a metal?", "Which rusts?"]
    blocks = [f"{question.format(n=n, q=q)}\n{choices}\n{answer}\n" for n, q in enumerate(asked, 1)]
    printed = build(tmp_path, None, title + "\n".join(blocks))
    assert card_texts(printed) == [f"{n} {q} A Neon B Iron C Salt, or sand" for n, q in enumerate(asked, 1)]
    assert "1 B Iron 2 B Iron" in key_text(printed) or "1 B Iron 2 B Iron" in printed.page_text(3)
    assert not told(printed)


def test_a_choice_that_runs_on_is_told_by_its_line(tmp_path):
    whole = "Which rusts?\nA. Neon\nB. Iron\nANSWER: B\nExplanation: It meets oxygen.\n"
    printed = build(
        tmp_path, "quiz", f"{whole}{whole.replace('rusts', 'sinks')}{whole.replace('rusts', 'bends')}and water\n"
    )
    assert "It meets oxygen." in backs(printed)[0]
    assert [row for row, _, problem in told(printed) if "and water" in problem] == [16]
