"""What a spreadsheet and a machine translator do to a table of translations, and what other languages need."""

import csv
import io

import openpyxl
import pytest

import pnp
from pnp.model.options import TableOptions
from pnp.text.capitals import in_capitals
from pnp.text.fonts import Family
from pnp.text.maths import formula
from referee.base.faults import FaultError
from referee.kit import Kit
from tests.support.prints import build, run_pnp, write_kit

SPANISH = [list(row.cells.values()) for row in Kit().table("templates/bacttle/strings.es.csv").rows]


def table(rows):
    text = io.StringIO()
    csv.writer(text).writerows([("english", "translation", "where"), *rows])
    return text.getvalue()


def told_of(folder, rows):
    write_kit(folder, {"templates/bacttle/strings.gl.csv": table(rows)})
    printed = build("bacttle", folder / "output", folder, lang="gl", parts=("rules",))
    return [(fault.place.row, fault.problem) for fault in printed.warnings if fault.code != "untranslated"]


def with_translations(rows, translations):
    return [(english, translation, where) for (english, _, where), translation in zip(rows, translations, strict=True)]


def list_in(folder, text, layout, language, rows):
    write_kit(folder, {"list.csv": text})
    run_pnp("new", "list", "--from", "list.csv", "--as", layout, cwd=folder)
    write_kit(folder / "list", {f"templates/list/strings.{language}.csv": table(rows)})
    return build("list", folder / "output", folder / "list", lang=language)


def test_translations_pasted_one_row_low_are_told_once(tmp_path):
    rows = [row for row in SPANISH if "{" not in row[0] and row[2] == "guide"]
    ((row, problem),) = told_of(tmp_path, with_translations(rows, ["", *(row[1] for row in rows[:-1])]))
    assert row < 8
    assert problem.endswith("each translation seems to be that of the row above.")


def test_one_column_sorted_alone_stops_the_build_with_its_cause(tmp_path):
    with pytest.raises(FaultError) as raised:
        told_of(tmp_path, with_translations(SPANISH, sorted((row[1] for row in SPANISH), key=str.lower)))
    (fault,) = raised.value.faults
    assert fault.problem.endswith("Was one column sorted alone?")


def test_whole_rows_may_be_sorted_by_either_column(tmp_path):
    for column in (0, 1):
        assert told_of(tmp_path, sorted(SPANISH, key=lambda row, column=column: row[column].lower())) == []


@pytest.mark.parametrize(
    ("english", "translation", "problem"),
    [
        ("You lose 1 token.", "Perdes 2 fichas.", "The translation has 2 where the English has 1."),
        ("You lose 1 token.", "Perdes unha ficha.", ""),
        ("Over 1,000 kinds, 2.5 times.", "Máis de 1 000 tipos, 2,5 veces.", ""),
        ("At 3:30 pm.", "Às 15 h 30.", ""),
        ("On 6 December 1917.", "6.12.1917.", ""),
        ("In the 16th century.", "1500-luvulla.", ""),
        ("From 12 up.", "من ١٢.", ""),
        (
            "Draw a :hazard: card.",
            "Colle un : hazard : .",
            "The translation lacks the icon :hazard:, which the English has.",
        ),
    ],
)
def test_a_changed_number_or_a_lost_icon_is_told(tmp_path, english, translation, problem):
    assert told_of(tmp_path, [(english, translation, "")]) == [(2, problem)] * bool(problem)


def test_spaces_in_braces_are_a_fault_of_their_row(tmp_path):
    with pytest.raises(FaultError, match=r"row 2.*\{ most \} has spaces in its braces"):
        told_of(tmp_path, [("At most {most}.", "Como moito { most }.", "rule B1")])


@pytest.mark.parametrize(
    ("text", "language", "capitals"),
    [
        ("nitelik sıra", "tr", "NİTELİK SIRA"),
        ("trial", "trv", "TRIAL"),
        ("Ήλιος ή πρωτεΐνη, επίθεση", "en", "ΗΛΙΟΣ Ή ΠΡΩΤΕΪΝΗ, ΕΠΙΘΕΣΗ"),
        ("ά", "el", "Ά"),
        ("acción", "es", "ACCIÓN"),
    ],
)
def test_capitals_are_spelt_as_the_language_has_them(text, language, capitals):
    assert in_capitals(text, language) == capitals


def test_a_turkish_label_prints_its_dotted_capital(tmp_path):
    write_kit(
        tmp_path, {"templates/bacttle/strings.tr.csv": table([("hazard", "tehlike", ""), ("Hazard", "Tehlike", "")])}
    )
    assert "TEHLİKE" in build("bacttle", tmp_path / "output", tmp_path, lang="tr").text.replace(" ", "")


def test_a_word_in_two_columns_of_choices_is_translated_in_both(tmp_path):
    quiz = "Question,A,B,Answer\nNearest?,Venus,Mars,A\nRed?,Mars,Earth,A\nThe Sun is a star.,,,True\n"
    printed = list_in(tmp_path, quiz, "quiz", "tr", [("Mars", "Merih", "cards: b"), ("True", "Doğru", "cards: text")])
    assert "Mars" not in printed.text
    assert "Yanlış" in printed.text_of(printed.fronts()[2])
    run_pnp("customize", "list", "list", "--add-language", "fr", cwd=tmp_path)
    english = [row.cells["english"] for row in Kit(tmp_path / "list").table("templates/list/strings.fr.csv").rows]
    assert "Mars" in english
    assert "A" not in english


def test_true_and_false_are_offered_in_any_languages_words(tmp_path):
    quiz = "Question,Answer,A,B\nThe Sun is a star.,T\nThe Moon is a planet.,False\nBats are birds.,F\n"
    printed = list_in(tmp_path, quiz, "quiz", "fi", [("False", "Epätosi", "cards: text"), ("True", "Tosi", "labels")])
    assert all("A Tosi B Epätosi" in printed.text_of(front) for front in printed.fronts())
    assert ["Epätosi" in printed.text_of(back) for back in printed.backs()] == [False, True, True]


def test_a_timeline_keeps_the_order_of_its_own_dates(tmp_path):
    events = "Event,Date\nCaesar,44 BC\nRome,753 BC\nMarathon,490 BC\n"
    rows = [(f"{year} BC", f"{year} eaa.", "cards: value") for year in (44, 753, 490)]
    key = list_in(tmp_path, events, "sort", "fi", rows).text
    assert key.index("753 eaa.") < key.index("490 eaa.") < key.index("44 eaa.")


def test_two_groups_with_one_translation_are_told_at_their_row(tmp_path):
    animals = "Animal,Group\nowl,Birds\nhen,Birds\ncod,Fish\neel,Fish\ncow,Mammals\n"
    printed = list_in(
        tmp_path, animals, "sort", "pl", [("Birds", "Ryby", "cards: kind"), ("Fish", "Ryby", "cards: kind")]
    )
    told = [(fault.place.row, fault.problem) for fault in printed.warnings if fault.code == "mistranslated"]
    assert told == [(3, '"Birds" and "Fish" have one translation, and so become one group.')]


def test_a_decimal_and_a_figure_with_its_unit_have_rows_to_translate(tmp_path):
    animals = "Name,Life,Sleep\nElephant,70 years,3.5\nMouse,1 year,12\n"
    rows = [
        ("Elephant", "Norsu", "cards: name"),
        ("70 years", "70 vuotta", "cards: life"),
        ("3.5", "3,5", "cards: sleep"),
    ]
    printed = list_in(tmp_path, animals, "stats", "fi", rows)
    assert "70 vuotta Sleep 3,5" in printed.text_of(printed.fronts()[0])
    assert all("--add-language fi" in fault.remedy for fault in printed.warnings if fault.code == "untranslated")
    run_pnp("customize", "list", "list", "--add-language", "de", cwd=tmp_path)
    english = {row.cells["english"] for row in Kit(tmp_path / "list").table("templates/list/strings.de.csv").rows}
    assert {"70 years", "1 year", "3.5"} <= english
    assert "12" not in english


def test_false_is_offered_beside_the_true_of_the_same_language(tmp_path):
    write_kit(tmp_path, {"quiz.csv": "Domanda,Risposta\nIl sole è una stella.,Vero\nLa luna è un pianeta.,Falso\n"})
    printed = build(tmp_path / "quiz.csv", tmp_path, table=TableOptions(layout="quiz"))
    assert "Vero" in printed.text_of(printed.fronts()[1])


def test_a_figures_unit_and_a_cards_kind_follow_their_translations(tmp_path):
    planets = "Name,Type,Day (hours),Moons\nEarth,Rocky,24,1\nMars,Rocky,23,2\n"
    rows = [("Day (hours)", "Tag (Stunden)", "labels"), ("Day", "Tag", "labels"), ("Rocky", "Felsig", "cards: kind")]
    printed = list_in(tmp_path, planets, "stats", "de", rows)
    assert "Tag 24 Stunden" in printed.text_of(printed.fronts()[0])
    assert "unprinted-cell" not in [fault.code for fault in printed.warnings]


def test_sideways_sheets_that_the_saved_offset_does_not_move_are_named(tmp_path):
    write_kit(tmp_path, {"words.csv": "Front,Back\n" + "".join(f"q{n},a{n}\n" for n in range(18))})
    moved = {"offset": (2, -3), "sideways_offset": (0, 0)}
    assert not pnp.build(tmp_path / "words.csv", out=tmp_path, **moved).remarks
    (remark,) = pnp.build(tmp_path / "words.csv", out=tmp_path, paper="a3", **moved).remarks
    assert remark.startswith("On sheets that print sideways the backs are not moved")


@pytest.mark.skipif(Family().font_for("日", 0) is None, reason="no Japanese font is installed")
def test_a_japanese_range_prints_with_its_wide_tilde(tmp_path):
    write_kit(tmp_path, {"words.csv": "Front,Back\n人数,2～4人\n"})
    assert "2～4人" in build(tmp_path / "words.csv", tmp_path).text.replace(" ", "")


def test_a_date_in_figures_has_a_row_whose_translation_a_spreadsheet_keeps_as_typed(tmp_path):
    write_kit(tmp_path, {"list.csv": "Front,Back\nThe Wall falls,11/09/1989\nHalf,1/2\n"})
    run_pnp("new", "list", "--from", "list.csv", cwd=tmp_path)
    run_pnp("customize", "list", "list", "--add-language", "fr", "--xlsx", cwd=tmp_path)
    rows = {
        row[0].value: row[1] for row in openpyxl.load_workbook(tmp_path / "list/templates/list/strings.fr.xlsx").active
    }
    assert rows["11/09/1989"].number_format == "@"
    assert "1/2" not in rows


def test_a_lists_own_headings_are_not_called_untranslated(tmp_path):
    write_kit(tmp_path, {"cars.csv": "Name,Weight (kg) - lowest wins,Seats\nBus,9000,50\nCar,900,4\n"})
    assert not build(tmp_path / "cars.csv", tmp_path, lang="es").warnings


def test_a_decimal_comma_in_a_formula_has_no_space_after_it_but_a_points_has():
    def width(latex):
        return sum(stretch.width for stretch in formula(f"${latex}^2$").pieces)

    assert width("0,2") == width("0{,}2") < width("0, 2")
    assert width("(3,4)") == width("(3, 4)")
