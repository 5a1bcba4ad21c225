"""Tables that were made to be read, as worksheets and revision grids are, and not for cards."""

from datetime import date

import pytest
from openpyxl.styles import Font

import pnp
from pnp.parts.functions.ordering import in_order
from tests.support.matching import build_list, build_workbook, card_texts, key_text, told, workbook
from tests.support.prints import Printed
from tests.support.workbooks import xlsx

BOXES = [
    ["Push", "Pull"],
    ["Drought", "Jobs"],
    ["War", "Schools"],
    [],
    ["Gains", "Losses"],
    ["Wages", "Family"],
    ["Safety", "Language"],
]


def codes(printed):
    return [(fault.code, fault.place.row, fault.place.column) for fault in printed.warnings]


def words(text):
    return " ".join(text.split())


def test_a_grid_of_four_boxes_is_four_groups(tmp_path):
    printed = workbook(tmp_path, "sort", BOXES, bold=(1, 5))
    key = words(key_text(printed))
    assert "Push Drought · War Pull Jobs · Schools Gains Wages · Safety Losses Family · Language" in key
    assert told(printed) == []


def test_unmarked_headings_after_an_empty_row_are_doubted(tmp_path):
    assert codes(workbook(tmp_path, "sort", BOXES)) == [("doubtful-column", 5, "")]


def test_lists_that_go_on_beside_themselves_lose_no_card(tmp_path):
    table = "Hot,Cold,Hot,Cold\nFire,Ice,Sun,Snow\nLava,Hail,Oven,Frost\nSteam,Sleet,,\n"
    assert "Hot Fire · Lava · Steam · Sun · Oven Cold" in words(key_text(build_list(tmp_path, "sort", table)))


def test_a_bold_row_with_no_empty_one_above_is_cards_and_is_doubted(tmp_path):
    printed = workbook(tmp_path, "sort", list(filter(None, BOXES)), bold=(1, 4))
    assert "Drought · War · Gains · Wages" in words(key_text(printed))
    assert codes(printed) == [("bold-row", 4, "")]


def test_a_teachers_notes_on_scales_or_chords_stay_unprinted(tmp_path):
    table = "Scale,Chord,Notes\nC major,C,Skip with 7C\nA minor,Am,Too hard\n"
    assert "7C" not in " ".join(card_texts(build_list(tmp_path, "cards", table)))


@pytest.mark.parametrize("layout", ["pairs", "flashcards"])
def test_first_names_are_matched_with_surnames_if_there_is_nothing_else(tmp_path, layout):
    cards = card_texts(build_list(tmp_path, layout, "First name,Surname\nAda,Byron\nAlan,Turing\n"))
    assert [("Ada" in card, "Byron" in card) for card in cards].count((True, False)) == 1


def test_choices_on_their_own_lines_keep_their_initials(tmp_path):
    rows = [["Question", "Options", "Answer"], ["In yoghurt?", "E. coli\nB. subtilis\nL. casei", "L. casei"]]
    assert words(card_texts(workbook(tmp_path, "quiz", rows))[0]).endswith("A E. coli B B. subtilis C L. casei")


@pytest.mark.parametrize("layout", ["pairs", "flashcards", "dominoes"])
@pytest.mark.parametrize(
    ("table", "column"),
    [
        ("No.,Term,Letter,Meaning\n1,Delta,A,A bend\n2,Source,B,Flat land\n3,Meander,C,The start\n", "Letter"),
        ("Term,Letter,Meaning,Answer\nDelta,A,A bend,B\nSpring,B,Flat land,C\nMeander,C,The start,A\n", "Letter"),
        ("Term,Meaning\n1. Delta,a) A bend\n2. Spring,b) Flat land\n3. Meander,c) The start\n", "Meaning"),
    ],
)
def test_an_exercise_that_is_mixed_up_already_is_told_of(tmp_path, layout, table, column):
    assert ("mixed-up-rows", 2, column) in codes(build_list(tmp_path, layout, table))


def test_an_alphabet_is_no_mixed_up_exercise(tmp_path):
    table = "No.,Letter,Word\n1,A,apple\n2,B,ball\n3,C,castle\n"
    assert told(build_list(tmp_path, "pairs", table)) == []


@pytest.mark.parametrize("corner", ["", "Stat"])
def test_cards_that_run_across_the_top_are_told_of(tmp_path, corner):
    rows = [[corner, "Oak", "Ash", "Yew"], ["Height (m)", 30, 35, 15], ["Age", 900, 400, 3000], ["Insects", 280, 40, 4]]
    assert ("cards-across", 2, "") in codes(workbook(tmp_path, "stats", rows))
    assert told(workbook(tmp_path, "stats", [["Tree", *row[1:]] if not at else row for at, row in enumerate(
        map(list, zip(*rows, strict=True)))])) == []  # fmt: skip


def test_a_round_that_is_typed_once_is_told_of(tmp_path):
    table = "Round,Question,Answer\nSeas,Saltiest?,Dead\n,Reddest?,Red\nPeaks,Highest?,Everest\n,Second?,K2\n"
    assert codes(build_list(tmp_path, "flashcards", table)) == [("typed-once", 2, "Round")]
    filled = table.replace("\n,R", "\nSeas,R").replace("\n,S", "\nPeaks,S")
    assert told(build_list(tmp_path, "flashcards", filled)) == []


@pytest.mark.parametrize(
    ("table", "taught"),
    [
        ("River,Source,Mouth\nSeine,Langres,Channel\nPo,Monviso,Adriatic\nEbro,Fontibre,Tortosa\n", "Monviso"),
        ("Chord,Type,Notes\nC,Major,C E G\nDm,Minor,D F A\nF,Major,F A C\n", "D F A"),
        ("Animal,Diet,Status\nTiger,Meat,Endangered\nFox,Mixed,Common\nKakapo,Plants,Critical\n", "Critical"),
    ],
)
def test_a_heading_of_notes_prints_where_it_is_the_subject(tmp_path, table, taught):
    assert taught in words(" ".join(card_texts(build_list(tmp_path, "cards", table))))


def test_full_notes_between_printed_columns_are_told_of(tmp_path):
    rows = [
        ("Dye", "Source", "Shade"),
        ("Woad", "Leaves", "Blue"),
        ("Madder", "Roots", "Red"),
        ("Weld", "Stems", "Gold"),
    ]
    assert codes(workbook(tmp_path, "cards", rows)) == [("doubtful-column", None, "Source")]
    assert told(workbook(tmp_path, "cards", [(a, c, b) for a, b, c in rows])) == []


def test_groups_that_mostly_have_one_card_are_doubted(tmp_path):
    table = (
        "Event,Location\nSets out,Venice\nCrosses desert,Gobi\nMeets the khan,Shangdu\nSails,Quanzhou\nReturns,Venice\n"
    )
    assert codes(build_list(tmp_path, "sort", table)) == [("doubtful-order", None, "Location")]
    assert told(build_list(tmp_path, "sort", table, kind_column="Location")) == []


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_first_names_and_surnames_are_joined(tmp_path, order):
    rows = [("First name", "Surname", "Born", "Books"), ("Jane", "Austen", 1775, 6), ("Jules", "Verne", 1828, 5)]
    rows = [[*(row[at] for at in order), *row[2:]] for row in rows]
    cards = card_texts(workbook(tmp_path, "stats", rows))
    assert [words(card).split(" Born")[0] for card in cards] == ["Jane Austen", "Jules Verne"]
    alone = card_texts(workbook(tmp_path, "cards", rows, name_column="First name"))
    assert [words(card) for card in alone] == ["Jane", "Jules"]


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ("A) Iron\nB) Vitamin C. It helps\nC) Salt", "B"),
        ("a. Iron  b. Vitamin D  c. Salt", "b"),
        ("(a) Iron, (b) Vitamin D, (c) Salt", "Vitamin D"),
        ("A. Iron<br>B. Vitamin D.<br>C. Salt", "**B. Vitamin D**"),
        ("a) Iron  b) Vitamin A. E. coli makes none  c) Salt", "b"),
        ("Iron\nVitamin D\nSalt", "2"),
        ("Iron / Vitamin D / Salt", "Vitamin D"),
        ("Iron, Vitamin D, Salt", "vitamin d"),
    ],
)
def test_choices_in_one_cell_are_divided(tmp_path, options, answer):
    rows = [["Question", "Options", "Answer"], ["Which helps?", options, answer], ["Is ice wet?", "", "False"]]
    rows += [["Is salt wet?", "True/False", "False"]]
    printed = workbook(tmp_path, "quiz", rows)
    card = next(words(card) for card in card_texts(printed) if "helps?" in card)
    assert "A Iron B Vitamin" in card and card.endswith("C Salt")
    assert "Vitamin" in key_text(printed) and "Iron" not in key_text(printed)
    assert told(printed) == []


@pytest.mark.parametrize("options", ["Paris, France, Rome, Italy", "A) Rome C) Paris", "One long choice"])
def test_choices_that_cannot_be_told_apart_are_refused(tmp_path, options):
    with pytest.raises(pnp.FaultError, match="columns of choices"):
        workbook(tmp_path, "quiz", [["Question", "Options", "Answer"], ["Where?", options, "Paris, France"]])


def test_the_row_whose_choices_cannot_be_told_apart_is_named(tmp_path):
    table = "Question,Options,Answer\nOne?,A) x B) y,A\nTwo?,A) v B) w,B\nThree?,p or q,A\n"
    assert (4, "", "The choices in this row cannot be told apart.") in told(build_list(tmp_path, "flashcards", table))


def test_choices_that_stay_in_one_cell_are_not_put_on_a_back_in_silence(tmp_path):
    table = "Question,Options,Answer\nOne?,x or y,A\nTwo?,v or w,B\n"
    assert "The answers name choices by their letters" in told(build_list(tmp_path, "flashcards", table))[0][2]


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ("First Name,Last Name\nAda,Byron\nAlan,Turing\n", "Ada Byron"),
        ("Title,Forename,Surname,Born\nLady,Ada,Byron,1815\nDr,Alan,Turing,1912\n", "Lady Ada Byron"),
        ("Book,Author first name,Author's surname\nEmma,Jane,Austen\nKim,Rudyard,Kipling\n", "Emma Jane Austen"),
        ("Title,First name,Surname\nEmma,Jane,Austen\nKim,Rudyard,Kipling\n", "Emma Full name: Jane Austen"),
    ],
)
def test_a_name_is_whole_whatever_stands_beside_it(tmp_path, table, name):
    cards = card_texts(build_list(tmp_path, "cards", table))
    assert len(cards) == 2 and words(cards[0]).startswith(name)


def test_boxes_of_different_heights_are_groups(tmp_path):
    def change(book):
        for name in ("A1", "B1", "B5", "A6"):
            book.active[name].font = Font(bold=True)

    rows = [["Hot", "Cold"], ["Sun", "Ice"], ["Fire", "Snow"], ["Lava", ""], ["", "Wet"], ["Dry", "Rain"]]
    rows += [["Sand", "Dew"], ["Dust", "Fog"]]
    printed = build_workbook(tmp_path, "sort", xlsx({"Sheet1": rows}, change))
    assert told(printed) == []
    assert "Hot Sun · Fire · Lava Cold Ice · Snow Wet Rain · Dew · Fog Dry Sand · Dust" in words(key_text(printed))


def test_boxes_that_are_single_cells_are_told_of(tmp_path):
    rows = [
        ["Causes", "Effects"],
        ["• Rain\n• Slopes", "• Mud\n• Loss"],
        ["Help", "Plans"],
        ["• Boats\n• Food", "Walls"],
    ]
    assert ("listed-cell", 2, "") in codes(workbook(tmp_path, "sort", rows, bold=(1, 3)))


def test_an_exercise_in_drawing_lines_is_told_of(tmp_path):
    rows = [["Draw a line to match each word to its meaning."], [], ["French", "English"], ["un", "two"]]
    rows += [["deux", "three"], ["trois", "one"]]
    assert codes(workbook(tmp_path, "pairs", rows, bold=(3,))) == [("mixed-up-rows", 4, "")]


def test_lowest_wins_prints_on_every_card_whatever_its_unit(tmp_path):
    table = "Snack,Cost (lowest wins),Sugar\nMint,30p,10\nBar,£1.05,31\n"
    assert all("Cost (lowest wins)" in words(card) for card in card_texts(build_list(tmp_path, "stats", table)))


def test_sums_of_money_are_compared_across_their_units(tmp_path):
    table = "Firm,Worth,Shops\nAb,£1.2bn,30\nCd,£120m,20\nEf,£900k,10\n"
    assert told(build_list(tmp_path, "stats", table))[0][::2] == (2, "No other card can beat this one in any figure.")


def test_plain_headings_under_spanning_ones_are_no_card(tmp_path):
    table = "Who,,Figures,\nWriter,Home,Born,Books\nAusten,Bath,1775,6\nVerne,Nantes,1828,5\nZola,Paris,1840,4\n"
    cards = card_texts(build_list(tmp_path, "stats", table))
    assert len(cards) == 3 and words(cards[0]).startswith("Austen Born 1775 Books 6")


def test_money_in_a_heading_goes_before_the_figure(tmp_path):
    rows = [["Firm", "Sales (£bn)", "Profit ($)", "Rent (€)", "Worth"], ["Ab", 6.5, -3, 2, 180], ["Cd", 2, 9, 4, 55]]
    printed = workbook(tmp_path, "stats", rows, formats=dict.fromkeys(("E2", "E3"), '"£"0"m"'))
    assert words(card_texts(printed)[0]) == "Ab Sales £6.5 bn Profit -$3 Rent 2 € Worth £180 m"
    assert told(printed) == []


def test_a_heading_that_asks_gets_no_colon(tmp_path):
    printed = build_list(tmp_path, "cards", "Name,Text,Magnetic?\nIron,A grey metal,Yes\nTin,A soft metal,No\n")
    assert words(card_texts(printed)[0]).endswith("Magnetic? Yes")


def test_a_workbooks_dates_are_ordered_among_typed_ones(tmp_path):
    rows = [["Event", "Date"], ["Third", date(1916, 7, 1)], ["First", "28th June 1914"], ["Fourth", "1917"]]
    rows += [["Second", date(1916, 2, 12)]]
    printed = workbook(tmp_path, "sort", rows, formats=dict.fromkeys(("B2", "B5"), "dd/mm/yy"))
    key = key_text(printed)
    assert sorted(("First", "Second", "Third", "Fourth"), key=key.rindex) == ["First", "Second", "Third", "Fourth"]
    assert "01/07/16" in key and told(printed) == []


def test_only_the_dates_that_may_be_read_two_ways_are_named(tmp_path):
    table = "Event,Date\nCc,01/07/1916\nAa,28 June 1914\nBb,12/02/1916\n"
    assert "It is not clear how rows 2 and 4 would be ordered" in told(build_list(tmp_path, "sort", table))[0][2]


@pytest.mark.parametrize("cells", [("1 month", "30 days", "2 days"), ("8h15", "12h30", "1h30", "3h")])
def test_times_that_cannot_be_compared_are_doubted(cells):
    assert in_order(0, [{"time": cell} for cell in cells], "time")["doubtful"]


@pytest.mark.parametrize("options", [{}, {"separator": " – "}])
def test_a_dash_in_brackets_does_not_divide_a_line(tmp_path, options):
    (tmp_path / "list.txt").write_text("Curie (1867 – 1934) – radium\nVolta (1745 – 1827) – the battery\n", "utf-8")
    built = pnp.build(tmp_path / "list.txt", out=tmp_path, layout="flashcards", **options)
    assert list(map(words, card_texts(Printed(built.pdf, ())))) == ["? Curie (1867 – 1934)", "? Volta (1745 – 1827)"]


@pytest.mark.parametrize(
    "table",
    ["Ion,Charge\nSodium,1+\nOxide,2-\nAluminium,3+\n", "f(x),f′(x)\nx²,2x\nsin x,cos x\n5x,5\n"],
)
def test_plain_headings_over_signs_are_no_card(tmp_path, table):
    assert len(card_texts(build_list(tmp_path, "pairs", table))) == 6


def test_bold_sections_with_no_empty_rows_are_told_of(tmp_path):
    rows = [["Spanish", "English"], ["Colores", "Colours"], ["rojo", "red"], ["azul", "blue"]]
    rows += [["Animales", "Animals"], ["gato", "cat"], ["pez", "fish"]]
    assert codes(workbook(tmp_path, "pairs", rows, bold=(1, 2, 5))) == [("bold-row", 2, "")]


def test_a_trump_with_no_figure_is_told(tmp_path):
    table = "Animal,Speed,Mass\nFox,50,6\nHare,,\nOwl,60,\nBear,40,300\n"
    assert [each[0] for each in told(build_list(tmp_path, "stats", table)) if "no figure" in each[2]] == [3]


def test_row_numbers_with_no_heading_that_become_questions_are_told(tmp_path):
    table = "1,7 × 8,56\n2,6 × 9,54\n3,4 × 4,16\n4,3 × 9,27\n"
    assert any("only to number the rows" in each[2] for each in told(build_list(tmp_path, "loop", table)))


def test_choices_out_of_order_keep_the_letters_of_their_headings(tmp_path):
    table = "Question,Option A,Option C,Option B,Answer\nGas?,Tin,Gold,Argon,B\nLiquid?,Zinc,Mercury,Lead,C\n"
    key = key_text(build_list(tmp_path, "quiz", table))
    assert ("1 B Argon" in key, "2 C Mercury" in key) == (True, True)
