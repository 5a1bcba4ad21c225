"""Lists of sums and formulae, and those of a language or a primary class."""

import pytest
from openpyxl.styles import Font

import pnp
from pnp.parts.functions.ordering import in_order
from tests.layouts.test_old_lists import build, fronts
from tests.support.kits import faults_of
from tests.support.matching import build_list, card_texts, key_text, told
from tests.support.prints import write_kit
from tests.support.workbooks import unzipped, xlsx, zipped

EVENTS = "Event,Year,Period\nFire,1666,Stuart\nBosworth,1485,Tudor\nPlot,1605,Stuart\nArmada,1588,Tudor\n"


def problems(printed):
    return " ".join(problem for *_, problem in told(printed))


@pytest.mark.parametrize(
    "cells",
    [
        ("π", "√10", "6.5", "√50", "2³"),
        ("0.3", "0.303", "0.33", "0.3̇", "0.34"),
        ("0.142", "0.1̇42857̇", "0.143", "0.16̅", "$0.\\overline{17}$"),
        ("-√2", "2⁻¹", "√2/2", "∛8", "2√2"),
        ("π/2", "$\\sqrt{3}$", "$\\frac{2\\pi}{3}$", "5<sup>2</sup>", "$3^{3}$"),
        ("58.4", "59", "1:05.2", "2:00", "2:00:35"),
        ("45 min", "1 h 10 min", "75 minutes", "2 hours and 5 minutes", "3 h"),
        ("90 cm", "1 m 5 cm", "1.2 m", "1m 30cm", "2 m"),
        ("0.3 s", "90 seconds", "5 min", "1 hour", "2 days"),
        ("6 months", "1 year", "18 months", "2 years", "30 years"),
        ("7h", "8h15", "12h30", "16 h", "19h30"),
    ],
)
def test_roots_powers_recurring_decimals_and_times_are_ordered_by_size(cells):
    found = in_order(0, [{"size": cells[at]} for at in (3, 0, 4, 2, 1)], "size")
    assert (tuple(row["size"] for row in found["rows"]), found["doubtful"]) == (cells, ())


@pytest.mark.parametrize("cell", ["1+√5", "(-2)²", "1914²"])
def test_a_number_that_is_not_read_is_named(tmp_path, cell):
    printed = build_list(tmp_path, "sort", f"Number\n√9\n{cell}\nπ\n1\n")
    assert "It is not clear how row 3 would be ordered" in problems(printed)


def test_the_key_has_surds_in_order(tmp_path):
    printed = build(tmp_path, "sort", "√50\n6.5\nπ\n√10\n")
    assert "1 π 2 √10 3 6.5 4 √50" in key_text(printed)
    assert told(printed) == []


def test_rational_and_irrational_are_two_groups(tmp_path):
    printed = build_list(tmp_path, "sort", "Rational,Irrational\n0.5,π\n√4,√2\n-3,1+√5\n0,√3\n")
    assert {"Rational", "Irrational", "0.5", "√4", "π", "√2"} <= set(card_texts(printed))


@pytest.mark.parametrize("mark", ":.")
def test_a_day_from_morning_to_bedtime_keeps_its_order(tmp_path, mark):
    table = "Time,What\n7:00,Wake\n8:45,School\n12:15,Lunch\n3:15,Home\n5:30,Tea\n7:30,Bed\n"
    printed = build_list(tmp_path, "sort", table.replace(":", mark))
    assert f"3 Lunch 12{mark}15 4 Home 3{mark}15" in key_text(printed)
    assert "am or pm" in printed.warnings[0].remedy


@pytest.mark.parametrize(("heading", "is_told"), [("Time", True), ("Price", False)])
def test_shuffled_times_with_a_dot_are_doubted_under_their_heading(tmp_path, heading, is_told):
    printed = build_list(tmp_path, "sort", f"Name,{heading}\nA,8.45\nB,3.30\nC,12.15\nD,7.30\n")
    assert ("With no am or pm" in problems(printed)) == is_told


@pytest.mark.parametrize("cells", ["4.25 4.50 4.55 4.05", "7.50 8.00 3.00"])
def test_decimals_that_are_no_days_times_are_put_in_order(cells):
    found = in_order(0, [{"size": cell} for cell in cells.split()], "size")
    assert ([row["size"] for row in found["rows"]], found["doubtful"]) == (sorted(cells.split()), ())


def test_the_odd_number_out_is_named_though_it_comes_first(tmp_path):
    assert "how row 2 would" in problems(build_list(tmp_path, "sort", "Number\n0.666...\n0.67\n0.6\n5/8\n"))


def test_a_first_card_that_may_have_been_taken_for_headings_is_named(tmp_path):
    def embolden(book):
        for cell in (*book.active[1], *book.active[3]):
            cell.font = Font(bold=True)

    words = xlsx(
        {"S": [["écureuil", "squirrel"], ["chat", "cat"], ["hérisson", "hedgehog"], ["loup", "wolf"]]}, embolden
    )
    sums = "Half of ten,five\n7 × 8,56\n6 × 9,54\n3 + 4,7\n"
    for printed in build(tmp_path, "pairs", words), build_list(tmp_path, "pairs", sums):
        assert "was taken for the headings" in problems(printed)


def test_events_with_dates_and_periods_are_told_of_both_games(tmp_path):
    (warning,) = build_list(tmp_path, "sort", EVENTS).warnings
    assert '--value-column "Year"' in warning.remedy
    timeline = build_list(tmp_path, "sort", EVENTS, value_column="Year")
    assert key_text(timeline).index("Armada") < key_text(timeline).index("Plot") < key_text(timeline).index("Fire")
    assert told(timeline) == told(build_list(tmp_path, "sort", EVENTS, kind_column="Period")) == []


@pytest.mark.parametrize("headings", ["Expression,Simplified", "Before,Simplest form", "12 hour,24 hour"])
def test_plain_words_over_sums_are_headings(tmp_path, headings):
    printed = build_list(tmp_path, "flashcards", f"{headings}\nx+x,2x\n√8,2√2\n10:15,2:3\nx*x,x²\n")
    assert len(card_texts(printed)) == 4


@pytest.mark.parametrize("first", ["Double x,2x", "Density,mass ÷ volume", "Iron,Fe"])
def test_a_first_card_among_sums_is_kept(tmp_path, first):
    printed = build_list(tmp_path, "flashcards", f"{first}\nx+x+x,3x\n√8,2√2\n10:15,2:3\nx*x,x²\n")
    assert len(card_texts(printed)) == 5


def test_milli_and_mega_are_not_alike(tmp_path):
    assert told(build_list(tmp_path, "dominoes", "Question,Answer\n2 x 5 mW,10 mW\n2 x 5 MW,10 MW\n1 + 1,2\n")) == []


@pytest.mark.parametrize(
    ("line", "mended"), [("10 - 4 - 6", "10-4 - 6"), ("der Onkel, - - uncle", "der Onkel,- - uncle")]
)
def test_a_line_that_may_part_at_either_dash_is_named(tmp_path, line, mended):
    lines = "der Hund - dog\n{}\ndas Kind - child - or infant\ndie Maus - mouse\n"
    assert [row for row, *_ in told(build(tmp_path, "flashcards", lines.format(line)))] == [2]
    assert told(build(tmp_path, "flashcards", lines.format(mended))) == []


def test_phrases_with_commas_are_told_of_their_equals_sign(tmp_path):
    lines = "Oui, merci = Yes, thanks\nSalut, Paul = Hi, Paul\nNon, désolé = No, sorry\n"
    assert any('--separator "="' in warning.remedy for warning in build(tmp_path, "flashcards", lines).warnings)
    printed = build(tmp_path, "flashcards", lines, separator="=")
    assert (fronts(printed)[0], told(printed)) == ("Oui, merci", [])


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("Red group,Blue group,Green group\ncat,ship,because\ndog,chat,people\nsun,thin,friend\n", "separate lists"),
        ("x,2,5\n1,2,5\n2,4,10\n3,6,15\n", "a grid of sums"),
    ],
)
def test_a_table_whose_rows_are_no_pairs_is_warned_of(tmp_path, table, said):
    assert said in problems(build_list(tmp_path, "flashcards", table))


@pytest.mark.parametrize(("bold", "rows"), [((1, 2, 6), [2]), ((1, 3, 7), [])], ids=["headings", "hard words"])
def test_bold_rows_that_open_runs_of_pairs_are_warned_of(tmp_path, bold, rows):
    def embolden(book):
        for cell in (cell for row in bold for cell in book.active[row]):
            cell.font = Font(bold=True)

    cells = "Spanish,English;Colores,Colours;rojo,red;azul,blue;;Animales,Animals;perro,dog;gato,cat"
    data = xlsx({"S": [row.split(",") for row in cells.split(";")]}, embolden)
    assert [row for row, *_ in told(build(tmp_path, "dominoes", data))] == rows


@pytest.mark.parametrize("heading", ["Art.", "Artikel"])
def test_articles_are_neither_pictures_nor_the_fronts(tmp_path, heading):
    table = f"{heading},German,English\nder,Hund,dog\ndie,Katze,cat\ndas,Pferd,horse\n"
    assert fronts(build_list(tmp_path, "flashcards", table)) == ["Hund", "Katze", "Pferd"]


def test_a_column_with_no_heading_does_not_print_its_letter(tmp_path):
    printed = build_list(tmp_path, "pairs", ",hablar\nyo,hablo\ntú,hablas\nél,habla\n", header_row=1)
    assert {"yo", "tú", "hablar hablo"} <= set(card_texts(printed))


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("list.docx", zipped({"word/document.xml": "<a/>"}), "document"),
        ("list.pptx", zipped({"ppt/presentation.xml": "<a/>"}), "presentation"),
        ("list.doc", b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "document"),
        ("list.rtf", b"{\\rtf1 cat - chat}", "document"),
    ],
    ids=["docx", "pptx", "doc", "rtf"],
)
def test_a_document_is_not_called_damaged(tmp_path, name, data, kind):
    (fault,) = faults_of(pnp.build, write_kit(tmp_path, {name: data}) / name, out=tmp_path)
    assert f"This is a {kind}" in fault
    assert "Paste that into a spreadsheet" in fault


def test_a_workbook_with_a_document_inside_it_is_read(tmp_path):
    data = zipped({**unzipped(xlsx({"S": [["Name"], ["Otter"]]})), "word/document.xml": "<a/>"})
    assert card_texts(build(tmp_path, "cards", data)) == ["Otter"]
