"""Cells are text, yet a template that reckons with them gets their numbers or a warning."""

import pytest

from tests.support.kits import build_demo

PRICES = "id,cost\na,12\nb,1200\nc,6.75\nd,\n"


def line(expression):
    return f'<text x="9" y="9">{{{{ {expression} }}}}</text>'


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ('cards() | sort(attribute="cost") | join("", "id")', "dcab"),
        ('cards() | sort(attribute="cost,id", reverse=true) | join("", "id")', "bacd"),
        ('cards() | sort(attribute="id", reverse=true) | join("", "id")', "dcba"),
        ('cards() | map(attribute="cost") | max', "1200"),
        ('(cards() | min(attribute="cost")).id', "c"),
        ('cards() | groupby("cost") | join(" ", "grouper")', "6.75 12 1200"),
        ('cards() | sum(attribute="cost")', "1218.75"),
        ('cards() | selectattr("cost", "gt", 7) | join("", "id")', "ab"),
        ('cards() | selectattr("cost", "le", "12") | join("", "id")', "ac"),
        ('cards() | rejectattr("cost", "eq", 12) | join("", "id")', "bcd"),
        ('["10%", "5%", "0%"] | sort | map("float") | join(" ")', "0.0 0.05 0.1"),
        ('cards() | selectattr("cost", "in", [12, 6.75]) | join("", "id")', "ac"),
        ('cards() | selectattr("cost", "gt", 7) | length', "2"),
        ('"some" if cards() | selectattr("cost", "gt", 9999) else "none"', "none"),
        ('(cards() | selectattr("cost") | last).id', "c"),
        ('("1.15" | float * 100) | int', "115"),
        ("max(cards()[0].cost, cards()[2].cost)", "12"),
    ],
)
def test_a_column_of_numbers_goes_by_size(tmp_path, written, shown):
    printed = build_demo(tmp_path, line(written), PRICES)
    assert printed.text_of(printed.fronts()[0]) == shown


@pytest.mark.parametrize("cell", ["five", "£12", '"1,200"'])
@pytest.mark.parametrize(
    "written", ["card.cost | int", "card.cost | float", 'cards() | map(attribute="cost") | map("int") | sum']
)
def test_a_cell_that_is_no_number_is_told_where_it_counts_as_0(tmp_path, written, cell):
    printed = build_demo(tmp_path, line(written), f"id,cost\na,0\nb,\nc,{cell}\n")
    told = [(fault.place.row, fault.place.column, "makes 0" in fault.problem) for fault in printed.warnings]
    assert told == [(4, "cost", True)]


def test_a_selection_can_be_used_twice(tmp_path):
    front = '{% set dear = cards() | selectattr("cost", "gt", 7) %}' + line(
        'dear | join("", "id") ~ dear | sum("cost")'
    )
    printed = build_demo(tmp_path, front, PRICES)
    assert printed.text_of(printed.fronts()[0]).startswith("ab1212")


def test_0_may_be_meant(tmp_path):
    assert not build_demo(tmp_path, line("card.cost | int(0)"), "id,cost\na,X\n").warnings


def test_one_word_among_numbers_spoils_their_order_and_is_told(tmp_path):
    front = line('cards() | sort(attribute="cost") | join("", "id")')
    (warning,) = build_demo(tmp_path, front, PRICES + "e,five\n").warnings
    assert (warning.place.row, "sorted as text" in warning.problem) == (6, True)


@pytest.mark.parametrize("cells", [("3/1/1950", "10/4/1912"), ("10:00", "9:30"), ("1 kg", "900 g")])
def test_amounts_that_would_sort_as_text_are_told_what_sorts_them(tmp_path, cells):
    table = "id,when\na,{}\nb,{}\n".format(*cells)
    (warning,) = build_demo(tmp_path, line('cards() | sort(attribute="when") | join("", "id")'), table).warnings
    assert "in_order" in warning.remedy
    printed = build_demo(tmp_path, line('in_order(cards(), "when").rows | join(" ", "when")'), table)
    assert (printed.text_of(printed.fronts()[0]), printed.warnings) == (" ".join(cells[::-1]), [])
