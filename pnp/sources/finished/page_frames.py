"""The frames that one page draws round its cards, which may lie elsewhere on the next and need not be of one size."""

from collections.abc import Iterator
from itertools import pairwise, product
from statistics import median

from PIL import Image

from pnp.model.paper import Area
from pnp.model.sizes import Size
from pnp.sources.finished.card_edges import (
    WIDEST_LINE,
    WIDEST_RULE,
    both_ways,
    even_spacing,
    inked_bands,
)
from pnp.sources.finished.card_grid import are_of_size
from pnp.sources.finished.page_border import without_border
from pnp.sources.finished.page_ink import PageInk, Span

# A first page has fewer rows than the others if it has a heading.
_MORE_ROWS = 2
# In millimetres: the lowest row of a table, and of its headings.
_LOWEST_ROW, _LOWEST_HEADINGS = 10, 5


def framed_cells(
    ink: PageInk, columns: int, rows: int, card: Size | None = None, *, only_edges: bool = False
) -> Iterator[list[Area]]:
    """Each way in which the frames make so many columns, the likeliest first. There may be another number of rows."""
    versions = [_edges(pixels, ink.scale) for pixels in without_border(ink)]
    # Any table is also one long card.
    fewest = 2 if rows > 1 and not card and len(_ruled(versions[1][1])) > 1 else 1
    counts = [*range(rows, fewest - 1, -1), *range(rows + 1, rows + _MORE_ROWS + 1)]
    for count, (across, down) in product(counts, versions):
        for heights, widths in product(_spans(down, count, count == rows or bool(card)), _spans(across, columns, True)):
            cells = [Area(x, y, right - x, bottom - y) for y, bottom in heights for x, right in widths]
            # Where no edge shows, only the count or the size that is known can say where to cut.
            if not (_lie_on_edges(across, widths) and _lie_on_edges(down, heights)):
                is_known = bool(card) or (count == rows and min(cells[0][:2]) > WIDEST_RULE)
                if only_edges or not is_known or 2 * sum(map(ink.has_words_in, cells)) <= len(cells):
                    continue
            if (not card or are_of_size(cells, card)) and _are_framed(ink, cells):
                cells += _short_row(ink, widths, heights)
                if not ink.miscut(cells):
                    yield cells


def _short_row(ink: PageInk, widths: list[Span], heights: list[Span]) -> list[Area]:
    """A last row with few cards has too little ink to show as an edge."""
    (left, right), (top, bottom) = widths[0], heights[-1]
    gaps = [top - heights[-2][1]] if heights[1:] else [half / 2 for half in range(-2, round(bottom - top))]
    tops = [bottom + gap for gap in gaps if ink.has_sides(Area(left, bottom + gap, right - left, bottom - top))]
    # An edge is met from either side of it.
    near = [y for y in tops if y < tops[0] + WIDEST_RULE]
    return [Area(x, median(near), end - x, bottom - top) for x, end in widths] if near else []


def _edges(pixels: Image.Image, scale: float) -> tuple[list[Span], list[Span]]:
    """Across and down. The sides of a single row are too short to show over the whole page."""
    down = inked_bands(both_ways(pixels)[1], scale)
    top, bottom = (round(down[0][0] * scale), round(down[-1][1] * scale)) if down else (0, pixels.height)
    return inked_bands(pixels.crop((0, top, pixels.width, bottom)), scale), down


def _spans(bands: list[Span], count: int, may_merge: bool) -> Iterator[list[Span]]:
    """Evenly spaced cards; or a table's rows or columns, each as large as its words made it."""
    even, ruled = even_spacing(bands, count if may_merge else 0), _ruled(bands)
    if even and even.cards == count:
        starts = (even.start + number * (even.side + even.gap) for number in range(count))
        yield [(start, start + even.side) for start in starts]
    if len(ruled) == count:
        yield ruled
    # Several tables, with room between them.
    lines = [(left + right) / 2 for left, right in bands if right - left < WIDEST_RULE]
    spans = list(pairwise(lines)) if may_merge and len(lines) == len(bands) else []
    usual = [span for span in spans if span[1] - span[0] > max(end - start for start, end in spans) - 1]
    if count == len(usual) < len(spans):
        yield usual


def _lie_on_edges(bands: list[Span], spans: list[Span]) -> bool:
    ends = [end for band in bands for end in band]
    return all(any(abs(end - side) < WIDEST_LINE for end in ends) for span in spans for side in span)


def _ruled(bands: list[Span]) -> list[Span]:
    """What lies between thin lines, if there is room for a card between every two."""
    spans = list(pairwise((left + right) / 2 for left, right in bands))
    are_lines = all(right - left < WIDEST_RULE for left, right in bands)
    has_room = all(end - start >= (_LOWEST_ROW if at else _LOWEST_HEADINGS) for at, (start, end) in enumerate(spans))
    return spans if are_lines and has_room else []


def ruled_shape(ink: PageInk) -> tuple[int, int]:
    """The columns and rows of a table that is ruled with thin lines."""
    across, down = _edges(ink.without_words, ink.scale)
    return len(_ruled(across)), len(_ruled(down))


def _are_framed(ink: PageInk, cells: list[Area]) -> bool:
    """The room between two frames has no sides of its own. The places after the last card may have no frames."""
    last = max((at for at, cell in enumerate(cells) if not ink.is_empty(cell)), default=len(cells))
    return all(ink.has_sides(cell) for cell in cells[: last + 1])
