"""Exercises and grids whose rows are not each a question and its answer: they print rightly, or the row is named."""

from datetime import date

import pytest

import pnp
from tests.support.matching import build_list, card_texts, key_text, told, workbook
from tests.support.prints import Printed, write_kit

OPPOSITES = "hot / cold\nbig / small\nwet / dry\nold / new\n"
STEPS = "A. He ate.\nB. He woke up.\nC. He left home.\nD. He got dressed.\n"
CONTRACTIONS = "I am\tI'm\ndo not\tdon't\nshe will\tshe'll\nit is\tit's\n"


def typed(folder, layout, text, **options):
    built = pnp.build(write_kit(folder, {"list.txt": text}) / "list.txt", out=folder, layout=layout, **options)
    return Printed(built.pdf, built.warnings)


@pytest.mark.parametrize(
    ("layout", "text", "row", "problem"),
    [
        ("pairs", "1. I sat\tc) he slept.\n2. If so\ta) we go.\n3. Tired,\tb) and read.\n", 1, "mixed up"),
        ("sort", f"{STEPS}\n**Answer:** B, D, A, C\n", 6, 'not the "B, D, A, C"'),
        ("sort", "1. He ate.\n2. He woke.\n3. He left.\n\n## Correct order\n2 → 1 → 3\n", 5, 'not the "2 → 1 → 3"'),
        ("sort", "Put these in the correct order.\nHe ate.\nHe woke.\nHe left.\n", 1, "already mixed up"),
        ("sort", "___ He ate.\n___ He woke.\n___ He left.\n", 1, "already mixed up"),
        ("pairs", "Term\tMeaning\n1 Simile\tA Sounds\n2 Pun\tB Likeness\n3 Rhyme\tC Word play\n", 2, "mixed up"),
        ("sort", "Material\tFloats\tSinks\nCork\t\t\nIron\t\t\nWood\t\t\n", 1, "are empty"),
        ("sort", "\tDay\tNight\nSky\tBlue\tBlack\nLight\tSun\tMoon\nBird\tLark\tOwl\n", 1, "labels in column A"),
        ("sort", "Feature\tDay\tNight\nSky\tBlue\tBlack\nLight\tSun\tMoon\nBird\tLark\tOwl\n", 1, "labels in"),
        ("loop", "Distance\tTime\tSpeed\n100 m\t20 s\t5 m/s\n60 m\t4 s\t15 m/s\n8 m\t4 s\t2 m/s\n", None, "worked"),
        ("dominoes", "Marking\tHow to play\nAllegro\tFast\nAdagio\tSlowly\nForte\tLoudly\n", 1, "like headings"),
        ("pairs", "1. Melt\tA. To gas\n2. Boil\tB. To solid\n3. Freeze\tC. To liquid\n", 1, "mixed up"),
        ("dominoes", "1\tParis\tc\tSpain\n2\tMadrid\ta\tItaly\n3\tRome\tb\tFrance\n", 1, "mixed up"),
        ("pairs", "1. King\tC. A ruler\n2. Tithe\tA. A mound\n3. Motte\tB. A tax\n", 1, "mixed up"),
        ("pairs", "1\thot\ta\tdry\n2\tbig\tb\tcold\n3\twet\tc\tsmall\n", 1, "mixed up"),
        ("pairs", "Author\tBook\nDahl\tMatilda\nAusten\tEmma\nKipling\tKim\n", 1, "like headings"),
        ("flashcards", "la mer\tsea\nle sable\tsand\nVerbs\nnager\tto swim\nvoir\tto see\n", 2, "may be a heading"),
        ("sort", "\tArtery\tVein\nWall\tThick and muscular\tThin\nLumen\tVery narrow indeed\tWide\n", 1, "labels in"),
        ("pairs", OPPOSITES, 1, 'divided by "/"'),
        ("pairs", "1 x 7 = 7\n2 x 7 = 14\n3 x 7 = 21\n4 x 7 = 28\n", 1, 'divided by "="'),
        ("pairs", f"Long form\tShort form\n{CONTRACTIONS}", 1, "reads like headings"),
        ("dominoes", "Cause\tConsequence\nRain\tFloods\nFrost\tCracks\nWind\tWaves\n", 1, "reads like headings"),
        ("pairs", "Leader\tWho was he?\nStalin\tSoviet ruler\nTito\tMarshal\nCastro\tRebel\n", 1, "like headings"),
        ("flashcards", "Gap fill – verbs\n1. j'ai __ - joué\n2. il a __ - fini\n3. on a __ - vu\n", 1, "Nothing is"),
    ],
)
def test_a_typed_exercise_is_told_of(tmp_path, layout, text, row, problem):
    assert [at for at, _, said in told(typed(tmp_path, layout, text)) if problem in said] == [row]


@pytest.mark.parametrize(
    ("layout", "text", "options", "first"),
    [
        ("pairs", OPPOSITES, {"separator": "/"}, "cold"),
        ("pairs", OPPOSITES, {"separator": "none"}, "hot / cold"),
        ("pairs", f"Long form\tShort form\n{CONTRACTIONS}", {"header_row": 1}, "Long form I am"),
        ("sort", "Metal\tNon-metal\nIron\tSulfur\nZinc\tCarbon\nGold\tNeon\n", {}, "Non-metal"),
        ("sort", "Thing\tFloats\tSinks\nCork\t✓\t\nIron\t\t✓\nWood\t✓\t\n", {}, "Sinks"),
        ("cards", "First name\tSurname\nSam\tAli\nJo\tCho\n", {}, "Sam Ali"),
        ("pairs", "Tree\tBaum\nHouse\tHaus\nDog\tHund\nCat\tKatze\n", {}, "Baum"),
        ("sort", "Who\tQuote\tPoint\nAl\tI came\tPride\nAl\tI saw\tGreed\nBo\tI fell\tShame\n", {}, "I saw"),
        ("pairs", "1984\tG. Orwell\nEmma\tJ. Austen\nKim\tR. Kipling\nShe\tH. Haggard\n", {}, "G. Orwell"),
    ],
)
def test_what_is_meant_prints_with_no_warning(tmp_path, layout, text, options, first):
    printed = typed(tmp_path, layout, text, **options)
    assert first in card_texts(printed)
    assert told(printed) == []


@pytest.mark.parametrize(
    ("layout", "table", "column", "problem"),
    [
        (
            "flashcards",
            "Twos,Fives\n1 x 2 = 2,1 x 5 = 5\n2 x 2 = 4,2 x 5 = 10\n3 x 2 = 6,3 x 5 = 15\n",
            "",
            "whole sum",
        ),
        ("loop", "Mass (kg),Rate,Force (N)\n2,3,6\n5,4,20\n10,1.5,15\n", "Force (N)", "worked out"),
        ("flashcards", "Infinitive,Pronoun,Answer\njouer,je,joue\naller,tu,vas\nvoir,il,voit\n", "Pronoun", "before"),
        ("flashcards", ",ser,ir,dar\nyo,soy,voy,doy\ntú,eres,vas,das\nél,es,va,da\n", "ser", "labels on two sides"),
        ("flashcards", "Price,Off,Sale price\n£40,10%,£36\n£80,25%,£60\n£50,20%,£40\n", "Off", "before the answer"),
        ("cards", "Name,FSM,PP\nAl,Y,Y\nBo,N,Y\n", "FSM", '"FSM" and "PP"'),
        ("sort", "Who,Quote\nAl,I came\n,I saw\nBo,I fell\n,I rose\nCy,I left\n", "Who", "each typed once"),
        ("cards", "Week,Word 1,Word 2,Word 3\n1,a,b,c\n2,d,e,f\n3,g,h,i\n", "", "list of words"),
        ("sort", "Part,Plant,Animal\nNucleus,✓,✓\nWall,✓,✗\nVacuole,✓,✗\nCentriole,✗,✓\n", "Plant", '"Animal"'),
    ],
)
def test_columns_that_are_no_pair_are_told_of(tmp_path, layout, table, column, problem):
    assert [at for _, at, said in told(build_list(tmp_path, layout, table)) if problem in said] == [column]


@pytest.mark.parametrize(
    "table",
    [
        "Front,Back\n3 × 4 = 12,12 ÷ 4 = 3\n2 × 5 = 10,10 ÷ 5 = 2\n6 × 3 = 18,18 ÷ 3 = 6\n",
        "Question,Level,Answer\n1 + 1,easy,2\n2 + 5,easy,7\n9 × 9,hard,81\n",
        "Verb,Hint,Answer\ngo,w,went\neat,a,ate\nsee,s,saw\n",
    ],
)
def test_true_pairs_are_not_doubted(tmp_path, table):
    assert told(build_list(tmp_path, "flashcards", table)) == []


def test_a_quiz_whose_answers_are_each_letter_once_is_not_mixed_up(tmp_path):
    questions = "".join(f"{n}) Which is {n}?\na) first   b) second   c) third\n\n" for n in (1, 2, 3))
    assert told(typed(tmp_path, "quiz", f"{questions}Answers: 1b, 2a, 3c\n")) == []


def test_a_grid_with_an_empty_corner_is_sorted_by_its_columns(tmp_path):
    rows = [
        ["", "Gains", "Losses"],
        ["Wind", "No fuel", "Unsteady"],
        ["Coal", "Steady", "Smoke"],
        ["Sun", "Quiet", "Dark"],
    ]
    printed = workbook(tmp_path, "sort", rows)
    assert "Gains No fuel · Steady · Quiet Losses Unsteady · Smoke · Dark" in " ".join(key_text(printed).split())
    assert [problem[:26] for *_, problem in told(printed)] == ["The labels in column A are"]


def test_headings_in_two_rows_are_four_groups(tmp_path):
    rows = [["Quake"], ["Early", "", "Late"], ["Social", "Money"] * 2, list("abcd"), list("efgh"), list("ijkl")]
    key = " ".join(key_text(workbook(tmp_path, "sort", rows, bold=(1, 2, 3))).split())
    assert "Early Social a · e · i Early Money b · f · j Late Social c · g · k Late Money d · h · l" in key


def test_groups_that_only_colours_show_are_told_of(tmp_path):
    rows = [["Tourism (green = good, red = bad)"], ["Jobs"], ["Litter"], ["Money"], ["Traffic"]]
    [(row, _, problem)] = told(workbook(tmp_path, "sort", rows))
    assert (row, problem[:27]) == (1, "Colours seem to mark groups")


def test_a_matching_worksheet_with_room_for_lines_is_told_of(tmp_path):
    rows = [["Match the words"], ["Word", "", "Meaning"], ["Delta", "", "A start"], ["Bend", "", "A mouth"]]
    printed = workbook(tmp_path, "pairs", [*rows, ["Source", "", "A curve"]], bold=(1, 2))
    assert [fault.code for fault in printed.warnings] == ["mixed-up-rows"]


def test_months_that_the_key_does_not_go_by_are_told_of(tmp_path):
    table = "Event,Month,Year\nWar,August,1914\nShot,June,1914\nPeace,November,1918\n"
    [(_, column, problem)] = told(build_list(tmp_path, "sort", table, value_column="Year"))
    assert (column, problem[:27]) == ("Month", 'The key goes by "Year" alon')


def test_a_date_shown_with_a_short_year_is_ordered_by_the_whole_one(tmp_path):
    rows = [["Event", "Date"], ["Crash", date(1929, 10, 1)], ["Wall", "Aug 1961"], ["Ruhr", date(1923, 1, 1)]]
    key = key_text(workbook(tmp_path, "sort", rows, formats={"B2": "mmm-yy", "B4": "mmm-yy"}))
    assert key.index("Ruhr") < key.index("Crash") < key.index("Wall")


@pytest.mark.parametrize("heading", ["People[1]", "People (2020)"])
def test_a_footnote_or_a_year_in_a_heading_is_no_unit(tmp_path, heading):
    printed = build_list(tmp_path, "stats", f"Name,{heading},Area (km)\nMonaco,38,9\nMalta,540,3\n")
    assert f"{heading} 38 Area 9 km" in card_texts(printed)[0]


def test_an_exam_boards_vocabulary_pairs_each_word_with_its_meaning(tmp_path):
    table = "Rank,Part of speech,Headword,English equivalent\n23,v,tener,to have\n64,n,casa,house\n87,v,ir,to go\n"
    assert {"Headword tener", "English equivalent to have"} < set(card_texts(build_list(tmp_path, "pairs", table)))


def test_the_numbers_of_a_class_list_are_not_printed(tmp_path):
    printed = build_list(tmp_path, "cards", "No.,Surname,Forename\n1,Ali,Sam\n2,Cho,Jo\n3,Day,Lu\n")
    assert card_texts(printed) == ["Sam Ali", "Jo Cho", "Lu Day"]


def test_simplified_expressions_fill_a_bingos_squares(tmp_path):
    table = "Expression,Simplified\n" + "".join(f"a+{n}a,{n + 1}a\n" for n in range(1, 10))
    grid = card_texts(build_list(tmp_path, "bingo", table, pupils=1))[0]
    assert "10a" in grid
    assert "+" not in grid


def test_a_quotation_is_the_front_and_its_speaker_the_back(tmp_path):
    table = "Quote,Speaker,Act\nFair is foul and foul is fair,Witches,1\nOut damned spot I say,Queen,5\n"
    printed = build_list(tmp_path, "flashcards", table)
    assert "Fair is foul" in card_texts(printed)[0]
    assert "Witches" not in card_texts(printed)[0]


def test_a_timeline_across_the_page_is_told_to_be_turned(tmp_path):
    with pytest.raises(pnp.FaultError) as refusal:
        typed(tmp_path, "sort", "1903\t1927\t1961\t1969\nFlight\tAtlantic\tSpace\tMoon\n")
    assert "cards-across" in [fault.code for fault in refusal.value.faults]


def test_a_true_or_false_sheet_without_ticks_is_told_to_get_them(tmp_path):
    with pytest.raises(pnp.FaultError, match="Put one tick"):
        typed(tmp_path, "quiz", "Statement\tTrue\tFalse\nIce floats.\t☐\t☐\nOil sinks.\t☐\t☐\n")


@pytest.mark.parametrize("headings", ["Statement\tTrue\tFalse", "\tT\tF"])
def test_ticks_under_true_and_false_are_a_quizs_answers(tmp_path, headings):
    printed = typed(tmp_path, "quiz", f"{headings}\nIce floats.\t✓\t\nIron floats.\t\t✓\nOil floats.\tx\t\n")
    backs = [printed.text_of(piece) for piece in sorted(printed.backs(), key=lambda piece: piece["id"])]
    assert ["False" in back for back in backs] == [False, True, False]
    assert ["True" in back for back in backs] == [True, False, True]
    assert told(printed) == []


def test_a_times_tables_products_fill_a_bingos_squares(tmp_path):
    text = "6 times table\n" + "".join(f"{n}×6={6 * n}\n" for n in range(1, 10))
    grid = card_texts(typed(tmp_path, "bingo", text, separator="=", pupils=1))[0]
    assert "54" in grid
    assert "×" not in grid


def test_words_fill_a_bingos_squares_though_only_the_last_has_a_clue(tmp_path):
    table = "Name,Text\n" + "".join(f"w{letter},\n" for letter in "abcdefghijk") + "wz,the last one\n"
    grid = card_texts(build_list(tmp_path, "bingo", table, pupils=1))[0]
    assert sum(len(word) == 2 and word[0] == "w" for word in grid.split()) == 9
