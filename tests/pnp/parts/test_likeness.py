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
        *[("£1.50", "150p"), ("£1.50p", "£1 and 50p"), ("$2", "200¢"), ("1,50 €", "150 ct"), ("€3", "3 euros")],
        *[("1.5 m", "150 cm"), ("1 m 50 cm", "1500mm"), ("½ kg", "500 grams"), ("2 L", "2,000 ml"), ("1 cm³", "1 mL")],
        *[("1 m²", "10000 cm<sup>2</sup>"), ("5 µm", "0.005 mm"), ("1.000", "1000")],
    ],
)
def test_cells_that_read_the_same_are_alike(one, other):
    rows = [{"text": one}, {"text": "something else"}, {"text": other}]
    assert alike(rows, "text") == ((rows[0], rows[2]),)


@pytest.mark.parametrize(
    ("one", "other"),
    [("2<sup>3</sup>", "23"), ("x<sup>2</sup>", "x<sub>2</sub>"), ("1 1/2", "11/2"), ("ou", "où"), ("$A^2$", "$a^2$"),
     ("BB", "Bb"), ("Bb", "bb"), ("Co", "CO"), ("AaBb", "aaBB"), ("5 mW", "5 MW"), ("6 cm", "6 m"), ("1/3", "0.33"),
     ("1st", "1"), ("£5", "5"), ("007", "7"), ("-4", "4"), ("", ""), ("£1.50", "$1.50"), ("£1", "100c"),
     ("1 kg", "1 l"), ("1 m²", "100 cm²"), ("7 days", "1 week"), ("3a 2a", "5a"), ("1.000", "1")],
)  # fmt: skip
def test_cells_that_mean_different_things_are_not(one, other):
    assert alike([{"text": one}, {"text": other}], "text") == ()


def test_rows_are_grouped_by_all_the_columns_in_the_order_of_the_table():
    rows = [{"name": "bat", "art": "wing.png"}, {"name": "bat"}, {"name": "Bat", "art": "wing.png"}, {"name": ""}]
    assert grouped(rows, "name", "art") == ((rows[0], rows[2]), (rows[1],))


@pytest.mark.parametrize(("question", "is_one"), [("0.999 + 0.001", True), ("999,5 + 0,5", False), ("1.9.2024", False)])
def test_the_tables_other_numbers_show_whether_a_point_marks_thousands(question, is_one):
    rows = [{"name": question, "text": "1.000"}, {"text": "1"}, {"text": "1000"}]
    assert alike(rows, "text") == ((rows[0], rows[1 if is_one else 2]),)
