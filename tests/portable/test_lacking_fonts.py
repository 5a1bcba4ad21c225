"""`pnp portable --kit` says when a game prints only with this computer's fonts."""

import pytest

from pnp.portable.lacking_fonts import lacking_fonts
from pnp.text import system_fonts
from tests.support.fonts import colour_font, variable_font
from tests.support.kits import demo_kit
from tests.support.prints import write_kit

FONTS = {"letters.ttf": variable_font("細"), "emoji.ttf": colour_font("🐸", "COLRv0")}


@pytest.fixture(autouse=True)
def installed_fonts(tmp_path, monkeypatch):
    folder = write_kit(tmp_path / "system", FONTS)
    monkeypatch.setattr(system_fonts, "_installed", lambda language: sorted(folder.iterdir()))


@pytest.mark.parametrize(
    ("cards", "character"),
    [("name,text\nCell,細\n", "細"), ("name,text\nFrog,🐸\n", "🐸"), ("name,text,text_ja\nCell,Small,細\n", "細")],
)
def test_the_cell_that_needs_a_font_is_named_until_the_kit_brings_one(tmp_path, cards, character):
    (warning,) = lacking_fonts(demo_kit(tmp_path, cards=cards), "demo")
    assert warning.problem == f'demo needs a font that the file lacks, for characters such as "{character}".'
    assert (warning.place.row, warning.warning) == (2, True)
    files = {f"fonts/{name}": font for name, font in FONTS.items()}
    kit = demo_kit(tmp_path, cards=cards, toml=f"fonts = {{ fallback = {list(FONTS)} }}", files=files)
    assert not list(lacking_fonts(kit, "demo"))


@pytest.mark.parametrize("text", ["Жук, λ, שלום ♥", "菌 prints nowhere"])
def test_nothing_is_said_where_this_computer_makes_no_difference(tmp_path, text):
    assert not list(lacking_fonts(demo_kit(tmp_path, cards=f'name,text\nCell,"{text}"\n'), "demo"))
