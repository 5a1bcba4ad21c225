import pytest

from pnp.parts.functions import template_functions

alike, grouped = (template_functions(0)[name] for name in ("alike", "grouped"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Paris", " PARIS"),
        ("a **red** cell", "a  red\ncell"),
        ("1 + 2", "1+2"),
        ("R&amp;D", "<u>R&D</u>"),
        ("café", "cafe\u0301"),
        ("l’eau", "l'eau"),
        ("H<sub>2</sub>O", "h<sub>2</sub>o"),
        *[("Delta", "delta"), ("No", "no"), ("6", "6.0"), ("1/2", "0.5"), ("50%", r"$\frac{2}{4}$"), ("1½", "1,5")],
        *[("1,000", "1000"), ("6 cm", "6.0cm"), ("3 Cats", "3 cats")],
    ],
)
def test_cells_that_read_the_same_are_alike(one, other):
    rows = [{"text": one}, {"text": "something else"}, {"text": other}]
    assert alike(rows, "text") == ((rows[0], rows[2]),)


@pytest.mark.parametrize(
    ("one", "other"),
    [("2<sup>3</sup>", "23"), ("x<sup>2</sup>", "x<sub>2</sub>"), ("1 1/2", "11/2"), ("ou", "où"), ("$A^2$", "$a^2$"),
     ("BB", "Bb"), ("Bb", "bb"), ("Co", "CO"), ("AaBb", "aaBB"), ("5 mW", "5 MW"), ("6 cm", "6 m"), ("1/3", "0.33"),
     ("1st", "1"), ("£5", "5"), ("007", "7"), ("-4", "4"), ("", "")],
)  # fmt: skip
def test_cells_that_mean_different_things_are_not(one, other):
    assert alike([{"text": one}, {"text": other}], "text") == ()


def test_rows_are_grouped_by_all_the_columns_in_the_order_of_the_table():
    rows = [{"name": "bat", "art": "wing.png"}, {"name": "bat"}, {"name": "Bat", "art": "wing.png"}, {"name": ""}]
    assert grouped(rows, "name", "art") == ((rows[0], rows[2]), (rows[1],))
