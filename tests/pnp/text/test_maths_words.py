"""A piece that shows a formula is named in plain signs."""

import pytest

from pnp.text.maths_words import with_formulas_in_words
from tests.support.prints import run_pnp
from tests.support.study import write_rows


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (r"$\sec^2 x$", "sec² x"),
        (r"$2\frac{3}{4}$ of **20**", "2 3/4 of 20"),
        (r"$$\frac{a+b}{2c}$$", "(a+b)/(2c)"),
        (r"$\sqrt{x+1}$", "√(x+1)"),
        (r"$e^{3x}$ at $90^\circ$", "e^(3x) at 90°"),
        (r"$\nosuch x$", r"$\nosuch x$"),
    ],
)
def test_formulas_read_as_they_print(cell, words):
    assert with_formulas_in_words(cell) == words


def test_the_card_to_take_out_is_not_named_in_latex(tmp_path):
    for answer, flags in (("5", []), ("0.5", ["--changed"])):
        write_rows(tmp_path, ["Front|Back", rf"$\frac{{1}}{{2}}$|{answer}"])
        told = run_pnp("build", "list.csv", *flags, cwd=tmp_path).stdout
    assert "Take these out of each set: 1 × 1/2." in told
