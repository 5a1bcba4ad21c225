"""Text as it ends up in the PDF."""

import pymupdf_fonts
import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.model.options import TableOptions
from pnp.text.fitting import fit, text_height, wrap
from pnp.text.fonts import Family
from pnp.text.typesetter import Typesetter
from tests.support.kits import build_demo, build_table, faults_of, near, pixel
from tests.support.prints import POINTS, write_kit

BOX = '<textbox x="10" y="10" width="40" height="20" font-size="14pt" min-size="8pt">{{ card.text }}</textbox>'
needs_cjk = pytest.mark.skipif(not Family().font_for("細", 0), reason="no Chinese or Japanese font is installed")


def letters(printed, page=1):
    """Each character with its box in millimetres from the first card's top left: left, top, right, bottom."""
    card, text = printed.fronts()[0], printed.text_page(page)
    top = printed.page_size(page)[1] - card["y"]
    for index in range(text.count_chars()):
        left, bottom, right, upper = (side / POINTS for side in text.get_charbox(index))
        box = (left - card["x"], top - upper, right - card["x"], top - bottom)
        if (letter := text.get_text_range(index, 1)).strip() and 0 < box[0] < card["width"] and 0 < box[1] < 88:
            yield letter, box


def fonts(printed):
    return [font.get_object() for font in pypdf.PdfReader(printed.path).pages[0]["/Resources"]["/Font"].values()]


@pytest.mark.parametrize("text", ["Short", "word " * 22, "W" * 15, "a\\n" * 4 + "a"])
def test_text_shrinks_to_fit_both_ways(tmp_path, text):
    found = list(letters(build_demo(tmp_path, BOX, f"id,text\na,{text}\n")))
    assert "".join(letter for letter, _ in found) == "".join(text.replace("\\n", "").split())
    assert all(box[0] > 9.9 and box[1] > 9.9 and box[2] < 50.1 and box[3] < 30.1 for _, box in found)


@pytest.mark.parametrize(
    ("text", "told"), [("word " * 60, "Shorten it by about"), ("W" * 40, "too wide"), ("a\\n" * 20, "needs 21 lines")]
)
def test_text_that_cannot_fit_is_refused_with_its_cell(tmp_path, text, told):
    [fault] = faults_of(build_demo, tmp_path, BOX, f"id,name,text\na,Fine,ok\nb,Essay,{text}\n")
    assert fault.startswith('cards.csv, row 3, card "Essay", column text:')
    assert told in fault


def test_a_line_that_runs_off_the_card_is_refused(tmp_path):
    [fault] = faults_of(build_demo, tmp_path, '<text x="55" y="20">{{ card.text }}</text>', "id,text\na,Far too long\n")
    assert "runs over the edge" in fault


def test_a_missing_glyph_is_named(tmp_path):
    [fault] = faults_of(build_table, tmp_path, "name,text\nOdd,Has \U0010fffd in it\n")
    assert "row 2" in fault
    assert "U+10FFFD" in fault


def test_text_is_real_and_its_fonts_are_embedded(tmp_path):
    printed = build_table(tmp_path, "name,text\nPałeczka,*Бактерія* office β CO₂ 10⁶ → ☣ Cafe\u0301\n")
    assert "Бактерія office β CO₂ 10⁶ → ☣ Café" in printed.text_of(printed.fronts()[0])
    assert "Pałeczka" in pypdf.PdfReader(printed.path).pages[0].extract_text()
    assert any("Italic" in font["/BaseFont"] for font in fonts(printed))
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts(printed))


def test_an_icon_is_drawn_in_the_line_as_a_vector(tmp_path):
    icon = {"icons/dot.svg": '<svg viewBox="0 0 2 2"><rect width="2" height="2" fill="#f00"/></svg>'}
    printed = build_demo(tmp_path, BOX, "id,text\na,:dot: sun\n", files=icon)
    assert printed.text_of(printed.fronts()[0]) == "sun"
    assert near(pixel(printed, printed.fronts()[0], 13, 12.5), (255, 0, 0))
    assert not pypdf.PdfReader(printed.path).pages[0].images


def test_hebrew_runs_from_the_right_and_numbers_in_it_from_the_left(tmp_path):
    at = dict(letters(build_demo(tmp_path, BOX, "id,text\na,אב 12 גד\n")))
    assert "".join(sorted(at, key=lambda letter: at[letter][0])) == "דג12בא"
    assert at["א"][2] > 49


def shaped(text):
    words = Typesetter(Family()).paragraphs(text)[0].words
    return [glyph[0] for word in words for run in word.runs for glyph in run.glyphs][:-1]


def test_arabic_letters_join():
    assert not set(shaped("ببب")) & set(shaped("ب"))
    assert len(set(shaped("ببب"))) == 3


def test_a_devanagari_vowel_sign_moves_before_its_consonant():
    assert shaped("कि")[1:] == shaped("क")


@needs_cjk
def test_japanese_wraps_without_spaces_and_no_line_starts_with_a_stop(tmp_path):
    text = "細菌は、とても小さな生き物です。顕微鏡で見ることができます。"
    printed = build_demo(tmp_path, BOX, f"id,text\na,{text}\n")
    assert printed.text_of(printed.fronts()[0]).replace(" ", "") == text
    paragraphs = Typesetter(Family(language="ja")).paragraphs(text)
    assert not any(line.words[0].text[0] in "、。" for room in range(2, 12) for line in wrap(paragraphs, room))


def test_a_kit_brings_its_own_font(tmp_path):
    files = {"fonts/own.ttf": pymupdf_fonts.myfont("spacemo")}
    printed = build_demo(tmp_path, BOX, "id,text\na,Own **bold**\n", toml='[fonts]\nregular = "own.ttf"', files=files)
    assert sum("SpaceMono" in font["/BaseFont"] for font in fonts(printed)) == 2
    assert printed.text_of(printed.fronts()[0]) == "Own bold"


def test_a_table_takes_a_font_and_refuses_what_is_none(tmp_path):
    write_kit(tmp_path, {"good.ttf": pymupdf_fonts.myfont("spacemo"), "bad.ttf": b"text"})
    printed = build_table(tmp_path, "name\nOwn\n", TableOptions(font=tmp_path / "good.ttf"))
    assert all("SpaceMono" in font["/BaseFont"] for font in fonts(printed))
    [fault] = faults_of(build_table, tmp_path, "name\nOwn\n", TableOptions(font=tmp_path / "bad.ttf"))
    assert "TrueType or OpenType" in fault


@given(st.text("ab W-*\n1(אבبِ\u200d\u202eक्ि", max_size=60), st.floats(5, 60), st.floats(3, 40))
def test_what_is_said_to_fit_does(text, width, height):
    size, lines, fits = fit(Typesetter(Family()).paragraphs(text), width, height, 5, 2.5, 1.2)
    inside = text_height(len(lines), 1.2) * size <= height + 1e-4 and all(
        ln.width * size <= width + 1e-4 for ln in lines
    )
    assert fits == inside
    assert 2.5 <= size <= 5


def test_raised_and_lowered_letters_are_small_text_off_the_baseline(tmp_path):
    printed = build_demo(tmp_path, BOX, "id,text\na,H<sub>L</sub>E<sup>T</sup>F\n")
    assert printed.text_of(printed.fronts()[0]).replace(" ", "") == "HLETF"
    at = dict(letters(printed))
    assert at["T"][3] + 1 < at["H"][3] == pytest.approx(at["F"][3], abs=0.01)
    assert at["L"][3] > at["H"][3] + 0.5
    assert at["L"][3] - at["L"][1] < 0.8 * (at["H"][3] - at["H"][1])
    assert at["H"][2] < at["L"][0] < at["L"][2] < at["E"][0] < at["T"][0] < at["T"][2] < at["F"][0]


@pytest.mark.parametrize("tag", ["u", "s"])
@pytest.mark.parametrize("in_template", [False, True])
def test_a_line_runs_on_through_spaces_and_no_further(tmp_path, tag, in_template):
    text = f"<{tag}>H E</{tag}> T"
    printed = build_demo(tmp_path, BOX.replace("{{ card.text }}", text) if in_template else BOX, f"id,text\na,{text}\n")
    at, image = dict(letters(printed)), printed.image_of(printed.fronts()[0], 254).convert("L")

    def inked(left, right):
        x = round((at[left][2] + at[right][0]) * 5)
        return [y / 10 for y in range(100, 170) if image.getpixel((x, y)) < 128]

    assert inked("H", "E")
    assert all((y > at["H"][3]) == (tag == "u") for y in inked("H", "E"))
    assert not inked("E", "T")
