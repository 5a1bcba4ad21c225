"""The short lines in a page's margins by which a publisher shows where to cut."""

import re
from itertools import pairwise

from PIL import Image

from pnp.model.paper import Area
from pnp.sources.finished.card_edges import SMALLEST_CARD, both_ways, ink_across
from pnp.sources.finished.page_ink import PageInk, Span

# In millimetres: a mark's greatest width and least length, and how much two cards may differ.
_WIDEST, _SHORTEST, _UNLIKE = 1, 1.5, 0.7


def marked_cells(ink: PageInk, columns: int, rows: int) -> list[Area]:
    """None unless the marks show just so many cards, all of one size."""
    across, down = both_ways(ink.without_words)
    widths, heights = _spans(across, ink.scale, columns), _spans(down, ink.scale, rows)
    return [Area(x, y, right - x, bottom - y) for y, bottom in heights for x, right in widths]


def _spans(pixels: Image.Image, scale: float, count: int) -> list[Span]:
    """By the marks that reach highest or lowest. Cards that touch share theirs."""
    _, top, _, bottom = pixels.getbbox() or (0, 0, 0, 0)
    length = round(_SHORTEST * scale) or 1
    for start in (top, bottom - length):
        runs = list(re.finditer(rb"[^\0]+", ink_across(pixels.crop((0, start, pixels.width, start + length)))))
        marks = [sum(run.span()) / 2 / scale for run in runs]
        spans = list(pairwise(marks))[:: 2 if len(marks) == 2 * count else 1]
        sides = [end - begin for begin, end in spans]
        are_thin = all(len(run[0]) <= _WIDEST * scale for run in runs)
        if are_thin and len(spans) == count and max(SMALLEST_CARD, max(sides) - _UNLIKE) <= min(sides):
            return spans
    return []
