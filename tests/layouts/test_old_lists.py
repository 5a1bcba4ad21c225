"""Lists as teachers already have them: pasted, shared with a department, or kept for years."""

from datetime import timedelta

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import pnp
from tests.support.kits import faults_of
from tests.support.matching import card_texts, key_text, told
from tests.support.prints import Printed, run_pnp, write_kit
from tests.support.workbooks import xlsx

PAIRS = [["chien", "dog"], ["chat", "cat"], ["lapin", "rabbit"]]


def build(folder, layout, data, **options):
    name = "list.txt" if isinstance(data, str) else "list.xlsx"
    built = pnp.build(write_kit(folder, {name: data}) / name, out=folder, layout=layout, **options)
    return Printed(built.pdf, built.warnings)


def fronts(printed):
    return [text.strip("? ") for text in card_texts(printed)]


@pytest.mark.parametrize("heading", ["", "Aufgabe\tErgebnis\n"])
def test_long_questions_on_the_left_are_the_fronts_of_flashcards(tmp_path, heading):
    questions = [f"In which year did the king win battle {letter}" for letter in "xyz"]
    lines = [f"{question}\t{answer}\n" for question, answer in zip(questions, ("1066", "Never", "1415"), strict=True)]
    printed = build(tmp_path, "flashcards", heading + "".join(lines))
    assert (fronts(printed), told(printed)) == (questions, [])


def test_articles_on_the_left_are_not_the_fronts(tmp_path):
    printed = build(tmp_path, "flashcards", "Artikel\tWort\nder\tHund\ndie\tMaus\ndas\tPferd\n")
    assert fronts(printed) == ["Hund", "Maus", "Pferd"]


@pytest.mark.parametrize("marks", ["1. 2. 3.", "a) b) c)", "i. ii. iii.", "\uf0b7 o \uf0a7", "- - -"])
@pytest.mark.parametrize("between", [" – ", "\u00a0–\u00a0", "\t"])
def test_a_word_processors_numbers_and_bullets_are_not_printed(tmp_path, marks, between):
    lines = [f"{mark}\t{between.join(pair)}\n" for mark, pair in zip(marks.split(), PAIRS, strict=True)]
    printed = build(tmp_path, "pairs", "Animals – Year 7\n" + "".join(lines))
    assert sorted(card_texts(printed)) == ["cat", "chat", "chien", "dog", "lapin", "rabbit"]
    assert "1 chien dog 2 chat cat 3 lapin rabbit" in key_text(printed)


def test_ordinals_can_be_kept_as_a_column(tmp_path):
    printed = build(tmp_path, "flashcards", "1.\terste\n2.\tzweite\n3.\tdritte\n", separator="tab")
    assert fronts(printed) == ["1.", "2.", "3."]


@pytest.mark.parametrize("title", ["", "Ordinal numbers in German\n"])
def test_a_lists_numbers_are_a_column_where_the_layout_needs_two(tmp_path, title):
    text = title + "1.\terste\n2.\tzweite\n3.\tdritte\n"
    printed = build(tmp_path, "flashcards", text)
    assert (fronts(printed), ["numbers are printed" in each[2] for each in told(printed)]) == (
        ["1.", "2.", "3."],
        [True],
    )
    assert not told(build(tmp_path, "flashcards", text, separator="tab"))
    printed = build(tmp_path, "dominoes", text)
    assert {"1.", "2.", "3.", "erste", "zweite", "dritte"} <= set(" ".join(card_texts(printed)).split())
    assert card_texts(build(tmp_path, "cards", text)) == ["erste", "zweite", "dritte"]


@pytest.mark.parametrize(
    "lines",
    [
        "Delta – flat land that is built by the\nriver – or by several – at the coast",
        "Delta – flat land at the coast that a river builds up from its\nsediment – mud and sand",
        "Delta – flat land at the coast that a river builds up slowly\n   Nile and Ganges – two examples",
        "Delta – flat land\nas at the end of the Nile — in Egypt",
    ],
)
def test_a_run_on_line_that_holds_a_dash_is_a_warning(tmp_path, lines):
    text = f"Source – where it starts\n{lines}\nMouth – where it ends\nBed – its floor\n"
    [(row, _, problem)] = told(build(tmp_path, "flashcards", text))
    assert (row, problem) == (3, "This line holds a dash and so is a card, but it reads like the rest of row 2.")
    printed = build(tmp_path, "flashcards", text.replace(lines, lines.replace("\n", "\n\n")))
    assert (len(fronts(printed)), told(printed)) == (5, [])


def test_a_line_that_lacks_the_lists_dash_is_a_warning(tmp_path):
    text = "owl – hunts\nelk – browses\nbee: hums\ncod – swims\neel – slides\nant – digs\n"
    [(row, _, problem)] = told(build(tmp_path, "pairs", text))
    assert (row, problem) == (2, 'With no " – " in row 3, that text is printed on the card above it.')


def test_sentences_are_not_split_at_their_commas_in_silence(tmp_path):
    sentences = ["When it rained, we went inside.", "After lunch, we read.", "Slowly, the door opened."]
    [(_, _, problem)] = told(build(tmp_path, "cards", "\n".join(sentences)))
    assert "split at its comma" in problem
    printed = build(tmp_path, "cards", "\n".join(sentences), separator="none")
    assert (card_texts(printed), told(printed)) == (sentences, [])


def test_a_glossary_in_one_column_of_a_workbook_is_told_how_to_become_two(tmp_path):
    book = xlsx({"S": [[" – ".join(pair)] for pair in PAIRS]})
    [warning] = build(tmp_path, "pairs", book).warnings
    assert "Text to Columns" in warning.remedy
    assert "Text to Columns" in faults_of(build, tmp_path, "flashcards", book)[0]
    assert not build(tmp_path, "pairs", xlsx({"S": [["9 - 2"], ["half-term"], ["x = 4"]]})).warnings


@pytest.mark.parametrize(
    ("first", "headings", "is_doubtful"),
    [
        ([["Title", "Year 8"], ["Owner", "JB"]], ["Animal", "English"], True),
        ([["Name", "Form"], ["Ann", "8B"], ["Bo", "8B"]], ["Animal", "English"], True),
        ([["Name", "Form"], ["Ann", "8B"], ["Bo", "8B"]], ["French", "English"], False),
        ([["Name", "Form"], ["Ann", "8B"], ["Bo", "8B"]], ["Word", "Meaning"], False),
    ],
)
def test_a_cover_or_class_list_is_not_taken_for_the_cards_in_silence(tmp_path, first, headings, is_doubtful):
    book = xlsx({"First": first, "Week 1": [headings, *PAIRS]})
    remedies = [fault.remedy for fault in build(tmp_path, "cards", book).warnings if fault.code == "doubtful-sheet"]
    assert ['a table on "Week 1"' in remedy for remedy in remedies] == [True] * is_doubtful
    printed = build(tmp_path, "flashcards", book, sheet="Week 1")
    assert (fronts(printed), told(printed)) == (["chien", "chat", "lapin"], [])


@pytest.mark.parametrize("name", ["Test scores", "8B Marks", "Class list", "Seating plan (Autumn)", "Y8 register"])
def test_a_sheet_about_pupils_gives_way_to_a_list_and_is_named_if_the_workbook_was_saved_on_it(tmp_path, name):
    words, pupils = [["French", "English"], *PAIRS], [["Name", "Score"], ["Ann", 3], ["Bo", 7]]
    printed = build(tmp_path, "flashcards", xlsx({"Vocab": words, name: pupils}))
    assert (fronts(printed), told(printed)) == (["chien", "chat", "lapin"], [])
    printed = build(tmp_path, "flashcards", xlsx({name: pupils, "Vocab": words}))
    assert (fronts(printed)[0], [name in fault.remedy for fault in printed.warnings]) == ("chien", [True])
    printed = build(tmp_path, "flashcards", xlsx({"Instructions": [["Cut"], ["Fold"], ["Play"]], name: pupils}))
    assert (fronts(printed), told(printed)) == (["Ann", "Bo"], [])


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("7B", [["Name", "Gender", "SEN"], ["Ann", "F", "K"], ["Bo", "M", "E"]]),
        ("Medium term plan", [["Title", "Description"], ["One", "Learn"], ["Two", "Write"]]),
    ],
)
def test_records_and_plans_give_way_to_a_list_whatever_it_is_called(tmp_path, name, other):
    printed = build(tmp_path, "flashcards", xlsx({"Register": [["Animal", "English"], *PAIRS], name: other}))
    assert (fronts(printed), told(printed)) == (["chien", "chat", "lapin"], [])


def test_two_languages_count_for_as_much_as_two_known_headings(tmp_path):
    words, pupils = [["French", "English"], *PAIRS], [["Name", "Points"], ["Ann", 3], ["Bo", 7]]
    printed = build(tmp_path, "flashcards", xlsx({"A": words, "B": pupils}))
    assert (fronts(printed), told(printed)) == (["chien", "chat", "lapin"], [])
    [warning] = build(tmp_path, "flashcards", xlsx({"B": pupils, "A": words})).warnings
    assert 'a table on "A"' in warning.remedy


def test_questions_are_no_pupils_marks_whatever_their_sheet_is_called(tmp_path):
    book = xlsx({"Marks": [["Question", "Answer"], *PAIRS], "Sheet2": [[1, 2], [3, 4], [5, 6]]})
    printed = build(tmp_path, "flashcards", book)
    assert (fronts(printed), told(printed)) == (["chien", "chat", "lapin"], [])


@pytest.mark.parametrize("words", [[["Animal", "English"], *PAIRS], [pair[:1] for pair in PAIRS]])
def test_the_list_on_which_a_workbook_was_saved_is_not_passed_over_in_silence(tmp_path, words):
    book = xlsx({"Vocab": words, "Homework": [["Title", "Description"], ["One", "Learn"], ["Two", "Write"]]})
    assert ['a table on "Vocab"' in fault.remedy for fault in build(tmp_path, "cards", book).warnings] == [True]


@pytest.mark.parametrize(
    ("cover", "rows"),
    [([["Year 8"]], PAIRS), ([[], [None, "Year 8"], [None, "Spring"]], PAIRS), ([["Year 8"]], [p[:1] for p in PAIRS])],
)
def test_a_cover_gives_way_to_a_sheet_with_no_known_headings(tmp_path, cover, rows):
    printed = build(tmp_path, "cards", xlsx({"Cover": cover, "Week 1": rows}))
    assert (card_texts(printed), told(printed)) == ([" ".join(row) for row in rows], [])


@pytest.mark.parametrize(("cells", "warnings"), [(["A3", "B3"], 1), (["A3"], 0)])
def test_a_row_that_is_struck_through_is_a_warning(tmp_path, cells, warnings):
    def strike(book):
        for cell in cells:
            book["S"][cell].font = Font(strike=True)

    printed = build(tmp_path, "pairs", xlsx({"S": [["Word", "Meaning"], *PAIRS]}, strike))
    assert ["row 3 is struck through" in problem for *_, problem in told(printed)] == [True] * warnings


@pytest.mark.parametrize(("name", "around"), [(None, "({})"), (None, "{}"), ("Units", "{}")])
def test_a_row_of_units_belongs_to_the_headings(tmp_path, name, around):
    before, after = around.split("{}")
    raised = CellRichText([f"{before}m/s", TextBlock(InlineFont(vertAlign="superscript"), "2"), *filter(None, [after])])
    units = [name, around.format("km"), raised]
    sheet = [["Planet", "Width", "Gravity"], units, ["Mars", 6792, 3.9], ["Mercury", 4879, 4.1], ["Pluto", 2376, 0.6]]
    printed = build(tmp_path, "stats", xlsx({"S": sheet}))
    assert card_texts(printed)[0].replace(" ", "") == "MarsWidth6792kmGravity(m/s2)3.9"
    assert (len(card_texts(printed)), told(printed)) == (3, [])


def test_a_dash_in_the_row_of_units_is_no_unit(tmp_path):
    printed = build(tmp_path, "stats", "Planet,Width,Moons\n,km,-\nMars,6792,2\nEarth,12756,1\n")
    assert card_texts(printed)[0].replace(" ", "") == "MarsWidth6792kmMoons2"


def test_durations_of_more_than_a_day_are_figures(tmp_path):
    days = [
        ["Mars", 2, timedelta(hours=24.5)],
        ["Mercury", 0, timedelta(hours=1407)],
        ["Pluto", 5, timedelta(hours=153)],
    ]
    printed = build(tmp_path, "stats", xlsx({"S": [["Planet", "Moons", "Day"], *days]}))
    assert card_texts(printed)[0] == "Mars Moons 2 Day 24:30:00"


def test_physical_quantities_are_no_numbers_of_copies(tmp_path):
    printed = build(tmp_path, "pairs", "Quantity\tUnit\nForce\tnewton\nEnergy\tjoule\nPower\twatt\n")
    assert "1 Force newton 2 Energy joule 3 Power watt" in key_text(printed)


def test_a_sign_pasted_from_the_font_symbol_is_to_be_typed_again(tmp_path):
    [fault] = faults_of(build, tmp_path, "cards", "Name\tText\nCell\t5 \uf06dm\n")
    assert "pasted from the font Symbol" in fault


def test_a_german_thousand_is_not_like_one(tmp_path):
    assert not build(tmp_path, "dominoes", "Aufgabe;Lösung\n999 + 1;1.000\n3 - 2;1\n2 + 2;4\n").warnings


def test_spanish_headings_over_a_timeline_are_no_card(tmp_path):
    printed = build(
        tmp_path, "sort", "Acontecimiento;Fecha\nRoma;218 a. C.\nColón;1492\nQuijote;siglo XVII\nCádiz;1812"
    )
    assert sorted(card_texts(printed)[2:]) == ["Colón", "Cádiz", "Quijote", "Roma"]


def test_a_bare_year_keeps_its_place_among_that_years_dates(tmp_path):
    table = "Event\tDate\nShot\t28 June 1914\nWar\t4 August 1914\nTruce\t1914\nSomme\t1916\n"
    printed = build(tmp_path, "sort", table)
    assert "1 Shot 28 June 1914 2 War 4 August 1914 3 Truce 1914 4 Somme 1916" in key_text(printed)
    assert not printed.warnings


def test_dates_that_overlap_in_a_shuffled_table_are_a_warning(tmp_path):
    printed = build(tmp_path, "sort", "Ruler\tReign\nMary\t1553-58\nJane\t1553\nEdward\t1547-53\n")
    [(_, column, problem)] = told(printed)
    assert (column, problem.partition(",")[0]) == ("Reign", "The dates in rows 2 and 3 overlap")


@pytest.mark.parametrize("marks", ["1. 2. 3.", "• • •"])
def test_a_title_above_pairs_whose_numbers_were_typed_is_no_card(tmp_path, marks):
    lines = [f"{mark} le {word} – {meaning}\n" for mark, (word, meaning) in zip(marks.split(), PAIRS, strict=True)]
    printed = build(tmp_path, "flashcards", "French week 3\n" + "".join(lines))
    assert (fronts(printed), told(printed)) == ([f"le {word}" for word, _ in PAIRS], [])


EQUATIONS = "Solve 3x = 21 – x = 7\nSolve 2x + 3 = 11 – x = 4\nSolve 5x = 15 – x = 3\n"


def test_equations_are_to_be_split_at_their_one_dash_and_not_at_their_equals_signs(tmp_path):
    table = write_kit(tmp_path, {"list.txt": EQUATIONS}) / "list.txt"
    assert '--separator " – " would split it' in run_pnp("build", str(table), cwd=tmp_path).stdout


@pytest.mark.parametrize("dash", [" – ", " - "])
def test_a_hyphen_that_is_asked_for_stands_for_the_list_s_longer_dash(tmp_path, dash):
    assert fronts(build(tmp_path, "flashcards", EQUATIONS, separator=dash))[0].startswith("Solve 3x = 21")
