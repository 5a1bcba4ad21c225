from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.text.doubts import doubts
from pnp.text.fitting import wrap
from pnp.text.fonts import Family
from pnp.text.maths import formula
from pnp.text.maths_marks import split_formulas
from pnp.text.typesetter import Typesetter
from tests.support.kits import faults_of
from tests.support.lettering import BOX, card_image, card_text, ink_box, print_text

TALL = r"$$\frac{\frac{1}{2}}{\frac{3}{4}}$$"


@pytest.mark.parametrize(
    "cell",
    [
        *("$3 or $4", "$x$", "$ x^2 $", r"$3\n$4", r"3$\nor 4$", "$___+$___", "${low_cost}-${high_cost}"),
        *("Pay 5$, take {hit_points} or 3$", r"$2\*3$"),
    ],
)
def test_prices_and_gaps_are_no_formulas(cell):
    assert split_formulas(cell) == [cell]


@pytest.mark.parametrize("typed", ["$2x+2$", "$y=3x-1$", "$2x$", "$x$", "$2(a + b)$", "$$y = mx + c$$"])
def test_algebra_that_is_no_formula_is_told_with_a_remedy_that_works(tmp_path, typed):
    [warning] = print_text(tmp_path, f"Try {typed}.").warnings
    assert (warning.place.row, warning.value) == (2, typed)
    mended = print_text(tmp_path, warning.remedy.split('"')[1])
    assert (card_text(mended), mended.warnings) == ("", [])


@pytest.mark.parametrize(
    "cell", ["$3 or $4", "$3-$4", "3$+4$", "US$5/A$", "$A$1:$B$2", "$$$", "$-$", "$name$", "$___+$___", "$5 in US$"]
)
def test_prices_are_not_taken_for_algebra(cell):
    assert not list(doubts(cell))


def test_a_formula_may_stand_beside_a_price():
    assert split_formulas(r"$5 for 10$^6$ or $\nu$") == ["$5 for 10", "$^6$", " or ", r"$\nu$", ""]


def test_a_formula_is_drawn_in_the_texts_colour_and_keeps_its_braces_and_backslashes(tmp_path):
    printed = print_text(tmp_path, r"$\frac{a}{b} \neq \nu*a*b$", BOX.replace("#000", "#f00"), {"a": "x" * 99})
    assert (card_text(printed), printed.warnings) == ("", [])
    left, top, right, bottom = ink_box(printed)
    assert 15 < right - left < 35
    assert 5 < bottom - top < 9
    assert {colour[0] for _, colour in card_image(printed).getcolors(1 << 20)} == {255}


def test_tall_formulas_stay_in_their_box_and_apart(tmp_path):
    _, top, _, bottom = ink_box(print_text(tmp_path / "one", TALL))
    assert top > 4.9
    assert ink_box(print_text(tmp_path / "two", rf"{TALL}\n{TALL}"))[3] > bottom + (bottom - top)
    low = BOX.replace('height="70"', 'height="9" min-size="1"')
    assert ink_box(print_text(tmp_path / "low", TALL, low))[3] < 14.1
    [fault] = faults_of(print_text, tmp_path, TALL, BOX.replace('height="70"', 'height="6"'))
    assert "too tall" in fault


def test_a_long_formula_breaks_after_its_signs_outside_brackets():
    paragraphs = Typesetter(Family()).paragraphs("$(a+b)^3 = a^3 + 3a^2b + 3ab^2 + b^3$")
    assert len(paragraphs[0].words) == 5
    assert all(line.width <= 8 for line in wrap(paragraphs, 8))


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (r"$\fraq{1}{2}$", r"\fraq is not known"),
        (r"$\frac{1}{2$", "braces"),
        (r"$\frac{1}$", "missing"),
        (r"$x^$", "missing"),
        (r"$\text{ก}$", "lacks"),
        (r"$\def\a{b}\a$", "not available"),
        (r"$\hspace{9999em}$", "too large"),
        (r"$\left( \rule{1em}{99999999em} \right)$", "too large"),
        ("$" + r"\left( " * 12 + "x" + r" \right)" * 12 + "$", "deep"),
    ],
)
def test_a_formula_that_cannot_be_read_prints_as_typed_with_a_warning(tmp_path, typed, told):
    printed = print_text(tmp_path, f"See {typed}")
    [warning] = map(str, printed.warnings)
    assert "row 2" in warning
    assert "column text" in warning
    assert told in warning
    assert typed[:6] in card_text(printed)


def test_per_cent_hides_nothing():
    assert formula("$50% x^2$") == formula(r"$50\% x^2$") != formula("$50^{}$")


@given(
    st.lists(st.sampled_from([*"x1^_{}&<( ", r"\frac", r"\sqrt", r"\left(", r"\right)", r"\\", r"\text"]), max_size=12)
)
def test_any_formula_is_drawn_or_explained(tokens):
    pieces, problem, remedy = formula(f"${''.join(tokens)}$")
    assert bool(pieces) != bool(problem and remedy)


def inked_rows(printed):
    """For each row of pixels, the left and right of its ink, or None."""
    dark = card_image(printed).convert("L").point(lambda level: 255 * (level < 245))
    boxes = (dark.crop((0, y, dark.width, y + 1)).getbbox() for y in range(dark.height))
    return [box and (box[0], box[2]) for box in boxes]


def bands(printed):
    """The left and right of each stretch of ink, from the top down."""
    stretches = (list(rows) for is_inked, rows in groupby(inked_rows(printed), bool) if is_inked)
    return [(min(left for left, _ in rows), max(right for _, right in rows)) for rows in stretches]


@pytest.mark.parametrize("typed", ["3\u0307", "**6\u0307**", "7\u0305", "1\u0304"])
def test_the_mark_of_a_recurring_decimal_stands_clear_over_its_digit(tmp_path, typed):
    mark, digit = bands(print_text(tmp_path, typed))
    assert abs(sum(mark) - sum(digit)) <= 4


def test_a_binomial_has_no_bar_however_thin():
    def outlines(typed):
        return sum(kind == "m" for piece in formula(typed).pieces for kind, _ in piece.outline)

    assert outlines(r"$\binom{3}{2}$") == outlines("$(32)$")
