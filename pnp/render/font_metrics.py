"""A font's measurements, which viewers use to select and to search its text."""

from collections.abc import Iterable
from typing import NamedTuple

from uharfbuzz import OTMetricsTag, StyleTag

from pnp.model.words import Typeface
from pnp.text.markup import BOLD


class FontMetrics(NamedTuple):
    """In thousandths of an em. `box` holds the glyphs that are used; a lean to the right is a negative angle."""

    box: tuple[int, int, int, int]
    ascent: int
    descent: int
    cap_height: int
    italic_angle: float
    weight: int
    fixed_pitch: bool
    serif: bool


def font_metrics(font: Typeface, glyphs: Iterable[int]) -> FontMetrics:
    shaper = font.shaper
    inked = [box for box in map(shaper.get_glyph_extents, glyphs) if box and box.width]
    across = [x for box in inked for x in (box.x_bearing, box.x_bearing + box.width)] or [0]
    up = [y for box in inked for y in (box.y_bearing, box.y_bearing + box.height)] or [0]
    line = shaper.get_font_extents("ltr")
    weight = min(1000, max(1, round(shaper.get_style_value(StyleTag.WEIGHT))))
    # HarfBuzz does not read these two: post's isFixedPitch, and the first digits of OS/2's PANOSE class.
    fixed_pitch = any(font.face.reference_table("post").data[12:16])
    panose = font.face.reference_table("OS/2").data[32:34]
    return FontMetrics(
        box=(min(across), min(up), max(across), max(up)),
        ascent=line.ascender,
        descent=-abs(line.descender),
        cap_height=shaper.get_metric_position_with_fallback(OTMetricsTag.CAP_HEIGHT),
        italic_angle=round(shaper.get_style_value(StyleTag.SLANT_ANGLE), 1) or 0,
        weight=max(weight, 700) if font.imitated & BOLD else weight,
        fixed_pitch=fixed_pitch,
        serif=len(panose) == 2 and panose[0] == 2 and 2 <= panose[1] <= 10,
    )
