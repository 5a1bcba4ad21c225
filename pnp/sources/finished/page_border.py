"""A decorative line round a whole page, which is no card's edge."""

from PIL import Image

from pnp.sources.finished.card_edges import both_ways, ink_across
from pnp.sources.finished.page_ink import PageInk

# In millimetres.
_WIDEST, _CLEAR, _SHORTEST_SIDE = 8, 1.25, 120


def without_border(ink: PageInk) -> list[Image.Image]:
    """The page's ink with its words, and without them."""
    versions = [ink.pixels, bare := ink.without_words]
    left, top, right, bottom = bare.getbbox() or (0, 0, 0, 0)
    if min(right - left, bottom - top) < _SHORTEST_SIDE * ink.scale:
        return versions
    widths = []
    for image in both_ways(bare.crop((left, top, right, bottom))):
        # Its corners may be round.
        levels = ink_across(image.crop((0, image.height // 10, image.width, image.height * 9 // 10)))
        widths += [_width(side, ink.scale) for side in (levels, levels[::-1])]
    if not all(widths):
        return versions
    box = (left + widths[0], top + widths[2], right - widths[1], bottom - widths[3])
    inner = [Image.new("L", bare.size) for _ in versions]
    for kept, pixels in zip(inner, versions, strict=True):
        kept.paste(pixels.crop(box), box[:2])
    return inner if inner[1].getbbox() else versions


def _width(levels: bytes, scale: float) -> int:
    """Of an unbroken line at the start, if nothing touches it, as a table's inner lines would; else 0."""
    width = levels.find(bytes(round(_CLEAR * scale) or 1), 0, round(_WIDEST * scale))
    return width if width > 0 and max(levels[:width]) == 255 else 0
