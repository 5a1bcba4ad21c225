"""Whether a page was scanned askew."""

from math import radians, tan

from PIL import Image

from pnp.sources.finished.card_edges import both_ways
from pnp.sources.finished.page_ink import PageInk

# In degrees. A smaller tilt does not show on a card.
_TILTS = [quarters / 4 for quarters in range(-16, 17) if abs(quarters) > 1]
_STRIPS = 24
# Out of 255: the least ink along a line that frames cards.
_LINE_INK = 60


def degrees_askew(ink: PageInk) -> float:
    """By how much its lines tilt, if they do so alike in both directions; else 0."""
    # A scan has no letters.
    if ink.letters:
        return 0
    upright, level = map(_tilt, both_ways(ink.pixels))
    return abs(upright) if level and abs(upright + level) <= 0.5 else 0


def _tilt(pixels: Image.Image) -> float:
    """Of the lines that run down the page."""
    width, height = pixels.size
    data = pixels.resize((width, _STRIPS), Image.Resampling.BOX).tobytes()
    strips = [data[start : start + width] for start in range(0, len(data), width)]

    def longest_line(tilt: float) -> float:
        shifts = (round(tan(radians(tilt)) * height * number / _STRIPS) % width for number in range(_STRIPS))
        shifted = (strip[shift:] + strip[:shift] for strip, shift in zip(strips, shifts, strict=True))
        return max(map(sum, zip(*shifted, strict=True))) / _STRIPS

    best = max(_TILTS, key=longest_line)
    return best if longest_line(best) > max(_LINE_INK, 1.5 * longest_line(0)) else 0
