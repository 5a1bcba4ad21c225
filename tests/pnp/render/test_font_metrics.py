"""Each font's description in the PDF agrees with the font, as another library reads it."""

import io
import struct

import pymupdf_fonts
import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from pnp.model.shapes import Text
from pnp.model.words import Run, Word
from pnp.render.pdf import write_pdf
from pnp.sheets.pages import Page
from pnp.text.fonts import Font, stock_font
from pnp.text.markup import BOLD, ITALIC


def embedded(font):
    letters = {font.shaper.get_nominal_glyph(ord(letter)): letter for letter in "Hjg"}
    glyphs = tuple((index, letter, font.shaper.get_glyph_h_advance(index), 0, 0) for index, letter in letters.items())
    word = Word((Run(font, glyphs, 1.8),), 1.8, 1.8, "Hjg")
    [page] = PdfReader(io.BytesIO(write_pdf([Page(50, 50, [Text([(5, 20, [word])], 9, (0, 0, 0))])]))).pages
    assert page.extract_text().strip() == "Hjg"
    inner = page["/Resources"]["/Font"]["/F0"]["/DescendantFonts"][0].get_object()
    subset = TTFont(io.BytesIO(inner["/FontDescriptor"]["/FontFile2"].get_data()))
    _, *shown = struct.unpack(">4H", inner["/CIDToGIDMap"].get_data())
    return inner["/FontDescriptor"], subset, [subset["glyf"][subset.getGlyphName(index)] for index in shown]


@pytest.mark.parametrize(
    ("name", "imitated", "flags"),
    [("figo", 0, 4), ("figbi", 0, 4 + 64), ("spacemo", 0, 4 + 1), ("notos", BOLD, 4), ("notos", ITALIC, 4 + 64)],
)
def test_a_font_is_described_by_its_own_measurements(name, imitated, flags):
    descriptor, subset, drawn = embedded(Font(stock_font(name).face, imitated))
    original = TTFont(io.BytesIO(pymupdf_fonts.myfont(name)))
    scale = 1000 / original["head"].unitsPerEm
    ascent, descent = original["hhea"].ascent * scale, original["hhea"].descent * scale
    emboldening = 31 if imitated == BOLD else 1
    assert descriptor["/Ascent"] == pytest.approx(ascent, abs=emboldening)
    assert descriptor["/Descent"] == pytest.approx(descent, abs=1)
    assert descriptor["/CapHeight"] == pytest.approx(original["OS/2"].sCapHeight * scale, abs=emboldening)
    angle = -10.2 if imitated == ITALIC else original["post"].italicAngle
    assert descriptor["/ItalicAngle"] == pytest.approx(angle, abs=0.1) == subset["post"].italicAngle
    assert descriptor["/Flags"] == flags

    scale = 1000 / subset["head"].unitsPerEm
    assert subset["hhea"].ascent * scale == pytest.approx(descriptor["/Ascent"], abs=1)
    assert subset["hhea"].descent * scale == pytest.approx(descriptor["/Descent"], abs=1)
    left, bottom, right, top = descriptor["/FontBBox"]
    assert left - 3 <= min(glyph.xMin for glyph in drawn) * scale
    assert right + 3 >= max(glyph.xMax for glyph in drawn) * scale
    assert bottom - 3 <= min(glyph.yMin for glyph in drawn) * scale
    assert top + 3 >= max(glyph.yMax for glyph in drawn) * scale
    assert right - left < 1200
