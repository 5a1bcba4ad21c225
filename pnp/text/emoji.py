"""Finding emoji in text, and drawing one from a colour font."""

import io
import re
import unicodedata
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import uharfbuzz

from pnp.text.fonts import Family, Font
from referee.base.patterns import compile_late

if TYPE_CHECKING:
    from PIL.Image import Image

_SYMBOL = "[\u00a9\u00ae\u203c\u2049\u2122\u2139\u2194-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_ONE = f"{_SYMBOL}[\ufe0e\ufe0f]?[\U0001f3fb-\U0001f3ff]?[\U000e0020-\U000e007f]{{0,8}}"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
# A flag, a keycap, or symbols with their skin tones and what joins them. Many a match is an ordinary symbol.
SEQUENCE = compile_late(f"({_FLAG}|[#*0-9]\ufe0f?\u20e3|{_ONE}(?:\u200d{_ONE}){{0,5}})")
# Pixels to a thousandth of an em: enough for 300 dpi at 90 pt.
_FINE = 0.38


def is_emoji(sequence: str) -> bool:
    """Whether it asks for colour. ☣ and ♥ do so only with a selector after them."""
    if len(sequence) > 1:
        return "\ufe0e" not in sequence
    return unicodedata.east_asian_width(sequence) == "W" and not "\u3000" <= sequence <= "\u33ff"


def emoji_picture(sequence: str, family: Family) -> bytes:
    """A PNG file; empty if the sequence is to be set as text, or no colour font has it."""
    visible = "".join(c for c in sequence if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f")
    if family.has_own(visible) or (not is_emoji(sequence) and family.font_for(visible, 0)):
        return b""
    return next(filter(None, (_picture(font, sequence.replace("\ufe0e", "")) for font in family.colour_fonts())), b"")


@lru_cache(maxsize=1024)
def _picture(font: Font, sequence: str) -> bytes:
    from PIL import Image

    glyphs = _shaped(font, sequence)
    advance = sum(at.x_advance for _, at in glyphs)
    # A font that does not know a sequence sets its parts side by side, and a flag as two letters.
    apart = advance > 1.5 * font.shaper.get_glyph_h_advance(font.shaper.get_nominal_glyph(ord(sequence[0])) or 0)
    if not all(glyph for glyph, _ in glyphs) or (len(glyphs) > 1 and (apart or re.match(_FLAG, sequence))):
        return b""
    layers, x = [], 0
    for glyph, at in glyphs:
        if (box := font.shaper.get_glyph_extents(glyph)) and 0 < box.width < 4000 and 0 < -box.height < 4000:
            left, top = x + at.x_offset + box.x_bearing, -at.y_offset - box.y_bearing
            layers.append((_glyph_image(font, glyph, box), left, top, left + box.width, top - box.height))
        x += at.x_advance
    if not layers or not all(layer[0] for layer in layers):
        return b""
    # The whole of its em is kept, so that a small emoji stays small.
    _, lefts, tops, rights, bottoms = zip(*layers, strict=True)
    left, top, right, bottom = min(0, *lefts), min(-800, *tops), max(advance, *rights), max(150, *bottoms)
    scale = min(_FINE, max(image.width / (end - start) for image, start, _, end, _ in layers if image))
    canvas = Image.new("RGBA", (round((right - left) * scale) or 1, round((bottom - top) * scale) or 1))
    for image, x1, y1, x2, y2 in layers:
        if image:
            image = image.resize((round((x2 - x1) * scale) or 1, round((y2 - y1) * scale) or 1))
            canvas.alpha_composite(image, (round((x1 - left) * scale), round((y1 - top) * scale)))
    # Viewers blend the colour of clear pixels into the edge, which would be dark.
    clear = canvas.getchannel("A").point(lambda alpha: 255 * (alpha == 0))
    canvas.paste((255, 255, 255, 0), mask=clear)
    file = io.BytesIO()
    canvas.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _shaped(font: Font, sequence: str) -> list[tuple[int, Any]]:
    buffer = uharfbuzz.Buffer()
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.add_codepoints(list(map(ord, sequence)))
    buffer.guess_segment_properties()
    uharfbuzz.shape(font.shaper, buffer)
    return [(info.codepoint, at) for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)]


def _glyph_image(font: Font, glyph: int, box: Any) -> "Image | None":
    """From the font's own picture (CBDT, sbix), or painted from its layers (COLR)."""
    from PIL import Image

    if font.face.has_color_png and (png := font.shaper.get_glyph_color_png(glyph).data):
        try:
            return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            return None
    painter = uharfbuzz.RasterPaint()
    painter.transform = (_FINE, 0, 0, _FINE, 0, 0)
    painter.set_glyph_extents(box)
    painter.paint_glyph(font.shaper, glyph)
    if not (painted := painter.render()):
        return None
    _, _, columns, rows, stride = painted.extents
    return Image.frombytes("RGBA", (columns, rows), painted.buffer, "raw", "BGRa", stride, -1)
