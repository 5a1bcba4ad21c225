"""Timelines and steps as teachers type them."""

import pytest

import pnp
from tests.layouts.test_old_lists import build
from tests.support.matching import card_texts, key_text, told
from tests.support.prints import Printed, run_pnp, write_kit
from tests.support.workbooks import xlsx


def test_lines_with_a_dash_are_cards_and_not_two_groups(tmp_path):
    printed = build(tmp_path, "sort", "Day - Deed\nMonday - We dig\nTuesday - We sow\nFriday - We water\n")
    assert card_texts(printed)[0].startswith("First") and "Tuesday We sow" in card_texts(printed)


EVENTS = {"1215": "Magna Carta", "1066": "Battle of Hastings", "1348": "Black Death"}


@pytest.mark.parametrize("line", ["{}: {}", "{} {}", "{1} ({0})", "June {}: {}"])
def test_dates_that_would_print_on_a_timelines_cards_are_warned_of(tmp_path, line):
    printed = build(tmp_path, "sort", "".join(f"{line.format(*event)}\n" for event in EVENTS.items()))
    assert [row for row, _, problem in told(printed) if "gives the order away" in problem] == [1]


@pytest.mark.parametrize(("line", "separator"), [("{}: {}", ":"), ("{} - {}", "")])
def test_both_remedies_put_the_dates_in_the_key_only(tmp_path, line, separator):
    text = "".join(f"{line.format(*event)}\n" for event in EVENTS.items())
    printed = build(tmp_path, "sort", text, separator=separator)
    key = key_text(printed)
    assert (sorted(card_texts(printed)[2:]), told(printed)) == (sorted(EVENTS.values()), [])
    assert key.index("Hastings") < key.index("Magna") < key.index("Death")


@pytest.mark.parametrize(
    "text", ["1500 square metres\n1200 square metres\n1800 square metres\n", "4 July 1776\n1 May 1707\n8 May 1945\n"]
)
def test_amounts_and_dates_that_are_the_cards_are_not_warned_of(tmp_path, text):
    assert told(build(tmp_path, "sort", text)) == []


def test_millions_and_billions_of_years_ago_are_compared(tmp_path):
    text = "Name\tWhen\nFish\t530 million years ago\nFarms\t12,000 years ago\nEarth\t4.6 billion years ago\n"
    printed = build(tmp_path, "sort", text)
    key = key_text(printed)
    assert (key.index("Earth") < key.index("Fish") < key.index("Farms"), told(printed)) == (True, [])


def test_numbered_steps_go_from_first_to_last(tmp_path):
    printed = build(tmp_path, "sort", "Step\tInstruction\n2\tWarm it\n1\tPour it\n3\tFilter it\n")
    assert card_texts(printed)[:2] == ["First Put the cards in order.", "Last Put the cards in order."]


MASSES = [["Animal", "Mass (kg)"], ["Horse", 500], ["Whale", 90000], ["Dog", 20]]


@pytest.mark.parametrize(
    ("data", "options", "key"),
    [
        ("Largest to smallest\n45\n900\n7\n", {}, "1 900 2 45 3 7"),
        ("Put these in descending order:\n2\n3\n1\n", {}, "1 3 2 2 3 1"),
        ("Latest first:\n1215 - Charter\n1348 - Plague\n1066 - Hastings\n", {}, "1 Plague 1348 2 Charter 1215"),
        (xlsx({"S": [["Order from the heaviest to the lightest"], [], *MASSES]}), {}, "1 Whale 90000 2 Horse 500"),
        (xlsx({"S": MASSES}), {"title": "Heaviest first", "value_column": "B"}, "1 Whale 90000 2 Horse 500"),
    ],
    ids=range(5),
)
def test_a_title_that_asks_for_the_highest_first_turns_the_key_and_the_heading_cards(tmp_path, data, options, key):
    printed = build(tmp_path, "sort", data, **options)
    assert key in key_text(printed) and told(printed) == []
    assert [text.split()[0] for text in card_texts(printed)[:2]] == ["Highest", "Lowest"]


def test_so_does_one_that_is_left_out_for_having_no_date(tmp_path):
    printed = build(tmp_path, "sort", "Latest first\n1215 - Charter\n1348 - Plague\n1066 - Hastings\n")
    assert "1 Plague 1348 2 Charter 1215" in key_text(printed) and [row for row, *_ in told(printed)] == [1]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Smallest to largest\n45\n900\n7\n", "1 7 2 45 3 900"),
        ("Ascending or descending\n45\n900\n7\n", "1 7 2 45 3 900"),
        ("The longest rivers\nRiver,Length\nNile,6650\nPo,652\nRhine,1233\n", "1 Po 652 2 Rhine"),
        ("Largest to smallest\nPlanet,Rank\nEarth,2nd\nSaturn,1st\nMars,3rd\n", "1 Saturn 1st 2 Earth"),
        ("Largest to smallest\nPlanet,Rank\nEarth,2\nSaturn,1\nMars,3\n", "1 Saturn 1 2 Earth"),
    ],
)
def test_other_titles_and_ranks_go_from_the_lowest(tmp_path, text, key):
    assert key in key_text(build(tmp_path, "sort", text))


def test_a_kit_made_from_such_a_table_keeps_its_direction(tmp_path):
    write_kit(tmp_path, {"zoo.xlsx": xlsx({"Heaviest first": MASSES})})
    assert run_pnp("new", "zoo", "--from", "zoo.xlsx", "--as", "sort", cwd=tmp_path).returncode == 0
    built = pnp.build("zoo", kit=tmp_path / "zoo", out=tmp_path)
    assert "1 Whale 90000 2 Horse 500" in key_text(Printed(built.pdf, built.warnings))
