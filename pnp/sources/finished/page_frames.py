"""The frames that one page draws round its cards, which may lie elsewhere on the next and need not be of one size."""

from collections.abc import Iterator
from itertools import pairwise, product
from statistics import median

from PIL import Image

from pnp.model.paper import Area
from pnp.model.sizes import Size
from pnp.sources.finished.card_edges import SMALLEST_CARD, WIDEST_RULE, both_ways, even_spacing, inked_bands
from pnp.sources.finished.card_grid import are_of_size
from pnp.sources.finished.page_ink import PageInk, Span

# A first page has fewer rows than the others if it has a heading.
_MORE_ROWS = 2
# The least of a frame's side that is inked. A dotted line has enough.
_SIDE_INK = 0.25


def framed_cells(ink: PageInk, columns: int, rows: int, card: Size | None = None) -> Iterator[list[Area]]:
    """Each way in which the frames make so many columns, the likeliest first. There may be another number of rows."""
    versions = [_edges(pixels, ink.scale) for pixels in (ink.pixels, ink.without_words())]
    # Any table is also one long card.
    fewest = 2 if rows > 1 and not card and len(_ruled(versions[1][1])) > 1 else 1
    counts = [*range(rows, fewest - 1, -1), *range(rows + 1, rows + _MORE_ROWS + 1)]
    for count, (across, down) in product(counts, versions):
        for heights, widths in product(_spans(down, count, count == rows or bool(card)), _spans(across, columns, True)):
            cells = [Area(x, y, right - x, bottom - y) for y, bottom in heights for x, right in widths]
            is_one_block = len(across) == 1 < columns or len(down) == 1 < count
            if is_one_block and 2 * sum(map(ink.has_words_in, cells)) <= len(cells):
                continue
            if (not card or are_of_size(cells, card)) and _are_framed(ink, cells):
                cells += _short_row(ink, widths, heights)
                if not ink.miscut(cells):
                    yield cells


def _short_row(ink: PageInk, widths: list[Span], heights: list[Span]) -> list[Area]:
    """A last row with few cards has too little ink to show as an edge."""
    (left, right), (top, bottom) = widths[0], heights[-1]
    gaps = [top - heights[-2][1]] if heights[1:] else [half / 2 for half in range(-2, round(bottom - top))]
    tops = [bottom + gap for gap in gaps if _has_sides(ink, Area(left, bottom + gap, right - left, bottom - top))]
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


def _ruled(bands: list[Span]) -> list[Span]:
    """What lies between thin lines, if there is room for a card between every two."""
    spans = list(pairwise((left + right) / 2 for left, right in bands))
    are_lines = all(right - left < WIDEST_RULE for left, right in bands)
    return spans if are_lines and all(end - start >= SMALLEST_CARD * 2 / 3 for start, end in spans) else []


def ruled_shape(ink: PageInk) -> tuple[int, int]:
    """The columns and rows of a table that is ruled with thin lines."""
    across, down = _edges(ink.without_words(), ink.scale)
    return len(_ruled(across)), len(_ruled(down))


def _are_framed(ink: PageInk, cells: list[Area]) -> bool:
    """The room between two frames has no sides of its own. The places after the last card may have no frames."""
    last = max((at for at, cell in enumerate(cells) if not ink.is_empty(cell)), default=len(cells))
    return all(_has_sides(ink, cell) for cell in cells[: last + 1])


def _has_sides(ink: PageInk, cell: Area) -> bool:
    left, top, right, bottom = cell.x, cell.y, cell.x + cell.width, cell.y + cell.height
    upright = (ink.inked_along(x, (top, bottom), 0) for x in (left, right))
    level = (ink.inked_along(y, (left, right), 1) for y in (top, bottom))
    return min(*upright, *level) >= _SIDE_INK
