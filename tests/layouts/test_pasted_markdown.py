"""Tables and lists as they are copied from a chat."""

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
        ("see [the map](https://example.org/a) [1]", "see the map [1]"),
        ("_das Bett_, __init__ and a _ b _ c", "das Bett, __init__ and a _ b _ c"),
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
    "line",
    [
        "- **{}:** {}",
        "* **{}**: {}",
        "7. **{}** – {}",
        "**{}:** {}",
        "- {} – {}",
        "• {} - {}",
        "-\u00a0**{}**\u00a0: {}",
        "- `{}` – {}",
        "- **{}**\n  - {}",
        "1. {}\n   {}",
        "- **{}**—{}",
    ],
)
def test_a_list_loses_its_marks_and_is_split_after_each_term(tmp_path, line):
    pairs = {"Delta": "Flat land, at a mouth", "Ford": "A crossing: shallow", "Source": "Where it starts"}
    printed = build(tmp_path, "flashcards", "\n".join(map(line.format, pairs, pairs.values())))
    assert (fronts(printed), backs(printed), told(printed)) == ([*pairs], [*pairs.values()], [])


def test_the_words_around_a_list_are_no_cards(tmp_path):
    text = "Here are some\n\n## Birds\n- Name\n- owl\n\n## Fish\n- cod\n- eel\n\nShall I add more?\n"
    assert card_texts(build(tmp_path, "cards", text)) == ["Name", "owl", "cod", "eel"]


@pytest.mark.parametrize(
    "lines",
    [
        ["1. Mai", "2. Mai", "3. Mai"],
        ["1. Januar", "2. Februar", "3. März"],
        ["-ing", "-ed"],
        ["- 4", "- 7"],
        ["(2, 3)", "(1, -4)", "(0, 5)"],
        ["- 5 + 3", "- 2 × 6"],
        ["Who", "- me", "Why", "- fun", "So"],
    ],
)
def test_marks_that_may_be_content_are_printed(tmp_path, lines):
    assert card_texts(build(tmp_path, "cards", "\n".join(lines))) == lines


PAIRS = "- **Noun** – a name\n- **Verb** – an action\n"


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (f"**Adverb** – says how\n{PAIRS}", ["Adverb", "Noun", "Verb"]),
        (f"{PAIRS}\nAdverb – says how\n", ["Noun", "Verb", "Adverb"]),
        (f"Word – Meaning\n{PAIRS}", ["Noun", "Verb"]),
        (f"{PAIRS}\n**Tip:** Act them out.\n\nAsk if you need more - glad to help!\n", ["Noun", "Verb"]),
        ("Here are 3:\n\n1. pear - pera\n2. fig - higo\n3. lime - lima\n\nHave fun!\n", ["pear", "fig", "lime"]),
        (
            "- Trees\n  - oak – roble\n  - elm – olmo\n- Fruit\n  - fig – higo\n  - lime – lima\n",
            ["oak", "elm", "fig", "lime"],
        ),
    ],
)
def test_each_entry_is_a_card_and_nothing_else_is(tmp_path, text, cards):
    printed = build(tmp_path, "flashcards", text)
    assert (fronts(printed), told(printed)) == (cards, [])


def test_a_line_above_a_list_can_be_named_as_its_headings(tmp_path):
    printed = build(tmp_path, "flashcards", f"Back – Front\n{PAIRS}", header_row=1)
    assert (fronts(printed), told(printed)) == (["a name", "an action"], [])


def test_what_is_under_an_entry_joins_its_definition(tmp_path):
    text = "- **Noun:** a name\n  - Example: owl\n- **Verb:** a word for what somebody\ndoes or is\n"
    assert backs(build(tmp_path, "flashcards", text)) == ["a name Example: owl", "a word for what somebody does or is"]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("1. key - clé\n2. door - porte\n3. roof - toit\nGood luck! - Bonne chance !\n", 4),
        ("1. Fly?\n2. Swim?\n3. Run?\nWould you like to be famous?\n", 4),
        ("owl\n- fox\n- elk\n- bat\n", 1),
        ("- Cats purr.\n- Dogs bark.\n\nOwls hoot.\n", 4),
        (f"{PAIRS}\n**How to play:**\n1. Deal the cards.\n", 5),
        (f"{PAIRS}\nThese next ones are harder.\n\n- **Gerund** – a verb as a noun\n", 4),
    ],
)
def test_a_line_that_may_be_a_card_is_not_left_out_in_silence(tmp_path, text, row):
    [(at, _, problem)] = told(build(tmp_path, "cards", text))
    assert (at, problem.startswith("Nothing is printed")) == (row, True)


@pytest.mark.parametrize("group", ["**{}**\n- {}\n- {}\n\n", "## {}\n1. {}\n2. {}\n", "- {}\n  - {}\n  - {}\n"])
def test_headings_over_bullets_are_the_groups_of_a_sort(tmp_path, group):
    printed = build(tmp_path, "sort", group.format("Solid", "ice", "sand") + group.format("Gas", "air", "steam"))
    assert "Solid ice · sand Gas air · steam" in key_text(printed)
    assert not told(printed)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("1. **Egg** – Laid\n2. **Larva** – Eats\n3. **Adult** – Flies\n", "1 Egg"),
        ("- 4 °C\n- -7 °C\n- 0 °C\n", "1 -7 °C 2 0 °C 3 4 °C"),
        ("Tudors\n1509 - Henry\n1485 - Bosworth\n1588 - Armada\n", "1 Bosworth 1485 2 Henry 1509"),
    ],
)
def test_a_list_with_no_headings_is_put_in_order(tmp_path, text, key):
    assert key in key_text(build(tmp_path, "sort", text))


@pytest.mark.parametrize("gap", [" ", "\t"])
def test_a_long_first_item_is_no_title(tmp_path, gap):
    items = ["Some say that all homework should be banned in schools", "Keep zoos", "Eat meat", "Go by bus"]
    assert (
        card_texts(build(tmp_path, "cards", "".join(f"{n}.{gap}{item}\n" for n, item in enumerate(items, 1)))) == items
    )


def test_steps_that_are_numbered_through_their_headings_are_one_order(tmp_path):
    printed = build(tmp_path, "sort", "## Mix\n1. Weigh\n2. Stir\n## Cook\n3. Bake\n4. Cool\n")
    assert "1 Weigh 2 Stir 3 Bake 4 Cool" in key_text(printed)


@pytest.mark.parametrize(
    ("text", "cards", "warned"),
    [
        ("1. - erste\n2. - zweite\n3. - dritte\n", ["1.", "2.", "3."], []),
        ("P(A|B) - if B\nP(B|A) - if A\n{x | x > 0} - positive\n", ["P(A|B)", "P(B|A)", "{x | x > 0}"], []),
        ("Birds: owl, wren\nFish: cod, eel\n", ["Birds", "Fish"], [1]),
    ],
)
def test_each_line_is_split_between_its_halves(tmp_path, text, cards, warned):
    printed = build(tmp_path, "flashcards", text)
    assert (fronts(printed), [row for row, *_ in told(printed)]) == (cards, warned)


def test_a_heading_in_a_bare_list_is_warned_of(tmp_path):
    printed = build(tmp_path, "cards", "door\npoor\nfloor\nWeek 2\nfind\nkind\n")
    assert [(row, "Week 2" in problem) for row, _, problem in told(printed)] == [(4, True)]
