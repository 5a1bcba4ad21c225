"""Tiny fonts whose glyphs are bars, made for a test."""

import io
import os

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, newTable
from fontTools.ttLib.tables import sbixGlyph, sbixStrike
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image

from pnp.text.system_fonts import system_font_files


def _bar(width, bottom=0, top=700):
    pen = TTGlyphPen(None)
    pen.moveTo((0, bottom))
    for corner in ((0, top), (width, top), (width, bottom)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def _builder(characters, width, family="Bars", style="Regular"):
    glyphs = {".notdef": _bar(1), "space": TTGlyphPen(None).glyph(), "bar": _bar(width)}
    glyphs |= {"upper": _bar(width, 350), "lower": _bar(width, 0, 350)}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({32: "space"} | dict.fromkeys(map(ord, characters), "bar"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": f"{family.replace(' ', '')}-{style}"})
    builder.setupOS2()
    builder.setupPost()
    return builder


def _saved(font):
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def variable_font(characters):
    """A bar as many thousandths of an em wide as its weight, which is 100 by default. Its italic is half as high."""
    builder = _builder(characters, 100, style="Thin")
    builder.setupFvar([("wght", 100, 100, 900, "Weight"), ("ital", 0, 0, 1, "Italic")], [])
    still = [(0, 0)] * 4
    wider = TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (800, 0), (800, 0), *still])
    lower = TupleVariation({"ital": (0, 1, 1)}, [(0, 0), (0, -350), (0, -350), (0, 0), *still])
    builder.setupGvar({"bar": [wider, lower]})
    return _saved(builder.font)


def collection(characters, families):
    fonts = TTCollection()
    fonts.fonts = [_builder(characters, 500, family).font for family in families]
    return _saved(fonts)


def colour_font(characters, kind):
    """Red above blue. `kind` is COLRv0, COLRv1 or sbix."""
    builder = _builder(characters, 1000)
    if kind == "sbix":
        image, file = Image.new("RGB", (100, 70), "blue"), io.BytesIO()
        image.paste("red", (0, 0, 100, 35))
        image.save(file, "PNG")
        strike = sbixStrike.Strike(ppem=100)
        strike.glyphs["bar"] = sbixGlyph.Glyph(glyphName="bar", graphicType="png ", imageData=file.getvalue())
        builder.font["sbix"] = newTable("sbix")
        builder.font["sbix"].strikes[100] = strike
    else:
        layers = [("upper", 0), ("lower", 1)]
        painted = [{"Format": 10, "Glyph": name, "Paint": {"Format": 2, "PaletteIndex": n}} for name, n in layers]
        builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
        builder.setupCOLR({"bar": layers if kind == "COLRv0" else {"Format": 1, "Layers": painted}})
    return _saved(builder.font)


def system_font(name):
    if found := next((path for path in system_font_files("en") if path.name == name), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed.")
