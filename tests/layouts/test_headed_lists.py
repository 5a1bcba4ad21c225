"""Lists with headings or a second level, as a word processor or a single column has them."""

import pytest
from openpyxl.styles import Alignment, Font

import pnp
from pnp.model.options import TableOptions
from pnp.web.services.import_choices import ImportChoices, ImportedTable, Upload
from referee.kit import Kit
from tests.layouts.test_old_lists import build, fronts
from tests.layouts.test_pasted_markdown import backs
from tests.support.libreoffice import converted
from tests.support.matching import card_texts, key_text, told
from tests.support.prints import Printed
from tests.support.workbooks import xlsx

GROUPS = {"Mammals": ["Bat", "Fox", "Whale"], "Birds": ["Owl", "Robin"]}


def typed(heading, card):
    return "".join(
        heading.format(name, n=n) + "\n" + "".join(card.format(c, a="abc"[at]) + "\n" for at, c in enumerate(cards))
        for n, (name, cards) in enumerate(GROUPS.items(), 1)
    )


def is_sorted_into_groups(printed):
    key = key_text(printed)
    mammals, birds = key[key.index("Mammals") : key.index("Birds")], key[key.index("Birds") :]
    return all(card in mammals for card in GROUPS["Mammals"]) and all(card in birds for card in GROUPS["Birds"])


@pytest.mark.parametrize(
    ("heading", "card"),
    [
        ("•\t{}", "o\t{}"),
        ("•\t{}", "\to\t{}"),
        ("{n}.\t{}", "{a}.\t{}"),
        ("{n}.\t{}", "•\t{}"),
        ("{}", "•\t{}"),
        ("\n{}:", "\uf0b7\t{}"),
        ("{}", "- {}"),
        ("- {}", "\t- {}"),
        ("{}", "\t{}"),
        ("{}", "    {}"),
        ("{}:", "{}"),
        ("## {}", "{}"),
    ],
)
def test_headings_over_their_cards_are_a_sorts_groups(tmp_path, heading, card):
    printed = build(tmp_path, "sort", typed(heading, card))
    assert card_texts(printed)[:2] == ["Mammals", "Birds"]
    assert (len(card_texts(printed)), is_sorted_into_groups(printed), told(printed)) == (7, True, [])


def with_bold(cells, rows):
    def embolden(book):
        for row in rows:
            book["S"].cell(row, 1).font = Font(bold=True)

    return xlsx({"S": [[cell] for cell in cells]}, embolden)


def test_bold_cells_head_groups_under_a_title(tmp_path):
    printed = build(tmp_path, "sort", with_bold(["Our sort", *typed("{}", "{}").split()], (1, 2, 6)))
    assert (len(card_texts(printed)), is_sorted_into_groups(printed), told(printed)) == (7, True, [])


def indented(cells, rows):
    def indent(book):
        for row in rows:
            book["S"].cell(row, 1).alignment = Alignment(horizontal="left", indent=1)

    return xlsx({"S": [[cell] for cell in cells]}, indent)


@pytest.mark.parametrize(
    "book",
    [
        indented(typed("{}", "{}").split(), (2, 3, 4, 6, 7)),
        indented(["Our sort", *typed("{}", "{}").split()], (3, 4, 5, 7, 8)),
        indented(typed("{}", "   {}").splitlines(), ()),
    ],
    ids=["indent", "title", "spaces"],
)
def test_indented_cells_are_the_cards_of_the_heading_above(tmp_path, book):
    printed = build(tmp_path, "sort", book)
    assert (len(card_texts(printed)), is_sorted_into_groups(printed), told(printed)) == (7, True, [])


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_indents_are_read_as_libreoffice_saves_them(tmp_path, kind):
    (tmp_path / "list.xlsx").write_bytes(indented(typed("{}", "{}").split(), (2, 3, 4, 6, 7)))
    [saved] = converted([tmp_path / "list.xlsx"], kind, tmp_path)
    assert is_sorted_into_groups(Printed(pnp.build(saved, out=tmp_path, layout="sort").pdf))


@pytest.mark.parametrize("rows", [(1, 2, 3, 4, 5, 6), (2, 4, 6), (3,)])
def test_steps_stay_an_order_though_some_or_all_are_indented(tmp_path, rows):
    printed = build(tmp_path, "sort", indented(["Wash", "Crack", "Whisk", "Fry", "Fold", "Serve"], rows))
    assert "1 Wash 2 Crack 3 Whisk 4 Fry 5 Fold 6 Serve" in key_text(printed)


def test_blocks_with_no_marked_heading_stay_an_order_with_a_warning(tmp_path):
    [(row, _, problem)] = told(build(tmp_path, "sort", typed("{}", "{}").replace("Birds", "\nBirds")))
    assert (row, "rows 1 and 6 may head groups" in problem) == (1, True)


def test_an_opening_line_that_heads_a_group_is_warned_of(tmp_path):
    text = typed("{}:", "- {}").replace("Mammals", "Here are some to sort")
    assert [(row, "reads like a comment" in problem) for row, _, problem in told(build(tmp_path, "sort", text))] == [
        (1, True)
    ]


def test_steps_that_are_numbered_past_their_headings_keep_their_order(tmp_path):
    printed = build(tmp_path, "sort", "Before:\n1.\tWash\n2.\tCrack\nAt the stove:\n3.\tWhisk\n4.\tFry\n")
    assert ("1 Wash 2 Crack 3 Whisk 4 Fry" in key_text(printed), told(printed)) == (True, [])


@pytest.mark.parametrize(("top", "under"), [("•\t", "o\t"), ("- ", "\t- "), ("", "\t"), ("", "   ")])
def test_a_second_level_is_the_back_of_a_flashcard(tmp_path, top, under):
    printed = build(
        tmp_path, "flashcards", f"{top}Delta\n{under}Land at a mouth\n{top}Meander\n{under}A bend in a river\n"
    )
    assert (fronts(printed), backs(printed)) == (["Delta", "Meander"], ["Land at a mouth", "A bend in a river"])


@pytest.mark.parametrize(
    "text",
    [
        "•\towl\n•\telk\n•\tcod\no\tant\no\tbee\n",
        "1.\tAdd\na.\t1 + 2\n2.\tHalve\na.\t8\nb.\t6\n",
        "The rain came down all day\n  and night\nThe river rose to meet us\n  and rose\n  again\n",
        "if x:\n  go()\nwhile y:\n  turn()\n  go()\n",
    ],
)
def test_other_bullets_an_exercises_parts_verse_and_code_are_cards(tmp_path, text):
    assert len(card_texts(build(tmp_path, "cards", text))) == 5


@pytest.mark.parametrize("bullet", ["•\t", "- "])
def test_a_later_heading_is_no_part_of_the_definition_above_it(tmp_path, bullet):
    text = "Rivers\n*source – its start\n*mouth – its end\nCoasts\n*stack – a pillar\n*spit – a ridge\n"
    printed = build(tmp_path, "flashcards", text.replace("*", bullet))
    assert backs(printed) == ["its start", "its end", "a pillar", "a ridge"]
    assert [row for row, *_ in told(printed)] == [4]


def test_steps_that_end_in_a_colon_stay_steps(tmp_path):
    text = "Collect the following:\nLight it\nHeat it\nRecord these readings:\nTurn it off\nTidy up\n"
    printed = build(tmp_path, "sort", text)
    assert "1 Collect the following: 2 Light it" in key_text(printed)
    assert ["rows 1 and 4 may head groups" in problem for *_, problem in told(printed)] == [True]
    assert not build(tmp_path, "sort", text, kind_column="").warnings


def test_a_note_under_a_step_is_on_that_steps_card(tmp_path):
    printed = build(tmp_path, "sort", "1.\tMix\na.\tuse your fingers\n2.\tRoll\n3.\tBake\n")
    assert "1 Mix use your fingers 2 Roll 3 Bake" in key_text(printed)


def test_headings_that_the_editor_is_told_not_to_use_are_cards():
    imported = ImportedTable([Upload("list.txt", typed("{}:", "{}").encode())])
    made = imported.game(ImportChoices(TableOptions(layout="sort"), {"kind": "left-out"}), Kit())
    assert [card.name for card in made.cards] == typed("{}:", "{}").split()


@pytest.mark.parametrize(
    "data",
    [
        "Mammals: Bat, Fox, Whale\nBirds: Owl, Robin, Wren\n",
        "Our sort\n\nMammals: Bat, Fox, Whale.\nBirds: Owl, Robin, and Wren.\n",
        "- **Mammals:** Bat, Fox, Whale\n- **Birds:** Owl, Robin, Wren\n",
        xlsx({"S": [["Group", "Examples"], ["Mammals", "Bat, Fox, Whale"], ["Birds", "Owl, Robin, Wren"]]}),
    ],
    ids=["colons", "title", "bold", "workbook"],
)
def test_a_heading_with_its_cards_after_it_is_a_group(tmp_path, data):
    printed = build(tmp_path, "sort", data)
    assert sorted(card_texts(printed)) == ["Bat", "Birds", "Fox", "Mammals", "Owl", "Robin", "Whale", "Wren"]
    assert (is_sorted_into_groups(printed), told(printed)) == (True, [])


@pytest.mark.parametrize(
    "rows",
    [
        [["1914", "Mons, Marne, Ypres"], ["1916", "Verdun, Jutland, Somme"], ["1917", "Arras, Vimy, Cambrai"]],
        [["Wash", "Wet them, add soap, then rub"], ["Dry", "Shake, pat, wipe"], ["End", "Bin it, go out, sit"]],
        [["Buy", "oil (cold, pure), figs"], ["Add", "salt (fine, dry), rice"], ["Eat", "tea, jam, cake"]],
    ],
)
def test_commas_beside_dates_in_sentences_and_in_brackets_part_no_cards(tmp_path, rows):
    texts = card_texts(build(tmp_path, "sort", xlsx({"S": [["Name", "Text"], *rows]})))
    assert all(any(cell in text for text in texts) for _, cell in rows)


def test_a_bold_event_in_a_story_heads_no_group(tmp_path):
    events = ["They go out", "They meet a wolf", "The wolf runs ahead", "He eats Granny", "Help comes at last"]
    printed = build(tmp_path, "sort", with_bold(["Events", *events, "All go home"], (1, 4)))
    assert "2 They meet a wolf 3 The wolf runs ahead 4 He eats Granny" in key_text(printed)
    assert ["rows 1 and 4 may head groups" in problem for *_, problem in told(printed)] == [True]


def test_bold_steps_under_a_bold_title_are_warned_of(tmp_path):
    steps = [
        "Lighting a burner",
        "Clear the bench",
        "Join the hose",
        "Close the air hole",
        "Light a splint",
        "Turn it on",
    ]
    assert [row for row, *_ in told(build(tmp_path, "sort", with_bold(steps, (1, 4))))] == [4]
    steps[3] += ":"
    assert told(build(tmp_path, "sort", with_bold(steps, (1, 4)))) == []


def test_an_indented_program_is_put_in_order(tmp_path):
    lines = ["total = 0", "for n in ns:", "add n", "count it", "if any:", "divide", "show it"]
    assert "1 total = 0 2 for n in ns: 3 add n" in key_text(build(tmp_path, "sort", indented(lines, (3, 4, 6, 7))))


def test_lists_after_a_dash_are_groups_with_a_warning_whose_remedy_works(tmp_path):
    text = "Egg - tiny, round, white\nLarva - long, green, hungry\nPupa - hard, brown, still\n"
    [warning] = build(tmp_path, "sort", text).warnings
    assert "add --name-column A." in warning.remedy
    printed = build(tmp_path, "sort", text, name_column="A")
    assert (len(card_texts(printed)), printed.warnings) == (5, [])
    assert "Egg tiny, round, white" in key_text(printed)


def test_a_bold_title_and_a_bold_heading_are_no_cards(tmp_path):
    printed = build(tmp_path, "sort", with_bold(["The life of a moth", "Stage", "Egg", "Larva", "Pupa"], (1, 2)))
    assert ("1 Egg 2 Larva 3 Pupa" in key_text(printed), told(printed)) == (True, [])


def test_one_label_among_steps_is_warned_of(tmp_path):
    printed = build(tmp_path, "sort", "•\tbread\n•\tjam\n\nMethod:\n1.\tSlice\n2.\tSpread\n3.\tEat\n")
    assert [(row, "may head a group" in problem) for row, _, problem in told(printed)] == [(4, True)]


def test_an_instruction_that_heads_a_group_is_warned_of(tmp_path):
    text = typed("{}:", "- {}").replace("Mammals", "Put these in order")
    assert [row for row, *_ in told(build(tmp_path, "sort", text))] == [1]
