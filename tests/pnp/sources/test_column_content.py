"""A header alone does not decide what a column holds."""

import pytest

from pnp.sources.source import open_source
from tests.support.kits import picture
from tests.support.picture_books import picture_book
from tests.support.prints import build
from tests.support.study import RED, build_rows, chosen_layout, shows_colour, side_texts


@pytest.mark.parametrize(
    ("rows", "options", "shown"),
    [
        (["Number|French", "1|un", "2|deux"], {}, "un Number: 1"),
        (["Number|French", "1|un", "2|deux"], {"name_column": "Number"}, "1 French: un"),
        (["Name|Text|No.", "Carbon|Black|6", "Neon|Glows|10"], {}, "Carbon Black No.: 6"),
        (["No.|Name|Text", "1|Carbon|Black", "2|Neon|Glows"], {}, "Carbon Black"),
        (["Note|Beats", "Crotchet|1", "Minim|2"], {}, "Crotchet Beats: 1"),
        (["Timestamp|Name|Text", "3/1/2024 9:00|Frog|Hops", "3/1/2024 9:05|Newt|Swims"], {}, "Frog Hops"),
        (["Ruler|Term", "Ada Stone|1789–1797", "Bo Reed|1797–1801"], {}, "Ada Stone 1789–1797"),
        (["Name|Habitat|Diet", "Frog|Ponds|Flies"], {"text_column": ""}, "Frog Habitat: Ponds Diet: Flies"),
    ],
)
def test_content_is_printed_and_bookkeeping_is_not(tmp_path, rows, options, shown):
    printed = build_rows(tmp_path, rows, header_row=1, **options)
    assert (side_texts(printed, "front")[0], printed.warnings) == (shown, [])


def test_a_first_column_before_both_sides_may_be_bookkeeping(tmp_path):
    printed = build_rows(tmp_path, ["Notetype|Front|Back", "Basic|Frog?|Hops", "Cloze|Newt?|Swims"])
    assert (side_texts(printed, "back"), printed.warnings) == (["Hops", "Swims"], [])


def test_no_text_column_keeps_the_figures(tmp_path):
    printed = build_rows(tmp_path, ["Name|Size|Speed", "Frog|8|5", "Newt|10|2"], text_column="")
    assert "Size 8 Speed 5" in side_texts(printed, "front")[0]


@pytest.mark.parametrize(
    ("small", "large"),
    [("6.40E+23", "5.970E+24"), ("9e-3", "2e-2"), ("6.4 × 10²³", "5.9 × 10²⁴"), ("9x10^2", "1x10^3")],
)
def test_scientific_notation_is_a_figure_and_is_compared(tmp_path, small, large):
    printed = build_rows(tmp_path, ["Name|Mass|Moons", f"Mars|{small}|1", f"Earth|{large}|1"])
    assert (chosen_layout(tmp_path), "Mass" in side_texts(printed, "front")[0]) == ("stats", True)
    [warning] = printed.warnings
    assert (warning.place.row, "--as cards" in warning.remedy) == (3, True)


def test_an_emoji_is_a_large_picture(tmp_path):
    printed = build_rows(tmp_path, ["Question|Answer|Picture", "Red?|rouge|🟥"])
    if printed.warnings:
        pytest.skip("no emoji font")
    pixels = printed.image_of(printed.fronts()[0]).convert("RGB")
    red = sum(count for count, (r, g, _) in pixels.getcolors(10**6) if r > 180 and g < 100)
    assert red > 0.06 * pixels.width * pixels.height
    assert side_texts(printed, "back") == ["rouge"]


@pytest.mark.parametrize("way", ["named", "over", "inside"])
@pytest.mark.parametrize("side", ["front", "back"])
def test_a_side_of_only_pictures_makes_flashcards(tmp_path, way, side):
    column, cell = "AB"[side == "back"], "red.png" if way == "named" else ""
    rows = [["Front", "Back"], *([cell, word] if side == "front" else [word, cell] for word in ("rouge", "rot"))]
    pasted = {} if way == "named" else {way: [(f"{column}{row}", picture(RED)) for row in (2, 3)]}
    (tmp_path / "red.png").write_bytes(picture(RED))
    (path := tmp_path / "list.xlsx").write_bytes(picture_book(rows, **pasted))
    printed, other = build(path, tmp_path / "out"), "back" if side == "front" else "front"
    assert (open_source(path).game.settings["table-layout"], printed.warnings) == ("flashcards", [])
    assert [shows_colour(printed, printed.sides(each)[0], RED) for each in (side, other)] == [True, False]
    assert "rouge" in side_texts(printed, other)[0]


def test_cards_may_share_an_answer(tmp_path):
    printed = build_rows(tmp_path, ["Question|Answer", "Frog?|amphibian", "Newt?|amphibian"])
    assert (side_texts(printed, "back"), printed.warnings) == (["amphibian"] * 2, [])
