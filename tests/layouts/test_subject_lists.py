"""Lists of history, literature and computing, and a school's own records."""

import pytest

from pnp.parts.functions.ordering import in_order
from pnp.sources.reading.typed_periods import with_periods_closed_up
from tests.layouts.test_old_lists import build
from tests.support.matching import build_list, card_texts, key_text, told

BOOKS = "Title,Author,Year\nEmma,Jane Austen,1815\nDracula,Bram Stoker,1897\nKim,Rudyard Kipling,1901\n"
TERMS = ["Karma – cause and effect", "Soul – the spirit", "Theist – a believer", "Miracle – a wonder"]


@pytest.mark.parametrize(
    "dates",
    [
        ("7 December 1941", "Aug 1942 - Feb 1943", "6 June 1944"),
        ("10 May 1940", "26 May – 4 June 1940", "July to October 1940"),
        ("5 June 1944", "6–8 June 1944", "7 June 1944"),
        ("1 April 1940", "May-June 1940", "1941 - 1945"),
        ("100 BC", "55 BC - AD 43", "AD 60"),
        ("12/08/1942", "23/08/1942 - 02/02/1943", "13/01/1943"),
        ("Jul-1942", "12-Aug 1942", "Sep-1942"),
    ],
)
def test_a_period_is_ordered_by_its_start(dates):
    found = in_order(0, [{"date": dates[at]} for at in (2, 0, 1)], "date")
    assert (tuple(row["date"] for row in found["rows"]), found["doubtful"]) == (dates, ())


@pytest.mark.parametrize("cell", ["Dec - Feb 1943", "500 - 400 BC", "12 - 20", "Spring - May 1943", "1945 - 1939"])
def test_a_period_whose_start_is_in_doubt_is_not_ordered(cell):
    found = in_order(0, [{"date": date} for date in ("June 1944", cell, "May 1940")], "date")
    assert [row["date"] for row in found["doubtful"]] == [cell]


def test_the_key_of_a_timeline_has_a_period_in_its_place(tmp_path):
    table = "Event,Date\nNormandy,6 June 1944\nStalingrad,Aug 1942 - Feb 1943\nDunkirk,26 May 1940\n"
    printed = build_list(tmp_path, "sort", table)
    assert "1 Dunkirk 26 May 1940 2 Stalingrad" in key_text(printed)
    assert told(printed) == []


@pytest.mark.parametrize(
    ("title", "marks"),
    [("Year 9 RE – Key words\n\n", "1234"), ("Faith – Autumn\n\n", "1234"), ("RE – Key words\n", "")],
)
def test_a_title_with_a_dash_is_no_item_of_a_marked_list(tmp_path, title, marks):
    lines = [f"{marks[at] + '.' if marks else '•'} {term}\n" for at, term in enumerate(TERMS)]
    assert len(card_texts(build(tmp_path, "flashcards", title + "".join(lines)))) == len(TERMS)


def test_a_first_item_whose_number_was_not_copied_is_still_a_card(tmp_path):
    lines = [f"{number}. " * (number > 1) + f"{term}\n\n" for number, term in enumerate(TERMS, 1)]
    assert len(card_texts(build(tmp_path, "flashcards", "".join(lines)))) == len(TERMS)


def test_a_quiz_in_rounds_names_the_one_line_whose_answer_is_not_found(tmp_path):
    quiz = (
        "Round 1: Music\n1. How many strings has a violin? 4\n2. What does forte mean? Loud\n3. Who wrote Aida? Verdi\n"
        "\nRound 2: Sport\n1. How many play netball? 7\n2. Name the host of 2016. Brazil\n3. What is love? Nil\n"
    )
    printed = build(tmp_path, "flashcards", quiz)
    assert "forte mean?" in card_texts(printed)[1]
    assert "Loud" not in card_texts(printed)[1]
    assert [row for row, _, _ in told(printed)] == [8]


@pytest.mark.parametrize("layout", ["cards", "pairs", "flashcards", "sort"])
def test_the_author_of_a_book_is_printed(tmp_path, layout):
    assert "Bram Stoker" in build_list(tmp_path, layout, BOOKS).text


def test_who_wrote_each_question_is_not_printed(tmp_path):
    table = "Title,Question,Answer,Author\nOne,2 + 2?,4,Ms Lee\nTwo,3 + 3?,6,Mr Roy\n"
    assert "Lee" not in build_list(tmp_path, "flashcards", table).text


def test_every_heading_of_an_empty_table_is_to_be_filled_in(tmp_path):
    printed = build_list(tmp_path, "blank", "No.,Book,Author,Draw a scene,Comments\n")
    text = printed.text_of(printed.fronts()[0])
    assert all(words in text for words in ("Author:", "Comments:", "Draw a scene"))
    assert not any(words in text for words in ("No.", "scene:"))


@pytest.mark.parametrize("code", ['print(f"Hi {name}")', "say = f'{value} cm'", "`Hi ${name}`", 'print("a\\nb")'])
def test_code_that_markup_would_change_is_told_of_with_a_remedy_that_works(tmp_path, code):
    def built(example):
        return build(tmp_path, "cards", f"Word\tMeaning\tExample\nOutput\tShows it\t{example}\nLoop\tRepeats\tfor\n")

    (warning,) = built(code).warnings
    assert (warning.place.row, warning.place.column, warning.code) == (2, "Example", "markup-in-code")
    mended = built(code.replace("{", "&#123;").replace("\\", "&#92;"))
    assert code in mended.text
    assert told(mended) == []


@pytest.mark.parametrize(
    "cell", ['print(f"Hi {pupil}")', 'Say "Hi {name}"', 'She said, "Stop.\\nGo."', 'cd("C:\\Users\\nina")']
)
def test_other_braces_and_breaks_are_not_told_of(tmp_path, cell):
    printed = build(tmp_path, "cards", f"Word\tMeaning\tExample\nOutput\tShows it\t{cell}\nLoop\tRepeats\tfor\n")
    assert told(printed) == []


def test_a_class_list_that_would_print_a_pupils_needs_is_warned_of(tmp_path):
    table = "Name,Table,SEN,Pupil Premium\nAda,Red,EHCP,Y\nBo,Blue,,N\n"
    ((_, column, problem),) = told(build_list(tmp_path, "cards", table))
    assert column == "SEN"
    assert '"SEN" and "Pupil Premium" is printed' in problem
    assert told(build_list(tmp_path, "cards", table, name_column="Name", text_column=["Table"])) == []
    assert told(build_list(tmp_path, "cards", "Word,ben,sen\ngelmek,geldim,geldin\nalmak,aldım,aldın\n")) == []


def test_bingo_tells_of_a_column_that_holds_only_a_sign(tmp_path):
    table = "Number,x,Table,=,Answer\n" + "".join(f"{n},x,7,=,{7 * n}\n" for n in range(1, 13))
    assert 'says "x" in every row' in told(build_list(tmp_path, "bingo", table))[0][2]


@pytest.mark.parametrize(
    ("lines", "key"),
    [
        ("1939 - 1945 - Second war\n1914 - 1918 - First war\n1929 - Crash\n", "1 First war 1914–1918 2 Crash 1929"),
        ("27 BC - AD 14 - Augustus\n58 - 50\xa0BC - Gaul\n15 March 44 BC - Caesar\n", "1 Gaul 58–50 BC 2 Caesar"),
        ("1945 - present - Modern\n410 to 1066 - Saxons\n1485 - Bosworth\n", "1 Saxons 410 to 1066 2 Bosworth"),
    ],
)
def test_a_typed_timeline_keeps_each_period_whole(tmp_path, lines, key):
    printed = build(tmp_path, "sort", lines)
    assert (key in key_text(printed), told(printed)) == (True, [])
    assert not any(map(str.isdecimal, "".join(card_texts(printed))))


@pytest.mark.parametrize("lines", [["2000 - 1500 - five hundred"], ["Start - End - Event", "1914 - 1918 - The war"]])
def test_a_sum_is_no_period_and_nor_are_two_headed_columns(lines):
    assert with_periods_closed_up(lines) == lines


@pytest.mark.parametrize("heading", ["ROUND 2 - PLAYS", "Round 2: Plays", "Round Two: Old plays"])
def test_a_rounds_heading_is_no_part_of_the_question_or_the_answer_above_it(tmp_path, heading):
    quiz = (
        f"Quiz\n\n1. Who is the clerk?\n2. Who is the nephew?\n\n{heading}\n1. Who kills Macbeth?\n2. Who is Puck?\n"
        f"\nAnswers\n1. Bob\n2. Fred\n{heading}\n1. Macduff\n2. Verona\n"
    )
    printed = build(tmp_path, "flashcards", quiz)
    assert ("plays" in printed.text.lower(), len(card_texts(printed)), told(printed)) == (False, 4, [])


def test_a_lesson_on_html_is_told_of_the_tags_that_would_not_print(tmp_path):
    rows = "Tag,Meaning\n<h1>,A heading\n<b>Hello</b>,Bold words\n<i>Hello</i>,Italic words\n"
    ((row, column, problem),) = told(build_list(tmp_path, "flashcards", rows))
    assert (row, column, "rows 3 and 4" in problem) == (3, "Tag", True)
    assert "<b>Hello</b>" in build_list(tmp_path, "flashcards", rows.replace("<", "&lt;")).text
    assert told(build_list(tmp_path, "flashcards", rows.replace("<h1>", "Plain"))) == []


def test_a_cell_does_not_quote_itself(tmp_path):
    printed = build_list(tmp_path, "flashcards", "Front,Back\nDear {name},A letter\nYours,An ending\n")
    assert card_texts(printed)[0].strip("? ") == "Dear {name}"


def test_the_name_of_a_class_over_its_register_is_warned_of(tmp_path):
    register = "9B History\nAdams, Chloe\nBegum, Aisha\nClarke, Tom\nDavies, Rhys\nEvans, Mia\n"
    assert [(row, "title" in problem) for row, _, problem in told(build(tmp_path, "cards", register))] == [(1, True)]
