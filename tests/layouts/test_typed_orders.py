"""Timelines and steps as teachers type them."""

import pytest

from tests.layouts.test_old_lists import build
from tests.support.matching import card_texts, key_text, told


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
