"""A number stays on one line with its unit, and a sum stays whole, wherever they fit."""

from itertools import groupby

import pytest

from pnp.text.ties import tie_between
from tests.support.kits import build_demo
from tests.support.type_sizes import letters_on, points_of

BOX = """<textbox x="5" y="5" width="{{ card.w }}" height="{{ card.h }}" font-size="14pt"
  min-size="%spt">{{ card.text }}</textbox>"""


def print_in(tmp_path, text, widths, height=70, least=7):
    rows = "".join(f'w{width},{width},{height},"{text}"\n' for width in widths)
    return build_demo(tmp_path, BOX % least, f"id,w,h,text\n{rows}")


def lines_of(printed, piece):
    """Only their letters and digits."""
    lines = groupby(letters_on(printed, piece), lambda letter: round(letter.y))
    return ["".join(letter.character for letter in line) for _, line in lines]


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("Water boils at 100 °C, they say", "100C"),
        ("Weigh out about 250 g of flour", "250g"),
        ("It is *roughly* 12 000 km wide", "12000km"),
        ("An acid of 2 mol/dm3 in all", "2moldm3"),
        ("Now solve 2x + 3 = 5 for me", "2x35"),
        ("The charge is about 250 C in all", "250C"),
        ("So what is 7 x 8 = ? today", "7x8"),
    ],
)
def test_no_width_parts_them(tmp_path, text, whole):
    printed = print_in(tmp_path, text, range(26, 54, 3))
    for piece in printed.fronts():
        assert any(whole in line for line in lines_of(printed, piece)), lines_of(printed, piece)
        assert points_of(printed, piece, whole) == 14


def test_nor_in_a_line_that_reads_from_the_right(tmp_path):
    printed = print_in(tmp_path, "המים רותחים בערך 100 kg היום", range(26, 54, 3))
    for piece in printed.fronts():
        assert any("100" in line and "kg" in line for line in lines_of(printed, piece))


def test_text_shrinks_a_little_to_keep_them_together(tmp_path):
    printed = print_in(tmp_path, "100 °C", [12])
    assert lines_of(printed, printed.fronts()[0]) == ["100C"]
    assert 10.5 <= points_of(printed, printed.fronts()[0], "100") < 14


def test_a_long_sum_breaks_between_its_amounts(tmp_path):
    printed = print_in(tmp_path, "150 cm + 275 cm + 325 cm = 750 cm", range(22, 50, 3))
    assert not any(line.startswith("cm") for piece in printed.fronts() for line in lines_of(printed, piece))


@pytest.mark.parametrize(("text", "width", "height"), [("100 °C", 10, 70), ("Heat 100 °C then", 20, 12)])
def test_they_are_parted_where_nothing_else_fits(tmp_path, text, width, height):
    printed = print_in(tmp_path, text, [width], height, least=14)
    assert lines_of(printed, printed.fronts()[0])[0].endswith("100")
    assert not printed.warnings


@pytest.mark.parametrize("words", ["3 spaces", "1066 in", "frogs -", "- toads", "box 4", "2 a", "for x"])
def test_ordinary_words_break_as_ever(words):
    assert not tie_between(*words.split())


@pytest.mark.parametrize("sign", ["→", "⇌", "->", "="])
def test_a_closing_arrow_or_equals_sign_has_no_line_to_itself(tmp_path, sign):
    printed = print_in(tmp_path, f"H2SO4 + 2NaOH + 3KCl {sign}", range(24, 56, 2))
    for piece in printed.fronts():
        picture = printed.image_of(piece, 100).convert("L").point(lambda grey: grey < 128)
        lowest_ink = picture.crop((10, 10, picture.width - 10, picture.height - 10)).getbbox()[3] + 10
        last_baseline = max(letter.y for letter in letters_on(printed, piece)) - piece["y"]
        assert lowest_ink * 0.254 < last_baseline + 2
