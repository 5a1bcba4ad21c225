import re

import pytest

from pnp.model.options import TableOptions
from pnp.parts.functions import template_functions
from pnp.sources.source import open_source
from tests.support.kits import faults_of
from tests.support.matching import build_list, card_texts, key_text, told

SORTED = "Desert Camel · Gerbil Sea Cod · Crab · Eel"


@pytest.mark.parametrize(
    "table",
    [
        "Name,Type\nCamel,Desert\nCod,Sea\nCrab,sea\nGerbil,Desert\nEel,Sea\n",
        "Animal,Habitat\nCamel,Desert\nCod,Sea\nCrab,Sea\nGerbil,Desert\nEel,Sea\n",
        "Habitat,Animal\nDesert,Camel\nDesert,Gerbil\nSea,Cod\nSea,Crab\nSea,Eel\n",
        "Desert,Sea\nCamel,Cod\nGerbil,Crab\n,Eel\n",
    ],
)
def test_the_key_has_each_card_under_its_heading_and_no_card_shows_it(tmp_path, table):
    printed = build_list(tmp_path, "sort", table)
    texts = card_texts(printed)
    assert texts[:2] == ["Desert", "Sea"]
    assert sorted(texts[2:]) == ["Camel", "Cod", "Crab", "Eel", "Gerbil"]
    assert SORTED in key_text(printed)
    grounds = [max(printed.image_of(piece).getcolors(1 << 20))[1] for piece in printed.fronts("list")]
    assert len(set(grounds[2:])) == 1
    assert len(set(grounds)) == 3
    assert not printed.warnings


def test_lists_of_numbers_side_by_side_are_sorted_under_their_headers(tmp_path):
    assert "Even 2 · 8 · 14 Odd 3 · 7 · 11" in key_text(build_list(tmp_path, "sort", "Even,Odd\n2,3\n8,7\n14,11\n"))


def test_dates_give_the_order_and_are_only_in_the_key(tmp_path):
    table = "Event,When\nMoon,1969\nCaesar,44 BC\nBastille,14 July 1789\nHastings,1066\n"
    printed = build_list(tmp_path, "sort", table)
    assert sorted(card_texts(printed)[2:]) == ["Bastille", "Caesar", "Hastings", "Moon"]
    assert "1 Caesar 44 BC 2 Hastings 1066 3 Bastille 14 July 1789 4 Moon 1969" in key_text(printed)
    assert not printed.warnings


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_plain_list_is_printed_out_of_its_order(tmp_path, seed):
    printed = build_list(tmp_path, "sort", "Name\nEgg\nLarva\nPupa\nAdult\n", seed=seed)
    assert card_texts(printed)[2:] in (["Larva", "Adult", "Egg", "Pupa"], ["Pupa", "Egg", "Adult", "Larva"])
    assert "1 Egg 2 Larva 3 Pupa 4 Adult" in key_text(printed)


@pytest.mark.parametrize("options", [{}, {"value_column": "A"}])
@pytest.mark.parametrize("header", ["Number\n", "Decimals\n", "Value\n", ""])
def test_a_list_of_numbers_is_in_their_order(tmp_path, header, options):
    printed = build_list(tmp_path, "sort", header + "0.5\n3/4\n0.25\n10%\n-2\n", **options)
    assert sorted(card_texts(printed)[2:]) == ["-2", "0.25", "0.5", "10%", "3/4"]
    assert "1 -2 2 10% 3 0.25 4 0.5 5 3/4" in key_text(printed)
    assert not printed.warnings


@pytest.mark.parametrize(
    ("heading", "first", "second", "third"),
    [
        ("Date (BC)", "776", "490", "323"),
        ("Year B.C.", "c. 776", "490 BC", "AD 43"),
        ("Jahr v. Chr.", "776", "490", "323"),
        ("Years ago", "230 million", "66 million", "2 million"),
        ("Age (mya)", "230", "66", "2.5"),
        ("Year (BC)", "-776", "-490", "43"),
        ("Year (BC/AD)", "776 BC", "43", "410"),
        ("Population of BC", "20", "300", "4000"),
        ("Step", "Step 1", "Step 2", "Step 10"),
    ],
)
def test_a_heading_may_say_which_way_its_numbers_count(tmp_path, heading, first, second, third):
    printed = build_list(tmp_path, "sort", f"Event,{heading}\nThen,{second}\nLater,{third}\nEarly,{first}\n")
    assert f"1 Early {first} 2 Then {second} 3 Later {third}" in key_text(printed)
    assert not printed.warnings


@pytest.mark.parametrize(
    ("heading", "times"),
    [
        ("Time", "06:30 9:00 10:00 12:15"),
        ("Time", "6:30 9:00 10:00 13:15"),
        ("Time", "7:30 9:00 10:00 12:15"),
        ("Time", "1:30 2:00 3:45 6:15"),
        ("Time (min:sec)", "5:30 6:00 7:10 9:45"),
    ],
)
def test_shuffled_times_that_leave_no_doubt_are_put_in_order(tmp_path, heading, times):
    a, b, c, d = times.split()
    printed = build_list(tmp_path, "sort", f"Event,{heading}\nCod,{c}\nAnt,{a}\nDog,{d}\nBee,{b}\n")
    assert f"1 Ant {a} 2 Bee {b} 3 Cod {c} 4 Dog {d}" in key_text(printed)
    assert not printed.warnings


def test_genotypes_are_headings_of_their_own_and_equal_numbers_may_share_one(tmp_path):
    printed = build_list(tmp_path, "sort", "Name,Type\n1/2,BB\n0.5,BB\nTwo,Bb\nThree,bb\n")
    assert "BB 1/2 · 0.5 Bb Two bb Three" in key_text(printed)
    assert not printed.warnings


def test_a_name_and_its_description_share_a_card(tmp_path):
    printed = build_list(tmp_path, "sort", "Stage,Description\nEgg,It is laid\nLarva,It eats\nPupa,It rests\n")
    assert "Larva It eats" in card_texts(printed)
    assert not printed.warnings


@pytest.mark.parametrize(
    ("table", "row", "column", "words"),
    [
        ("Name,Type\nCod,Sea\nOwl,\nCamel,Desert\nEel,Sea\n", 3, "Type", "leaves out row 3"),
        ("Name,Type\nCod,Sea\nCrab,Sea\nCamel,Desert\ncrab,Desert\n", 3, "Name", "from rows 3 and 5"),
        ("Name,Type,Qty\nCod,Sea,1\nCrab,Sea,2\nCamel,Desert,1\n", 3, "Qty", "quantity in row 3"),
        ("Name\n1. Egg\n2. Larva\n3. Pupa\n", 2, "Name", "gives the order away"),
        ("Number\n3^4\n(-2)⁵\n9^3\n", 3, "Number", "would be ordered"),
        ("Name,Date (BC)\nGames,776\nMarathon,Summer 490\nIssus,333\n", 3, "Date (BC)", "how row 3 would be"),
        ("Name,Date\nPyramid,2560 BC\nWriting,3200\nNero,54\n", 3, "Date", "how row 3 would be"),
        ("Mass\n4 kg\n20 oz\n9 kg\n", 3, "Mass", "how row 3 would be ordered"),
        ("Name,Mass\nCat,4 kg\nMouse,20 oz\nDog,9 kg\n", 3, "Mass", "how row 3 would be ordered"),
        ("Name,Time\nLunch,12:15\nStart,9:00\nHome,3:15\nBreak,10:30\nArt,1:30\n", 4, "Time", "takes rows 4 and 6"),
        ("Name,Time\nHome,3 o'clock\nLunch,12 o'clock\nStart,9 o'clock\n", 2, "Time", "no am or pm"),
        ("Name,Date\nSteam,18th century\nHastings,1066\nBastille,1789\n", 4, "Date", "how row 4 would be"),
    ],
)
def test_what_spoils_the_sort_is_told_with_its_rows(tmp_path, table, row, column, words):
    [(at, under, problem)] = told(build_list(tmp_path, "sort", table))
    assert (at, under) == (row, column)
    assert words in problem


def test_one_heading_is_refused(tmp_path):
    [fault] = faults_of(build_list, tmp_path, "sort", "Name,Type\nCod,Sea\nCrab,Sea\nEel,Sea\n")
    assert "Rows 2, 3 and 4 all have the same heading" in fault


def ordered(cells):
    found = template_functions(0)["in_order"]([{"value": cell} for cell in cells], "value")
    return None if found["doubtful"] else [row["value"] for row in found["rows"]]


@pytest.mark.parametrize(
    "cells",
    [
        ["−3", "0.125", "1/4", "½", "75%", "1½", "2 1/4", "10"],
        ["950 km", "1,200 km", "12,000.5 km"],
        ["0,5", "1,25", "3"],
        [r"$\frac{1}{3}$", "0.5", r"$1\frac{1}{2}$"],
        ["£0.99", "£2", "£10.50"],
        ["2 m²", "9 m<sup>2</sup>", "10 m²"],
        ["1 day", "3 days", "20 days"],
        ["c. 2500 BC", "44 B.C.", "AD 43", "1066", "1914–18", "1960s"],
        ["230 million years ago", "66 million years ago", "2 million years ago"],
        ["1 Sept 1939", "June 6th, 1944", "1945-05-08", "August 1945"],
        ["28/06/1914", "04/08/1914", "11.11.1918"],
        ["6/28/1914", "8/4/1914", "11/11/1918"],
        ["753 v. Chr.", "44 v.Chr.", "9 n. Chr.", "800"],
        ["600 av. J.-C.", "52 avant J.-C.", "476 apr. J.-C."],
        ["218 a. C.", "19 a.C.", "711 d. C."],
        ["7:30", "9:05", "12:00"],
        ["12.15 pm", "1.30 pm", "8.45 pm"],
        ["12.20 am", "5:10 AM", "12 p.m.", "3pm"],
        ["5 pm", "53 pm", "120 pm"],
        ["–78", "-18", "0"],
        ["-2 × 10³", "10⁻¹²", "4×10<sup>−3</sup>", "10²", "200", "9E3", "3 x 10^4", r"$2 \times 10^{5}$", "10¹²"],
        ["7 µm", "2 × 10⁻³ m", "5 mm", "30 centimetres", "800 m", "2 km"],
        ["900 g", "1,200 g", "2 kg"],
        ["900 g", "1,25 kg", "2 t"],
        ["5 cm³", "75 cl", "1 litre"],
        ["5p", "99p", "£1.20", "150p"],
        ["5th century BC", "1st century B.C.", "2nd century AD", "1066", "12<sup>th</sup> century", "21st Century"],
    ],
)
def test_numbers_and_dates_are_ordered_by_what_they_mean(cells):
    assert ordered(cells[::-1]) == cells


@pytest.mark.parametrize(
    "cells",
    [
        ["5 km", "800 miles", "2 km"],
        ["2 kg", "1,250 kg", "900 g"],
        ["2 kg", "1 l", "900 g"],
        ["01/06/1914", "05/02/1914", "03/03/1913"],
        ["200", "3 x 104", "10²"],
        ["1940", "Spring 1939", "1938"],
        ["1.200", "950", "3"],
        ["7:30", "9:00", "12:15", "1:30", "3:15"],
        ["23:40", "00:05", "02:20"],
    ],
)
def test_an_order_is_never_guessed(cells):
    assert ordered(cells) is None


def test_a_row_that_gives_two_alike_cards_is_named_once(tmp_path):
    printed = build_list(tmp_path, "sort", "Desert,Sea\nCamel,Cod\nGerbil,Crab\nSnake,Snake\n,Eel\n")
    (warning,) = printed.warnings
    assert warning.problem.startswith("Cards from row 4 are alike")


def test_three_lists_of_two_are_sorted_however_long_their_words(tmp_path):
    printed = build_list(tmp_path, "sort", "Solid,Liquid,Gas\nice,water,carbon dioxide\ntin,oil,water vapour\n")
    assert "Gas carbon dioxide · water vapour" in key_text(printed)
    summary = open_source(next(tmp_path.glob("*.csv")), table=TableOptions(layout="sort")).summary
    assert summary.startswith('Took "Solid", "Liquid" and "Gas" as lists.')
    assert "Each column's heading is a group" in summary


def test_a_heading_with_more_cards_than_a_page_of_the_key_holds(tmp_path):
    names = [f"Wide Mouthed Mammal Number {number}" for number in range(220)]
    printed = build_list(tmp_path, "sort", "Name,Type\nCod,Sea\n" + "".join(f"{name},Land\n" for name in names))
    assert re.findall(r"Wide Mouthed Mammal Number \d+", key_text(printed)) == names


@pytest.mark.parametrize(
    ("heading", "groups", "cards", "key"),
    [
        ("Syllables", ("1", "2"), ["Syllables 1", "Syllables 2"], "Syllables: 1 cat · dog Syllables: 2"),
        ("Legs", ("4", "6 or more"), ["Legs 4", "Legs 6 or more"], "Legs: 4 cat · dog Legs: 6 or more"),
        ("Is it a pet?", ("Yes", "No"), ["Is it a pet? Yes", "Is it a pet? No"], "Is it a pet? Yes cat · dog"),
        ("Stage", ("Year 1", "Year 2"), ["Year 1", "Year 2"], "Year 1 cat · dog Year 2"),
    ],
)
def test_a_bare_number_or_yes_has_its_columns_heading(tmp_path, heading, groups, cards, key):
    table = "Word,{}\ncat,{one}\nbeetle,{other}\ndog,{one}\nspider,{other}\n".format(
        heading, one=groups[0], other=groups[1]
    )
    printed = build_list(tmp_path, "sort", table)
    assert (card_texts(printed)[:2], printed.warnings) == (cards, [])
    assert key in key_text(printed)


def test_lists_side_by_side_under_true_and_false_get_no_other_heading(tmp_path):
    printed = build_list(tmp_path, "sort", "True,False\ncat,beetle\ndog,spider\nrat,\n", header_row=1)
    assert card_texts(printed)[:2] == ["True", "False"]


@pytest.mark.parametrize(
    ("heading", "hint"),
    [("Metals (most reactive first)", "Metals (most reactive first)"), ("Metal", "Put the cards in order.")],
)
def test_a_heading_that_says_what_the_order_is_goes_on_the_heading_cards(tmp_path, heading, hint):
    printed = build_list(tmp_path, "sort", f"{heading}\nSodium\nZinc\nGold\n", header_row=1)
    assert card_texts(printed)[:2] == [f"First {hint}", f"Last {hint}"]
