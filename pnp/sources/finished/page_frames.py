"""The frames that one page draws round its cards, which may lie elsewhere on the next and need not be of one size."""

from collections.abc import Iterator
from itertools import pairwise, product

from PIL import Image

from pnp.model.paper import Area
from pnp.model.sizes import Size
from pnp.sources.finished.card_edges import SMALLEST_CARD, WIDEST_LINE, both_ways, even_spacing, inked_bands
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
    fewest = 2 if rows > 1 and len(_ruled(versions[1][1])) > 1 else 1
    counts = [*range(rows, fewest - 1, -1), *range(rows + 1, rows + _MORE_ROWS + 1)]
    for count, (across, down) in product(counts, versions):
        for heights, widths in product(_spans(down, count, count == rows), _spans(across, columns, True)):
            cells = [Area(x, y, right - x, bottom - y) for y, bottom in heights for x, right in widths]
            if (not card or are_of_size(cells, card)) and _are_framed(ink, cells) and not ink.miscut(cells):
                yield cells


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
    are_lines = all(right - left < WIDEST_LINE for left, right in bands)
    return spans if are_lines and all(end - start >= SMALLEST_CARD * 2 / 3 for start, end in spans) else []


def ruled_shape(ink: PageInk) -> tuple[int, int]:
    """The columns and rows of a table that is ruled with thin lines."""
    across, down = _edges(ink.without_words(), ink.scale)
    return len(_ruled(across)), len(_ruled(down))


def _are_framed(ink: PageInk, cells: list[Area]) -> bool:
    """The room between two frames has no sides of its own, and a card that is left blank may have no frame."""
    filled = [cell for cell in cells if not ink.is_empty(cell)]
    bare = [cell for cell in cells[: cells.index(filled[-1])] if cell not in filled] if filled else []
    return bool(filled) and all(_has_sides(ink, cell) for cell in (*filled, *bare))


def _has_sides(ink: PageInk, cell: Area) -> bool:
    left, top, right, bottom = cell.x, cell.y, cell.x + cell.width, cell.y + cell.height
    upright = (ink.inked_along(x, (top, bottom), 0) for x in (left, right))
    level = (ink.inked_along(y, (left, right), 1) for y in (top, bottom))
    return min(*upright, *level) >= _SIDE_INK
