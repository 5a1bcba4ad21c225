"""A TrueType file with only the glyphs that a document uses."""

import io
import struct
from collections.abc import Mapping

import uharfbuzz

from pnp.model.words import Typeface
from pnp.render.font_metrics import FontMetrics
from referee.base.faults import Fault, FaultError, Place


def subset(font: Typeface, glyphs: list[int], metrics: FontMetrics) -> tuple[bytes, Mapping[int, int]]:
    """The file, and where each glyph now stands in it. Raises FaultError."""
    try:
        return _subset(font, glyphs, metrics)
    except (RuntimeError, LookupError, ValueError, AssertionError, struct.error):
        problem = f"The font {font.name} is damaged, and cannot be put into the PDF."
        raise FaultError(Fault(Place(), problem, "Use a fresh copy of it, or another font.")) from None


def _subset(font: Typeface, glyphs: list[int], metrics: FontMetrics) -> tuple[bytes, Mapping[int, int]]:
    if "glyf" in font.face.table_tags and not font.imitated and not font.face.has_var_data:
        request = uharfbuzz.SubsetInput()
        request.glyph_set.update(glyphs)
        request.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
        request.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"kern")])
        plan = uharfbuzz.SubsetPlan(font.face, request)
        mapping = plan.old_to_new_glyph_mapping
        return bytes(plan.execute().blob.data), {glyph: mapping[glyph] for glyph in glyphs}
    return _redrawn(font, glyphs, metrics), {glyph: index for index, glyph in enumerate(glyphs)}


def _redrawn(font: Typeface, glyphs: list[int], metrics: FontMetrics) -> bytes:
    """PostScript outlines, variable fonts and imitated styles all become plain TrueType, which every printer takes."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    names = [f"g{glyph}" if glyph else ".notdef" for glyph in glyphs]
    outlines = {}
    for name, glyph in zip(names, glyphs, strict=True):
        pen = TTGlyphPen(None)
        font.shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, 1))
        outlines[name] = pen.glyph()
    # Left to start a font itself, the builder would read the clock and SOURCE_DATE_EPOCH.
    builder = FontBuilder(font=TTFont(recalcTimestamp=False))
    builder.isTTF = True
    builder.setupHead(unitsPerEm=1000, created=0, modified=0)
    builder.setupMaxp()
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    advances = map(font.shaper.get_glyph_h_advance, glyphs)
    builder.setupHorizontalMetrics(
        {name: (advance, getattr(outlines[name], "xMin", 0)) for name, advance in zip(names, advances, strict=True)}
    )
    builder.setupHorizontalHeader(ascent=metrics.ascent, descent=metrics.descent)
    builder.setupNameTable({"familyName": font.name, "styleName": "Regular", "psName": font.name})
    builder.setupPost(keepGlyphNames=False, italicAngle=metrics.italic_angle, isFixedPitch=metrics.fixed_pitch)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
