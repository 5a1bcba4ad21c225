import pytest

from pnp.text.fitting import wrap
from pnp.text.fonts import Family
from pnp.text.typesetter import Typesetter
from tests.support.kits import build_demo
from tests.support.lettering import card_text, ink_box, print_text


def test_a_soft_hyphen_shows_only_where_the_line_breaks(tmp_path):
    word = "Donau\xaddampf\xadschiff&shy;fahrts\xadgesellschafts\xadkapitän"
    printed = print_text(tmp_path, f"Ha\xadfen {word}")
    assert card_text(printed).replace("- ", "-") == "Hafen Donaudampf-schifffahrts-gesellschaftskapitän"
    assert ink_box(printed)[2] < 55
    # PDFium marks a hyphen that only breaks a word, and viewers search past the mark.
    assert "Donaudampfschifffahrtsgesellschaftskapitän" in printed.text_page(1).get_text_range().replace("\ufffe", "")


def test_thai_breaks_between_words():
    words = ["แบคทีเรีย", "เป็น", "สิ่ง", "มี", "ชีวิต", "ขนาด", "เล็ก"]
    lines = wrap(Typesetter(Family()).paragraphs("".join(words)), 0.1)
    assert [word.text for line in lines for word in line.words] == words


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Lose {hit pionts}", "Did you mean"),
        ("Pay {cost2}", 'Did you mean "cost"'),
        ("Needs {symbol}", 'Did you mean "symbols"'),
        ("Pay {{ cost }}", "write {cost}"),
        ("Pay {cost now", "write {cost}"),
        ("Pay {{cost}}", "{column}"),
        ("Take {{icon_coin}}", ":name:"),
        ("Draw.%nThen play", "new line"),
        ("Draw%nPlay", "new line"),
        (r"Draw\13\Play", "new line"),
        ("[b]Draw[/b]", "<b>"),
        ("Bees carry {{c1::pollen}}", "Anki"),
        (r"Solve \(x^2\)", "$ signs"),
        (r"$ \frac{1}{2} $", "no space"),
        ('A <img src="a.png">', "left out"),
        ("<table><tr><td>a</td><td>b</td></tr></table>", "only the text"),
        ("10<sup>6", "no </sup>"),
        ("length*width*height", "with its stars"),
    ],
)
def test_what_will_not_print_as_meant_is_told_at_its_cell(tmp_path, text, told):
    [warning] = map(
        str, print_text(tmp_path, "{hit points} {cost} " + text, columns={"cost": "2", "hit points": "3"}).warnings
    )
    assert "row 2" in warning
    assert "column text" in warning
    assert told in warning


def test_ordinary_text_gets_no_warning(tmp_path):
    text = "100%n 5 %n 50%nitrogen {1, 2} {x} {a, b} {{ x }} a[i] [sic] <antibiotic> <s> $3 a*b*c un*believ*able {cost}"
    assert print_text(tmp_path, text, columns={"cost": "2"}).warnings == []


def test_a_cell_reads_the_same_in_a_booklet(tmp_path):
    part = '[[part]]\nname = "rules"\nkind = "booklet"'
    files = {"templates/demo/rules.md.j2": "CO<sub>2</sub> $\\nu_1$ and {{ cards()[0].text }} end"}
    cards = "id,text\na,H<sub>2</sub>O &amp; &lt;b&gt;x&lt;/b&gt; &amp;lt; $\\frac{a_1}{b}$\n"
    printed = build_demo(tmp_path, cards=cards, part=part, files=files, options={"parts": ("rules",)})
    assert "CO2andH2O&<b>x</b>&lt;end" in printed.text.replace(" ", "")
    assert printed.warnings == []
