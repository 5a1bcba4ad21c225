"""Figures line up with their labels and units, and a card that no other can beat is told."""

import pytest

from tests.support.prints import POINTS
from tests.support.study import RED, build_rows, shows_colour, side_texts, warned_rows
from tests.support.type_sizes import points_of


def test_figures_have_their_labels_and_units_and_end_in_line(tmp_path):
    rows = ["Power|Span (cm)|Weight|Name|Picture|Home|Eggs", "7|1857|1.5 kg|Heron|red.png|Ponds|", "8|15|9 g|Wren|||6"]
    printed = build_rows(tmp_path, rows)
    assert "Heron Power 7 Span 1857 cm Weight 1.5 kg Eggs – Home: Ponds" in side_texts(printed, "front")[0]
    assert shows_colour(printed, printed.fronts()[0], RED)
    page = printed.text_page(1)
    text = page.get_text_range()
    ends = [page.get_charbox(text.index(words) + len(words) - 1)[2] / POINTS for words in ("Power 7", "1857", "1.5")]
    assert max(ends) - min(ends) < 0.4
    assert not printed.warnings


@pytest.mark.parametrize("size", ["poker", "index", "tarot"])
def test_a_dozen_figures_fit_with_a_picture(tmp_path, size):
    rows = [["Name", "Picture", *(f"Skill {letter}" for letter in "mnopqrstuvwx")]]
    rows += [["Up", "red.png", *range(100, 112)], ["Down", "", *range(111, 99, -1)]]
    printed = build_rows(tmp_path, rows, size=size)
    assert all(f"Skill {letter} {n}" in side_texts(printed, "front")[0] for n, letter in enumerate("mnopqrstuvwx", 100))
    assert shows_colour(printed, printed.fronts()[0], RED)
    assert not printed.warnings


@pytest.mark.parametrize(
    ("first", "second", "is_told"),
    [
        ("10", "9", True),
        ("9", "10", False),
        ("9", "9", True),
        ("1,500", "900", True),
        ("1 500", "900", True),
        ("1,5", "9", False),
        ("1.500", "900,5", True),
        ("1.500", "900", False),
        ("-5", "−40", True),
        ("2 kg", "900 g", True),
        ("900 g", "2 kg", False),
        ("2 million", "900,000", True),
        ("20 lb", "15 kg", False),
        ("20", "10–30", False),
        ("$20", "£19", False),
    ],
)
def test_a_card_that_no_other_can_beat_is_told(tmp_path, first, second, is_told):
    printed = build_rows(tmp_path, ["Name|Speed|Size", f"Hare|70|{first}", f"Snail|1|{second}", "Slug|2|unknown"])
    assert warned_rows(printed) == [2] * is_told
    assert first.replace("-", "") in side_texts(printed, "front")[0]


@pytest.mark.parametrize("options", [{}, {"large": True}, {"lean": True}])
@pytest.mark.parametrize("unit", ["hours", "million tonnes"])
def test_a_unit_ends_short_of_its_bar(tmp_path, unit, options):
    printed = build_rows(tmp_path, [f"Name|Mass ({unit})|Moons", "Mars|77|2", "Earth|4|3"], **options)
    front, page = printed.fronts()[0], printed.text_page(1)
    word = unit.split()[-1]
    end = page.get_charbox(page.get_text_range().index(word) + len(word) - 1)[2] / POINTS
    # On a poker card the bar ends 3.5 mm from the edge.
    assert (front["x"] + front["width"] - end) * 63.5 / front["width"] > 3.5 + 1.2


def test_millions_stay_in_the_label_unless_a_cell_has_its_own_unit(tmp_path):
    rows = ["Name|People (millions)|Sheep (millions)", "Wales|3.1|8.7", "Malta|0.5|9 thousand"]
    assert "People (millions) 3.1 Sheep 8.7 millions" in side_texts(build_rows(tmp_path, rows), "front")[0]


def test_a_scale_is_no_unit(tmp_path):
    rows = ["Name|Danger (1–10)|Speed (out of 5)", "Newt|2|4", "Wolf|7|3"]
    assert "Danger (1–10) 2 Speed (out of 5) 4" in side_texts(build_rows(tmp_path, rows), "front")[0]


def test_one_wide_figure_does_not_give_its_card_smaller_type_than_the_rest(tmp_path):
    printed = build_rows(tmp_path, ["Name|Longest river|Area (km²)", "Isle|4|26", "Realm|6400|8,515,767"])
    assert len({points_of(printed, front, "Longest") for front in printed.fronts()}) == 1


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        ("Price (lowest wins)", "Price (lowest wins) 9"),
        ("Rank (1 = best)", "Rank (1 = best) 9"),
        ("Time (s, lowest wins)", "Time (lowest wins) 9 s"),
        ("Time (s) - low wins", "Time - low wins 9 s"),
    ],
)
def test_a_heading_may_say_that_the_lowest_wins(tmp_path, heading, line):
    printed = build_rows(tmp_path, [f"Name|Speed|{heading}", "Hare|70|9", "Snail|1|2"])
    assert (warned_rows(printed), line in side_texts(printed, "front")[0]) == ([], True)
    assert "or lowest, if it says so" in printed.text
    assert warned_rows(build_rows(tmp_path, [f"Name|Speed|{heading}", "Hare|70|2", "Snail|1|9"])) == [2]
