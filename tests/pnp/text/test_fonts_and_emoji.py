import os

import pypdf
import pytest

from pnp.model.options import TableOptions
from pnp.text import fonts
from pnp.text.fonts import Family
from pnp.text.styles import BOLD
from pnp.text.system_fonts import east_asian_language
from pnp.text.typesetter import Typesetter
from tests.support.fonts import collection, colour_font, variable_font
from tests.support.kits import build_table, faults_of, near
from tests.support.lettering import BOX, card_image, card_text, ink_box, print_text
from tests.support.prints import write_kit

needs_emoji = pytest.mark.skipif(
    not os.environ.get("CI") and not any(Family().colour_fonts()), reason="no emoji font is installed"
)
LARGE = BOX.replace('font-size="5"', 'font-size="20"')


def font_names(printed):
    used = pypdf.PdfReader(printed.path).pages[0]["/Resources"]["/Font"].values()
    return {font.get_object()["/BaseFont"].partition("+")[2] for font in used}


def is_coloured(printed):
    return any(max(colour) - min(colour) > 60 for _, colour in card_image(printed).getcolors(1 << 20))


@pytest.mark.parametrize(
    ("text", "weight", "height", "name"),
    [
        ("I", 400, 14, "Regular"),
        ("**I**", 700, 14, "Bold"),
        ("*I*", 400, 7, "Italic"),
        ("***I***", 700, 7, "BoldItalic"),
    ],
)
@pytest.mark.parametrize("bold", ["", 'bold = "v.ttf"'])
def test_a_variable_font_is_set_by_its_axes(tmp_path, text, weight, height, name, bold):
    files = {"fonts/v.ttf": variable_font("I")}
    printed = print_text(tmp_path, text, LARGE, toml=f'[fonts]\nregular = "v.ttf"\n{bold}', files=files)
    left, top, right, bottom = ink_box(printed)
    assert (right - left, bottom - top) == pytest.approx((weight / 50, height), abs=0.25)
    assert f"Bars-{name}" in font_names(printed)


def test_a_variable_font_from_the_command_line_or_the_system_is_not_thin(tmp_path, monkeypatch):
    path = write_kit(tmp_path, {"v.ttf": variable_font("I細")}) / "v.ttf"
    assert "Bars-Bold" in font_names(build_table(tmp_path, "name\nI\n", TableOptions(font=path)))
    monkeypatch.setattr(fonts, "system_font_files", lambda language: [path])
    widths = [Family().font_for("細", style).shaper.get_glyph_extents(2).width for style in (0, BOLD)]
    assert widths == [400, 700]


@pytest.mark.parametrize(("text", "region"), [("細菌です", "JP"), ("細菌 세균", "KR"), ("细菌", "SC"), ("細菌", "TC")])
def test_the_face_of_a_collection_suits_the_language(tmp_path, monkeypatch, text, region):
    families = ["Bars Mono SC", "Bars JP", "Bars KR", "Bars SC", "Bars TC"]
    path = write_kit(tmp_path, {"all.ttc": collection("菌", families)}) / "all.ttc"
    monkeypatch.setattr(fonts, "system_font_files", lambda language: [path])
    assert Family(language=east_asian_language(text)).font_for("菌", 0).name == f"Bars{region}-Regular"


@pytest.mark.parametrize("kind", ["COLRv0", "COLRv1", "sbix"])
def test_each_kind_of_colour_font_prints_upright_in_its_colours(tmp_path, kind):
    files = {"fonts/e.ttf": colour_font("🍎", kind)}
    printed = print_text(tmp_path, "🍎", LARGE, toml='[fonts]\nfallback = "e.ttf"', files=files)
    left, top, right, bottom = ((side - 2) * 10 for side in ink_box(printed))
    assert near(card_image(printed).getpixel(((left + right) / 2, top + 20)), (255, 0, 0))
    assert near(card_image(printed).getpixel(((left + right) / 2, bottom - 20)), (0, 0, 255))


@needs_emoji
@pytest.mark.parametrize("emoji", ["🍎", "👍🏽", "👩\u200d🔬", "🇵🇱", "1\ufe0f\u20e3", "❤\ufe0f", "⭐"])
def test_an_emoji_is_one_coloured_picture_that_a_search_finds(tmp_path, emoji):
    printed = print_text(tmp_path, f"a {emoji}{emoji} b")
    assert is_coloured(printed)
    assert f"{emoji}{emoji}" in pypdf.PdfReader(printed.path).pages[0].extract_text().replace(" ", "")
    assert printed.path.read_bytes().count(b"/SMask") == 1
    [word] = Typesetter(Family()).paragraphs(emoji)[0].words
    assert word.width == 1.25


@needs_emoji
def test_signs_keep_the_colour_of_the_text(tmp_path):
    printed = print_text(tmp_path, "☣ ♥ ✔ ™ → ⭐\ufe0e 1 #")
    assert not is_coloured(printed)
    assert "☣ ♥ ✔ ™ →" in card_text(printed)


@needs_emoji
def test_emoji_obey_the_ink(tmp_path):
    printed = {ink: print_text(tmp_path / ink, "🍎", LARGE, options={"ink": ink}) for ink in ("colour", "grey", "low")}
    assert not is_coloured(printed["grey"])
    darkest = {ink: card_image(one).convert("L").getextrema()[0] for ink, one in printed.items()}
    assert max(darkest["colour"], darkest["grey"]) < 128 < darkest["low"] < 230


@pytest.mark.parametrize("emoji", ["🦠", "🇵🇱"])
def test_without_an_emoji_font_the_remedy_is_one_that_works(tmp_path, monkeypatch, emoji):
    monkeypatch.setattr(fonts, "system_font_files", lambda language: [])
    [fault] = faults_of(print_text, tmp_path, emoji)
    assert "row 2" in fault
    assert "Noto Color Emoji" in fault
